"""The 2x2x2 cube's state graph: distances, shortest solutions, scrambles and exploration."""

import operator
import random
from array import array
from collections.abc import Callable, Iterable, Iterator
from ctypes import byref, c_uint64
from typing import Any, Literal, NamedTuple, SupportsIndex, Unpack

from . import _sys
from ._abi import INT, SIZE, lib
from ._calls import (
    Copyable,
    Format,
    borrowed,
    call,
    callback,
    cancelling,
    integers,
    made,
    number_of,
    output,
    written,
)
from .cube import MOVE_NAMES, Colour, Cube, Metric, Moves, Path, move_numbers
from .errors import InputError
from .search import Options, Search, new_search

CubeGoal = Literal["solved", "face", "layer"]
GOAL_MASKS = (_sys.PZL_CUBE_GOAL_SOLVED, _sys.PZL_CUBE_GOAL_FACE, _sys.PZL_CUBE_GOAL_LAYER)
_SOLVED = Cube()


def _bound(number: int | None) -> int:
    return _sys.PZL_CUBE_UNBOUNDED if number is None else number


def _goal_mask(goal: str | int) -> int:
    if not isinstance(goal, str):
        return goal
    marks = goal.replace(" ", "")
    if not set(marks) <= set("xX1.-0"):
        return GOAL_MASKS[number_of(goal, CubeGoal)]
    if len(marks) != _sys.PZL_CUBE_STICKERS:
        raise InputError("a mask has 24 marks: x where the sticker matters, and . where not")
    return sum(1 << sticker for sticker, mark in enumerate(marks) if mark in "xX1")


def _seed(seed: int | None) -> Any:
    return byref(c_uint64(random.getrandbits(64) if seed is None else seed))


class Edge(NamedTuple):
    start: Cube
    move: str
    end: Cube


