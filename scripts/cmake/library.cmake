# The library and its functions, from the sources. dongtan-config.cmake.in gives the same from an installation.

include("${CMAKE_CURRENT_LIST_DIR}/dongtan-library.cmake")
add_library(dongtan INTERFACE)
add_library(dongtan::dongtan ALIAS dongtan)
target_include_directories(dongtan INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/meta>")
target_compile_features(dongtan INTERFACE cxx_std_20)
_dongtan_complete_library(dongtan dongtan_error)
if(dongtan_error)
  message(FATAL_ERROR "${dongtan_error}")
endif()

set_property(GLOBAL PROPERTY DONGTAN_SOURCES "${PROJECT_SOURCE_DIR}/src")
include("${CMAKE_CURRENT_LIST_DIR}/dongtan-artifacts.cmake")

# project() sets these only for our own folders. In the cache, every folder of a parent project sees them.
if(NOT PROJECT_IS_TOP_LEVEL)
  foreach(part VERSION VERSION_MAJOR VERSION_MINOR VERSION_PATCH)
    set(dongtan_${part} ${PROJECT_${part}} CACHE INTERNAL "")
  endforeach()
endif()
