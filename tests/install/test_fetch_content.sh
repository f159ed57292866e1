#!/usr/bin/env bash
# FetchContent from a git URL builds the library alone, and looks for no test tool.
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