class CubeGraph(Copyable):
    """The distance of every state from a goal. Threads may share it, and it pickles."""

    _copy = lib.pzl_cube_graph_copy

    def __init__(
        self,
        metric: Metric = "htm",
        moves: Moves = (),
        goal: CubeGoal | str | int = "solved",
        *,
        colour: Colour | None = None,
        auf: bool = False,
        cancelled: Callable[[], bool] | None = None,
    ) -> None:
        """`moves` such as "U R F2" restricts the turns. `goal` may be a mask of stickers, as
        bits or as 24 marks: "x" where the sticker matters and "." where it does not.
        `colour` is that of the face or layer. With `auf`, a turn of U before and after is free.
        `cancelled`, such as an event's `is_set`, is asked often; true raises IncompleteError.
        """
        numbers, count = move_numbers(moves)
        mask = _goal_mask(goal) | (_sys.PZL_CUBE_GOAL_FREE_AUF if auf else 0)
        if colour is not None:
            mask |= (1 + number_of(colour, Colour)) * _sys.PZL_CUBE_GOAL_WHITE
        self._recipe = metric, [MOVE_NAMES[move] for move in numbers], mask
        arguments = number_of(metric, Metric), numbers, count, mask
        if cancelled is None:  # each callback would wait for the GIL, longer than most graphs take
            self._pointer = made(lib.pzl_cube_graph_new, *arguments)
            return
        with cancelling(cancelled) as cancel:
            self._pointer = made(lib.pzl_cube_graph_new_cancellable, *arguments, *cancel)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._recipe

    def _unshared(self) -> "CubeGraph":
        """A handle for a long call, whose lock keeps no other thread waiting. It costs no time."""
        return CubeGraph._made_by(self._copy, self)

    @property
    def moves(self) -> list[str]:
        """The moves that are its edges."""
        return [MOVE_NAMES[move] for move in borrowed(lib.pzl_cube_graph_moves, self)]

    @property
    def depths(self) -> list[int]:
        """How many states there are at each distance."""
        return borrowed(lib.pzl_cube_graph_depths, self)

    @property
    def diameter(self) -> int:
        return len(self.depths) - 1

    def distance(self, cube: SupportsIndex) -> int:
        """Raises ImpossibleError if the moves cannot reach the goal."""
        return int(output(INT, lib.pzl_cube_graph_distance, self, cube))

    def neighbours(self, cube: SupportsIndex) -> dict[str, Cube]:
        found, count = (INT * _sys.PZL_CUBE_FACE_TURNS)(), SIZE()
        call(lib.pzl_cube_graph_neighbours, self, cube, found, byref(count))
        return dict(zip(self.moves, map(Cube, found[: count.value]), strict=True))

    def solve(
        self, cube: SupportsIndex, to: SupportsIndex = _SOLVED, *, length: int | None = None
    ) -> Path:
        """A shortest path, or one of just this length."""
        return Path(made(lib.pzl_cube_graph_solve, self, cube, to, _bound(length)))

    def solve_batch(
        self, cubes: Iterable[SupportsIndex], threads: int = 1
    ) -> list[list[str] | None]:
        """The moves of a shortest solution for each cube, or None where there is none."""
        states, count = integers(cubes)
        stride = operator.index(self.diameter) + 2  # there may be free turns
        moves, lengths = (INT * (count * stride))(), (INT * count)()
        call(
            lib.pzl_cube_graph_solve_batch,
            self._unshared(),
            states,
            count,
            threads,
            moves,
            stride,
            lengths,
        )
        return [
            [MOVE_NAMES[move] for move in moves[i * stride : i * stride + n]] if n >= 0 else None
            for i, n in enumerate(lengths)
        ]

    def search(
        self, cube: SupportsIndex, to: SupportsIndex = _SOLVED, **options: Unpack[Options]
    ) -> Search[Path]:
        """All shortest paths, and those up to `extra_length` longer."""
        return new_search(Path, options, lib.pzl_cube_graph_search, self, cube, to)

    def random(
        self, count: int, *, least: int = 0, most: int | None = None, seed: int | None = None
    ) -> list[Cube]:
        """States drawn uniformly from those within a range of distances."""
        cubes = (INT * count)()
        call(lib.pzl_cube_graph_random, self, least, _bound(most), _seed(seed), cubes, len(cubes))
        return [Cube(number) for number in cubes]

    def scramble(self, *, seed: int | None = None) -> Path:
        """As in a WCA competition, for a graph made with no arguments."""
        return Path(made(lib.pzl_cube_graph_scramble, self, _seed(seed)))

    def states(self, distance: int) -> Iterator[Cube]:
        numbers = array("i")
        with callback(_sys.pzl_cube_state_callback, numbers.append) as hook:
            call(lib.pzl_cube_graph_each_state, self._unshared(), distance, hook, None)
        return map(Cube, numbers)

    def edges(self, centre: SupportsIndex = _SOLVED, radius: int | None = None) -> Iterator[Edge]:
        """Each edge within `radius` of the centre, or of the whole graph, once."""
        numbers = array("i")
        with callback(_sys.pzl_cube_edge_callback, lambda *edge: numbers.extend(edge)) as hook:
            call(lib.pzl_cube_graph_each_edge, self._unshared(), centre, _bound(radius), hook, None)
        triples = zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
        return (Edge(Cube(start), MOVE_NAMES[move], Cube(end)) for start, move, end in triples)

    def edges_to_text(
        self, centre: SupportsIndex = _SOLVED, radius: int | None = None, format: Format = "dot"
    ) -> str:
        kind = number_of(format, Format)
        return written(
            lib.pzl_cube_graph_write_edges, self._unshared(), centre, _bound(radius), kind
        )

    def to_text(self, format: Format = "text") -> str:
        """The count at each distance."""
        return written(lib.pzl_cube_graph_write_depths, self, number_of(format, Format))

    def _repr_svg_(self) -> str:
        return self.to_text("svg")
