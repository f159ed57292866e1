"""pzl-latin, as a user runs it."""

import json
import shutil
import subprocess

import pytest
from programs import CORPUS, needs_corpus, run

SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SPARSE = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2...."
BOXES = "".join(str(row // 3 * 3 + column // 3) for row in range(9) for column in range(9))
Z5 = "01234\n12340\n23401\n34012\n40123\n"


def latin(*arguments, **options):
    return run("pzl-latin", *arguments, **options)


@pytest.mark.parametrize(
    ("arguments", "count"),
    [
        ("36cube", 96),
        ("36cube --symmetry symbols", 4),
        ("36Cube-Nominal", 0),
        ("36cube-nominal --first 35", 0),
        ("--order 4", 576),
        ("--boxes 2x2", 288),
        ("--order 4 --diagonals", 48),
        ("--order 3 --first 2", 6),
        ("--order 2 --diagonals --best", 12),
    ],
)
def test_counts(arguments, count):
    assert latin("count", *arguments.split()).stdout == f"{count}\n"


def test_solve_says_when_there_is_none():
    assert latin("solve", "36cube-nominal", status=1).stdout == ""


@pytest.mark.parametrize("command", ["best", "solve --first max", "solve --first 34"])
def test_two_towers_are_left_over(command):
    text = latin(*command.split(), "36cube-nominal").stdout
    assert text.split().count(".") == 2
    assert "left over" in text


def test_a_line_needs_its_rules():
    assert "--boxes" in latin("solve", "-", stdin=SUDOKU, status=2).stderr
    assert latin("unique", SUDOKU, "--boxes", "3x3").stdout == "one\n"
    assert latin("unique", SUDOKU.replace(".", "0"), "--regions", BOXES).stdout == "one\n"
    assert latin("unique", SUDOKU, "--boxes", "none").stdout == "many\n"
    answer = latin("unique", SPARSE, "--boxes", "3x3", "--format", "json").stdout
    assert json.loads(answer) == {"solutions": "many"}


def test_regions_alone_mean_an_empty_square():
    assert latin("count", "--regions", "-", stdin="aabb\naabb\nccdd\nccdd\n").stdout == "288\n"


def test_answers_use_the_users_symbols():
    assert latin("solve", "-", stdin="b;\n;\n").stdout.split() == ["b", "a", "a", "b"]


def test_contradictory_givens_are_reported():
    grid = "1 . 1\n. . .\n. . .\n"
    assert "(0,0) and (0,2)" in latin("solve", "-", stdin=grid, status=1).stderr
    assert "(0,0) and (0,2)" in latin("check", "-", stdin=grid, status=1).stdout
    assert latin("unique", "-", stdin=grid).stdout == "none\n"
    assert latin("check", "-", stdin=Z5).stdout == "no rule is broken\n"


def test_the_catalogue_is_plain_text():
    assert latin("count", "-", stdin=latin("show", "36cube").stdout).stdout == "96\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("count", "give a puzzle"),
        ("count --boxes 3", "--boxes"),
        ("count 36cube --boxes 3x3", "3x3"),
        ("count 36cube --order 5", "order 6"),
        ("count 36cube --first 37", "37"),
        ("count 36cube --first 3 --best", "not both"),
        ("count 36cube --action list", "--action"),
        ("mates 36cube --diagonals", "--diagonals"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    assert words in latin(*arguments.split(), status=2).stderr


def test_whole_squares():
    assert latin("transversals", "-", stdin=Z5).stdout == "15\n"
    assert latin("mates", "-", stdin=Z5).stdout == "3\n"
    listed = latin("mates", "-", "--action", "list", "--format", "json", stdin=Z5).stdout
    assert len(listed.splitlines()) == 3
    assert latin("pair", 10).stdout
    assert latin("pair", 6, status=1).stdout == ""
    square = latin("random", 12, "--seed", 7).stdout
    assert latin("count", "-", stdin=square).stdout == "1\n"


@pytest.mark.skipif(not shutil.which("cadical"), reason="needs the cadical program")
@pytest.mark.parametrize(
    ("puzzle", "order"), [("36cube", 6), ("--order 3 --diagonals", 0), ("--order 17", 17)]
)
def test_dimacs_means_the_same(puzzle, order):
    formula = latin("show", *puzzle.split(), "--format", "dimacs").stdout
    done = subprocess.run(["cadical", "-q"], input=formula, capture_output=True, text=True)
    assert done.returncode == (10 if order else 20)
    if not order:
        return
    chosen = [int(word) - 1 for word in done.stdout.split() if word.isdigit()]
    symbols = [variable % order for variable in chosen if 0 <= variable < order**3]
    text = latin("show", *puzzle.split()).stdout
    names = text.splitlines()[2].split()[1:]
    rows = (symbols[start : start + order] for start in range(0, order**2, order))
    text += "givens\n" + "".join(" ".join(names[s] for s in row) + "\n" for row in rows)
    assert latin("count", "-", stdin=text).stdout == "1\n"


@needs_corpus
def test_the_corpus_base_is_the_nominal_cube():
    base = CORPUS / "latin" / "cube36-base.txt"
    assert base.read_text().strip() in latin("show", "36cube-nominal").stdout
    assert latin("count", "--regions", base, "--best", "--symmetry", "symbols").stdout == "360\n"


@pytest.mark.parametrize("text", ["12--\n----\n----\n----\n", "Mine\n----\n----\n--12\n----\n"])
def test_rows_of_dashes_are_holes_where_the_square_needs_them(text):
    assert latin("count", "-", stdin=text).stdout == "48\n"


def test_other_rows_of_dashes_are_rules_or_faults():
    ruled = "----\n12--\n....\n....\n....\n----\n"
    assert latin("count", "-", stdin=ruled).stdout == "48\n"
    assert "3 rows of 4" in latin("count", "-", stdin="12--\n----\n----\n", status=2).stderr


@pytest.mark.parametrize("first", ["1 . O", "1 . O ."])
def test_a_row_with_a_slip_is_no_title(first):
    latin("show", "-", stdin=f"{first}\n. . .\n. 2 .\n. . .\n", status=2)
    assert "order 3" in latin("show", "-", stdin="No. 12345\n. . .\n. 2 .\n. . .\n").stdout


def test_a_grid_of_any_size_may_be_the_argument():
    assert "1 row of 80 cells" in latin("count", "123456789" + "." * 71, status=2).stderr
    for layout in ("1122112233443344", "AABBAABBCCDDCCDD"):
        assert latin("count", "--regions", layout).stdout == "288\n"
    assert "no such file" in latin("count", "--regions", "jigsaw-layout-01", status=2).stderr


@pytest.mark.parametrize("line", ["-12" + "-" * 13, "--12" + "-" * 12])
def test_a_line_that_starts_with_a_dash(line):
    assert "after --" in latin("count", "--boxes=none", line, status=2).stderr
    assert latin("count", "--boxes=none", "--", line).stdout == "48\n"
