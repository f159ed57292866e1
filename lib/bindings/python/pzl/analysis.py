"""Why the pieces of a packing go where they do."""

from collections.abc import Callable, Iterable
from ctypes import c_int64
from typing import NamedTuple, Unpack

from . import _sys
from ._abi import lib
from ._calls import (
    Cell,
    Cells,
    Format,
    as_cells,
    as_rows,
    borrowed,
    call,
    cancelling,
    made,
    number_of,
    output,
    triples,
    written,
)
from ._guard import Handle
from .pack import Pack, Packing
from .problem import cause_from
from .search import Options, new_search

_POSITION_FACTS = [
    _sys.PZL_FACT_POSITION_PARITY,
    _sys.PZL_FACT_POSITION_CENTERNESS,
    _sys.PZL_FACT_POSITION_INNER,
    _sys.PZL_FACT_POSITION_PIECE,
    _sys.PZL_FACT_POSITION_PLACEMENTS,
    _sys.PZL_FACT_POSITION_SOLUTIONS,
]
_SHAPE_FACTS = [
    _sys.PZL_FACT_SHAPE_PLACEMENTS,
    _sys.PZL_FACT_SHAPE_SOLUTIONS,
    _sys.PZL_FACT_SHAPE_BUILDS,
    _sys.PZL_FACT_SHAPE_MORE_SETS,
    _sys.PZL_FACT_SHAPE_IN_PLACE,
]


class Position(NamedTuple):
    """A way to place a piece, with its images under the target's symmetries."""

    parity: int
    centerness: int
    inner: int
    piece: int
    placements: int
    solutions: int
    cells: list[Cell]
    ruled_out_by: str | None


class Shape(NamedTuple):
    """A shape is a component of the target if `solutions` is above 0."""

    placements: int
    solutions: int
    builds: int
    more_sets: int
    in_place: int
    sets: list[list[str]]  # of the pieces that build it


class Analysis(Handle):
    """What counting shows about a puzzle at once, and what `tally` adds by searching."""

    def __init__(
        self,
        pack: Pack,
        shapes: Iterable[Cells] = (),
        *,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        """`shapes` are asked about: which pieces build each, and is it a component?
        `cancelled`, such as an event's `is_set`, is asked often; true raises IncompleteError.
        """
        if not isinstance(pack, Pack):
            raise TypeError(f"a pack is needed, not a {type(pack).__name__}")
        with pack._lock, cancelling(cancelled) as cancel:
            self._pointer = made(lib.pzl_analysis_new_cancellable, pack, *cancel)
            self._names = [piece.name for piece in pack.pieces]
        for cells, count in map(triples, shapes):
            with cancelling(cancelled) as cancel:
                call(lib.pzl_analysis_add_shape_cancellable, self, cells, count, *cancel)

    def _fact(self, fact: int, index: int = 0) -> int:
        return int(output(c_int64, lib.pzl_analysis_get, self, fact, index))

    def tally(self, solutions: Iterable[Packing]) -> None:
        """Counts solutions, such as `pack.search()`, towards the positions and shapes in them."""
        for solution in solutions:
            call(lib.pzl_analysis_tally, self, solution)

    def build_shapes(self, **options: Unpack[Options]) -> None:
        """Searches for the ways to build each shape from some of the pieces."""
        for shape in range(self._fact(_sys.PZL_FACT_SHAPES)):
            for build in new_search(Packing, options, lib.pzl_analysis_search_shape, self, shape):
                call(lib.pzl_analysis_tally_shape, self, shape, build)

    def diagnose(self) -> str | None:
        """Why there is no solution, if counting shows it."""
        return cause_from(lib.pzl_analysis_diagnose, self)

    @property
    def parity(self) -> int:
        return self._fact(_sys.PZL_FACT_PARITY)

    @property
    def either_sign(self) -> bool:
        """Whether a symmetry exchanges black and white, so that a parity p stands for -p too."""
        return bool(self._fact(_sys.PZL_FACT_EITHER_SIGN))

    @property
    def centerness(self) -> int:
        return self._fact(_sys.PZL_FACT_CENTERNESS)

    @property
    def inner(self) -> int:
        return self._fact(_sys.PZL_FACT_INNER)

    @property
    def solutions(self) -> int:
        """How many have been tallied."""
        return self._fact(_sys.PZL_FACT_SOLUTIONS)

    @property
    def positions(self) -> list[Position]:
        return [self._position(index) for index in range(self._fact(_sys.PZL_FACT_POSITIONS))]

    @property
    def shapes(self) -> list[Shape]:
        return [self._shape(index) for index in range(self._fact(_sys.PZL_FACT_SHAPES))]

    def _position(self, index: int) -> Position:
        facts = [self._fact(fact, index) for fact in _POSITION_FACTS]
        cells = as_cells(borrowed(lib.pzl_analysis_position_cells, self, index, width=3))
        reason = lib.pzl_analysis_position_reason(self, index)
        return Position._make([*facts, cells, reason.decode() if reason else None])

    def _shape(self, index: int) -> Shape:
        copies_of_each = borrowed(lib.pzl_analysis_shape_sets, self, index)
        sets = [
            [name for name, copies in zip(self._names, row, strict=True) for _ in range(copies)]
            for row in as_rows(copies_of_each, len(self._names) or 1)
        ]
        return Shape._make([*(self._fact(fact, index) for fact in _SHAPE_FACTS), sets])

    def to_text(self, format: Format = "text") -> str:
        return written(lib.pzl_analysis_write, self, number_of(format, Format))

    def __str__(self) -> str:
        return self.to_text().rstrip("\n")
