"""Many Latin puzzles at once."""

import io
from typing import get_args

import pytest

import pzl


def test_generated_puzzles_have_one_solution_and_repeat():
    rules = pzl.Latin(6, boxes=(2, 3))
    puzzles = pzl.LatinBatch(rules).generate(5, seed=3, symmetric=True, by_hints=True)
    batch = pzl.LatinBatch(rules, threads=2, kernel="portable")
    again = batch.generate(2, seed=3, start=3, symmetric=True, by_hints=True)
    assert [puzzle.givens for puzzle in again] == [puzzle.givens for puzzle in puzzles[3:]]
    for puzzle, answer in zip(puzzles, batch.solve(puzzles), strict=True):
        assert answer == (1, next(puzzle.search()).rows)


def test_goals_and_bad_input():
    batch = pzl.LatinBatch(pzl.Latin(3))
    grids = [[[None] * 3] * 3, [[0, None, None]] * 3]
    assert [answer.solutions for answer in batch.solve(grids, goal="all")] == [12, 0]
    assert batch.solve(grids, goal="one")[1] == (0, None)
    assert batch.solve([]) == batch.generate(0) == []
    for bad in [[[0]], [[3] * 3] * 3]:
        with pytest.raises(pzl.InputError):
            batch.solve([bad])
    with pytest.raises(pzl.ImpossibleError):
        pzl.LatinBatch(pzl.Latin.from_catalog("36cube-nominal")).generate()


def test_a_bad_puzzle_keeps_its_place():
    text = "Grid 1\n123\n231\n312\nGrid 2\n12\n231\n312\nGrid 3\n1..\n...\n..2\n"
    for source in [text, io.StringIO(text), io.BytesIO(text.encode())]:
        first, second, third = pzl.read_latins(source)
        assert (first.givens[1], second.line, third.givens[2][2]) == ([1, 2, 0], 6, 1)


def test_pencil_marks_are_noted_and_kept():
    marks = "12,23,13\n123,123,123\n123,123,123\n"
    puzzles = list(pzl.read_latins(f"{marks}\n1..\n...\n...\n\n{marks}"))
    assert [len(puzzle.notes) for puzzle in puzzles] == [1, 0, 1]
    assert puzzles[0].notes == [("pencil_marks", "the cells were read as pencil marks")]
    answers = pzl.LatinBatch(pzl.Latin(3)).solve(puzzles, goal="all")
    assert [answer.solutions for answer in answers] == [4, 4, 4]
    assert answers[0].rows[0] in ([0, 1, 2], [1, 2, 0])


def test_allowed_symbols_hold_without_a_note():
    puzzle = pzl.Latin(3)
    puzzle.set_allowed((0, 0), [1])
    answers = pzl.LatinBatch(pzl.Latin(3)).solve([puzzle, pzl.Latin(3)], goal="all")
    assert [answer.solutions for answer in answers] == [4, 12]


def test_the_kinds_of_note_are_the_librarys():
    for number, kind in enumerate(get_args(pzl.latin.NoteKind)[1:], 1):
        assert getattr(pzl._sys, f"PZL_LATIN_NOTE_{kind.upper()}") == number


def test_endless_work_meets_its_timeout():
    empty = pzl.Latin.from_catalog("sudoku")
    batch = pzl.LatinBatch(empty)
    with pytest.raises(pzl.IncompleteError, match="time limit"):
        batch.solve([empty], goal="all", timeout=0.01)
    with pytest.raises(pzl.IncompleteError, match="time limit"):
        batch.generate(timeout=0)


def test_a_puzzle_with_rules_of_its_own_is_refused():
    boxed = pzl.Latin(4, boxes=(2, 2))
    assert pzl.LatinBatch(boxed).solve([boxed, pzl.Latin(4)], goal="all")[1].solutions == 288
    with pytest.raises(pzl.InputError, match="regions"):
        pzl.LatinBatch(pzl.Latin(4)).solve([boxed])
    towers = pzl.Latin.from_catalog("36cube")
    without_specials = pzl.Latin(6)
    without_specials.add_regions(towers.layers[0])
    with pytest.raises(pzl.InputError, match="special"):
        pzl.LatinBatch(without_specials).solve([towers])
