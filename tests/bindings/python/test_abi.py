"""The binding covers every public function, with the signatures and numbers of the headers."""

import ctypes
import re
from pathlib import Path
from typing import get_args

import pytest
from headers import CALLBACKS, CONSTANTS, FUNCTIONS, HANDLES, INTEGER_TYPES

import pzl
from pzl import _abi, _calls, cube, cube_graph, latin, pack, search, snake

PLAIN = {
    "void": None,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "size_t": ctypes.c_size_t,
    "double": ctypes.c_double,
} | dict.fromkeys(INTEGER_TYPES, ctypes.c_int32)


def ctypes_type(c_type, text=ctypes.c_char_p):
    base = re.sub(r"const|\*| ", "", c_type)
    stars = c_type.count("*")
    if base in CALLBACKS:
        result, parameters = CALLBACKS[base]
        # Bytes that reach a callback do not end with a NUL.
        return ctypes.CFUNCTYPE(*(ctypes_type(t, ctypes.c_void_p) for t in [result, *parameters]))
    if stars and base in {"void", "char", *HANDLES}:
        kind, stars = text if base == "char" else ctypes.c_void_p, stars - 1
    else:
        kind = PLAIN[base]
    return ctypes.POINTER(kind) if stars else kind


def test_signatures_match_the_headers():
    declared = {
        name: tuple(map(ctypes_type, [result, *parameters]))
        for name, (result, parameters) in FUNCTIONS.items()
    }
    assert len(declared) > 100
    assert declared == _abi.SIGNATURES


def test_every_function_has_a_wrapper():
    sources = "".join(path.read_text() for path in Path(pzl.__file__).parent.glob("*.py"))
    # Iterating takes the place of the callback, inside which Python would lose Ctrl-C.
    assert set(FUNCTIONS) - set(re.findall(r"lib\.(pzl_\w+)", sources)) == {"pzl_search_each"}


@pytest.mark.parametrize(
    "names, prefix",
    [
        (_calls.Format, "PZL_FORMAT_"),
        (search.Symmetry, "PZL_SYMMETRY_"),
        (search.Goal, "PZL_GOAL_"),
        (search.Kernel, "PZL_KERNEL_"),
        (latin.Content, "PZL_LATIN_"),
        (pack.Freedom, "PZL_PACK_FREEDOM_"),
        (pack.PieceSet, "PZL_PACK_SET_"),
        (snake.Joint, "PZL_SNAKE_JOINT_"),
        (snake.Notation, "PZL_SNAKE_NOTATION_"),
        (snake.Event, "PZL_SNAKE_EVENT_"),
    ],
)
def test_names_stand_at_their_numbers(names, prefix):
    for number, name in enumerate(get_args(names)):
        assert CONSTANTS[prefix + name.upper()] == number


def test_constants_match_the_headers():
    copied = {
        "PACK_MAX_CELLS": pack.MAX_CELLS,
        "STL_SIZE": pack.STL_SIZE,
        "STL_CLEARANCE": pack.STL_CLEARANCE,
        "CUBE_VERTICES": cube.VERTICES,
        "CUBE_DOUBTFUL_MARGIN": cube.DOUBTFUL_MARGIN,
        "CUBE_GOAL_SOLVED": cube_graph.GOAL_MASKS[0],
        "CUBE_GOAL_FACE": cube_graph.GOAL_MASKS[1],
        "CUBE_GOAL_LAYER": cube_graph.GOAL_MASKS[2],
    }
    assert copied == {name: CONSTANTS[f"PZL_{name}"] for name in copied}
    options = {value for name, value in CONSTANTS.items() if name.startswith("PZL_OPTION_")}
    shards = {CONSTANTS["PZL_OPTION_SHARD_INDEX"], CONSTANTS["PZL_OPTION_SHARD_COUNT"]}
    assert set(search.KEYS.values()) == options - shards
