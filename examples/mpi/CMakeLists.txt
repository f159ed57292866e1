# pkg-config answers at once, where FindMPI compiles several probes.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND AND NOT CMAKE_CROSSCOMPILING)
  pkg_search_module(MPI QUIET IMPORTED_TARGET mpich ompi-c)
endif()
if(MPI_FOUND)
  add_executable(pzl-mpi pzl-mpi.c)
  target_link_libraries(pzl-mpi PRIVATE example_cli PkgConfig::MPI)
endif()
