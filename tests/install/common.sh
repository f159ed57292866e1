# Sourced by each script here, which then runs from the top of the checkout. $scratch is a folder
# outside the checkout that goes when the script ends, and $app a user's project inside it.
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
app=$scratch/app
cp -r tests/install/app "$app"

fail() { echo "FAILED: $*" >&2 && exit 1; }

# Usage: quietly COMMAND...
# Shows the command's output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && fail "$*"; }
}

# Installs what is in build/ and then moves it to $prefix, whose libraries are in $libdir.
install_and_move() {
    prefix=$scratch/moved/prefix
    quietly cmake --install build --prefix "$scratch/first"
    mkdir "$scratch/moved"
    mv "$scratch/first" "$prefix"
    libdir=$(dirname "$(find "$prefix" -name libpuzzle.a)")
    export PKG_CONFIG_PATH=$libdir/pkgconfig
}

# Makes $repository, a git repository of the source as it stands.
commit_source() {
    repository=$scratch/repository
    lib/packaging/copy-source "$repository"
    git -C "$repository" init -q -b main
    git -C "$repository" add -A
    git -C "$repository" -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
        commit -q -m "The source as it stands"
}

# Usage: solves_every_family COMMAND...
# The command succeeds, and its lines of the form "FAMILY: COUNT" are those of app/expected.txt.
solves_every_family() {
    "$@" | grep -E '^(latin|pack|snake|cube): ' | diff "$app/expected.txt" - || fail "$*"
}

# Usage: count_with_programs FOLDER
count_with_programs() {
    echo "latin: $("$1/pzl-latin" count --order 4)"
    echo "pack: $("$1/pzl-pack" count soma)"
    echo "snake: $("$1/pzl-snake" count schlangen)"
    echo "cube: $("$1/pzl-cube" count 'R U F')"
}

# Usage: builds_with_cmake [CMAKE_OPTION]...
# Builds the user's project in $app/build, against both libraries, and runs it.
builds_with_cmake() {
    quietly cmake -S "$app" -B "$app/build" "$@"
    quietly cmake --build "$app/build" -j "$(nproc)"
    solves_every_family "$app/build/shared"
    solves_every_family "$app/build/static"
    [[ $(readelf -d "$app/build/shared") = *libpuzzle.so.0* ]] || fail "shared lacks the library"
    [[ $(readelf -d "$app/build/static") != *libpuzzle.so* ]] || fail "static needs the library"
}
