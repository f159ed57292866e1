#!/usr/bin/env bash
# FetchContent from a git URL builds the library alone, looks for no test tool, and is installed
# with the user's project only if asked.
source "$(dirname "$0")/common.sh"
need git

commit_source

builds_with_cmake -DGIT_URL="file://$repository"

built=$app/build/_deps/libpuzzle-build
[ -d "$built/lib" ] || fail "the library was not built in $built"
[ ! -e "$built/tests" ] && [ ! -e "$built/examples" ] || fail "tests or examples were configured"
if grep -E '^(PKG_CONFIG_EXECUTABLE|CHECK_|PZL_PYTHON)' "$app/build/CMakeCache.txt"; then
    fail "test tools were looked for"
fi
grep -qx 'CMAKE_BUILD_TYPE:STRING=' "$app/build/CMakeCache.txt" || fail "the build type was changed"

quietly cmake --install "$app/build" --prefix "$scratch/unasked"
installed=$(find "$scratch/unasked" ! -type d -printf '%P\n')
[ "$installed" = bin/static ] || fail "installed unasked: $installed"

builds_with_cmake -DPZL_INSTALL=ON
quietly cmake --install "$app/build" --prefix "$scratch/asked"
rm -r "$app/build"
builds_with_cmake -DCMAKE_PREFIX_PATH="$scratch/asked"
grep -q "^libpuzzle_DIR:PATH=$scratch/asked/" "$app/build/CMakeCache.txt" ||
    fail "PZL_INSTALL did not install the library"
