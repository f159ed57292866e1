# A user's project, in C alone. It fetches the library if given GIT_URL, and otherwise finds it.
cmake_minimum_required(VERSION 3.21)
project(app LANGUAGES C)

if(GIT_URL)
  include(FetchContent)
  FetchContent_Declare(libpuzzle GIT_REPOSITORY ${GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(libpuzzle)
else()
  find_package(libpuzzle 1.0 REQUIRED)
endif()

add_executable(shared app.c)
target_link_libraries(shared PRIVATE libpuzzle::puzzle)
add_executable(static app.c)
target_link_libraries(static PRIVATE libpuzzle::puzzle_static)
install(TARGETS static)
