"""The example that checks an interlocking puzzle through the C API."""

import json
import re

import pytest
from programs import CORPUS, needs_corpus, run


def check(*line, status=0):
    return run("check-burr", *line, status=status)


def check_text(tmp_path, text, status=0):
    file = tmp_path / "puzzle.txt"
    file.write_text(text)
    return check(file, status=status)


def test_the_moves_are_those_that_it_saves(tmp_path):
    solutions, pieces = tmp_path / "burr.xmpuzzle", tmp_path / "burr.stl"
    report = check("burr-level9", 0, solutions, pieces).stdout
    assert report.startswith("Assemblies: 10\nCome apart: 1\nLevel 9.")
    assert pieces.read_text() == run("pzl-pack", "show", "burr-level9", "--format=stl").stdout
    saved = json.loads(run("pzl-pack", "disassemble", solutions, "--format=json").stdout)
    assert re.findall(r"Along (\S+) (?:by (\d+)|and out)", report) == [
        (",".join(map(str, move["direction"])), str(move["steps"] or "")) for move in saved["moves"]
    ]


def test_it_says_why_nothing_comes_apart(tmp_path):
    report = check_text(tmp_path, "target burr\nsticks 359 615 871 943 1007 1024", status=1).stdout
    assert report.startswith("Assemblies: 14\nCome apart: 0\nLocked together in the first")
    report = check_text(tmp_path, "target 2x2x2\npiece 4x1 copies 2", status=1).stdout
    assert report.endswith("Why: piece A fits nowhere in the target\n")


def test_one_piece_has_level_0(tmp_path):
    assert check_text(tmp_path, "target 2x1\npiece 2x1").stdout.endswith("Level 0\n")


def test_a_count_that_is_cut_short_says_so():
    assert "Come apart: at least" in check("pent3x4x5", 1e-9, status=3).stdout


def test_failures_name_their_cause(tmp_path):
    assert "line 2: " in check_text(tmp_path, "target 2x1\npeace 2x1", status=2).stderr
    assert "missing.txt" in check(tmp_path / "missing.txt", status=2).stderr
    assert '"spheres"' in check("balls-four-piece", status=2).stderr
    assert "SECONDS" in check("soma", "soon", status=2).stderr


@needs_corpus
@pytest.mark.parametrize(
    ("file", "assemblies", "level"), [("CubeInCage", 96, 4), ("Prisgon", 1, 9)]
)
def test_burrtools_files(file, assemblies, level):
    report = check(CORPUS / "pack" / "burrtools" / f"{file}.xmpuzzle").stdout
    assert report.startswith(f"Assemblies: {assemblies}\nCome apart: 1\nLevel {level}.")
