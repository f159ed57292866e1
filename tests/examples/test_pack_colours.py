"""Turns of a piece that differ only in where its colours lie."""

import gzip
import json
import re

import pytest
from programs import run

DOMINO = "target\n###\n##.\npiece D\n[1]#\npiece I 3x1\n"
CUBE = "target 2x2x2\npiece A copies 2\n[1]#\n#[2]\n"
DISTINCT = "--colour-turns", "distinct"


def pack(*line, **options):
    return run("pzl-pack", *line, **options)


def as_burrtools(puzzle):
    return pack("show", "-", "--format", "xmpuzzle", stdin=puzzle).stdout


@pytest.mark.parametrize("extra", [[], ["--apart"], ["--threads", "2"]])
def test_distinct_turns_count_apart(extra):
    assert pack("count", "-", *extra, stdin=DOMINO).stdout == "1\n"
    assert pack("count", "-", *extra, *DISTINCT, stdin=DOMINO).stdout == "2\n"


def test_a_note_names_the_flag_when_a_burrtools_piece_has_mixed_colours(tmp_path):
    file = tmp_path / "domino.xmpuzzle"
    file.write_bytes(gzip.compress(as_burrtools(DOMINO).encode()))
    assert "--colour-turns distinct" in pack("count", file).stderr
    assert "--colour-turns distinct" in pack("unique", "-", stdin=as_burrtools(DOMINO)).stderr
    assert not pack("count", file, "--colour-turns", "merged").stderr
    assert not pack("solve", file).stderr
    assert not pack("count", "-", stdin=as_burrtools(DOMINO.replace("[1]#", "[1][1]"))).stderr


@pytest.mark.parametrize("puzzle", [DOMINO, CUBE])
def test_each_format_tells_the_turns_apart(puzzle):
    def listed(name):
        return pack(
            "list", "-", *DISTINCT, "--symmetry=none", "--format", name, stdin=puzzle
        ).stdout

    solutions = listed("json").splitlines()
    assert len(solutions) == len(set(solutions)) == (2 if puzzle == DOMINO else 48)
    assert all(len(p["colours"]) == len(p["cells"]) for p in json.loads(solutions[0])["pieces"])
    assert len(set(re.findall("<assembly>.*?<", listed("xmpuzzle")))) == len(solutions)
    assert len(set(listed("text").strip().split("\n\n"))) == len(solutions)


@pytest.mark.parametrize("puzzle", [DOMINO, CUBE])
def test_a_solution_with_its_colours_is_read_back(puzzle):
    drawing = pack("solve", "-", *DISTINCT, stdin=puzzle).stdout
    assert "Colours" in drawing
    taken_apart = json.loads(pack("disassemble", "-", "--format=json", stdin=drawing).stdout)
    assert len(taken_apart["pieces"]) == 2


def test_the_text_format_and_dlx_keep_the_setting():
    text = pack("show", "-", *DISTINCT, stdin=DOMINO).stdout
    assert text.startswith("libpuzzle pack 2\ncolour turns distinct\n")
    assert pack("count", "-", "--colour-turns", "merged", stdin=text).stdout == "1\n"
    matrix = pack("show", "-", "--format", "dlx", stdin=text).stdout
    assert run("pzl-cover", "count", "-", stdin=matrix).stdout == "2\n"
