# The library and its functions, from the sources. dongtan-config.cmake gives the same from an installation.

include("${CMAKE_CURRENT_LIST_DIR}/dongtan-first.cmake")

# Makes each later find_package find this copy, whether or not a package is installed. The copy takes any request,
# so that the search ends here, and dongtan-config.cmake then checks the version.
function(_dongtan_redirect_find_package)
  set(folder "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}")
  if(NOT folder)  # Before CMake 3.24.
    set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/dongtan-copy")
    set(dongtan_DIR "${folder}" CACHE PATH "The folder that holds dongtan-config.cmake" FORCE)
  endif()
  file(CONFIGURE OUTPUT "${folder}/dongtan-config.cmake" @ONLY CONTENT [=[
include([[@CMAKE_CURRENT_FUNCTION_LIST_DIR@/dongtan-config.cmake]])
]=])
  file(CONFIGURE OUTPUT "${folder}/dongtan-config-version.cmake" @ONLY CONTENT [[
set(PACKAGE_VERSION @PROJECT_VERSION@)
set(PACKAGE_VERSION_COMPATIBLE TRUE)
set(PACKAGE_VERSION_EXACT TRUE)
if(NOT COMMAND dongtan_add_game)  # The project no longer has the copy.
  set(PACKAGE_VERSION_UNSUITABLE TRUE)
endif()
]])
endfunction()

if(COMMAND dongtan_add_game)
  _dongtan_take_version_of_first()
  if(dongtan_VERSION VERSION_LESS PROJECT_VERSION)
    _dongtan_explain_unfit_first("this copy is ${PROJECT_VERSION}" dongtan_error)
    message(FATAL_ERROR "${dongtan_error}")
  endif()
else()
  include("${CMAKE_CURRENT_LIST_DIR}/dongtan-library.cmake")
  _dongtan_explain_missing_boost(dongtan_error)
  if(dongtan_error)
    message(FATAL_ERROR "${dongtan_error}")
  endif()
  add_library(dongtan INTERFACE)
  add_library(dongtan::dongtan ALIAS dongtan)
  target_include_directories(dongtan INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/meta>")
  target_compile_features(dongtan INTERFACE cxx_std_20)
  _dongtan_complete_library(dongtan)
  include("${CMAKE_CURRENT_LIST_DIR}/dongtan-artifacts.cmake")
  _dongtan_redirect_find_package()
endif()

# project() sets these only for our own folders. In the cache, every folder of a parent project sees them.
if(NOT PROJECT_IS_TOP_LEVEL)
  foreach(part VERSION VERSION_MAJOR VERSION_MINOR VERSION_PATCH)
    set(dongtan_${part} ${dongtan_${part}} CACHE INTERNAL "")
  endforeach()
endif()
