#!/usr/bin/env bash
# With no libpuzzle to be found, the crate packs and builds its docs. With the feature `vendored`
# it builds the library, from a git URL and from the packed crate.
source "$(dirname "$0")/common.sh"
source tests/bindings/rust/toolchain.sh
need git cmake libexpat1-dev zlib1g-dev libcadical-dev
unset LD_LIBRARY_PATH PZL_LIB_DIR
export PKG_CONFIG=missing

all_features=$(features_of build/bin/pzl-pack)
commit_source
enter_rust_project "git = \"file://$repository\", features = [\"vendored\"]"
mkdir src/bin
mv features.rs src/bin

# Usage: builds_library_with FEATURES
builds_library_with() {
    quietly cargo build
    [[ $(readelf -d "$tour") != *libpuzzle.so* ]] || fail "the program needs the library"
    solves_every_family "$tour"
    [ "$(target/debug/features)" = "$1" ] || fail "it has $(target/debug/features), not $1"
}

builds_library_with "$all_features"
grep -q '"command": .* -O3 ' target/debug/build/pzl-*/out/libpuzzle/compile_commands.json ||
    fail "a debug build does not optimise the library"
[[ $(cargo build -v 2>&1) = *"Fresh pzl"* ]] || fail "the library is built again for no reason"

crate=(--manifest-path "$repository/lib/bindings/rust/Cargo.toml" --target-dir "$scratch/target")
quietly cargo package "${crate[@]}"
mkdir "$scratch/packed"
tar -C "$scratch/packed" -xf "$scratch"/target/package/pzl-*.crate --strip-components=1
diff -r -x bindings -x packaging "$repository/lib" "$scratch/packed/libpuzzle/lib" ||
    fail "lib/bindings/rust/libpuzzle/lib lacks a link"
rm -rf "$repository"

crate[1]=$scratch/packed/Cargo.toml
quietly cargo doc "${crate[@]}"
DOCS_RS=1 CC=missing quietly cargo doc "${crate[@]}" --all-features
[ -s "$scratch/target/doc/pzl/struct.Pack.html" ] || fail "there are no docs"

sed -i "s|git = \"[^\"]*\"|path = \"$scratch/packed\"|" Cargo.toml
if CC=missing cargo build 2>"$scratch/log"; then fail "the crate built without a compiler"; fi
grep -q 'needs CMake' "$scratch/log" || fail "a missing tool is not explained"

# This hides the optional libraries and the C++ compiler. It also makes the build quick.
export CMAKE_TOOLCHAIN_FILE=$scratch/bare.cmake CXX=missing
cat >"$CMAKE_TOOLCHAIN_FILE" <<CMAKE
set(CMAKE_FIND_ROOT_PATH $scratch/nothing)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_C_FLAGS_RELEASE -O0 CACHE STRING "")
set(PZL_VECTOR_KERNELS OFF CACHE BOOL "" FORCE)
CMAKE
builds_library_with "-expat -zlib -cadical -avx2 -avx512"
