#!/usr/bin/env bash
# pip builds and installs the module and the programs from a git URL, with the system's libraries.
source "$(dirname "$0")/common.sh"
need git
need_conda python=3.12 pip scikit-build-core
unset LD_LIBRARY_PATH PYTHONPATH

commit_source

# Optimising would take most of this test's time, and changes nothing that it looks at.
export SKBUILD_CMAKE_BUILD_TYPE=None CMAKE_ARGS=-DPZL_VECTOR_KERNELS=OFF
export CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)

quietly "$conda_prefix/bin/python" -m pip install --no-build-isolation --no-index --no-cache-dir \
    --target "$scratch/site" "git+file://$repository"
solves_every_family env PYTHONPATH="$scratch/site" "$conda_prefix/bin/python" "$app/app.py"
solves_every_family count_with_programs "$scratch/site/bin"
