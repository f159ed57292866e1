# fuzz_NAME.c is a libFuzzer target where the C flags have -fsanitize=fuzzer-no-link. In any build
# it is the test fuzz_NAME, which replays the files in seeds/NAME.
add_library(fuzz_properties STATIC properties.c pack.c pack_questions.c cube.c)
target_include_directories(fuzz_properties PUBLIC ..)
target_link_libraries(fuzz_properties PUBLIC puzzle_static puzzle_internals)

foreach(name pack xmpuzzle assembly latin snake moves stickers saved cover)
  add_executable(fuzz_${name} fuzz_${name}.c)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_properties)
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE replay.c)
  endif()
  file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${seeds})
endforeach()
target_sources(fuzz_saved PRIVATE ../search/saved_cases.c)
