"""Calling C: statuses into exceptions, sequences into arrays, and results into Python's own."""

import copy
import ctypes
import operator
import signal
import threading
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref
from typing import Any, ClassVar, Literal, Self, SupportsIndex, get_args

from . import _sys, errors
from ._abi import INT, SIZE, lib
from ._guard import Function, Handle, Pointer

Cell = tuple[int, int, int]
Cells = Iterable[Sequence[int]]
# Here and elsewhere, the place of a name is its number in C.
Format = Literal[
    "text", "ansi", "json", "svg", "stl", "xmpuzzle", "dimacs", "dot", "edges", "gltf", "dlx"
]

_EXCEPTIONS: dict[int, type[errors.Error]] = {
    _sys.PZL_ERROR_ARGUMENT: errors.InputError,
    _sys.PZL_ERROR_INPUT: errors.InputError,
    _sys.PZL_ERROR_AMBIGUOUS: errors.AmbiguousError,
    _sys.PZL_ERROR_TOO_LARGE: errors.TooLargeError,
    _sys.PZL_ERROR_NOT_FOUND: errors.NotFoundError,
    _sys.PZL_ERROR_UNSUPPORTED: errors.UnsupportedError,
    _sys.PZL_ERROR_STATE: errors.StateError,
    _sys.PZL_ERROR_IMPOSSIBLE: errors.ImpossibleError,
}


def take_error(error: ctypes.c_void_p) -> Exception:
    """Frees a C error, and returns the exception that stands for it."""
    status = lib.pzl_error_status(error)
    message = lib.pzl_error_message(error).decode(errors="replace")
    place = lib.pzl_error_line(error), lib.pzl_error_column(error)
    lib.pzl_error_free(error)
    if status == _sys.PZL_ERROR_MEMORY:
        return MemoryError(message)
    return _EXCEPTIONS.get(status, errors.Error)(message, *place)


def call(function: Any, *arguments: Any) -> int:
    """Calls a function whose last parameter is the error, and returns any other status."""
    error = ctypes.c_void_p()
    status: int = function(*arguments, byref(error))
    if status < 0:
        raise take_error(error)
    return status


def output(kind: Any, function: Any, *arguments: Any) -> Any:
    """Calls a function that stores one result of this C type."""
    result = kind()
    call(function, *arguments, byref(result))
    return result.value


def made(function: Function, *arguments: Any) -> Pointer:
    """Calls a function that stores a new handle."""
    pointer = Pointer(function.makes, getattr(lib, f"{function.makes}_free").unguarded)
    call(function, *arguments, byref(pointer.address))
    return pointer


def name_of(number: int, names: Any) -> Any:
    """The name at a place in a Literal, or "unknown" for one that a later library has added."""
    choices = get_args(names)
    return choices[number] if 0 <= number < len(choices) else "unknown"


def number_of(name: str, names: Any) -> int:
    """The place of a name in a Literal."""
    choices = get_args(names)
    if name not in choices:
        raise errors.InputError(f"{name!r} is not one of {', '.join(choices)}")
    return choices.index(name)


def integers(values: Iterable[SupportsIndex]) -> tuple[Any, int]:
    """An array and its length."""
    try:
        items = array("i", map(operator.index, values))
    except OverflowError:
        raise errors.InputError("a number does not fit in 32 bits") from None
    return (INT * len(items)).from_buffer(items), len(items)


def exactly(count: int, values: Iterable[SupportsIndex], what: str) -> Any:
    """An array whose length C takes on trust."""
    items, length = integers(values)
    if length != count:
        raise errors.InputError(f"{what} must have {count} numbers, not {length}")
    return items


def triples(cells: Cells) -> tuple[Any, int]:
    """An array of x, y and z, and the number of cells. A cell of two numbers has z = 0."""
    coordinates: list[int] = []
    for cell in [[*cell] for cell in cells]:
        if len(cell) not in (2, 3):
            raise errors.InputError(f"a cell has 2 or 3 coordinates, not {len(cell)}")
        coordinates += [*cell, 0][:3]
    return integers(coordinates)[0], len(coordinates) // 3


def as_cells(numbers: Sequence[int]) -> list[Cell]:
    return list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))


def as_rows(numbers: Sequence[Any], width: int) -> list[list[Any]]:
    return [list(numbers[start : start + width]) for start in range(0, len(numbers), width)]


def borrowed(function: Any, *arguments: Any, width: int = 1) -> list[int]:
    """Copies an array that a getter lends, whose count is of items `width` numbers wide."""
    count = SIZE()
    copied: list[int] = function(
        *arguments, byref(count), read=lambda lent: lent[: count.value * width] if lent else []
    )
    return copied


def text_in(text: str | bytes) -> tuple[bytes, int]:
    # A subclass's own `encode` might return anything, even a number that C would take as a pointer.
    data = str.encode(text) if isinstance(text, str) else bytes(memoryview(text))
    return data, len(data)


def name_in(name: str) -> bytes:
    if "\0" in name:
        raise errors.InputError("a name cannot hold a NUL character")
    return str.encode(name)


@contextmanager
def callback(kind: Any, action: Callable[..., bool | None]) -> Iterator[Any]:
    """A C callback that stops when `action` returns true or raises, or on Ctrl-C.

    ctypes drops whatever is raised in a callback, so it is kept here and raised after the C call.
    """
    raised: list[BaseException] = []

    def relay(_user: object, *arguments: object) -> bool:
        try:
            return bool(raised or action(*arguments))
        except BaseException as exception:
            raised.append(exception)
            return True

    guarded = (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
    if guarded:
        signal.signal(signal.SIGINT, lambda *_: raised.append(KeyboardInterrupt()))
    try:
        yield kind(relay)
    finally:
        if guarded:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        if raised:
            raise raised[0] from None


@contextmanager
def cancelling(cancelled: Callable[[], bool] | None) -> Iterator[tuple[Any, None]]:
    """The arguments with which `cancelled`, or Ctrl-C, ends a long call that is no search."""
    was_cancelled = False

    def ask() -> bool:
        nonlocal was_cancelled
        was_cancelled = cancelled is not None and bool(cancelled())
        return was_cancelled

    with callback(_sys.pzl_cancel_callback, ask) as function:
        yield function, None
    if was_cancelled:
        raise errors.IncompleteError(lib.pzl_status_name(_sys.PZL_CANCELLED).decode())


def written_bytes(function: Any, *arguments: Any) -> bytes:
    """What a writer sends to its sink."""
    parts: list[bytes] = []
    with callback(_sys.pzl_sink, lambda *piece: parts.append(ctypes.string_at(*piece))) as sink:
        call(function, *arguments, sink, None)
    return b"".join(parts)


def written(function: Any, *arguments: Any) -> str:
    return written_bytes(function, *arguments).decode()


class Copyable(Handle):
    """A handle that the library can copy."""

    __slots__ = ()
    _copy: ClassVar[Function]

    @classmethod
    def _made_by(cls, function: Function, *arguments: Any) -> Self:
        handle = cls.__new__(cls)
        handle._pointer = made(function, *arguments)
        return handle

    def __copy__(self) -> Self:
        twin = self._made_by(self._copy, self)
        vars(twin).update(vars(self))
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self._made_by(self._copy, self)
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin
