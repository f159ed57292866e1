"""The design and subsets commands of pzl-pack."""

import json
import signal
import subprocess

import pytest
from programs import BIN, CORPUS, needs_corpus, run

CUBE = "target\n####|####|####|####\n####|##.#|####|####\n" + "####|####|####|####\n" * 2
QUICK = ["--threads=1", "--nodes=300000"]


def design(*arguments, target=CUBE, status=0):
    return run("pzl-pack", "design", "-", *arguments, stdin=target, status=status)


def solutions(puzzle):
    listed = run("pzl-pack", "list", "-", "--apart", "--format=json", stdin=puzzle).stdout
    return [json.loads(line) for line in listed.splitlines()]


def test_the_printed_puzzle_has_one_solution_of_the_level_named():
    done = design("--pieces=4", "--for=level", *QUICK)
    (solution,) = solutions(done.stdout)
    assert len(solution["pieces"]) == 4
    assert done.stderr.endswith(f"level {solution['level'][0]}\n") and solution["level"][0] > 1
    assert "placed" not in done.stdout


def test_a_seed_repeats():
    first, again, other = (design("--pieces=3", f"--seed={n}", *QUICK).stdout for n in (5, 5, 6))
    assert first == again != other


def test_the_effort_of_a_unique_design_is_what_the_solver_needs():
    done = run("pzl-pack", "design", "soma", "--pieces=5", "--for=unique", *QUICK)
    listed = run("pzl-pack", "list", "-", "--threads=1", "--stats", stdin=done.stdout)
    assert f" {done.stderr.split()[-1]} nodes" in listed.stderr
    assert run("pzl-pack", "count", "-", stdin=done.stdout).stdout == "1\n"


def test_time_running_out_is_the_usual_end():
    assert len(solutions(design("--pieces=3", "--timeout=1").stdout)) == 1


def test_ctrl_c_leaves_the_best_so_far(tmp_path):
    (tmp_path / "cube").write_text(CUBE)
    command = [BIN / "pzl-pack", "design", tmp_path / "cube", "--pieces=3", "--stats"]
    with subprocess.Popen(
        [*command, "--timeout=600"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "level" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        puzzle, _ = process.communicate()
    assert process.returncode == 0 and len(solutions(puzzle)) == 1


def test_a_design_is_improved_and_keeps_what_is_named():
    start = design("--pieces=4", "--stop-level=2", "--threads=1").stdout
    level = solutions(start)[0]["level"][0]
    better = design("--improve", f"--stop-level={level + 1}", "--threads=1", target=start).stdout
    assert solutions(better)[0]["level"][0] > level

    kept = design("--improve", "--keep=A, B", *QUICK, target=start).stdout
    assert kept.split("piece C")[0] == start.split("piece C")[0]


def test_pieces_that_leave_a_hole_are_improved_with_fit():
    pieces = design("--pieces=3", "--stop-level=2", "--threads=1").stdout.partition("piece")[2]
    typed = "target 4x4x4\npiece" + pieces
    assert "63" in design("--improve", target=typed, status=2).stderr
    better = design("--improve", "--fit", "--holes=1", *QUICK, target=typed).stdout
    (solution,) = solutions(better)
    assert solution["level"][0] > 2 and len(solution["empty"]) == 1


def test_the_limit_on_nodes_bounds_the_search_for_a_start():
    done = run("pzl-pack", "design", "n25", "--improve", "--nodes=1", "--threads=1", status=3)
    assert "cut short; no assembly to start from" in done.stderr


def test_sizes_and_holes_are_bounded():
    loose = CUBE.replace("#", "+").replace(".", "+")
    arguments = ["--pieces=4", "--holes=2", "--min-cells=15", "--max-cells=16", *QUICK]
    (solution,) = solutions(design(*arguments, target=loose).stdout)
    assert {len(piece["cells"]) for piece in solution["pieces"]} <= {15, 16}
    assert len(solution["empty"]) <= 2


def test_a_solid_target_gets_level_one_and_a_note():
    assert "no higher level exists" in design("--pieces=3", target="target 4x4x4").stderr


def test_nothing_found_is_exit_status_3():
    done = design("--pieces=6", "--timeout=0.1", target="target 2x3", status=3)
    assert done.stdout == "" and "out of time; no design was found" in done.stderr


@pytest.mark.parametrize(
    "arguments, words",
    [
        ([], "needs --pieces"),
        (["--pieces=64"], "more pieces than cells"),
        (["--pieces=3", "--for=fun"], "level, unique"),
        (["--pieces=3", "--min-cells=9", "--max-cells=8"], "at least 9 cells and at most 8"),
        (["--pieces=3", "--keep=frame"], "frame"),
        (["--pieces=3", "--for=unique", "--stop-level=2"], "only with a design for level"),
        (["--improve"], "whose pieces build its target"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(arguments, words):
    assert words in design(*arguments, status=2).stderr


def test_subsets_as_text_and_json():
    box = "target 2x2x2\npiece O 2x2 copies 0-2\npiece D 2x1 copies 0-2\n"
    assert sorted(run("pzl-pack", "subsets", "-", stdin=box).stdout.splitlines()) == [
        "1 assembly, 1 solution, level 1: 2 x O",
        "1 assembly, 1 solution, level 1: O, 2 x D",
    ]
    done = run("pzl-pack", "subsets", "-", "--format=json", "--limit=1", stdin=box, status=3)
    assert json.loads(done.stdout).keys() == {"pieces", "assemblies", "solutions", "level"}


@needs_corpus
def test_the_notchable_sticks_have_179_solutions():
    sticks = CORPUS / "pack" / "burrtools" / "SolidSixPieceBurrs.xmpuzzle"
    listed = run("pzl-pack", "subsets", sticks, "--format=json").stdout
    subsets = [json.loads(line) for line in listed.splitlines()]
    assert sum(subset["assemblies"] for subset in subsets) == 588
    assert sum(subset["solutions"] for subset in subsets) == 179
