"""Runs the example programs, which PZL_BIN locates."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("PZL_BIN", ROOT / "build" / "bin"))
CORPUS = Path(os.environ["PZL_CORPUS"]) if os.environ.get("PZL_CORPUS") else None
WITH_BINDING = os.environ | {
    "PYTHONPATH": str(ROOT / "lib" / "bindings" / "python"),
    "LD_LIBRARY_PATH": str(BIN.parent / "lib"),
}

needs_corpus = pytest.mark.skipif(CORPUS is None, reason="PZL_CORPUS is not set")


def run(program, *arguments, stdin="", status=0):
    """Runs a program, asserts its exit status, and returns the finished process."""
    command = [BIN / program, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, done.stderr
    return done
