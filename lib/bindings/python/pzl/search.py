"""The search, which iterates and counts for every family."""

import copy
from collections.abc import Callable
from contextlib import suppress
from ctypes import Array, c_double, c_int64, c_void_p, cast
from typing import (
    Any,
    Generic,
    Literal,
    NamedTuple,
    Self,
    TypedDict,
    TypeVar,
    Unpack,
)

from . import _sys
from ._abi import lib
from ._calls import (
    Copyable,
    call,
    made,
    name_of,
    number_of,
    output,
    take_error,
    text_in,
    written_bytes,
)
from ._guard import Handle, Pointer
from .errors import IncompleteError, InputError, StateError, UnsupportedError
from .solution import Solution

Symmetry = Literal["none", "rotation", "full", "symbols"]
Goal = Literal["all", "one", "unique"]
Kernel = Literal["auto", "portable", "avx2", "avx512"]
S = TypeVar("S", bound=Solution)


class Options(TypedDict, total=False):
    """The keywords of every search. A limit of None is no limit.

    symmetry         "none" unless given
    goal             "one" and "unique" stop at 1 and 2 solutions, and admit faster methods
    threads          1 unless given; 0 is one for each core
    kernel           the instructions to search with; "auto" is the best that the CPU has
    shard            (I, N) is part I of N, from 0; a range for I is searched as one
    seed             for estimates, designs and random packings
    limit            solutions
    max_nodes        nodes
    timeout          seconds spent searching
    max_memory       bytes
    progress         hears the share done, ten times a second

    Only some searches take these:

    replay           packings and censuses: a resumed search delivers the earlier solutions again
    random           packings: deliver one, each as likely as any other, chosen by the seed
    apart            packings and subsets: only those that come apart; the next three imply it
    min_level        only those of this level or more
    highest_first    hold all back until the search ends, then deliver the highest levels first
    position_graph   give each packing's disassembly its positions and edges
    min_piece_cells  designs: the fewest cells of a piece that is cut
    max_piece_cells  designs: the most
    printable        designs: cut only pieces that print without supports
    stop_level       designs: end with the first of this level or more
    reversal         snakes: a folding is the same as its reverse
    extra_length     the cube: moves allowed beyond the shortest path
    """

    symmetry: Symmetry
    goal: Goal
    threads: int
    kernel: Kernel
    shard: tuple[int | range, int]
    seed: int
    replay: bool
    random: bool
    reversal: bool
    extra_length: int
    apart: bool
    min_level: int
    highest_first: bool
    position_graph: bool
    min_piece_cells: int
    max_piece_cells: int | None
    printable: bool
    stop_level: int | None
    limit: int | None
    max_nodes: int | None
    timeout: float | None
    max_memory: int | None
    progress: Callable[[float], object] | None


class Statistics(NamedTuple):
    solutions: int
    nodes: int
    seconds: float
    peak_memory: int
    progress: float
    kernel: Kernel
    fingerprint: int


class Estimate(NamedTuple):
    """Each figure is followed by its standard error."""

    solutions: float
    solutions_error: float
    nodes: float
    nodes_error: float
    seconds: float
    seconds_error: float
    probes: float


KEYS = {
    "symmetry": _sys.PZL_OPTION_SYMMETRY,
    "goal": _sys.PZL_OPTION_GOAL,
    "threads": _sys.PZL_OPTION_THREADS,
    "kernel": _sys.PZL_OPTION_KERNEL,
    "seed": _sys.PZL_OPTION_SEED,
    "replay": _sys.PZL_OPTION_REPLAY,
    "random": _sys.PZL_OPTION_RANDOM,
    "reversal": _sys.PZL_OPTION_REVERSAL,
    "extra_length": _sys.PZL_OPTION_EXTRA_LENGTH,
    "apart": _sys.PZL_OPTION_APART,
    "min_level": _sys.PZL_OPTION_MIN_LEVEL,
    "highest_first": _sys.PZL_OPTION_HIGHEST_FIRST,
    "position_graph": _sys.PZL_OPTION_POSITION_GRAPH,
    "min_piece_cells": _sys.PZL_OPTION_SMALLEST_PIECE,
    "max_piece_cells": _sys.PZL_OPTION_LARGEST_PIECE,
    "printable": _sys.PZL_OPTION_PRINTABLE,
    "stop_level": _sys.PZL_OPTION_STOP_LEVEL,
    "limit": _sys.PZL_OPTION_SOLUTION_LIMIT,
    "max_nodes": _sys.PZL_OPTION_NODE_LIMIT,
    "timeout": _sys.PZL_OPTION_TIME_LIMIT,
    "max_memory": _sys.PZL_OPTION_MEMORY_LIMIT,
}
_NAMED: dict[str, Any] = {"symmetry": Symmetry, "goal": Goal, "kernel": Kernel}
_LIMITS = {"limit", "max_nodes", "timeout", "max_memory", "max_piece_cells", "stop_level"}
_ESTIMATE_KEYS = [getattr(_sys, f"PZL_ESTIMATE_{field.upper()}") for field in Estimate._fields]

