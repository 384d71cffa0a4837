# What dongtan::dongtan needs of the project that uses it. That depends on the user's compiler and Boost, so an
# installed package works it out again.

include("${CMAKE_CURRENT_LIST_DIR}/dongtan-boost.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dongtan-limits.cmake")

option(DONGTAN_STANDARD_ONLY "Use no compiler builtin and no extension, as on MSVC" OFF)

# Sets `result` to whether the compiler, with `flags`, has integers that are wide enough for 4x4.
function(_dongtan_check_wide_integers flags result)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_QUIET ON)
  set(CMAKE_REQUIRED_FLAGS "${flags}")
  check_cxx_source_compiles("
    #if !defined(__clang__) || __BITINT_MAXWIDTH__ < 65536
    #error
    #endif
    int main() {}" ${result})
endfunction()

# Sets `options_out` to what this compiler needs for 4x4, and the global DONGTAN_SOLVES_4X4 if it can be done.
function(_dongtan_wide_integer_options options_out)
  set(${options_out} "" PARENT_SCOPE)
  if(DONGTAN_STANDARD_ONLY OR NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    return()
  endif()
  _dongtan_check_wide_integers("" DONGTAN_WIDE_BY_DEFAULT)
  if(NOT DONGTAN_WIDE_BY_DEFAULT)
    # _BitInt stops at 128 bits on most processors but x86.
    set(flag "-Xclang -fexperimental-max-bitint-width=65536")
    _dongtan_check_wide_integers("${flag}" DONGTAN_WIDE_WITH_FLAG)
    if(NOT DONGTAN_WIDE_WITH_FLAG)
      return()
    endif()
    set(${options_out} "SHELL:${flag}" PARENT_SCOPE)
  endif()
  set_property(GLOBAL PROPERTY DONGTAN_SOLVES_4X4 ON)
endfunction()

# Gives `library` the flags that the C++ compiler needs, at the first call that knows the compiler.
function(_dongtan_fit_to_compiler library)
  get_target_property(is_fitted ${library} DONGTAN_IS_FITTED)
  if(is_fitted OR NOT CMAKE_CXX_COMPILER_LOADED)
    return()
  endif()
  _dongtan_wide_integer_options(options)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
    # The headers hold Hangul, and MSVC's own limit is 100,000 steps.
    _dongtan_flags_that_lift_limits()
    list(APPEND options /utf-8 ${for_msvc})
  endif()
  foreach(option IN LISTS options)
    target_compile_options(${library} INTERFACE "$<BUILD_INTERFACE:$<$<COMPILE_LANGUAGE:CXX>:${option}>>")
  endforeach()
  set_target_properties(${library} PROPERTIES DONGTAN_IS_FITTED ON)
endfunction()

# Sets `message_out` to what the user must do if there is no Boost.Hana, and otherwise to nothing.
function(_dongtan_explain_missing_boost message_out)
  _dongtan_find_boost(boost folders)
  set(${message_out} "" PARENT_SCOPE)
  if(NOT boost AND NOT folders)
    set(${message_out} "dongtan needs the headers of Boost 1.74 or later, for Boost.Hana (Debian and Ubuntu: \
libboost-dev). With a modular Boost, add its library hana first. If they are in a folder of your own, name it \
with -DBoost_INCLUDE_DIR." PARENT_SCOPE)
  endif()
endfunction()

# Gives `library` Boost and its flags, none of which is exported.
function(_dongtan_complete_library library)
  _dongtan_fit_to_compiler(${library})
  _dongtan_find_boost(boost folders)
  target_link_libraries(${library} INTERFACE "$<BUILD_INTERFACE:${boost}>")
  # As system headers even where Boost's target does not say so, or they would bring their warnings.
  foreach(folder IN LISTS folders)
    target_include_directories(${library} SYSTEM INTERFACE "$<BUILD_INTERFACE:${folder}>")
  endforeach()

  if(DONGTAN_STANDARD_ONLY)
    target_compile_definitions(${library} INTERFACE "$<BUILD_INTERFACE:DONGTAN_STANDARD_ONLY=1>")
  endif()

  # A project may enable C++ after it has found the package.
  cmake_language(EVAL CODE "cmake_language(DEFER CALL _dongtan_fit_to_compiler ${library})")
endfunction()
