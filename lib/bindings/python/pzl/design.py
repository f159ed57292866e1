"""New packing puzzles: a target cut into pieces, or pieces chosen from a set."""

from typing import TYPE_CHECKING, Literal, cast

from . import _sys
from ._abi import lib
from .disassembly import Disassembly, detail, read_disassembly
from .errors import IncompleteError
from .search import Search
from .solution import Solution

if TYPE_CHECKING:
    from .pack import Pack, Packing

Aim = Literal["level", "unique"]


class NewPuzzle(Solution):
    __slots__ = ()
    _context: "type[Pack]"

    @property
    def puzzle(self) -> "Pack":
        """A new problem that has just these pieces."""
        return self._context._made_by(lib.pzl_pack_from_solution, self)


class Design(NewPuzzle):
    """A target cut into pieces. `str` shows it assembled, with the moves that take it apart."""

    __slots__ = ()

    @property
    def packing(self) -> "Packing":
        """The solution of `puzzle`, with its placements and moves."""
        return self.puzzle.disassemble(cast("Packing", self))  # it has the values of one

    @property
    def disassembly(self) -> Disassembly:
        return read_disassembly(self, [piece.name for piece in self.puzzle.pieces])

    @property
    def level(self) -> int:
        """The fewest moves up to and including the first split."""
        return (detail(self, _sys.PZL_DETAIL_LEVEL, 0) or [0])[0]

    @property
    def effort(self) -> int | None:
        """The nodes that listing its assemblies takes; None unless the aim was "unique"."""
        entry = detail(self, _sys.PZL_DETAIL_EFFORT, 0)
        return entry[0] if entry else None


class Subset(NewPuzzle):
    """Pieces that build the target. `values` has the copies that it takes of each."""

    __slots__ = ()

    def _tally(self) -> list[int]:
        return detail(self, _sys.PZL_DETAIL_TALLY, 0) or []

    @property
    def assemblies(self) -> int:
        """How many ways it builds the target, under the search's symmetry."""
        return self._tally()[0]

    @property
    def solutions(self) -> int:
        """How many of the assemblies come apart."""
        return self._tally()[1]

    @property
    def level(self) -> int:
        """The highest among the solutions, or 0."""
        return self._tally()[2]


def last_design(search: Search[Design]) -> Design | None:
    """A limit is the usual end of a design search."""
    best = None
    try:
        while design := search.first():
            best = design
    except IncompleteError:
        pass
    return best
