"""Latin squares under further rules: Sudoku, jigsaws, orthogonal squares and the 36 Cube."""

import ctypes
import itertools
import json
import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple, Self, Unpack

from . import _sys
from ._abi import INT, TEXT, lib
from ._calls import (
    as_rows,
    borrowed,
    call,
    integers,
    made,
    name_in,
    name_of,
    number_of,
    text_in,
)
from .disassembly import detail
from .errors import InputError
from .hints import Hint
from .problem import Problem
from .search import Options, Search, new_search
from .solution import Solution

# Rows of numbers from 0, in which None or -1 is a hole.
Grid = Iterable[Iterable[int | None]]
Rows = list[list[int | None]]
Content = Literal["puzzle", "givens", "layout"]
Equivalence = Literal["isotopy", "main"]
NoteKind = Literal[
    "unknown",  # from a library that is newer than this module
    "labels",
    "may_be_labels",
    "header",
    "row_labels",
    "spare_fields",
    "pencil_marks",
    "may_be_sudoku",
]
_EMPTY = _sys.PZL_LATIN_EMPTY


def _flatten(grid: Grid) -> tuple[Any, int]:
    rows = [list(row) for row in grid]
    if any(len(row) != len(rows) for row in rows):
        raise InputError(f"a grid of {len(rows)} rows needs {len(rows)} cells in each")
    return integers(_EMPTY if value is None else value for row in rows for value in row)


def _symbols(grid: Grid, first: int) -> tuple[Any, int]:
    """A grid of symbols that count from `first`, as the library numbers them."""
    cells, count = _flatten(grid)
    if first:
        cells[:] = [value - 1 if value >= 0 else value for value in cells]
    elif math.isqrt(count) in cells:
        raise InputError("symbols count from 0; pass first=1 if they count from 1")
    return cells, count


def _rows(values: list[int]) -> Rows:
    return as_rows(
        [None if value == _EMPTY else value for value in values], math.isqrt(len(values))
    )


class Square(Solution):
    __slots__ = ()

    @property
    def rows(self) -> Rows:
        """Symbols from 0, and None for an empty cell."""
        return _rows(self.values)

    @property
    def named_rows(self) -> list[list[str | None]]:
        """The same in the puzzle's own symbols."""
        names = json.loads(self.to_text("json"))["symbols"]
        return [[None if symbol is None else names[symbol] for symbol in row] for row in self.rows]


class Transversal(Solution):
    __slots__ = ()

    @property
    def cells(self) -> list[tuple[int, int]]:
        return list(enumerate(self.values))


class Pair(Solution):
    __slots__ = ()

    @property
    def squares(self) -> tuple[Rows, Rows]:
        values = self.values
        half = len(values) // 2
        return _rows(values[:half]), _rows(values[half:])


class CanonicalForm(Square):
    """The same square for all that are equivalent, with the map that leads to it.

    A cell `t = (row, column, symbol)` becomes `[isotopy[k][t[conjugate[k]]] for k in range(3)]`.
    """

    __slots__ = ()

    @property
    def conjugate(self) -> list[int]:
        return detail(self, _sys.PZL_DETAIL_CONJUGATE, 0) or []

    @property
    def isotopy(self) -> list[list[int]]:
        return [detail(self, _sys.PZL_DETAIL_ISOTOPY, role) or [] for role in range(3)]

    @property
    def autotopies(self) -> int:
        """The size of the autotopy group."""
        return math.prod(detail(self, _sys.PZL_DETAIL_AUTOTOPIES, 0) or [])


class BrokenRule(NamedTuple):
    message: str
    cells: list[tuple[int, int]]


class Note(NamedTuple):
    """What a user should know of how a text was read. The message may change between releases."""

    kind: NoteKind
    message: str


class Special(NamedTuple):
    """A piece that fits one more cell, as `Latin.add_special` takes it."""

    layer: int
    region: int
    symbol: int
    cell: tuple[int, int]


