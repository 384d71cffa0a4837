cmake_minimum_required(VERSION 3.21)
project(dongtan VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Perfect tic-tac-toe in UmmLang, solved and written by the C++ compiler")

include(scripts/cmake/dongtan-library.cmake)
add_library(dongtan INTERFACE)
add_library(dongtan::dongtan ALIAS dongtan)
target_include_directories(dongtan INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/meta>")
target_compile_features(dongtan INTERFACE cxx_std_20)
_dongtan_complete_library(dongtan dongtan_error)
if(dongtan_error)
  message(FATAL_ERROR "${dongtan_error}")
endif()

set_property(GLOBAL PROPERTY DONGTAN_SOURCES "${PROJECT_SOURCE_DIR}/src")
include(scripts/cmake/dongtan-artifacts.cmake)

# A subproject is the library, dongtan_add_game and dongtan_add_program, and nothing more.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(BUILD_TESTING "Build the tests, which need Catch2 and Python 3" ON)
set(DONGTAN_GAMES "" CACHE STRING "Further games to build into games/, such as 4x3k3;hexapawn;/path/to/my_game.hpp")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)  # Each "Built target" line is a process.
if(MSVC)
  add_compile_options(/W4 /permissive- /bigobj)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
endif()
if(MINGW)
  add_link_options(-static)  # So that umm.exe runs where the compiler's DLLs are not.
endif()

enable_testing()
include(scripts/cmake/install.cmake)  # First, since src/ installs into its folders.
add_subdirectory(src)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
