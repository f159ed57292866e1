"""libpuzzle: solves and counts Latin squares, packings, snakes, the 2x2x2 cube and exact cover.

>>> import pzl
>>> pzl.Pack.from_catalog("soma").count(symmetry="full")
240
"""

from . import _sys
from ._abi import lib as _lib
from .analysis import Analysis, Position, Shape
from .cover import Cover, Selection
from .cube import Cube, Face, Path, Scan, parse_moves
from .cube_graph import CubeGraph, Edge
from .design import Design, Subset
from .disassembly import Disassembly, GraphEdge, GraphPosition, Move, PieceCopy
from .errors import (
    AmbiguousError,
    Error,
    ImpossibleError,
    IncompleteError,
    InputError,
    NotFoundError,
    StateError,
    TooLargeError,
    UnsupportedError,
)
from .hints import Hint, HintStep
from .latin import BrokenRule, CanonicalForm, Latin, Note, Pair, Special, Square, Transversal
from .latin_batch import LatinAnswer, LatinBatch, read_latins
from .pack import Pack, Packing, Piece, Placement, box
from .problem import Problem
from .search import Estimate, Options, Search, Statistics
from .snake import CensusEntry, Folding, Snake, Turn
from .solution import Solution

__all__ = [
    "AmbiguousError",
    "Analysis",
    "BrokenRule",
    "CanonicalForm",
    "CensusEntry",
    "Cover",
    "Cube",
    "CubeGraph",
    "Design",
    "Disassembly",
    "Edge",
    "Error",
    "Estimate",
    "Face",
    "Folding",
    "GraphEdge",
    "GraphPosition",
    "Hint",
    "HintStep",
    "ImpossibleError",
    "IncompleteError",
    "InputError",
    "Latin",
    "LatinAnswer",
    "LatinBatch",
    "Move",
    "NotFoundError",
    "Note",
    "Options",
    "Pack",
    "Packing",
    "Pair",
    "Path",
    "Piece",
    "PieceCopy",
    "Placement",
    "Position",
    "Problem",
    "Scan",
    "Search",
    "Selection",
    "Shape",
    "Snake",
    "Solution",
    "Special",
    "Square",
    "StateError",
    "Statistics",
    "Subset",
    "TooLargeError",
    "Transversal",
    "Turn",
    "UnsupportedError",
    "box",
    "core_count",
    "features",
    "parse_moves",
    "read_latins",
]

_version = _lib.pzl_version()
__version__ = f"{_version // 10000}.{_version // 100 % 100}.{_version % 100}"


def features() -> set[str]:
    """The optional parts that this build and this CPU have."""
    numbers = {
        name.removeprefix("PZL_FEATURE_").lower(): number
        for name, number in vars(_sys).items()
        if name.startswith("PZL_FEATURE_")
    }
    return {name for name, number in numbers.items() if _lib.pzl_has_feature(number)}


def core_count() -> int:
    """How many threads `threads=0` means, within a container's CPU quota."""
    return int(_lib.pzl_core_count())
