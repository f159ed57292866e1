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

# Makes $app a Rust project that depends on the crate as the argument says, and goes there.
# Its program $tour solves a puzzle of each family.
enter_rust_project() {
    mkdir -p "$app/src"
    cp examples/rust/tour.rs "$app/src/main.rs"
    cat >"$app/Cargo.toml" <<TOML
[package]
name = "tour"
version = "0.1.0"
edition = "2021"

[dependencies]
pzl = { $1 }
TOML
    export CARGO_HOME=$scratch/cargo CARGO_TARGET_DIR=$app/target
    tour=$app/target/debug/tour
    cd "$app"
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

# Prints the name of every program but pzl-mpi.
programs() { basename -s .c examples/pzl-*.c; }

# Prints the optional libraries and the kernels of a program, as in "+expat -avx512".
features_of() { "$1" --version | sed -n 's/^Features: //p'; }

# Usage: has_every_program FOLDER
# They have all three optional libraries, and the kernels that those in build/ have.
has_every_program() {
    local program features
    features=$(features_of build/bin/pzl-pack)
    [[ $features = "+expat +zlib +cadical "* ]] || fail "build/ has only $features"
    for program in $(programs); do
        [ "$(features_of "$1/$program")" = "$features" ] || fail "$1/$program lacks some of $features"
    done
    solves_every_family count_with_programs "$1"
    "$1/pzl-pack" show soma --format xmpuzzle | gzip >"$scratch/soma.xmpuzzle"
    [ "$("$1/pzl-pack" count "$scratch/soma.xmpuzzle")" = 240 ] || fail "a BurrTools file is misread"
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
