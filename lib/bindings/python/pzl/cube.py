"""States and moves of the 2x2x2 cube."""

import ctypes
import itertools
from collections.abc import Iterable, Iterator, Sequence
from ctypes import byref
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from . import _sys
from ._abi import INT, SIZE, lib
from ._calls import (
    Format,
    call,
    exactly,
    made,
    name_in,
    name_of,
    number_of,
    output,
    text_in,
    written,
)
from .errors import InputError
from .search import Symmetry
from .solution import Solution

Metric = Literal["htm", "qtm"]
Notation = Literal["auto", "moves", "stickers", "symbols"]
Side = Literal["U", "R", "F", "D", "L", "B"]
Colour = Literal["white", "red", "green", "yellow", "orange", "blue", "any"]
Layout = Literal["lines", "timer", "one_cube", "faulty_cube", "cube_and_more"]
Moves = str | Iterable[str]  # "R U2", or ["R", "U2"]
VERTICES, ORIENTATIONS = _sys.PZL_CUBE_VERTICES, _sys.PZL_CUBE_ORIENTATIONS
STICKERS, CORNERS = _sys.PZL_CUBE_STICKERS, _sys.PZL_CUBE_CORNERS
DOUBTFUL_MARGIN = _sys.PZL_CUBE_DOUBTFUL_MARGIN
MOVE_NAMES: list[str] = [
    name.decode()
    for name in itertools.takewhile(bool, map(lib.pzl_cube_move_name, itertools.count()))
]


def _as_text(moves: Moves) -> tuple[bytes, int]:
    return text_in(moves if isinstance(moves, str) else " ".join(moves))


def move_numbers(moves: Moves) -> tuple[Any, int]:
    text = _as_text(moves)
    numbers = (INT * output(SIZE, lib.pzl_cube_parse_moves, *text, None, 0))()
    return numbers, output(SIZE, lib.pzl_cube_parse_moves, *text, numbers, len(numbers))


def parse_moves(text: str) -> list[str]:
    """Expands repeats, inverses, commutators and conjugates into single moves."""
    return [MOVE_NAMES[move] for move in move_numbers(text)[0]]


class Face(NamedTuple):
    side: Side  # on the cube as it is held
    colour: Colour


class Path(Solution):
    """A run of moves. `str` gives them with spaces between."""

    __slots__ = ()

    @property
    def moves(self) -> list[str]:
        return [MOVE_NAMES[move] for move in self.values]

    @property
    def face(self) -> Face | None:
        """The face or layer that it makes; None if the goal is neither."""
        side, colour = INT(), INT()
        if lib.pzl_solution_cube_face(self, byref(side), byref(colour), None) != _sys.PZL_OK:
            return None
        return Face(name_of(side.value, Side), name_of(colour.value, Colour))

    def __iter__(self) -> Iterator[str]:
        return iter(self.moves)

    def __len__(self) -> int:
        return len(self.values)

    def __bool__(self) -> bool:
        """True even with no moves, so that a test against None reads as for other solutions."""
        return True


class Scan(NamedTuple):
    cube: "Cube"
    margin: float  # how much worse the next best cube fits, from 0 to 1

    @property
    def doubtful(self) -> bool:
        return self.margin < DOUBTFUL_MARGIN


