"""Exact cover through the Python module."""

import copy
import json
import pickle

import pytest

import pzl


def test_a_problem_is_built_by_names_and_by_numbers():
    cover = pzl.Cover({"a": (1, 2)}, secondary="x", options=[["a", "x:7"]])
    cover.add_numbered_option([1, 0], [7, 0])
    cover.add_option("x")
    assert cover.items == ["a", "x"]
    assert cover.option(1) == {"x": "7", "a": None}
    assert cover.ignored_options == [2]
    assert sorted(found.options for found in cover.search()) == [[0], [0, 1], [1]]
    for twin in copy.copy(cover), pickle.loads(pickle.dumps(cover)):
        assert twin.to_text("dlx") == "1:2|a | x\na x:7\nx:7 a\nx\n"


def test_a_solution_is_text_and_json():
    found = pzl.Cover('a "b', secondary="x", options=["a x:red", '"b']).solve()
    assert found.family == "cover"
    assert str(found) == '| options 0 1\na x:red\n"b'
    assert json.loads(found.to_text("json")) == {
        "options": [0, 1],
        "items": [["a", "x"], ['"b']],
        "colours": [[None, "red"], [None]],
    }


def test_faults_are_named():
    cover = pzl.Cover("a b")
    assert '"a"' in cover.diagnose()
    for option in "a c", ["a b"], []:
        with pytest.raises(pzl.InputError):
            cover.add_option(option)
    with pytest.raises(pzl.InputError):
        cover.option(0)


def test_other_puzzles_are_written_as_exact_cover():
    assert pzl.Cover.from_text(pzl.Pack.from_catalog("soma").to_text("dlx")).count() == 11520
    assert pzl.Cover.from_text(pzl.Latin.from_catalog("shidoku").to_text("dlx")).count() == 288
