#!/usr/bin/env bash
# rattler-build builds the conda packages and runs the recipe's tests. micromamba then installs them.
source "$(dirname "$0")/common.sh"
[ "$(uname -sm)" = "Linux x86_64" ] ||
    { echo "Skipped: the recipe is tested on Linux for x86-64." && exit 0; }
conda_prefix=$conda_prefix-rattler # its own, as this runs beside the other tests
need_conda rattler-build
unset LD_LIBRARY_PATH PYTHONPATH

PATH=$conda_prefix/bin:$PATH quietly rattler-build build --recipe lib/packaging/conda \
    --output-dir "$scratch/channel" --channel conda-forge

environment=$scratch/environment
quietly micromamba create -y -p "$environment" --override-channels -c "$scratch/channel" \
    -c conda-forge pzl
has_every_program "$environment/bin"
solves_every_family env -i "$environment/bin/python" "$app/app.py"
diff -r include/libpuzzle "$environment/include/libpuzzle" || fail "the headers differ"
for library in puzzle expat z cadical; do
    [[ $(ldd "$environment/bin/pzl-pack") = *"lib$library.so."?" => $environment/"* ]] ||
        fail "lib$library does not come from the environment"
done