@dataclass(frozen=True, slots=True)
class Cube:
    """A cube as it is held; solved unless a number is given. `int(cube)` is that number."""

    number: int = 0

    def __post_init__(self) -> None:
        if isinstance(self.number, str):
            raise TypeError("read text with Cube.from_text, Cube.from_moves or Cube.from_stickers")
        if not 0 <= self.number < VERTICES * ORIENTATIONS:
            raise InputError(f"{self.number} is not the number of a cube")

    def __index__(self) -> int:
        return self.number

    @staticmethod
    def from_text(text: str | bytes) -> "Cube":
        """Reads moves or stickers, whichever the text holds."""
        number = INT()
        call(
            lib.pzl_cube_from_text, *text_in(text), _sys.PZL_CUBE_NOTATION_AUTO, byref(number), None
        )
        return Cube(number.value)

    @staticmethod
    def notation_of(text: str | bytes) -> Notation:
        """What `from_text` takes a text for, even if it has a mistake. "symbols" are stickers
        that do not say which colour is which, as a goal with a colour needs.
        """
        number = INT()
        lib.pzl_cube_from_text(
            *text_in(text), _sys.PZL_CUBE_NOTATION_AUTO, byref(INT()), byref(number), None
        )
        notation: Notation = name_of(number.value, Notation)
        return notation

    @staticmethod
    def layout_of(text: str | bytes) -> tuple[Layout, int]:
        """Whether a text is one cube or a cube a line, and how many lines of heading it has."""
        heading_lines = SIZE()
        number = lib.pzl_cube_find_layout(*text_in(text), byref(heading_lines))
        return name_of(number, Layout), heading_lines.value

    @staticmethod
    def catalog() -> list[str]:
        """The names that `from_catalog` takes."""
        names = map(lib.pzl_cube_catalog_name, itertools.count())
        return [name.decode() for name in itertools.takewhile(bool, names)]

    @staticmethod
    def from_catalog(name: str) -> "Cube":
        return Cube(output(INT, lib.pzl_cube_from_catalog, name_in(name)))

    @staticmethod
    def from_moves(scramble: Moves) -> "Cube":
        return Cube(output(INT, lib.pzl_cube_from_moves, *_as_text(scramble)))

    @staticmethod
    def from_stickers(stickers: str) -> "Cube":
        """24 of any six symbols, in the face order U R F D L B."""
        return Cube(output(INT, lib.pzl_cube_from_stickers, *text_in(stickers)))

    @staticmethod
    def from_corners(corners: Iterable[int], twists: Iterable[int]) -> "Cube":
        arrays = exactly(CORNERS, corners, "the corners"), exactly(CORNERS, twists, "the twists")
        return Cube(output(INT, lib.pzl_cube_from_corners, *arrays))

    @staticmethod
    def from_colours(samples: Iterable[Sequence[int]]) -> Scan:
        """The legal cube that best explains the red, green and blue of 24 stickers."""
        colours = list(samples)
        if any(len(colour) != 3 for colour in colours):
            raise InputError("each colour must be a red, a green and a blue")
        rgb = exactly(
            3 * STICKERS, (level for colour in colours for level in colour), "the colours"
        )
        number, margin = INT(), ctypes.c_double()
        call(lib.pzl_cube_from_colours, rgb, byref(number), byref(margin))
        return Scan(Cube(number.value), margin.value)

    @property
    def is_solved(self) -> bool:
        """However it is held."""
        return bool(lib.pzl_cube_is_solved(self.number))

    @property
    def vertex(self) -> int:
        """The same for all 24 ways to hold one cube."""
        return self.number % VERTICES

    @property
    def orientation(self) -> int:
        return self.number // VERTICES

    @property
    def stickers(self) -> str:
        letters = ctypes.create_string_buffer(STICKERS + 1)
        call(lib.pzl_cube_to_stickers, self, letters)
        return letters.value.decode()

    def to_corners(self) -> tuple[list[int], list[int]]:
        """The corner in each place, and its twist."""
        corners, twists = (INT * CORNERS)(), (INT * CORNERS)()
        call(lib.pzl_cube_to_corners, self, corners, twists)
        return list(corners), list(twists)

    def apply(self, moves: Moves) -> "Cube":
        return Cube(output(INT, lib.pzl_cube_apply, self, *move_numbers(moves)))

    def compose(self, then: "Cube") -> "Cube":
        """What the moves that make `then` make of this cube."""
        return Cube(output(INT, lib.pzl_cube_compose, self, then))

    def invert(self) -> "Cube":
        return Cube(output(INT, lib.pzl_cube_invert, self))

    def reduce(self, symmetry: Symmetry = "full") -> "Cube":
        """The cube that stands for this one's class."""
        return Cube(output(INT, lib.pzl_cube_reduce, self, number_of(symmetry, Symmetry)))

    def solve(self, to: "Cube | None" = None, *, metric: Metric = "htm") -> Path:
        """One shortest solution, with no table. For many cubes a CubeGraph is faster."""
        return Path(made(lib.pzl_cube_solve, number_of(metric, Metric), self, to or 0))

    def to_text(self, format: Format = "text") -> str:
        return written(lib.pzl_cube_write, self, number_of(format, Format))

    def __str__(self) -> str:
        return self.to_text().rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.to_text("svg")
