"""The functions and constants that the public headers declare, for checking the bindings."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEXT = re.sub(
    r"/\*.*?\*/|\\\n",
    " ",
    "".join(path.read_text() for path in sorted((ROOT / "include" / "libpuzzle").glob("*.h"))),
    flags=re.S,
)


def type_of(declaration):
    """'const int32_t *cells' becomes 'const int32_t *'."""
    return " ".join(re.sub(r"\w+$", "", declaration.strip()).split())


def signature(result, parameters):
    listed = [] if parameters.strip() == "void" else parameters.split(",")
    return " ".join(result.split()), [type_of(parameter) for parameter in listed]


FUNCTIONS = {
    name: signature(result, parameters)
    for result, name, parameters in re.findall(r"^PZL_API ([^(;]*?)(\w+)\(([^)]*)\);", TEXT, re.M)
}
CALLBACKS = {
    name: signature(result, parameters)
    for result, name, parameters in re.findall(r"typedef (\w+) \(\*(\w+)\)\(([^)]*)\);", TEXT)
}
INTEGER_TYPES = set(re.findall(r"typedef int32_t (\w+);", TEXT))
HANDLES = set(re.findall(r"typedef struct \w+ (\w+);", TEXT))
CONSTANTS = {
    name: float(value) if "." in value else int(value, 0)
    for name, value in re.findall(r"^#define (PZL_\w+) +\(?(-?\d[\w.]*)\)? *$", TEXT, re.M)
}
