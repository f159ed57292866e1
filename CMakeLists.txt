cmake_minimum_required(VERSION 3.21)
project(libpuzzle VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Solves, counts and explains Latin squares, packings, snakes, the 2x2x2 cube and exact cover")

option(PZL_BUILD_EXAMPLES "Build the example programs" ${PROJECT_IS_TOP_LEVEL})
option(PZL_INSTALL "Let cmake --install install libpuzzle" ${PROJECT_IS_TOP_LEVEL})
option(PZL_BUILD_TESTS "Build the tests, which need Check" OFF)
option(PZL_VECTOR_KERNELS "Build the kernels for AVX and NEON as well as the portable ones" ON)
option(PZL_ASSERTIONS "Abort when an invariant is broken; for tests only" OFF)
option(PZL_WERROR "Treat compiler warnings as errors" OFF)
set(PZL_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(PZL_WHEEL ${SKBUILD}) # a wheel of ours, not of a project that includes us
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
add_compile_definitions(_GNU_SOURCE) # with MinGW, this also gives printf() the formats of C11
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wvla -Wformat=2 -Wundef
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
                    $<$<BOOL:${PZL_WERROR}>:-Werror>)
if(PZL_SANITIZE)
  add_compile_options(-fsanitize=${PZL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PZL_SANITIZE})
endif()

include(GNUInstallDirs)
include(lib/packaging/platform.cmake)
include(lib/packaging/dependencies.cmake)
add_subdirectory(lib)
if(PZL_INSTALL)
  include(lib/packaging/install.cmake)
endif()

if(PZL_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(PZL_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  # Their stages compile these by hand; this target only tells clang-tidy and editors the flags.
  add_library(stage_programs OBJECT EXCLUDE_FROM_ALL
              tests/abi/missing_features.c tests/install/app/app.c)
  target_link_libraries(stage_programs PRIVATE libpuzzle::puzzle)
endif()
