#!/usr/bin/env bash
# The Debian packages build and pass lintian. As root, in CI or with PZL_TEST_APT=1, they are also
# installed beside Debian's unrelated libpuzzle1, used, and removed again.
source "$(dirname "$0")/common.sh"
command -v dpkg >/dev/null || { echo "Skipped: this is no Debian system." && exit 0; }
need lintian

debs=$scratch/debs
# Optimising would take most of this test's time, and changes nothing that it looks at.
quietly env DEB_BUILD_OPTIONS="noopt noautodbgsym parallel=$(nproc)" lib/packaging/build-debs "$debs"
lintian --allow-root --fail-on error,warning "$debs"/*.deb

[[ $(dpkg-deb --ctrl-tarfile "$debs"/libpuzzle0_*.deb | tar -t) = *symbols* ]] ||
    fail "libpuzzle0 has no symbols file"
packages=()
for deb in "$debs"/*.deb; do
    packages+=("$(dpkg-deb --field "$deb" Package)")
    dpkg-deb --extract "$deb" "$scratch/root"
done
for program in $(programs) pzl-mpi; do
    [ -x "$scratch/root/usr/bin/$program" ] || fail "no package has $program"
    zgrep -q -e '\\-\\-output' "$scratch/root/usr/share/man/man1/$program.1.gz" ||
        fail "$program has no manual page with its options"
done
diff -r include/libpuzzle "$scratch/root/usr/include/libpuzzle" || fail "the headers differ"
for page in README.md CHANGELOG.md docs/*.md docs/pictures/*.svg; do
    cmp "$page" "$scratch/root/usr/share/doc/libpuzzle0-dev/$page" || fail "the manual lacks $page"
done
grep -qx "Version: $(dpkg-deb --field "$debs"/libpuzzle0_*.deb Version)" \
    "$scratch"/root/usr/lib/*/pkgconfig/libpuzzle.pc || fail "debian/changelog has another version"

if [ "$(id -u)" != 0 ] || [ -z "${CI:-}${PZL_TEST_APT:-}" ]; then
    echo "Not installing the packages: that takes root, and PZL_TEST_APT=1."
    exit 0
fi
if dpkg-query -W -f '${db:Status-Status}\n' "${packages[@]}" libpuzzle-dev 2>/dev/null |
    grep -x installed >/dev/null; then
    echo "Not installing the packages: they would replace some that are installed."
    exit 0
fi

export DEBIAN_FRONTEND=noninteractive
apt=(apt-get -y -o DPkg::Lock::Timeout=120 --no-install-recommends)
install=("${apt[@]}" install --no-remove --no-upgrade libpuzzle1 "$debs"/*.deb)
"${install[@]}" --simulate >/dev/null 2>&1 || quietly "${apt[@]}" update
# Only what this test adds is removed afterwards. An upgrade has its old version in the third field.
mapfile -t added < <("${install[@]}" --simulate | awk '$1 == "Inst" && $3 ~ /^\(/ { print $2 }')
clean_up() {
    local known
    mapfile -t known < <(dpkg-query -W -f '${Package}\n' "${added[@]}" 2>/dev/null)
    "${apt[@]}" purge "${known[@]}" >/dev/null
    rm -rf "$scratch"
}
[ ${#added[@]} -gt 0 ] || fail "apt cannot install the packages"
trap clean_up EXIT
chmod a+rx "$scratch"
quietly "${install[@]}"

has_every_program /usr/bin
[ "$(mpiexec.mpich -n 2 /usr/bin/pzl-mpi pack soma </dev/null)" = 240 ] || fail "pzl-mpi miscounts"
solves_every_family /usr/bin/python3 "$app/app.py"
read -ra flags < <(pkg-config --cflags --libs libpuzzle)
cc "$app/app.c" "${flags[@]}" -o "$app/shared"
solves_every_family "$app/shared"
builds_with_cmake

quietly "${apt[@]}" remove "${packages[@]}"
# Folders that other packages share may stay, but no file of ours, and no folder with our name.
while read -r path; do
    [ ! -e "/$path" ] && [ ! -L "/$path" ] || fail "removal left /$path"
done < <(find "$scratch/root" -mindepth 1 \( ! -type d -o -name '*puzzle*' -o -name '*pzl*' \) \
    -printf '%P\n')
[[ $(ldconfig -p) = *libpuzzle.so.1* ]] || fail "libpuzzle1 has lost its library"
[[ $(ldconfig -p) != *libpuzzle.so.0* ]] || fail "the loader still lists libpuzzle.so.0"
