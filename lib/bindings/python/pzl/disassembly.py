"""How an assembly comes apart: its level, its moves, and the graph of its positions."""

from dataclasses import dataclass
from typing import NamedTuple

from . import _sys
from ._abi import SIZE, lib
from ._calls import Cell
from .solution import Solution


class PieceCopy(NamedTuple):
    """One piece of an assembly."""

    piece: int
    copy: int
    name: str


@dataclass(frozen=True)
class Move:
    """Pieces that slide together. With `steps` of None they go on for ever, and so split off."""

    pieces: list[PieceCopy]
    direction: Cell
    steps: int | None


@dataclass(frozen=True)
class GraphPosition:
    """One way that the pieces can stand before the first split."""

    distance: int  # the fewest moves that reach it
    leads_further: bool  # to positions that the graph leaves out


@dataclass(frozen=True)
class GraphEdge:
    """A move between two positions, by their numbers. A split has no end."""

    start: int
    end: int | None
    move: Move


@dataclass(frozen=True)
class Disassembly:
    """What taking one assembly apart showed. Moves that turn a piece are not tried.

    levels     how many moves each split took, in order
    moves      in the order for taking apart
    locked     the parts that keep it from coming apart
    grouped    the parts left whole because each lies in one group
    positions  with the option `position_graph`, as are `edges`; the first is the assembly
    """

    comes_apart: bool
    levels: list[int]
    moves: list[Move]
    locked: list[list[PieceCopy]]
    grouped: list[list[PieceCopy]]
    positions: list[GraphPosition]
    edges: list[GraphEdge]

    @property
    def level(self) -> int:
        """The fewest moves up to and including the first split; 0 if nothing splits."""
        return self.levels[0] if self.levels else 0


def detail(solution: Solution, key: int, index: int) -> list[int] | None:
    count = SIZE()
    numbers: list[int] | None = lib.pzl_solution_detail(
        solution, key, index, count, read=lambda lent: lent[: count.value] if lent else None
    )
    return numbers


def _entries(solution: Solution, key: int) -> list[list[int]]:
    entries: list[list[int]] = []
    while (entry := detail(solution, key, len(entries))) is not None:
        entries.append(entry)
    return entries


def _move(numbers: list[int], pieces: list[PieceCopy]) -> Move:
    kind, x, y, z, steps = numbers[:5]
    return Move(pieces, (x, y, z), None if kind == _sys.PZL_MOVE_SPLIT else steps)


def _edge(numbers: list[int], pieces: list[PieceCopy]) -> GraphEdge:
    start, end, *move = numbers
    return GraphEdge(start, None if end < 0 else end, _move(move, pieces))


def was_tested(solution: Solution) -> bool:
    return detail(solution, _sys.PZL_DETAIL_APART, 0) is not None


def read_disassembly(solution: Solution, names: list[str]) -> Disassembly:
    """For a solution that was tested."""

    def parts(key: int) -> list[list[PieceCopy]]:
        pairs = (zip(entry[::2], entry[1::2], strict=True) for entry in _entries(solution, key))
        return [[PieceCopy(piece, copy, names[piece]) for piece, copy in part] for part in pairs]

    moves = _entries(solution, _sys.PZL_DETAIL_MOVE)
    positions = _entries(solution, _sys.PZL_DETAIL_POSITION)
    edges = _entries(solution, _sys.PZL_DETAIL_EDGE)
    return Disassembly(
        comes_apart=detail(solution, _sys.PZL_DETAIL_APART, 0) == [1],
        levels=detail(solution, _sys.PZL_DETAIL_LEVEL, 0) or [],
        moves=list(map(_move, moves, parts(_sys.PZL_DETAIL_MOVE_PIECES))),
        locked=parts(_sys.PZL_DETAIL_LOCKED),
        grouped=parts(_sys.PZL_DETAIL_GROUPED),
        positions=[GraphPosition(entry[0], bool(entry[1])) for entry in positions],
        edges=list(map(_edge, edges, parts(_sys.PZL_DETAIL_EDGE_PIECES))),
    )
