# Builds this checkout: rattler-build build --recipe lib/packaging/conda --output-dir FOLDER
context:
  version: "1.1.0"

recipe:
  name: libpuzzle
  version: ${{ version }}

source:
  path: ../../..

build:
  number: 0

outputs:
  - package:
      name: libpuzzle
    build:
      skip: win # conda-forge builds with MSVC there
      script:
        # conda-forge's CaDiCaL is shared, and so brings the shared C++ runtime anyway.
        - >-
          cmake -S . -B build-conda -G Ninja $CMAKE_ARGS -DPZL_EMBED_CXX_RUNTIME=OFF
          -DPZL_WITH_CADICAL=${{ "ON" if linux else "OFF" }} -DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON
        - cmake --build build-conda -j $CPU_COUNT
        - cmake --install build-conda
    requirements:
      build:
        - ${{ compiler("c") }}
        - ${{ compiler("cxx") }}
        - ${{ stdlib("c") }}
        - cmake
        - ninja
      host:
        - expat
        - zlib
        - if: linux
          then: cadical
      run_exports:
        - ${{ pin_subpackage("libpuzzle", upper_bound="x") }}
    tests:
      - files:
          source:
            - tests/install/app/
        requirements:
          run:
            - ${{ compiler("c") }}
            - ${{ stdlib("c") }}
            - pkg-config
        script:
          - test "$(pkg-config --modversion libpuzzle)" = ${{ version }}
          - test "$(pzl-pack count soma)" = 240
          - $CC tests/install/app/app.c $(pkg-config --cflags --libs libpuzzle) $LDFLAGS -o app
          - ./app | diff tests/install/app/expected.txt -

  - package:
      name: pzl
    build:
      noarch: python
      script: python -m pip install . --no-deps --no-build-isolation -Cwheel.cmake=false
    requirements:
      host:
        - python 3.11.*
        - pip
        - scikit-build-core
      run:
        - python >=3.11
        - ${{ pin_subpackage("libpuzzle", upper_bound="x") }}
    tests:
      - files:
          source:
            - tests/install/app/
        script: python tests/install/app/app.py | diff tests/install/app/expected.txt -

about:
  summary: Solves, counts and explains Latin squares, packings, snakes, the 2x2x2 cube and exact cover
  license: MIT
  license_file: LICENSE
