#!/usr/bin/env bash
# The crate works as a git dependency against an installed prefix, shared and static.
source "$(dirname "$0")/common.sh"
source tests/bindings/rust/toolchain.sh
need git
install_and_move

commit_source
enter_rust_project "git = \"file://$repository\""

quietly cargo build
solves_every_family env LD_LIBRARY_PATH="$libdir" "$tour"
quietly cargo build --features pzl/static
[[ $(readelf -d "$tour") != *libpuzzle.so* ]] || fail "the static build needs the library"
solves_every_family "$tour"

# Without the library only linking fails, and only until the library is there.
export PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$scratch/later
quietly cargo doc
if cargo build 2>"$scratch/log"; then
    fail "the crate built without the library"
fi
grep -q 'feature.vendored.*set.PKG_CONFIG_PATH' "$scratch/log" || fail "a missing library is not explained"
ln -s "$libdir/pkgconfig" "$scratch/later"
quietly cargo build

PKG_CONFIG=missing PZL_LIB_DIR=$libdir quietly cargo build
solves_every_family env LD_LIBRARY_PATH="$libdir" "$tour"
