# A project can get dongtan twice: as a copy of the sources, and through a library's find_dependency. CMake has one
# name for each function and target, so the first dongtan to arrive serves both.

# Sets the caller's dongtan_VERSION, and its parts, to those of the first.
function(_dongtan_take_version_of_first)
  get_property(version GLOBAL PROPERTY DONGTAN_VERSION)
  set(dongtan_VERSION "${version}" PARENT_SCOPE)
  string(REPLACE "." ";" numbers "${version}")
  foreach(part MAJOR MINOR PATCH)
    list(POP_FRONT numbers number)
    set(dongtan_VERSION_${part} "${number}" PARENT_SCOPE)
  endforeach()
endfunction()

# Sets `message_out` to what the user must do, since the first, of dongtan_VERSION, does not meet `request`.
function(_dongtan_explain_unfit_first request message_out)
  if(dongtan_VERSION)
    set(cause "${request}, and the first is ${dongtan_VERSION}. Bring in the version that is needed before this one")
  else()
    set(cause "the first has left no record of its version. Update it to 1.3 or later, or remove it")
  endif()
  get_property(sources GLOBAL PROPERTY DONGTAN_SOURCES)
  set(${message_out} "dongtan: this project gets dongtan twice, and the first serves both. But ${cause}:\n ${sources}"
      PARENT_SCOPE)
endfunction()

# Sets `message_out` to why the first cannot serve the running find_package, and otherwise to nothing.
function(_dongtan_explain_unmet_request message_out)
  set(least "${dongtan_FIND_VERSION}")
  set(most "${dongtan_FIND_VERSION_MAX}")
  set(reason "")
  if(NOT dongtan_VERSION OR dongtan_VERSION VERSION_LESS least
     OR (dongtan_FIND_VERSION_EXACT AND dongtan_VERSION VERSION_GREATER least)
     OR (dongtan_FIND_VERSION_RANGE_MAX STREQUAL "INCLUDE" AND dongtan_VERSION VERSION_GREATER most)
     OR (dongtan_FIND_VERSION_RANGE_MAX STREQUAL "EXCLUDE" AND dongtan_VERSION VERSION_GREATER_EQUAL most))
    if(dongtan_FIND_VERSION_EXACT)
      string(APPEND dongtan_FIND_VERSION_COMPLETE " exactly")
    endif()
    _dongtan_explain_unfit_first("find_package asks for dongtan ${dongtan_FIND_VERSION_COMPLETE}" reason)
  endif()
  set(${message_out} "${reason}" PARENT_SCOPE)
endfunction()
