"""Checks the crate against the headers. With --write, first rewrites src/sys.rs from them."""

import difflib
import re
import subprocess
import sys

import headers

SOURCE = headers.ROOT / "lib" / "bindings" / "rust" / "src"
PREAMBLE = """//! The C interface, name for name. The headers in `include/libpuzzle/` document it.
//!
//! `tests/bindings/rust/run --write` writes this file from the headers.
#![allow(missing_docs, non_camel_case_types)]

use std::marker::{PhantomData, PhantomPinned};
use std::os::raw::{c_char, c_void};
"""
SCALARS = {
    "char": "c_char",
    "double": "f64",
    "int32_t": "i32",
    "int64_t": "i64",
    "size_t": "usize",
    "uint64_t": "u64",
    "void": "c_void",
}
# The macros that are not plain numbers.
EXPRESSIONS = {
    "PZL_VERSION": "i32 = PZL_VERSION_MAJOR * 10000 + PZL_VERSION_MINOR * 100 + PZL_VERSION_PATCH",
    "PZL_STL_ALL_PIECES": "usize = usize::MAX",
}


def rust_type(c_type):
    if not c_type.endswith("*"):
        return SCALARS.get(c_type, c_type)
    target = c_type[:-1].strip()
    if target.endswith("const"):
        return "*const " + rust_type(target.removesuffix("const").strip())
    if target.startswith("const") and "*" not in target:
        return "*const " + rust_type(target.removeprefix("const").strip())
    return "*mut " + rust_type(target)


def rust_signature(name, result, types):
    listed = re.search(rf"\b{name}\)?\(([^)]*)\);", headers.TEXT)[1]
    names = [re.search(r"\w+$", parameter.strip())[0] for parameter in listed.split(",")]
    parameters = ", ".join(
        f"{'r#move' if names[i] == 'move' else names[i]}: {rust_type(c_type)}"
        for i, c_type in enumerate(types)
    )
    return f"({parameters})" + ("" if result == "void" else f" -> {rust_type(result)}")


def constant_type(name, value):
    if isinstance(value, float):
        return "f64"
    if name == "PZL_NO_BUDGET":
        return "u64"
    is_size = "_MAX_" in name and not name.endswith(("_COORDINATE", "_COLOUR"))
    return "usize" if is_size else "i32"


def module_lines():
    yield PREAMBLE
    for name in re.findall(r"typedef (?:int32_t|struct \w+) (\w+);", headers.TEXT):
        if name in headers.HANDLES:
            marker = "PhantomData<(*mut u8, PhantomPinned)>"
            yield f"#[repr(C)] pub struct {name} {{ _opaque: [u8; 0], _marker: {marker} }}"
        else:
            yield f"pub type {name} = i32;"
    for name, signature in headers.CALLBACKS.items():
        yield f'pub type {name} = Option<unsafe extern "C" fn{rust_signature(name, *signature)}>;'
    yield ""
    for name, value in headers.CONSTANTS.items():
        yield f"pub const {name}: {constant_type(name, value)} = {value};"
    for name, expression in EXPRESSIONS.items():
        yield f"pub const {name}: {expression};"
    yield '\nextern "C" {'
    for name, signature in headers.FUNCTIONS.items():
        yield f"pub fn {name}{rust_signature(name, *signature)};"
    yield "}\n"


def statements(text):
    """The text without its layout, so that the release of rustfmt does not matter."""
    return re.sub(r",(?=[)}>])", "", "".join(text.split())).split(";")


def faults(expected):
    found = statements((SOURCE / "sys.rs").read_text())
    for line in difflib.unified_diff(found, statements(expected), "sys.rs", "headers", n=0):
        yield line.strip()
    macros = set(re.findall(r"^#define (PZL_\w+) +\S", headers.TEXT, re.M)) - {"PZL_API"}
    for name in sorted(macros - {*headers.CONSTANTS, *EXPRESSIONS}):
        yield f"{name} is not a plain number: add it to EXPRESSIONS"
    safe = "".join(path.read_text() for path in SOURCE.glob("*.rs") if path.name != "sys.rs")
    used = set(re.findall(r"\w+", re.sub(r"//.*", "", safe)))
    for name in headers.FUNCTIONS:
        if name not in used:
            yield f"the safe layer does not call {name}"


if __name__ == "__main__":
    module = "\n".join(module_lines())
    if "--write" in sys.argv:
        (SOURCE / "sys.rs").write_text(module)
        subprocess.run(["rustfmt", "--edition", "2021", SOURCE / "sys.rs"], check=True)
    sys.exit("\n".join(faults(module)) or 0)