# Stops each C call at its next progress report, so that Python can see Ctrl-C. Any C function that
# ignores its arguments and returns other than 0 will do. One written in Python could lose a
# KeyboardInterrupt, or be called on a daemon thread after the interpreter has gone.
_PAUSE = cast(lib.pzl_version.unguarded, _sys.pzl_progress_callback)


class _Integers(NamedTuple):
    """Stands in a pickle for a C array."""

    kind: Any
    items: list[int]


class Search(Handle, Generic[S]):
    """An iterator over solutions, or else a count. After any interruption it goes on exactly.

    `limit` and `goal` end it quietly. Any other limit, or `cancel`, raises IncompleteError.
    It pickles and copies with its problem, its options and all that it has done, but no `progress`.
    """

    def __init__(self, pointer: Pointer, solution: type[S], context: Any, options: Options) -> None:
        self._adopt(pointer)
        self._solution_type = solution
        self._context = context
        self._recipe: tuple[str, list[Any]] | None = None  # the C function, and its arguments
        self._options: dict[str, Any] = {}
        self._progress: Callable[[float], object] | None = None
        # The next solution waits in one of these, so that Ctrl-C cannot lose it.
        self._lent = c_void_p()
        self._kept: Pointer | None = None
        call(lib.pzl_search_on_progress, self, _PAUSE, None)
        self.configure(**options)

    def configure(self, **options: Unpack[Options]) -> Self:
        """Sets options. Once the search has begun, only limits and `progress` can change."""
        with self._lock:
            for name, value in options.items():
                self._set(name, value)
                if name != "progress":
                    self._options[name] = value
        return self

    def _set(self, name: str, value: Any) -> None:
        if name == "progress":
            self._progress = value
        elif name == "shard":
            self._set_shard(*value)
        elif name not in KEYS:
            raise TypeError(f"{name!r} is not an option of a search")
        elif name in _NAMED:
            call(lib.pzl_search_set, self, KEYS[name], number_of(value, _NAMED[name]))
        elif value == 0 and name in _LIMITS:
            raise InputError(f"{name} must be above 0, or None for no limit")
        else:
            setter = lib.pzl_search_set_real if name == "timeout" else lib.pzl_search_set
            call(setter, self, KEYS[name], value or 0)

    def _set_shard(self, index: int | range, count: int) -> None:
        if isinstance(index, range) and index.step != 1:
            raise InputError("a range of shards must have a step of 1")
        first, span = (index.start, len(index)) if isinstance(index, range) else (index, 1)
        # The library keeps the shards below the count at every step.
        call(lib.pzl_search_set, self, _sys.PZL_OPTION_SHARD_SPAN, 1)
        call(lib.pzl_search_set, self, _sys.PZL_OPTION_SHARD_INDEX, 0)
        call(lib.pzl_search_set, self, _sys.PZL_OPTION_SHARD_COUNT, count)
        call(lib.pzl_search_set, self, _sys.PZL_OPTION_SHARD_INDEX, first)
        call(lib.pzl_search_set, self, _sys.PZL_OPTION_SHARD_SPAN, span)

    def _integer(self, key: int) -> int:
        return int(output(c_int64, lib.pzl_search_get, self, key))

    def _real(self, key: int) -> float:
        return float(output(c_double, lib.pzl_search_get_real, self, key))

    def _has_ended(self, status: int) -> bool:
        """Deals with any status but that of a solution."""
        if status == _sys.PZL_STOPPED:
            if self._progress:
                self._progress(self._real(_sys.PZL_STAT_PROGRESS))
            return False
        limit = self._integer(_sys.PZL_STAT_LIMIT)
        if status in (_sys.PZL_EXHAUSTED, _sys.PZL_GOAL_MET) or limit == KEYS["limit"]:
            return True
        which = "".join(f": {name}" for name, key in KEYS.items() if key == limit)
        raise IncompleteError(lib.pzl_status_name(status).decode() + which)

    def __iter__(self) -> Self:
        return self

    def _keep_lent(self) -> None:
        """Copies the solution that the search has lent, which its next run would overwrite."""
        if not self._pointer.address:
            raise StateError("the object has been freed")
        if self._lent:
            kept, error = Pointer("pzl_solution", lib.pzl_solution_free.unguarded), c_void_p()
            if lib.pzl_solution_copy.unguarded(self._lent, kept.address, error) < 0:
                raise take_error(error)
            self._kept, self._lent.value = kept, None

    def _step(self) -> int:
        """Runs for each solution, so it leaves the guard's work to the caller, who has the lock."""
        error = c_void_p()
        status: int = lib.pzl_search_next.unguarded(self._pointer.address, 0, self._lent, error)
        if status < 0:
            raise take_error(error)
        return status

    def __next__(self) -> S:
        while True:
            with self._lock:
                status = _sys.PZL_SOLUTION if self._lent or self._kept else self._step()
                if status != _sys.PZL_SOLUTION and self._has_ended(status):
                    raise StopIteration
                self._keep_lent()
                if kept := self._kept:
                    solution = self._solution_type(kept, self._context)
                    self._kept = None
                    return solution

    def count(self) -> int:
        """The number of solutions, however large, or `limit` if there are more."""
        while True:
            with self._lock:
                if self._has_ended(call(lib.pzl_search_count, self, _sys.PZL_NO_BUDGET, None)):
                    return int(lib.pzl_search_total(self))

    def first(self) -> S | None:
        """The next solution, or None."""
        return next(self, None)

    def estimate(self, seconds: float = 1) -> Estimate:
        """Probes at random for what a count would find and cost. Ctrl-C waits for it."""
        with self._lock:
            self._keep_lent()
            status = call(lib.pzl_search_estimate, self, seconds)
            if status:
                self._has_ended(status)
            return Estimate(*map(self._real, _ESTIMATE_KEYS))

    @property
    def statistics(self) -> Statistics:
        with self._lock:
            return Statistics(
                solutions=int(lib.pzl_search_total(self)),
                nodes=self._integer(_sys.PZL_STAT_NODES),
                seconds=self._real(_sys.PZL_STAT_SECONDS),
                peak_memory=self._integer(_sys.PZL_STAT_PEAK_MEMORY),
                progress=self._real(_sys.PZL_STAT_PROGRESS),
                kernel=name_of(self._integer(_sys.PZL_STAT_KERNEL), Kernel),
                fingerprint=self._integer(_sys.PZL_STAT_FINGERPRINT),
            )

    @property
    def tested(self) -> int:
        """How many assemblies have been tested for coming apart."""
        return self._integer(_sys.PZL_STAT_TESTED)

    def cancel(self) -> None:
        """Stops the search, from any thread, until `uncancel`."""
        lib.pzl_search_cancel(self)

    def uncancel(self) -> None:
        lib.pzl_search_uncancel(self)

    def save(self) -> bytes:
        """All that the search has done, for `resume`. It can still go on."""
        with self._lock:
            if self._lent or self._kept:
                raise StateError(
                    "an interruption left a solution waiting; take it with `next` first"
                )
            return written_bytes(lib.pzl_search_save, self)

    def resume(self, saved: bytes) -> Self:
        """Makes a new search go on from a saved one of the same problem, with the same options.

        Threads, the kernel and limits may differ.
        """
        call(lib.pzl_search_resume, self, *text_in(saved))
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            saved = self.save()
            if not self._recipe:
                return super().__reduce__()
            name, arguments = self._recipe
            arguments = [
                _Integers(a._type_, a[:]) if isinstance(a, Array) else a for a in arguments
            ]
            options = dict(self._options)
            return restore, (self._solution_type, options, name, arguments, self._context, saved)

    def take_shard(self, index: int) -> Self:
        """Turns to another shard of the same split, without planning again. Totals start from 0."""
        with self._lock:
            call(lib.pzl_search_take_shard, self, index)
            self._kept = self._lent.value = None
            span = self._integer(_sys.PZL_OPTION_SHARD_SPAN)
            count = self._integer(_sys.PZL_OPTION_SHARD_COUNT)
            self._options["shard"] = range(index, index + span), count  # for a pickle
        return self

    def reset(self) -> None:
        """Starts again, with the same options."""
        with self._lock:
            self._kept = self._lent.value = None
            call(lib.pzl_search_reset, self)


def new_search(
    solution: type[S], options: Options, function: Any, *arguments: Any, context: Any = None
) -> Search[S]:
    # A pickle needs the problem as it was, whatever becomes of it later.
    kept = [copy.copy(a) if isinstance(a, Copyable) else a for a in arguments]
    search = Search(made(function, *kept), solution, context, options)
    search._recipe = function.unguarded.__name__, kept
    return search


def restore(
    solution: type[S], options: Options, name: str, arguments: list[Any], context: Any, saved: bytes
) -> Search[S]:
    """Unpickles a search. Stored pickles name this function, so it stays as it is."""
    arguments = [
        (a.kind * len(a.items))(*a.items) if isinstance(a, _Integers) else a for a in arguments
    ]
    kernel = options.pop("kernel", "auto")
    search = new_search(solution, options, getattr(lib, name), *arguments, context=context)
    with suppress(UnsupportedError):  # this may be another machine
        search.configure(kernel=kernel)
    return search.resume(saved)
