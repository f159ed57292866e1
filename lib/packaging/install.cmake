# Installs the library with a CMake package and a pkg-config file. Both survive moving the prefix.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/libpuzzle)

install(TARGETS puzzle puzzle_static EXPORT libpuzzle)
install(DIRECTORY include/libpuzzle TYPE INCLUDE)
install(EXPORT libpuzzle NAMESPACE libpuzzle:: FILE libpuzzleConfig.cmake
        DESTINATION ${package_dir})
write_basic_package_version_file(libpuzzleConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/libpuzzleConfigVersion.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH PZL_PC_INCLUDEDIR ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN PZL_DEPENDENCY_NAMES " -l" PZL_PC_PRIVATE_LIBS)
configure_file(libpuzzle.pc.in libpuzzle.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/libpuzzle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# A Python wheel holds the shared object beside the module, under the name that the module loads.
if(PZL_WHEEL)
  set(loaded_name $<TARGET_FILE_NAME:puzzle>)
  if(NOT WIN32)
    set(loaded_name $<TARGET_SONAME_FILE_NAME:puzzle>)
  endif()
  install(FILES $<TARGET_FILE:puzzle> DESTINATION pzl RENAME ${loaded_name} COMPONENT wheel)
endif()
