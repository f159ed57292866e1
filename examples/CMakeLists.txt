file(GLOB cli_sources CONFIGURE_DEPENDS common/*.c)
add_library(example_cli STATIC ${cli_sources})
target_include_directories(example_cli PUBLIC .)
target_link_libraries(example_cli PUBLIC libpuzzle::puzzle m)

# Each C file in this folder is one program of the same name. pzl-NAME also links NAME/*.c.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(source ${programs})
  get_filename_component(program ${source} NAME_WE)
  string(REPLACE pzl- "" folder ${program})
  file(GLOB parts CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(${program} ${source} ${parts})
  target_link_libraries(${program} PRIVATE example_cli)
endforeach()

add_subdirectory(mpi)
