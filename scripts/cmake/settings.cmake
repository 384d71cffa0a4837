# The options and flags of dongtan's own build. A parent project gets none of them.

_dongtan_is_build_folder("${PROJECT_BINARY_DIR}" is_build_folder)
if(NOT is_build_folder)
  message(FATAL_ERROR "dongtan: a build in the source folder could replace files of yours, such as main.umm:\n"
                      " delete CMakeCache.txt and CMakeFiles, and run cmake -S . -B build")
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
  set(strict_warnings /W4)
  add_compile_options(/permissive- /bigobj)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  set(strict_warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
endif()
add_compile_options(${strict_warnings})
if(MINGW)
  add_link_options(-static)  # So that umm.exe runs where the compiler's DLLs are not.
endif()
