file(GLOB cli_sources CONFIGURE_DEPENDS common/*.c)
pzl_drop_other_systems(cli_sources)
add_library(example_cli STATIC ${cli_sources})
target_include_directories(example_cli PUBLIC .)
# A wheel's programs hold the library, because no fixed path leads from them to the module. A
# launcher in Python would change their signals.
target_link_libraries(example_cli PUBLIC $<IF:$<BOOL:${PZL_WHEEL}>,puzzle_static,puzzle>
                                         m ${PZL_THREADS})
if(WIN32)
  # They start in wmain(), for arguments outside ASCII, and have as much stack as elsewhere.
  target_link_options(example_cli INTERFACE -municode LINKER:--stack,8388608)
endif()

# Installed programs find the library relative to themselves, so the prefix can be moved.
if(PZL_WHEEL)
  set(destination DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
else()
  set(destination "")
  file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  list(APPEND CMAKE_INSTALL_RPATH "${PZL_OWN_FOLDER}/${bin_to_lib}")
endif()

# Each C file in this folder is one program of the same name. pzl-NAME also links NAME/*.c.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(source ${programs})
  get_filename_component(program ${source} NAME_WE)
  string(REPLACE pzl- "" folder ${program})
  file(GLOB parts CONFIGURE_DEPENDS ${folder}/*.c)
  add_executable(${program} ${source} ${parts})
  target_link_libraries(${program} PRIVATE example_cli)
  if(PZL_INSTALL AND program MATCHES "^pzl-")
    install(TARGETS ${program} ${destination})
  endif()
endforeach()
if(PZL_WHEEL)
  return()
endif()

add_subdirectory(mpi)

add_executable(check-burr c/check_burr.c)
target_link_libraries(check-burr PRIVATE libpuzzle::puzzle)

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
  enable_language(CXX)
  add_executable(cpp-tour cpp/tour.cpp)
  target_link_libraries(cpp-tour PRIVATE libpuzzle::puzzle)
endif()
