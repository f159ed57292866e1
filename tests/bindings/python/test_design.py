"""Designs and subsets through the Python package."""

import pytest

import pzl


def hollow_cube():
    return pzl.Pack(cell for cell in pzl.box(4, 4, 4) if cell != (2, 1, 1))


def test_each_design_is_better_and_has_one_solution():
    designs = list(hollow_cube().designs(3, stop_level=4, min_piece_cells=10, max_piece_cells=30))
    levels = [design.level for design in designs]
    assert levels == sorted(set(levels)) and levels[-1] >= 4
    for design in designs:
        (solution,) = design.puzzle.search(apart=True, symmetry="full")
        assert solution.disassembly.level == design.disassembly.level == design.level
        assert all(10 <= len(piece.cells) <= 30 for piece in design.puzzle.pieces)
        assert design.effort is None


def test_a_limit_leaves_the_best_design_and_a_seed_repeats():
    first, again = (hollow_cube().design(4, seed=3, max_nodes=200_000) for _ in range(2))
    assert first is not None and first == again
    assert pzl.Pack(pzl.box(2, 3)).design(6, max_nodes=10_000) is None


def test_a_unique_design_keeps_a_piece():
    soma = pzl.Pack.from_catalog("soma")
    design = soma.design(4, "unique", keep=["L"], printable=True, max_nodes=300_000)
    assert design.effort is not None and design.puzzle.count(symmetry="full") == 1
    assert design.puzzle.pieces[0] in soma.pieces


def test_a_design_has_its_packing():
    design = hollow_cube().design(3, stop_level=3)
    packing = design.packing
    assert packing.values == design.values and packing.disassembly == design.disassembly
    sizes = [len(piece.cells) for piece in design.puzzle.pieces]
    assert [len(placement.cells) for placement in packing.placements] == sizes


def test_a_design_is_improved():
    first = hollow_cube().design(3, stop_level=2)
    for start in first, first.packing:
        better = first.puzzle.design(start=start, stop_level=first.level + 1)
        assert better.level > first.level and len(better.puzzle.pieces) == 3
    with pytest.raises(pzl.InputError, match="not made of this problem's pieces"):
        hollow_cube().design(start=first)
    with pytest.raises(TypeError, match="number of pieces"):
        hollow_cube().design()


def test_a_name_to_keep_is_not_taken_letter_by_letter():
    pack = pzl.Pack(pzl.box(3, 3, 2), {"A": pzl.box(1, 1), "B": pzl.box(2, 1), "AB": pzl.box(3, 1)})
    kept = pack.design(3, keep="AB", stop_level=1, max_nodes=300_000).puzzle.pieces[0]
    assert kept == pack.pieces[2]


def test_a_design_does_not_inherit_the_name():
    burr = pzl.Pack.from_catalog("burr-level6")
    assert "level 6" in burr.name
    assert burr.design(start=burr.solve(apart=True), stop_level=6).puzzle.name == ""


def test_limits_of_none_leave_the_default_time(monkeypatch):
    monkeypatch.setattr(pzl.pack, "DESIGN_SECONDS", 0.01)
    assert pzl.Pack(pzl.box(2, 3)).design(6, max_nodes=None, stop_level=None) is None


def test_impossible_requests_are_refused():
    with pytest.raises(pzl.ImpossibleError, match="more pieces than cells"):
        hollow_cube().design(64)
    with pytest.raises(pzl.ImpossibleError, match="cannot fill"):
        hollow_cube().design(3, max_piece_cells=5)
    with pytest.raises(pzl.InputError, match="level, unique"):
        hollow_cube().design(3, "fun")


def test_subsets_add_up_to_the_whole():
    pack = pzl.Pack(pzl.box(2, 2, 3))
    with pytest.raises(pzl.InputError):
        pack.add_set("polycubes", 4, copies=(2, 1))
    pack.add_set("polycubes", 4, copies=(0, 2))
    assert [piece.copies for piece in pack.pieces] == [(0, 2)] * 8
    subsets = list(pack.subsets(symmetry="full"))
    assert sum(subset.assemblies for subset in subsets) == pack.count(symmetry="full")
    for subset in subsets:
        assert subset.puzzle.count(symmetry="full", apart=True) == subset.solutions
        assert sum(subset.values) == 3 and subset.level == min(subset.solutions, 1)
