"""The binding covers every public function, with the numbers of the headers."""

import os
import re
from pathlib import Path
from typing import get_args

import pytest

import pzl
from pzl import _calls, _sys, cube, latin, pack, search, snake, solution
from pzl._abi import lib

CONSTANTS = vars(_sys)


def test_the_core_count_is_within_the_affinity_mask():
    assert 1 <= pzl.core_count() <= len(os.sched_getaffinity(0))


def test_every_function_has_a_wrapper():
    sources = "".join(path.read_text() for path in Path(pzl.__file__).parent.glob("*.py"))
    called = set(re.findall(r"lib\.(pzl_\w+)", sources))
    uncalled = {name for name in _sys.SIGNATURES.keys() - called if not name.endswith("_free")}
    # Iterating takes the place of the callback, inside which Python would lose Ctrl-C.
    # The styled writers do all that the two for STL do, and one constructor serves every grid.
    covered = {"pzl_pack_write_stl", "pzl_solution_write_stl", "pzl_pack_new"}
    covered |= {"pzl_analysis_new", "pzl_analysis_add_shape"}  # by those that hear Ctrl-C
    assert uncalled == {"pzl_search_each", *covered}


@pytest.mark.parametrize(
    "names, prefix",
    [
        (_calls.Format, "PZL_FORMAT_"),
        (search.Symmetry, "PZL_SYMMETRY_"),
        (search.Goal, "PZL_GOAL_"),
        (search.Kernel, "PZL_KERNEL_"),
        (solution.Family, "PZL_FAMILY_"),
        (cube.Notation, "PZL_CUBE_NOTATION_"),
        (latin.Content, "PZL_LATIN_"),
        (pack.Freedom, "PZL_PACK_FREEDOM_"),
        (pack.Grid, "PZL_GRID_"),
        (pack.PieceSet, "PZL_PACK_SET_"),
        (snake.Joint, "PZL_SNAKE_JOINT_"),
        (snake.Notation, "PZL_SNAKE_NOTATION_"),
        (snake.Event, "PZL_SNAKE_EVENT_"),
    ],
)
def test_names_stand_at_their_numbers(names, prefix):
    for number, name in enumerate(get_args(names)):
        assert CONSTANTS[prefix + name.upper().replace("-", "_")] == number


@pytest.mark.parametrize(
    "names, prefix",
    [
        (_calls.Format, "PZL_FORMAT_"),
        (search.Kernel, "PZL_KERNEL_"),
        (solution.Family, "PZL_FAMILY_"),
    ],
)
def test_no_name_is_missing(names, prefix):
    assert len(get_args(names)) == sum(name.startswith(prefix) for name in CONSTANTS)


def test_every_option_is_a_keyword():
    options = {value for name, value in CONSTANTS.items() if name.startswith("PZL_OPTION_")}
    shards = {CONSTANTS[f"PZL_OPTION_SHARD_{name}"] for name in ("INDEX", "COUNT", "SPAN")}
    assert set(search.KEYS.values()) == options - shards


def test_a_later_library_may_report_what_this_module_does_not_know(monkeypatch):
    def report_99(_search, _key, value, _error):
        value._obj.value = 99
        return 0

    soma = pzl.Pack.from_catalog("soma")
    monkeypatch.setattr(lib.pzl_search_get, "unguarded", report_99)
    monkeypatch.setattr(lib.pzl_pack_piece_freedom, "unguarded", lambda *_: 99)
    assert soma.search().statistics.kernel == soma.pieces[0].freedom == "unknown"

    monkeypatch.setattr(lib.pzl_search_count, "unguarded", lambda *_: 99)
    with pytest.raises(pzl.IncompleteError):
        soma.count()
    monkeypatch.setattr(lib.pzl_error_status, "unguarded", lambda *_: -99)
    with pytest.raises(pzl.Error, match="nothing"):
        pzl.Pack.from_catalog("nothing")
