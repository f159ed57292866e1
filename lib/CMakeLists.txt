set(patterns "")
foreach(folder core search cover grid latin pack snake cube dlx)
  list(APPEND patterns ${folder}/*.c)
endforeach()
if(PZL_HAVE_CADICAL)
  list(APPEND patterns cover/*.cpp)
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
pzl_drop_other_systems(sources)

# Only the kernels get wider instruction sets; core/kernels.c checks the same lists at run time.
set(avx2_flags -mavx2 -mbmi -mbmi2 -mpopcnt ${PZL_AVX_WORKAROUND})
set(skylake_flags ${avx2_flags} -mavx512f -mavx512bw -mavx512dq -mavx512vl
                  ${PZL_AVX512_WORKAROUND})
set(avx512_flags ${skylake_flags} -mavx512vpopcntdq -mavx512bitalg -mavx512vbmi -mavx512vbmi2)
if(PZL_CPU STREQUAL x86_64)
  set(x86_kernels 1)
  foreach(kernel avx2 skylake avx512)
    set(kernel_sources ${sources})
    list(FILTER kernel_sources INCLUDE REGEX "_${kernel}\\.c$")
    set_source_files_properties(${kernel_sources} PROPERTIES COMPILE_OPTIONS "${${kernel}_flags}")
  endforeach()
else()
  set(x86_kernels 0)
  list(FILTER sources EXCLUDE REGEX "_(avx2|skylake|avx512)\\.c$")
endif()
if(PZL_CPU STREQUAL arm64)
  set(neon_kernels 1)
else()
  set(neon_kernels 0)
  list(FILTER sources EXCLUDE REGEX "_neon\\.c$")
endif()

# The private headers and their switches, for the library and its unit tests.
add_library(puzzle_internals INTERFACE)
target_include_directories(puzzle_internals INTERFACE . ${PROJECT_SOURCE_DIR}/include)
target_include_directories(puzzle_internals SYSTEM INTERFACE ${PZL_DEPENDENCY_INCLUDES})
target_compile_definitions(puzzle_internals INTERFACE
  PZI_X86_KERNELS=${x86_kernels} PZI_NEON_KERNELS=${neon_kernels}
  PZI_HAVE_EXPAT=${PZL_HAVE_EXPAT} PZI_HAVE_ZLIB=${PZL_HAVE_ZLIB}
  PZI_HAVE_CADICAL=${PZL_HAVE_CADICAL} PZI_ASSERTIONS=$<BOOL:${PZL_ASSERTIONS}>)

add_library(puzzle_objects OBJECT ${sources})
target_link_libraries(puzzle_objects PRIVATE puzzle_internals ${PZL_THREADS})
set_target_properties(puzzle_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)

add_library(puzzle SHARED $<TARGET_OBJECTS:puzzle_objects>)
add_library(puzzle_static STATIC $<TARGET_OBJECTS:puzzle_objects>)
foreach(library puzzle puzzle_static)
  add_library(libpuzzle::${library} ALIAS ${library})
  set_target_properties(${library} PROPERTIES OUTPUT_NAME puzzle)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
set(shared_dependencies ${PZL_DEPENDENCIES})
set(static_dependencies ${PZL_DEPENDENCIES})
if(PZL_HAVE_CADICAL AND PZL_EMBED_CXX_RUNTIME AND NOT PZL_SANITIZE AND NOT APPLE)
  # Loading libstdc++ would take as long as many a whole search. No C++ object crosses our ABI.
  list(REMOVE_ITEM shared_dependencies stdc++)
  target_link_options(puzzle PRIVATE -static-libstdc++ -static-libgcc)
  if(PZL_WHEEL) # whose programs link the static library
    set(static_dependencies ${shared_dependencies})
    target_link_options(puzzle_static INTERFACE -static-libstdc++ -static-libgcc)
  endif()
endif()
target_link_libraries(puzzle PRIVATE ${shared_dependencies})
target_link_libraries(puzzle_static INTERFACE "$<BUILD_INTERFACE:${static_dependencies}>"
                                              "$<INSTALL_INTERFACE:${PZL_DEPENDENCY_NAMES}>")

# libpuzzle.so.1.0.0 belongs to an unrelated library, so the file's first number stays 0.
set_target_properties(puzzle PROPERTIES
  SOVERSION 0 VERSION 0.${PROJECT_VERSION_MINOR}.${PROJECT_VERSION_PATCH})
pzl_export_only(puzzle ${CMAKE_CURRENT_SOURCE_DIR}/packaging/libpuzzle.map)
