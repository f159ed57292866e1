"""Packing polycubes and polyominoes into a target."""

import ctypes
import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self, Unpack

from . import _sys
from ._abi import INT, SIZE, lib
from ._calls import (
    Cell,
    Cells,
    as_cells,
    borrowed,
    call,
    exactly,
    integers,
    made,
    name_in,
    name_of,
    number_of,
    output,
    text_in,
    triples,
    written,
)
from ._guard import addresses
from .design import Aim, Design, Subset, last_design
from .disassembly import Disassembly, read_disassembly, was_tested
from .errors import InputError
from .problem import Problem
from .search import Options, Search, new_search
from .solution import Solution

Freedom = Literal["rotate", "mirror", "plane", "fixed"]
ColourTurns = Literal["merged", "distinct"]
Grid = Literal["cubes", "prisms", "spheres", "rhombic", "tetra-octa", "hexagons"]
PieceSet = Literal["polycubes", "polyominoes", "polyiamonds", "polyhexes", "polyspheres"]
Copies = int | tuple[int, int]  # a number, or the fewest and the most
STL_SIZE, STL_CLEARANCE = _sys.PZL_STL_SIZE, _sys.PZL_STL_CLEARANCE
MAX_CELLS = _sys.PZL_PACK_MAX_CELLS
ALL_COPIES = _sys.PZL_PACK_MAX_COPIES
DESIGN_SECONDS = 10


def box(x: int, y: int, z: int = 1) -> list[Cell]:
    """The cells of a box, as a target or a piece."""
    return [(i, j, k) for k in range(z) for j in range(y) for i in range(x)]


class Piece(NamedTuple):
    name: str
    cells: list[Cell]
    colours: list[int]
    copies: tuple[int, int]
    freedom: Freedom


class Placement(NamedTuple):
    """Where one copy of a piece lies."""

    piece: int
    name: str
    cells: list[Cell]


class Legend(NamedTuple):
    """What turns a solution's numbers into placements."""

    cells: list[Cell]
    names: list[str]

    def placements(self, values: list[int]) -> list[Placement]:
        covered: dict[tuple[int, int], list[Cell]] = {}
        pairs = values[: 2 * len(self.cells)]
        for cell, piece, copy in zip(self.cells, pairs[::2], pairs[1::2], strict=True):
            if piece >= 0:
                covered.setdefault((piece, copy), []).append(cell)
        return [
            Placement(piece, self.names[piece], at) for (piece, _), at in sorted(covered.items())
        ]


def _style(**values: float) -> tuple[Any, Any, int]:
    keys, count = integers(getattr(_sys, f"PZL_STYLE_{name.upper()}") for name in values)
    return keys, (ctypes.c_double * count)(*values.values()), count


class Packing(Solution):
    """One assembly of the pieces in the target."""

    __slots__ = ()
    _context: Legend

    @property
    def placements(self) -> list[Placement]:
        return self._context.placements(self.values)

    @property
    def colours(self) -> dict[Cell, int]:
        """Where the pieces' colours lie; empty unless the puzzle's `colour_turns` are distinct."""
        colours = borrowed(lib.pzl_solution_colours, self)
        return {self._context.cells[i]: colour for i, colour in enumerate(colours) if colour}

    @property
    def disassembly(self) -> Disassembly | None:
        """How it comes apart; None unless `Pack.disassemble` or a search with `apart` gave it."""
        return read_disassembly(self, self._context.names) if was_tested(self) else None

    def piece_cells(self, piece: int, copy: int = 0) -> list[Cell]:
        """Where one copy of a piece lies; empty if it is not used."""
        room = len(self._context.cells)
        cells = (INT * (3 * room))()
        count = output(SIZE, lib.pzl_solution_piece_cells, self, piece, copy, cells, room)
        return as_cells(cells[: 3 * count])

    def to_stl(
        self, size: float = STL_SIZE, clearance: float = STL_CLEARANCE, *, bevel: float = 0
    ) -> str:
        """The pieces in place, as solids for printing."""
        style = _style(size=size, clearance=clearance, bevel=bevel)
        return written(lib.pzl_solution_write_styled, self, _sys.PZL_FORMAT_STL, *style)


def _colours(colours: Iterable[int] | None, count: int) -> Any:
    return None if colours is None else exactly(count, colours, "the colours")


def _try_keywords(copies: Copies, freedom: Freedom) -> None:
    """On a scratch puzzle, so that a bad one leaves no piece behind."""
    if (copies, freedom) != (1, "rotate"):
        trial = Pack(box(1, 1), [box(1, 1)])
        trial.set_copies(0, copies)
        trial.set_freedom(0, freedom)


