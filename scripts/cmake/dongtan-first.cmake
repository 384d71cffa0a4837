# A project can get dongtan twice: as a copy of the sources, and through a library's find_dependency. CMake has one
# name for each function and target, so the first dongtan to arrive serves both.

# Sets the caller's dongtan_VERSION, and its parts, to those of the first. A copy before 1.3 has them only in its own
# folder. A package before 1.3 left no record, so they are then empty.
function(_dongtan_take_version_of_first)
  get_property(version GLOBAL PROPERTY DONGTAN_VERSION)
  if(NOT version AND TARGET dongtan)
    get_target_property(folder dongtan SOURCE_DIR)
    get_directory_property(version DIRECTORY "${folder}" DEFINITION dongtan_VERSION)
  endif()
  set(dongtan_VERSION "${version}" PARENT_SCOPE)
  string(REPLACE "." ";" numbers "${version}")
  foreach(part MAJOR MINOR PATCH)
    list(POP_FRONT numbers number)
    set(dongtan_VERSION_${part} "${number}" PARENT_SCOPE)
  endforeach()
endfunction()

# Stops because the first, of dongtan_VERSION, does not meet `request`.
function(_dongtan_refuse_second request)
  if(NOT dongtan_VERSION)
    set(dongtan_VERSION "1.2 or earlier")
  endif()
  get_property(sources GLOBAL PROPERTY DONGTAN_SOURCES)
  message(FATAL_ERROR "dongtan: this project gets dongtan twice, and the first serves both. But ${request}, and the "
                      "first is ${dongtan_VERSION}. Bring in the version that is needed before this one:\n ${sources}")
endfunction()

# Refuses the running find_package, unless dongtan_VERSION is one that it asks for.
function(_dongtan_check_request)
  set(least "${dongtan_FIND_VERSION}")
  set(most "${dongtan_FIND_VERSION_MAX}")
  if(NOT dongtan_VERSION OR dongtan_VERSION VERSION_LESS least
     OR (dongtan_FIND_VERSION_EXACT AND dongtan_VERSION VERSION_GREATER least)
     OR (dongtan_FIND_VERSION_RANGE_MAX STREQUAL "INCLUDE" AND dongtan_VERSION VERSION_GREATER most)
     OR (dongtan_FIND_VERSION_RANGE_MAX STREQUAL "EXCLUDE" AND dongtan_VERSION VERSION_GREATER_EQUAL most))
    if(dongtan_FIND_VERSION_EXACT)
      string(APPEND dongtan_FIND_VERSION_COMPLETE " exactly")
    endif()
    _dongtan_refuse_second("find_package asks for dongtan ${dongtan_FIND_VERSION_COMPLETE}")
  endif()
endfunction()
