"""pzl-pack analyze, and the pictures of packings."""

import json
import xml.etree.ElementTree as ET

import pytest
from programs import CORPUS, needs_corpus, run

MUTILATED = (
    "libpuzzle pack 1\ntarget\n.#######\n" + "########\n" * 6 + "#######.\npiece D copies 31\n##\n"
)


def analyze(*arguments, **options):
    done = run("pzl-pack", "analyze", *arguments, "--format", "json", "--threads", 1, **options)
    return json.loads(done.stdout)


def test_counting_rules_out_just_the_unused_soma_positions():
    counted = analyze("soma", "--no-search")
    tallied = analyze("soma")
    assert (counted["solutions"], tallied["solutions"]) == (0, 11520)
    assert (counted["parity"], counted["centerness"], len(counted["positions"])) == (1, 7, 28)
    ruled_out = [position["reason"] is not None for position in counted["positions"]]
    assert ruled_out == [position["solutions"] == 0 for position in tallied["positions"]]
    assert sum(ruled_out) == 10


def test_rotations_divide_every_tally():
    every = analyze("soma")["positions"]
    classes = analyze("soma", "--symmetry", "rotation")["positions"]
    assert [p["solutions"] for p in every] == [24 * p["solutions"] for p in classes]


def test_a_shape_is_a_box_a_file_or_a_name():
    (block,) = analyze("soma", "--shape", "3x2x2")["shapes"]
    assert (len(block["sets"]), block["solutions"]) == (3, 0)
    bars = "libpuzzle pack 1\ntarget\n### | ###\n### | ...\n### | ...\n"
    (ell,) = analyze("soma", "--shape", "-", stdin=bars)["shapes"]
    assert ell["sets"] == block["sets"]
    assert ell["solutions"] > ell["in_place"] > 0
    (sofa,) = analyze("soma", "--shape", "soma-sofa")["shapes"]
    assert (sofa["sets"], sofa["placements"]) == ([[1] * 7], 0)


def test_an_impossible_puzzle_gets_its_cause():
    text = run("pzl-pack", "analyze", "-", stdin=MUTILATED).stdout
    assert "No solution: " in text
    assert "32 black and 30 white" in text


def test_a_partial_tally_is_printed_and_flagged():
    assert analyze("soma", "--limit", 5, status=3)["solutions"] == 5


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--symmetry", "full"], "rotation"),
        (["--format", "svg"], "text or json"),
        (["--shape", "99x99x99"], "cells"),
        (["--shape", "3x0"], "--shape"),
        (["--shape", "3x2", "--no-search"], "needs a search"),
    ],
)
def test_bad_options(arguments, words):
    assert words in run("pzl-pack", "analyze", "soma", *arguments, status=2).stderr


@pytest.mark.parametrize("command", ["solve", "show"])
@pytest.mark.parametrize("puzzle", ["soma", "slothouber", "pent6x10"])
def test_pictures_are_well_formed(command, puzzle):
    picture = ET.fromstring(run("pzl-pack", command, puzzle, "--format", "svg").stdout)
    width, height = int(picture.get("width")), int(picture.get("height"))
    labels = picture.findall("{*}text")
    assert labels
    assert all(0 < int(t.get("x")) < width and 0 < int(t.get("y")) < height for t in labels)


@needs_corpus
@pytest.mark.parametrize(
    ("name", "solutions"),
    [("classics/diabolical", 624), ("classics/tetra2x2x8", 1792), ("burrtools/CubeInCage", 1152)],
)
def test_no_solution_uses_a_position_that_is_ruled_out(name, solutions):
    result = analyze(CORPUS / "pack" / f"{name}.xmpuzzle")
    assert result["solutions"] == solutions
    assert not any(p["solutions"] for p in result["positions"] if p["reason"])
