cmake_minimum_required(VERSION 3.21)
project(dongtan VERSION 1.4.0 LANGUAGES CXX
        DESCRIPTION "Perfect tic-tac-toe in UmmLang, solved and written by the C++ compiler")

# A subproject is the library, dongtan_add_game and dongtan_add_program, and nothing more.
include(scripts/cmake/library.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(scripts/cmake/settings.cmake)
include(scripts/cmake/install.cmake)  # First, since src/ installs into its folders.
enable_testing()
add_subdirectory(src)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
