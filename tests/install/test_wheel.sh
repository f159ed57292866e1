#!/usr/bin/env bash
# build-wheel makes an sdist, and from it a manylinux wheel. In a fresh venv of another Python, the
# module and the programs need nothing but glibc, and run on the oldest that the tag promises.
source "$(dirname "$0")/common.sh"
[ "$(uname -sm)" = "Linux x86_64" ] && command -v dpkg >/dev/null ||
    { echo "Skipped: the wheel is built on Debian for x86-64." && exit 0; }
need python3-venv python3-pytest cadical
unset LD_LIBRARY_PATH PYTHONPATH

quietly lib/packaging/build-wheel "$scratch/dist"
wheel=$(echo "$scratch"/dist/pzl-*-py3-none-*manylinux_2_17_x86_64*.whl)
[ -f "$wheel" ] && [ -f "$scratch"/dist/pzl-*.tar.gz ] || fail "it made $(ls "$scratch/dist")"

venv=$scratch/venv
/usr/bin/python3 -m venv "$venv"
quietly env -i PATH="$venv/bin" pip install --no-index --no-cache-dir "$wheel"
site=$(echo "$venv"/lib/python*/site-packages)

solves_every_family env -i PATH="$venv/bin" python "$app/app.py"
has_every_program "$venv/bin"
[ -f "$site/pzl/py.typed" ] || fail "the wheel lacks py.typed"
for licence in LICENSE{,.expat,.zlib,.cadical}; do
    grep -q 'Permission is' "$site"/pzl-*.dist-info/licenses/$licence || fail "no $licence"
done
if readelf -d "$site/pzl/libpuzzle.so.0" "$venv"/bin/pzl-* | grep -E 'NEEDED|R(UN)?PATH' |
    grep -vE '\[(libc|libm|libpthread|librt|ld-linux-x86-64)\.so'; then
    fail "the wheel needs more than glibc"
fi
if nm -D --defined-only "$site/pzl/libpuzzle.so.0" | grep -vi ' pzl_'; then
    fail "the libraries inside could clash with another module's"
fi

# The plain programs' own tests of signals, exit statuses and pipes, and those of CaDiCaL.
pytest=(/usr/bin/python3 -B -m pytest -q -p no:cacheprovider)
PZL_BIN=$venv/bin "${pytest[@]}" tests/examples/test_{common,output}.py
PYTHONPATH=$site PZL_CADICAL=/usr/bin/cadical "${pytest[@]}" tests/cadical

conda_prefix=$conda_prefix-glibc
need_conda sysroot_linux-64=2.17 patchelf python=3.12
old=$conda_prefix/x86_64-conda-linux-gnu/sysroot/lib64
mkdir "$scratch/old"
# That loader mislinks a position-independent program that is given to it as an argument.
for program in "$venv"/bin/pzl-* "$conda_prefix/bin/python"; do
    "$conda_prefix/bin/patchelf" --set-interpreter "$old/ld-2.17.so" --force-rpath \
        --set-rpath "$old:$conda_prefix/lib" --output "$scratch/old/${program##*/}" "$program"
done
chmod +x "$scratch"/old/*
has_every_program "$scratch/old"
solves_every_family env -i LD_LIBRARY_PATH="$old" PYTHONHOME="$conda_prefix" PYTHONPATH="$site" \
    "$scratch/old/python" "$app/app.py"