class Latin(Problem[Square]):
    """A square to fill. Rows, columns and symbols count from 0, and a cell is (row, column)."""

    _copy = lib.pzl_latin_copy
    _from_catalog = lib.pzl_latin_from_catalog
    _catalog_name = lib.pzl_latin_catalog_name
    _diagnose = lib.pzl_latin_diagnose
    _write = lib.pzl_latin_write

    def __init__(
        self, givens: int | Grid, *, boxes: tuple[int, int] | None = None, first: Literal[0, 1] = 0
    ) -> None:
        """`givens` is a grid, or the order of an empty square.

        With `first=1` the grid is written as a Sudoku is, from 1 and with 0 for a hole, and the
        symbols are named so. `check` takes `first` too; everywhere else they are numbered from 0.
        """
        if isinstance(givens, str):
            raise TypeError("read text with Latin.from_text")
        if isinstance(givens, Iterable):
            cells, count = _symbols(givens, first)
            self._pointer = made(lib.pzl_latin_new, math.isqrt(count), cells)
        else:
            self._pointer = made(lib.pzl_latin_new, givens, None)
        if first:
            self.set_symbol_names([str(symbol + 1) for symbol in range(self.order)])
        if boxes:
            self.add_boxes(*boxes)

    @classmethod
    def from_text(
        cls,
        text: str | bytes,
        *,
        boxes: tuple[int, int] | None = None,
        content: Content | None = None,
    ) -> Self:
        """A Sudoku on one line needs `boxes`, or else `content="givens"` for no boxes."""
        kind = number_of(content or ("givens" if boxes else "puzzle"), Content)
        latin = cls._made_by(lib.pzl_latin_from_text, *text_in(text), kind)
        if boxes:
            latin.add_boxes(*boxes)
        return latin

    @property
    def order(self) -> int:
        return int(lib.pzl_latin_order(self))

    @property
    def notes(self) -> list[Note]:
        """What a user should know of how the text was read, such as that it has another reading."""
        kind = INT()
        notes: list[Note] = []
        while message := lib.pzl_latin_note(self, len(notes), ctypes.byref(kind)):
            notes.append(Note(name_of(kind.value, NoteKind), message.decode()))
        return notes

    @property
    def givens(self) -> Rows:
        return _rows(borrowed(lib.pzl_latin_givens, self))

    @property
    def layers(self) -> list[Rows]:
        """For each layer of regions, the region of each cell."""
        layers = (borrowed(lib.pzl_latin_regions, self, layer) for layer in itertools.count())
        return [_rows(layer) for layer in itertools.takewhile(bool, layers)]

    @property
    def base(self) -> int | None:
        """Which of `layers` holds the peg heights, if any."""
        layer = int(lib.pzl_latin_base(self))
        return layer if layer >= 0 else None

    @property
    def specials(self) -> list[Special]:
        rows = as_rows(borrowed(lib.pzl_latin_specials, self, width=4), 4)
        return [Special._make([*piece, divmod(cell, self.order)]) for *piece, cell in rows]

    def allowed(self, cell: tuple[int, int]) -> list[int]:
        """The symbols that `set_allowed` or pencil marks leave to a cell, whatever is given."""
        place = self._cell(cell)
        bits = lib.pzl_latin_allowed(self, None, read=lambda sets: sets[place] if sets else ~0)
        return [symbol for symbol in range(self.order) if bits >> symbol & 1]

    @property
    def symbol_names(self) -> list[str]:
        return [lib.pzl_latin_symbol_name(self, symbol).decode() for symbol in range(self.order)]

    def set_symbol_names(self, names: Sequence[str]) -> None:
        encoded = [name_in(name) for name in names]
        call(lib.pzl_latin_set_symbol_names, self, (TEXT * len(encoded))(*encoded), len(encoded))

    def set_origin(self, origin: Literal[0, 1]) -> None:
        """What messages, hints and pictures call the first row. Data still counts from 0."""
        call(lib.pzl_latin_set_origin, self, origin)

    def _cell(self, cell: tuple[int, int]) -> int:
        row, column = cell
        if not (0 <= row < self.order and 0 <= column < self.order):
            raise InputError(f"{cell} is not a cell of a square of order {self.order}")
        return row * self.order + column

    def set_given(self, cell: tuple[int, int], symbol: int | None) -> None:
        call(lib.pzl_latin_set_given, self, self._cell(cell), _EMPTY if symbol is None else symbol)

    def set_allowed(self, cell: tuple[int, int], symbols: Iterable[int]) -> None:
        call(lib.pzl_latin_set_allowed, self, self._cell(cell), *integers(symbols))

    def add_regions(self, regions: Grid | str) -> None:
        """Adds a layer in whose regions no symbol repeats, as numbers or drawn as text."""
        if isinstance(regions, str):
            call(lib.pzl_latin_add_layout, self, *text_in(regions))
        else:
            call(lib.pzl_latin_add_regions, self, *_flatten(regions))

    def add_boxes(self, rows: int, columns: int) -> None:
        call(lib.pzl_latin_add_boxes, self, rows, columns)

    def add_diagonals(self) -> None:
        call(lib.pzl_latin_add_diagonals, self)

    def add_base(self, pegs: Grid) -> None:
        """Adds a layer of peg heights, like the 36 Cube's."""
        call(lib.pzl_latin_add_base, self, *_flatten(pegs))

    def add_special(self, layer: int, region: int, symbol: int, cell: tuple[int, int]) -> None:
        """Lets the piece of this region and symbol fit one more cell."""
        call(lib.pzl_latin_add_special, self, layer, region, symbol, self._cell(cell))

    def check(self, filling: Grid, *, first: Literal[0, 1] = 0) -> BrokenRule | None:
        """The first rule that a whole or partial filling breaks, or None.

        With `first=1` the filling is written as a Sudoku is, from 1 and with 0 for a hole.
        """
        cells = (INT * 2)(_EMPTY, _EMPTY)
        try:
            call(lib.pzl_latin_check, self, *_symbols(filling, first), cells)
        except InputError as fault:
            if cells[0] == _EMPTY:
                raise
            places = [divmod(cell, self.order) for cell in cells if cell != _EMPTY]
            return BrokenRule(fault.message, places)
        return None

    def candidates(self) -> list[list[list[int]]]:
        """For each row and column, the symbols that could be given there and break no rule."""
        order = self.order
        sets = (ctypes.c_uint64 * order**2)()
        call(lib.pzl_latin_candidates, self, sets, len(sets))
        return as_rows([[s for s in range(order) if bits >> s & 1] for bits in sets], order)

    def hint(self, **options: Unpack[Options]) -> Hint:
        """One forced cell with its reason. The hint is false if only search can find one."""
        return next(iter(new_search(Hint, options, lib.pzl_latin_search_hint, self)))

    def canonical(
        self, equivalence: Equivalence = "isotopy", **options: Unpack[Options]
    ) -> CanonicalForm:
        """The form that a whole square shares with its class. It may change between releases."""
        kind = number_of(equivalence, Equivalence)
        search = new_search(CanonicalForm, options, lib.pzl_latin_search_canonical, self, kind)
        return next(iter(search))

    def search(self, **options: Unpack[Options]) -> Search[Square]:
        return new_search(Square, options, lib.pzl_latin_search, self)

    def search_best(self, **options: Unpack[Options]) -> Search[Square]:
        """The placements that fill the most cells."""
        return new_search(Square, options, lib.pzl_latin_search_best, self)

    def search_first(self, cells: int, **options: Unpack[Options]) -> Search[Square]:
        """The ways to fill the first cells in reading order."""
        return new_search(Square, options, lib.pzl_latin_search_first, self, cells)

    def search_longest(self, **options: Unpack[Options]) -> Search[Square]:
        """The longest starts in reading order."""
        return new_search(Square, options, lib.pzl_latin_search_longest, self)

    def search_transversals(self, **options: Unpack[Options]) -> Search[Transversal]:
        return new_search(Transversal, options, lib.pzl_latin_search_transversals, self)

    def search_mates(self, **options: Unpack[Options]) -> Search[Square]:
        """The orthogonal mates, each once however its symbols are named."""
        return new_search(Square, options, lib.pzl_latin_search_mates, self)

    @staticmethod
    def pair(order: int) -> Pair:
        """Two orthogonal squares. Orders 2 and 6 raise ImpossibleError."""
        return Pair(made(lib.pzl_latin_pair, order))

    @staticmethod
    def mols(order: int, count: int | None = None) -> list[Rows]:
        """So many mutually orthogonal squares, or as many as can be made."""
        if count == 0:
            return []
        values = Solution(made(lib.pzl_latin_mols, order, count or 0)).values
        return [_rows(square) for square in as_rows(values, order * order)]

    @staticmethod
    def random(order: int, seed: int) -> Square:
        return Square(made(lib.pzl_latin_random, order, seed))
