"""The corpus's hard completions and layouts, beside `cadical` on the direct encoding."""

import os
import sys
from pathlib import Path

from measure import output_of, print_head, print_row, run_best

SATISFIABLE, UNSATISFIABLE = 10, 20


def time_case(
    program: Path, puzzle: list[str], fillable: bool, formula: Path
) -> tuple[float, float]:
    ours = run_best([program, "solve", *puzzle, "--threads=1"], seconds=0.05)
    formula.write_text(output_of([program, "show", *puzzle, "--format=dimacs"]))
    theirs = run_best(["cadical", "-q", "-n", formula], seconds=0.05)
    if (ours.status, theirs.status) != ((0, SATISFIABLE) if fillable else (1, UNSATISFIABLE)):
        sys.exit(f"{puzzle}: a wrong answer")
    return ours.cpu, theirs.cpu


def run(program: Path, scratch: Path, unit: float) -> None:
    if not os.environ.get("PZL_CORPUS"):
        sys.exit("this tier needs PZL_CORPUS")
    corpus = Path(os.environ["PZL_CORPUS"]) / "latin"
    rows = [line.split() for line in (corpus / "regions9.tsv").read_text().splitlines()[1:]]
    sets = {f"{len(rows)} layouts": [(["--regions", row[0]], row[1] == "yes") for row in rows]}
    sets |= {file.stem: [([str(file)], True)] for file in sorted(corpus.glob("holes*.pls"))}

    print_head("Set", "Slowest", "All", "cadical, all")
    for name, cases in sets.items():
        times = [time_case(program, *case, scratch / "formula.cnf") for case in cases]
        ours, theirs = zip(*times, strict=True)
        print_row(name, *[f"{cpu / unit:.3g}" for cpu in (max(ours), sum(ours), sum(theirs))])
