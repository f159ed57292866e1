"""Latin squares and Sudokus in bulk: solving and generating many, and reading a file of many."""

import ctypes
import time
from collections.abc import Iterable, Iterator
from typing import IO, Any, NamedTuple

from . import _sys
from ._abi import INT, lib
from ._calls import borrowed, call, callback, integers, made, number_of, text_in
from ._guard import Handle, Pointer
from .errors import Error, IncompleteError, InputError, StateError
from .latin import Content, Grid, Latin, Rows, _flatten, _rows
from .search import Goal, Kernel, Symmetry

_PIECE = 1 << 16
_SATURATED = _EVERY_SYMBOL = 2**64 - 1


class LatinAnswer(NamedTuple):
    solutions: int  # how many, up to the goal's 1 or 2
    rows: Rows | None  # one of them, with symbols from 0


class _Puzzle(NamedTuple):
    givens: list[int]
    allowed: list[int]  # a set for each cell; empty if all allow every symbol


def _deadline(timeout: float | None) -> float | None:
    if timeout is not None and not timeout >= 0:
        raise InputError(f"a timeout cannot be {timeout}")
    return None if timeout is None else time.monotonic() + timeout


class LatinBatch(Handle):
    """One set of rules for many puzzles. Any givens of `rules` belong to every puzzle."""

    __slots__ = ("_layers", "_order", "_rules", "_symmetry")

    def __init__(
        self,
        rules: Latin,
        *,
        threads: int = 1,
        kernel: Kernel = "auto",
        symmetry: Symmetry = "none",
    ) -> None:
        if hasattr(self, "_pointer"):  # C takes the sizes of arrays on trust, so they never change
            raise StateError("a batch cannot be given other rules")
        self._rules = Latin._made_by(lib.pzl_latin_copy, rules)
        self._order, self._layers = self._rules.order, self._rules.layers
        self._adopt(made(lib.pzl_latin_batch_new, self._rules))
        self._set(_sys.PZL_OPTION_THREADS, threads)
        self._set(_sys.PZL_OPTION_KERNEL, number_of(kernel, Kernel))
        self._set(_sys.PZL_OPTION_SYMMETRY, number_of(symmetry, Symmetry))
        self._symmetry = symmetry

    def _set(self, key: int, value: int) -> None:
        call(lib.pzl_latin_batch_set, self, key, value)

    def _run(self, deadline: float | None, function: Any, *arguments: Any) -> None:
        def is_late(_fraction: float) -> bool:
            return deadline is not None and time.monotonic() >= deadline

        with callback(_sys.pzl_progress_callback, is_late) as progress:
            status = call(function, self, *arguments, progress, None)
        if status == _sys.PZL_STOPPED:
            raise IncompleteError("the batch met its time limit")

    def _check_rules(self, puzzle: Latin) -> None:
        """Rules that only the puzzle has would be passed over, and give a wrong answer."""
        specials = puzzle.specials
        if any(layer not in self._layers for layer in puzzle.layers):
            raise InputError("a puzzle has regions that the batch's rules lack")
        if specials and specials != self._rules.specials:
            raise InputError("a puzzle has other special pieces than the batch's rules")

    def _take(self, puzzle: Latin | Grid) -> _Puzzle:
        if isinstance(puzzle, Latin):
            self._check_rules(puzzle)
        cells, count = _flatten(puzzle.givens if isinstance(puzzle, Latin) else puzzle)
        allowed = borrowed(lib.pzl_latin_allowed, puzzle) if isinstance(puzzle, Latin) else []
        if count != self._order**2 or len(allowed) not in (0, count):
            raise InputError(f"each puzzle must have order {self._order}")
        return _Puzzle(list(cells), allowed)

    def _with_givens(self, cells: list[int]) -> Latin:
        puzzle = Latin._made_by(lib.pzl_latin_copy, self._rules)
        for cell, symbol in enumerate(cells):
            if symbol != _sys.PZL_LATIN_EMPTY:
                call(lib.pzl_latin_set_given, puzzle, cell, symbol)
        return puzzle

    def solve(
        self,
        puzzles: Iterable[Latin | Grid],
        *,
        goal: Goal = "unique",
        seed: int = 0,
        timeout: float | None = None,
    ) -> list[LatinAnswer]:
        """An answer for each puzzle, whose symbols count from 0. A `Latin` may have allowed
        symbols, but no regions that the rules lack. Past `timeout` seconds, IncompleteError."""
        deadline = _deadline(timeout)
        taken = [self._take(puzzle) for puzzle in puzzles]
        size = self._order**2
        givens, length = integers(symbol for puzzle in taken for symbol in puzzle.givens)
        allowed = None
        if any(puzzle.allowed for puzzle in taken):
            allowed = (ctypes.c_uint64 * length)()
            allowed[:] = [s for puzzle in taken for s in puzzle.allowed or [_EVERY_SYMBOL] * size]
        counts, solutions = (ctypes.c_uint64 * len(taken))(), (INT * length)()
        with self._lock:
            self._set(_sys.PZL_OPTION_GOAL, number_of(goal, Goal))
            self._set(_sys.PZL_OPTION_SEED, seed)
            self._run(
                deadline, lib.pzl_latin_batch_solve, givens, allowed, len(taken), counts, solutions
            )
        return [
            LatinAnswer(
                self._large_count(puzzle, deadline) if count == _SATURATED else count,
                _rows(solutions[index * size : (index + 1) * size]) if count else None,
            )
            for index, (puzzle, count) in enumerate(zip(taken, counts, strict=True))
        ]

    def _large_count(self, puzzle: _Puzzle, deadline: float | None) -> int:
        """A count past 64 bits takes a search of its own."""
        latin = self._with_givens(puzzle.givens)
        for place, symbols in enumerate(puzzle.allowed):
            cell = divmod(place, self._order)
            latin.set_allowed(cell, [s for s in latin.allowed(cell) if symbols >> s & 1])
        left = None if deadline is None else max(deadline - time.monotonic(), 1e-9)
        return latin.search(symmetry=self._symmetry, timeout=left).count()

    def generate(
        self,
        count: int = 1,
        *,
        seed: int = 0,
        start: int = 0,
        symmetric: bool = False,
        by_hints: bool = False,
        timeout: float | None = None,
    ) -> list[Latin]:
        """Puzzles with one solution and no spare given, from place `start` of the seed's series."""
        if count < 0:
            raise InputError(f"cannot make {count} puzzles")
        style = _sys.PZL_LATIN_SYMMETRIC if symmetric else 0
        style |= _sys.PZL_LATIN_BY_HINTS if by_hints else 0
        size = self._order**2
        cells = (INT * (count * size))()
        with self._lock:
            self._set(_sys.PZL_OPTION_SEED, seed)
            self._run(_deadline(timeout), lib.pzl_latin_batch_generate, style, start, count, cells)
        return [self._with_givens(cells[at : at + size]) for at in range(0, len(cells), size)]


class _Reader(Handle):
    __slots__ = ()

    def __init__(self, content: Content) -> None:
        self._adopt(made(lib.pzl_latin_reader_new, number_of(content, Content)))

    def drain(self) -> Iterator[Latin | Error]:
        while True:
            pointer = Pointer("pzl_latin", lib.pzl_latin_free.unguarded)
            try:
                if call(lib.pzl_latin_reader_next, self, ctypes.byref(pointer.address)):
                    return
            except Error as fault:
                yield fault
                continue
            latin = Latin.__new__(Latin)
            latin._adopt(pointer)
            yield latin


def read_latins(
    source: str | bytes | IO[str] | IO[bytes], *, content: Content = "givens"
) -> Iterator[Latin | Error]:
    """Each puzzle in a text or an open file, or in its place the error that says why it is bad."""
    reader = _Reader(content)
    piece = source if isinstance(source, str | bytes) else source.read(_PIECE)
    while True:
        call(lib.pzl_latin_reader_feed, reader, *text_in(piece))
        yield from reader.drain()
        if not piece:
            return
        piece = b"" if isinstance(source, str | bytes) else source.read(_PIECE)
