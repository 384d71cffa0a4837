# What find_package reads, in an installation or in a copy of the sources that came first.

cmake_policy(VERSION 3.21)

if(COMMAND dongtan_add_game)
  include("${CMAKE_CURRENT_LIST_DIR}/dongtan-first.cmake")
  _dongtan_take_version_of_first()
  _dongtan_explain_unmet_request(dongtan_NOT_FOUND_MESSAGE)
  if(NOT dongtan_NOT_FOUND_MESSAGE)
    _dongtan_fit_to_compiler(dongtan::dongtan)  # The first may have come before C++ was enabled.
  endif()
else()
  include("${CMAKE_CURRENT_LIST_DIR}/dongtan-library.cmake")
  _dongtan_explain_missing_boost(dongtan_NOT_FOUND_MESSAGE)
  if(NOT dongtan_NOT_FOUND_MESSAGE)
    include("${CMAKE_CURRENT_LIST_DIR}/dongtan-targets.cmake")
    _dongtan_complete_library(dongtan::dongtan)
    include("${CMAKE_CURRENT_LIST_DIR}/dongtan-artifacts.cmake")
  endif()
endif()

foreach(_dongtan_component IN LISTS dongtan_FIND_COMPONENTS)
  if(dongtan_FIND_REQUIRED_${_dongtan_component})
    set(dongtan_NOT_FOUND_MESSAGE "dongtan has no components, and so none called '${_dongtan_component}'.")
  endif()
endforeach()
if(dongtan_NOT_FOUND_MESSAGE)
  set(dongtan_FOUND FALSE)
endif()
