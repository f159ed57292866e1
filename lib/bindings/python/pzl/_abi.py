"""Loads the library, and puts each of its functions behind the guard."""

import ctypes
import os
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from ._guard import Function
from ._sys import SIGNATURES

INT, SIZE, TEXT = ctypes.c_int32, ctypes.c_size_t, ctypes.c_char_p

# These can run for long, and so release the GIL. For the rest, getting it back would cost more.
_LONG_RUNNING = {
    "pzl_search_next",
    "pzl_search_count",
    "pzl_search_estimate",
    "pzl_analysis_new_cancellable",
    "pzl_analysis_add_shape_cancellable",
    "pzl_cube_graph_new",
    "pzl_cube_graph_new_cancellable",
    "pzl_cube_graph_solve_batch",
}
# These only set a flag, and may be called while the search runs.
_CANCELLING = {"pzl_search_cancel", "pzl_search_uncancel"}

_FILE_NAMES = {"win32": "libpuzzle.dll", "darwin": "libpuzzle.0.dylib"}


def _find_installed(name: str) -> str:
    """A path where the system's loader would not look by itself, or else the bare name."""
    folders: list[str | Path] = []
    if sys.platform == "win32":
        folders = [Path(sys.prefix, "Library", "bin"), *os.get_exec_path()]
    elif sys.platform == "darwin":
        folders = [Path(sys.prefix, "lib"), "/opt/homebrew/lib", "/usr/local/lib"]
    paths = (Path(folder, name) for folder in folders)
    return next((str(path) for path in paths if path.is_absolute() and os.path.isfile(path)), name)


def _load() -> Any:
    # A wheel brings its own library; a system package uses the system's.
    bundled = Path(__file__).with_name(_FILE_NAMES.get(sys.platform, "libpuzzle.so.0"))
    name = str(bundled) if bundled.exists() else _find_installed(bundled.name)
    holding, releasing = ctypes.PyDLL(name), ctypes.CDLL(name)
    functions = SimpleNamespace()
    for symbol, signature in SIGNATURES.items():
        unguarded = getattr(releasing if symbol in _LONG_RUNNING else holding, symbol)
        setattr(functions, symbol, Function(unguarded, signature, cancels=symbol in _CANCELLING))
    return functions


lib = _load()
