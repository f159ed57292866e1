"""A search saves, pickles and copies, and goes on where it was."""

import copy
import itertools
import pickle

import pytest

import pzl

BLOCKS = "target 2x2x3\npiece O 2x2 copies 0-3\npiece D 2x1 copies 0-4\npiece I 3x1 copies 0-2"
SEARCHES = {
    "latin": lambda: pzl.Latin.from_catalog("shidoku").search(threads=2),
    "first cells": lambda: pzl.Latin(4).search_first(6),
    "pack": lambda: pzl.Pack.from_catalog("soma").search(symmetry="full", shard=(1, 2)),
    "apart": lambda: pzl.Pack.from_text(BLOCKS).search(symmetry="full", highest_first=True),
    "subsets": lambda: pzl.Pack.from_text(BLOCKS).subsets(),
    "snake": lambda: pzl.Snake.from_catalog("cubra-red").search(),
    "census": lambda: pzl.Snake(box=(2, 2, 3)).search_census(),
    "cube": lambda: pzl.CubeGraph(moves="U R").search(pzl.Cube.from_moves("R"), extra_length=12),
}


def repickled(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("twin_of", [repickled, copy.copy, copy.deepcopy])
@pytest.mark.parametrize("name", SEARCHES)
def test_a_twin_has_the_solutions_that_are_left(name, twin_of):
    search = twin_of(SEARCHES[name]())
    assert len(list(itertools.islice(search, 2))) == 2
    twin = twin_of(twin_of(search))
    rest = sorted(solution.to_text("json") for solution in search)
    assert rest and sorted(solution.to_text("json") for solution in twin) == rest


@pytest.mark.parametrize("family", [pzl.Latin, pzl.Pack, pzl.Snake])
def test_every_catalogue_entry_is_the_same_problem_once_unpickled(family):
    for name in family.catalog():
        assert repickled(family.from_catalog(name).search()).statistics.nodes == 0


def test_a_count_pickles_with_its_problem_as_it_was():
    latin = pzl.Latin(5)
    search = latin.search(max_nodes=100, progress=lambda _: None)
    latin.add_diagonals()
    with pytest.raises(pzl.IncompleteError):
        search.count()
    assert repickled(search).configure(max_nodes=None).count() == 161280


def test_a_design_search_pickles_with_its_best():
    search = pzl.Pack.from_catalog("soma").designs(4, aim="unique", keep=[1])
    best = next(search)
    assert next(repickled(search)) == best


def test_saved_bytes_resume_only_the_same_search():
    soma = pzl.Pack.from_catalog("soma")
    search = soma.search(symmetry="full", limit=100)
    assert search.count() == 100
    saved = search.save()
    assert soma.search(symmetry="full", threads=2).resume(saved).count() == 240
    with pytest.raises(pzl.InputError, match="other options"):
        soma.search().resume(saved)
    with pytest.raises(pzl.InputError, match="cut off"):
        soma.search(symmetry="full").resume(saved[:-1])


def test_a_replay_delivers_the_earlier_solutions_again():
    search = pzl.Pack.from_catalog("soma").search(symmetry="full", replay=True)
    first = next(search)
    later = list(pickle.loads(pickle.dumps(search)))
    assert (len(later), later[0].values) == (240, first.values)


def test_a_search_pickles_after_it_has_turned_to_another_shard():
    soma = pzl.Pack.from_catalog("soma")
    for first, taken in (0, 2), (range(2), range(2, 4)):
        search = soma.search(shard=(first, 4)).take_shard(2)
        assert pickle.loads(pickle.dumps(search)).count() == soma.count(shard=(taken, 4))
