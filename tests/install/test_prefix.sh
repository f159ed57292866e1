#!/usr/bin/env bash
# An installed prefix works after it is moved: programs, pkg-config, find_package, C++, headers.
source "$(dirname "$0")/common.sh"
need clang
install_and_move
warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wundef -Werror)

if grep -rIlF -e "$PWD" -e "$scratch/first" "$prefix"; then
    fail "these files name the checkout or the first prefix"
fi
loaded=$(ldd "$prefix/bin/pzl-pack" | awk '$1 == "libpuzzle.so.0" { print $3 }')
[ "$loaded" -ef "$libdir/libpuzzle.so.0" ] || fail "the programs load $loaded"
solves_every_family count_with_programs "$prefix/bin"
[[ $("$prefix/bin/pzl-pack" --version) = *" $(pkg-config --modversion libpuzzle)"$'\n'* ]] ||
    fail "CMakeLists.txt and core.h give different versions"
grep -qx "version = \"$(pkg-config --modversion libpuzzle)\"" lib/bindings/rust/Cargo.toml ||
    fail "the crate has another version"
grep -qx "  version: \"$(pkg-config --modversion libpuzzle)\"" lib/packaging/conda/recipe.yaml ||
    fail "the conda recipe has another version"

read -ra shared_flags < <(pkg-config --cflags --libs libpuzzle)
cc -std=c99 "${warnings[@]}" "$app/app.c" "${shared_flags[@]}" -o "$app/shared"
solves_every_family env LD_LIBRARY_PATH="$libdir" "$app/shared"

read -ra static_flags < <(pkg-config --static --cflags --libs libpuzzle)
cc -static "$app/app.c" "${static_flags[@]}" -o "$app/static"
solves_every_family "$app/static"

cp examples/cpp/tour.cpp "$app"
c++ -std=c++17 "${warnings[@]}" "$app/tour.cpp" "${shared_flags[@]}" -o "$app/tour"
solves_every_family env LD_LIBRARY_PATH="$libdir" "$app/tour"

builds_with_cmake -DCMAKE_PREFIX_PATH="$prefix"

# Each header stands alone, can be included twice, and is part of puzzle.h.
mkdir "$scratch/headers"
for path in "$prefix"/include/libpuzzle/*.h; do
    header=$(basename "$path")
    line="#include <libpuzzle/$header>"
    printf '%s\n' "$line" "$line" >"$scratch/headers/$header.c"
    [ "$header" = puzzle.h ] || grep -qxF "$line" "$prefix/include/libpuzzle/puzzle.h" ||
        fail "puzzle.h lacks $header"
done
for compiler in gcc clang; do
    check=("$compiler" -fsyntax-only "${warnings[@]}" -I"$prefix/include")
    "${check[@]}" -std=c99 -Wstrict-prototypes "$scratch"/headers/*.c
    "${check[@]}" -std=c11 -Wstrict-prototypes "$scratch"/headers/*.c
    "${check[@]}" -std=c++17 -Wold-style-cast -x c++ "$scratch"/headers/*.c
done