class Pack(Problem[Packing]):
    """A target and pieces. A cell is (x, y) or (x, y, z); a piece is its number or its name."""

    _copy = lib.pzl_pack_copy
    _from_catalog = lib.pzl_pack_from_catalog
    _catalog_name = lib.pzl_pack_catalog_name
    _diagnose = lib.pzl_pack_diagnose
    _write = lib.pzl_pack_write

    def __init__(
        self,
        target: Cells,
        pieces: Iterable[Cells] | Mapping[str, Cells] = (),
        *,
        optional: Cells = (),
        colours: Iterable[int] | None = None,
        grid: Grid = "cubes",
    ) -> None:
        """`optional` lists the target's cells that may stay empty; `colours` has one for each."""
        cells, count = triples(target)
        spare = set(as_cells(triples(optional)[0]))
        if not spare <= set(as_cells(cells)):
            raise InputError("an optional cell is not in the target")
        flags, _ = integers(cell in spare for cell in as_cells(cells))
        arrays = cells, flags, _colours(colours, count)
        self._pointer = made(lib.pzl_pack_new_on_grid, number_of(grid, Grid), *arrays, count)
        named: Iterable[tuple[str, Cells]]
        named = pieces.items() if isinstance(pieces, Mapping) else [("", p) for p in pieces]
        for name, piece in named:
            self.add_piece(piece, name=name)

    @classmethod
    def from_text(cls, text: str | bytes, *, problem: int = 0) -> Self:
        """Reads our text format, one problem of a BurrTools file, or the pieces of a drawing."""
        return cls._made_by(lib.pzl_pack_from_text, *text_in(text), problem)

    @classmethod
    def from_assembly(cls, text: str | bytes, *, problem: int = 0, assembly: int = 0) -> Self:
        """A puzzle with its pieces in place, from a drawing with one letter for each piece, a .puz
        file, placed pieces in our text format, or an assembly that a BurrTools file stores."""
        return cls._made_by(lib.pzl_pack_from_assembly, *text_in(text), problem, assembly)

    @property
    def grid(self) -> Grid:
        """What its cells are: a name that the constructor takes."""
        grid: Grid = lib.pzl_grid_name(lib.pzl_pack_grid(self)).decode()
        return grid

    @property
    def name(self) -> str:
        return str(lib.pzl_pack_name(self).decode())

    @name.setter
    def name(self, name: str) -> None:
        call(lib.pzl_pack_set_name, self, name_in(name))

    @property
    def max_holes(self) -> int | None:
        """How many optional cells may stay empty; None for any number."""
        most = int(lib.pzl_pack_max_holes(self))
        return None if most == MAX_CELLS else most

    @max_holes.setter
    def max_holes(self, most: int | None) -> None:
        call(lib.pzl_pack_set_max_holes, self, MAX_CELLS if most is None else most)

    @property
    def target(self) -> list[Cell]:
        """Sorted by z, then y, then x."""
        return as_cells(borrowed(lib.pzl_pack_target, self, width=3))

    @property
    def optional(self) -> list[Cell]:
        return list(itertools.compress(self.target, borrowed(lib.pzl_pack_target_optional, self)))

    def set_optional(self, cells: Cells | None = None, optional: bool = True) -> None:
        """Says whether these cells may stay empty; by default all, so that pieces need only fit."""
        numbers = {cell: number for number, cell in enumerate(self.target)}
        chosen = numbers if cells is None else as_cells(list(triples(cells)[0]))
        for cell in chosen:
            if cell not in numbers:
                raise InputError(f"{cell} is no cell of the target")
        for cell in chosen:
            call(lib.pzl_pack_set_optional, self, numbers[cell], optional)

    @property
    def colours(self) -> list[int]:
        """One for each cell of `target`; 0 is none."""
        return borrowed(lib.pzl_pack_target_colours, self)

    @property
    def pieces(self) -> list[Piece]:
        return [
            Piece(
                name,
                as_cells(borrowed(lib.pzl_pack_piece_cells, self, i, width=3)),
                borrowed(lib.pzl_pack_piece_colours, self, i),
                (lib.pzl_pack_piece_min_copies(self, i), lib.pzl_pack_piece_max_copies(self, i)),
                name_of(lib.pzl_pack_piece_freedom(self, i), Freedom),
            )
            for i, name in enumerate(self._names())
        ]

    @property
    def placed(self) -> list[Placement]:
        values = borrowed(lib.pzl_pack_placed, self)
        return Legend(self.target, self._names()).placements(values)

    def _names(self) -> list[str]:
        pieces = range(lib.pzl_pack_piece_count(self))
        return [lib.pzl_pack_piece_name(self, piece).decode() for piece in pieces]

    def _number(self, piece: int | str) -> int:
        if not isinstance(piece, str):
            return piece
        return int(output(SIZE, lib.pzl_pack_find_piece, self, name_in(piece)))

    def _existing(self, piece: int | str) -> int:
        """For getters, which C answers with 0 if there is no such piece."""
        number = self._number(piece)
        if not 0 <= number < lib.pzl_pack_piece_count(self):
            raise InputError(f"there is no piece {number}")
        return number

    def add_piece(
        self,
        cells: Cells,
        *,
        name: str = "",
        colours: Iterable[int] | None = None,
        copies: Copies = 1,
        freedom: Freedom = "rotate",
    ) -> int:
        """Returns the piece's number."""
        _try_keywords(copies, freedom)
        array, count = triples(cells)
        arguments = name_in(name), array, _colours(colours, count), count
        with self._lock:
            call(lib.pzl_pack_add_piece, self, *arguments)
            piece = int(lib.pzl_pack_piece_count(self)) - 1
            self.set_copies(piece, copies)
            self.set_freedom(piece, freedom)
        return piece

    def add_set(
        self, shapes: PieceSet, size: int, *, copies: Copies = 1, freedom: Freedom = "rotate"
    ) -> None:
        """Adds one piece for each shape of `size` cells."""
        _try_keywords(copies, freedom)
        arguments = number_of(shapes, PieceSet), size, number_of(freedom, Freedom)
        with self._lock:
            first = lib.pzl_pack_piece_count(self)
            call(lib.pzl_pack_add_set, self, *arguments)
            if copies != 1:
                for piece in range(first, lib.pzl_pack_piece_count(self)):
                    self.set_copies(piece, copies)

    def set_copies(self, piece: int | str, copies: Copies) -> None:
        fewest, most = copies if isinstance(copies, Sequence) else (copies, copies)
        call(lib.pzl_pack_set_copies, self, self._number(piece), fewest, most)

    def set_freedom(self, piece: int | str, freedom: Freedom) -> None:
        call(lib.pzl_pack_set_freedom, self, self._number(piece), number_of(freedom, Freedom))

    def groups(self, piece: int | str) -> dict[int, int | None]:
        """The piece's groups, each with its copies as `set_group` takes them."""
        number = self._existing(piece)
        numbers = range(1, _sys.PZL_PACK_MAX_GROUP + 1)
        copies = {group: lib.pzl_pack_piece_group_copies(self, number, group) for group in numbers}
        return {group: None if n == ALL_COPIES else n for group, n in copies.items() if n}

    def set_group(self, piece: int | str, group: int, copies: int | None = None) -> None:
        """Pieces of one group, from 1, need not come apart. `copies` of None is all of them."""
        most = ALL_COPIES if copies is None else copies
        call(lib.pzl_pack_set_group, self, self._number(piece), group, most)

    def weight(self, piece: int | str) -> int:
        return int(lib.pzl_pack_piece_weight(self, self._existing(piece)))

    def set_weight(self, piece: int | str, weight: int) -> None:
        """The heavier side of a move is shown standing still. A weight is 1 at first."""
        call(lib.pzl_pack_set_weight, self, self._number(piece), weight)

    def colour_fits(self, piece_colour: int, cell_colour: int) -> bool:
        return bool(lib.pzl_pack_colour_fit(self, *integers([piece_colour, cell_colour])[0]))

    def set_colour_fit(self, piece_colour: int, cell_colour: int, fits: bool = True) -> None:
        call(lib.pzl_pack_set_colour_fit, self, piece_colour, cell_colour, fits)

    @property
    def colour_turns(self) -> ColourTurns:
        """Whether turns of a piece that only move its colours differ, as they do in BurrTools."""
        turns: ColourTurns = name_of(lib.pzl_pack_colour_turns(self), ColourTurns)
        return turns

    @colour_turns.setter
    def colour_turns(self, turns: ColourTurns) -> None:
        call(lib.pzl_pack_set_colour_turns, self, number_of(turns, ColourTurns))

    def add_placed(self, piece: int | str, cells: Cells) -> None:
        """Puts one copy of a piece in place, where every solution then has it."""
        call(lib.pzl_pack_add_placed, self, self._number(piece), *triples(cells))

    def remove_placed(self, cell: Sequence[int]) -> None:
        """Takes out the placed piece that covers this cell."""
        call(lib.pzl_pack_remove_placed, self, triples([cell])[0])

    def clear_placed(self) -> None:
        lib.pzl_pack_clear_placed(self)

    def search(self, **options: Unpack[Options]) -> Search[Packing]:
        with self._lock:
            legend = Legend(self.target, self._names())
            return new_search(Packing, options, lib.pzl_pack_search, self, context=legend)

    def disassemble(self, packing: Packing | None = None, **options: Unpack[Options]) -> Packing:
        """Takes one packing apart, or else the placed pieces. The result has a `disassembly`."""
        assembly = (None, 0) if packing is None else integers(packing.values)
        function = lib.pzl_pack_search_disassembly
        with self._lock:
            legend = Legend(self.target, self._names())
            search = new_search(Packing, options, function, self, *assembly, context=legend)
        return next(search)

    def designs(
        self,
        pieces: int | None = None,
        aim: Aim = "level",
        *,
        keep: Iterable[int | str] = (),
        start: Packing | Design | None = None,
        **options: Unpack[Options],
    ) -> Search[Design]:
        """Ever better ways to cut the target into so many pieces, kept ones included.

        Up to symmetry, a design has one assembly that comes apart; for "unique", one in all.
        Placed pieces stay, as do those in `keep`, which names a piece once for each copy.
        `start` is an assembly of this puzzle's pieces to improve on, and gives `pieces` by default.
        The search ends at `stop_level`, and raises IncompleteError at `timeout` or `max_nodes`.
        """
        if pieces is None and start is None:
            raise TypeError("a design needs a number of pieces, or a start")
        numbers = integers(map(self._existing, [keep] if isinstance(keep, str) else keep))[0]
        kept = (SIZE * len(numbers))(*numbers)
        assembly = (None, 0) if start is None else integers(start.values)
        arguments = self, pieces or 0, number_of(aim, Aim), kept, len(kept), *assembly
        function = lib.pzl_pack_search_designs
        return new_search(Design, options, function, *arguments, context=type(self))

    def design(
        self,
        pieces: int | None = None,
        aim: Aim = "level",
        *,
        keep: Iterable[int | str] = (),
        start: Packing | Design | None = None,
        **options: Unpack[Options],
    ) -> Design | None:
        """The last of `designs` within the limits, or None.

        Without `timeout`, `max_nodes` or `stop_level` it takes 10 seconds. To keep the best so far
        after Ctrl-C, loop over `designs` instead.
        """
        if not (options.get("max_nodes") or options.get("stop_level")):
            options.setdefault("timeout", DESIGN_SECONDS)
        return last_design(self.designs(pieces, aim, keep=keep, start=start, **options))

    def subsets(self, **options: Unpack[Options]) -> Search[Subset]:
        """The choices of pieces, within their ranges of copies, that build the target."""
        return new_search(Subset, options, lib.pzl_pack_search_subsets, self, context=type(self))

    def to_stl(
        self,
        piece: int | str | None = None,
        size: float = STL_SIZE,
        clearance: float = STL_CLEARANCE,
        *,
        bevel: float = 0,
        best_face: bool = False,
    ) -> str:
        """One piece, or the whole set laid out, as solids for printing.

        A bevel takes that much off each outer edge. With `best_face`, each piece lies on the side
        on which it has the fewest `overhangs`.
        """
        style = _style(size=size, clearance=clearance, bevel=bevel, best_face=best_face)
        number = _sys.PZL_STL_ALL_PIECES if piece is None else self._number(piece)
        return written(lib.pzl_pack_write_styled, self, number, _sys.PZL_FORMAT_STL, *style)

    def to_sheet(self, piece: int | str | None = None, size: float | None = None) -> str:
        """SVG views and layer plans to cut from; in millimetres if a cell has a `size`."""
        style = _style() if size is None else _style(size=size)
        number = _sys.PZL_STL_ALL_PIECES if piece is None else self._number(piece)
        return written(lib.pzl_pack_write_styled, self, number, _sys.PZL_FORMAT_SVG, *style)

    def overhangs(self, piece: int | str) -> int:
        """How many cells of a piece need supports when it is printed on its best face."""
        return int(lib.pzl_pack_piece_overhangs(self, self._existing(piece)))

    def to_xmpuzzle(self, solutions: Iterable[Packing] = ()) -> str:
        """A BurrTools file that holds these solutions, with their moves if they have any."""
        solutions = list(solutions)
        if any(isinstance(solution, Packing) and was_tested(solution) for solution in solutions):
            with addresses(solutions, "pzl_solution") as array:
                arguments = array, len(array), _sys.PZL_FORMAT_XMPUZZLE
                return written(lib.pzl_pack_write_solutions, self, *arguments)
        values = integers(value for solution in solutions for value in solution.values)
        return written(lib.pzl_pack_write_xmpuzzle, self, *values)

    def _repr_svg_(self) -> str:
        return self.to_text("svg")
