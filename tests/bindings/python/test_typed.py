"""Cubes and chains as people type them."""

import pytest

import pzl


def test_a_mask_as_marks():
    bottom = pzl.CubeGraph(moves="U R", goal="." * 12 + " xxxx " + "." * 8)
    assert bottom.depths == pzl.CubeGraph(moves="U R", goal=0xF000).depths
    with pytest.raises(pzl.InputError, match="24 marks"):
        pzl.CubeGraph(goal="xx..")


def test_a_timers_export_has_a_heading():
    assert pzl.Cube.layout_of("Times\n1. 4.21 R U") == ("timer", 1)


def test_suggestions():
    assert pzl.Snake("ECCSCCCCE").suggestions() == {
        "ECCCCCCE": 'run 3 a cube shorter, which gives "two"'
    }
    assert pzl.Snake("ECCCCCCE").suggestions() == {}
    assert "ECCCCCCE" in pzl.Snake(box=(2, 2, 2)).suggestions("1 1 2 1 1 1 1")


def test_the_cube_catalogue():
    assert "sune" in pzl.Cube.catalog()
    assert pzl.Cube.from_catalog("Sune") == pzl.Cube.from_moves("R U2 R' U' R U' R'")
