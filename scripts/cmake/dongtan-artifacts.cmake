# dongtan_add_game and dongtan_add_program. A package manager that writes its own config file may include this alone.

if(COMMAND dongtan_add_game)
  return()  # See dongtan-first.cmake.
endif()
cmake_policy(VERSION 3.21)

set_property(GLOBAL PROPERTY DONGTAN_VERSION "${dongtan_VERSION}")
# The functions below are seen in every folder, and so the library that they link must be too.
get_directory_property(_dongtan_imported IMPORTED_TARGETS)
if(dongtan::dongtan IN_LIST _dongtan_imported)
  set_target_properties(dongtan::dongtan PROPERTIES IMPORTED_GLOBAL ON)
endif()
# This file is in share/cmake/dongtan of an installation, or in scripts/cmake of the sources.
foreach(_dongtan_sources dongtan src)
  cmake_path(SET _dongtan_sources NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../${_dongtan_sources}")
  if(EXISTS "${_dongtan_sources}/artifact/text.cpp.in")
    set_property(GLOBAL PROPERTY DONGTAN_SOURCES "${_dongtan_sources}")
  endif()
endforeach()

include("${CMAKE_CURRENT_LIST_DIR}/dongtan-constant-to-file.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dongtan-game-name.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dongtan-library.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dongtan-paths.cmake")

function(_dongtan_require_cxx)
  if(NOT CMAKE_CXX_COMPILER_LOADED)
    message(FATAL_ERROR "dongtan: the C++ compiler writes the .umm files, and C++ is not enabled in this folder:\n"
                        " add CXX to the LANGUAGES of project(), or call enable_language(CXX) first")
  endif()
endfunction()

# Refuses a `target` that could not write `output`, or that would be in another's way.
function(_dongtan_check_route target output)
  cmake_language(DEFER CALL _dongtan_require_cxx)  # The rest of this folder may yet enable it.
  _dongtan_claim_output(${target} "${output}")
  foreach(needed ${target} ${target}_writer)
    if(TARGET ${needed})
      message(FATAL_ERROR "dongtan: the target ${needed} exists already, so choose another name for:\n ${output}")
    endif()
  endforeach()
  if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(FATAL_ERROR "dongtan: a .umm file is written by a program that the build compiles and runs, so "
                        "cross-compiling needs an emulator:\n set CMAKE_CROSSCOMPILING_EMULATOR, such as to wine, "
                        "or to env if this machine can run such programs")
  endif()
endfunction()

# As _dongtan_constant_to_file. Unless `is_named` by the user, an `output` among the user's own files may be one
# of them. The file is then made out of their way and copied there, so no rule replaces it and `clean` leaves it.
function(_dongtan_add_file target output is_named constant)
  cmake_path(GET output PARENT_PATH folder)
  _dongtan_is_build_folder("${folder}" is_build_folder)
  if(is_named OR is_build_folder)
    _dongtan_constant_to_file(${target} "${output}" "${constant}" ${ARGN})
    return()
  endif()
  _dongtan_claim_output(${target} "${output}")
  set(built "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.umm")
  _dongtan_constant_to_file(${target} "${built}" "${constant}" ${ARGN})
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                     COMMAND "${CMAKE_COMMAND}" "-DBUILT=${built}" -DDRAFT=${target}_writer.draft "-DOUTPUT=${output}"
                             -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/dongtan-copy.cmake")
endfunction()

function(_dongtan_require_wide_integers name)
  _dongtan_fit_to_compiler(dongtan::dongtan)
  get_property(solves_4x4 GLOBAL PROPERTY DONGTAN_SOLVES_4X4)
  if(DONGTAN_STANDARD_ONLY)
    message(FATAL_ERROR "dongtan: '${name}' needs Clang's wide _BitInt, which is an extension:\n"
                        " the limit with DONGTAN_STANDARD_ONLY is 12 cells.")
  elseif(NOT solves_4x4)
    _dongtan_require_cxx()
    message(FATAL_ERROR
            "dongtan: '${name}' needs Clang 16 or later, for its wide _BitInt:\n"
            " the limit of ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} is 12 cells.\n"
            " Configure a new build folder with -DCMAKE_CXX_COMPILER=clang++, or run scripts/build ${name}")
  endif()
endfunction()

function(_dongtan_skip_optimisation writer)
  # glibc warns of _FORTIFY_SOURCE in an unoptimised build.
  if(NOT MSVC)
    target_compile_options(${writer} PRIVATE -O0 -Wp,-U_FORTIFY_SOURCE)
  endif()
endfunction()

# See src/artifact/stage_by_stage.hpp. GCC would keep the result of each call, and wait until its memory doubles.
function(_dongtan_collect_garbage writer)
  target_compile_options(${writer} PRIVATE
                         "$<$<CXX_COMPILER_ID:GNU>:-fconstexpr-cache-depth=0;--param=ggc-min-expand=20>")
endfunction()

function(_dongtan_announce writer notice)
  # A source that is made first, so that the notice comes before the long compile and not on every build.
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${writer}.announced")
  add_custom_command(OUTPUT "${stamp}" COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
                     COMMENT "${notice}" VERBATIM)
  target_sources(${writer} PRIVATE "${stamp}")
endfunction()

# Sets `target_out` to a target name for the game `name`. Those are global, and two folders may want the same game.
function(_dongtan_name_target name target_out)
  get_property(earlier GLOBAL PROPERTY DONGTAN_TARGETS_OF_${name})
  set(target dongtan_${name})
  if(earlier)
    list(LENGTH earlier copies)
    string(APPEND target _${copies})
  endif()
  set_property(GLOBAL APPEND PROPERTY DONGTAN_TARGETS_OF_${name} ${target})
  set(${target_out} ${target} PARENT_SCOPE)
endfunction()

function(_dongtan_add_game_in folder name)
  _dongtan_check_game_name("${name}" cells)
  if(cells GREATER 12)
    _dongtan_require_wide_integers(${name})
  endif()
  # To ask for a board twice is no mistake.
  get_property(is_added GLOBAL PROPERTY "DONGTAN_BOARD_${folder}/${name}")
  if(is_added)
    return()
  endif()
  set_property(GLOBAL PROPERTY "DONGTAN_BOARD_${folder}/${name}" ON)

  _dongtan_name_target(${name} target)
  _dongtan_add_file(${target} "${folder}/${name}.umm" OFF "dongtan::detail::files::named_game<\"${name}\">"
                    files/named_game.hpp)
  # Solving keeps within the default limits on every board. Learning clauses and writing them out do so up to 9 cells.
  if(cells GREATER 9)
    if(name MATCHES "^4x4k3-misere")
      set(duration "two or three minutes and 2.2 GB")
    else()
      set(duration "up to a minute")
    endif()
    dongtan_lift_limits(${target}_writer)
    _dongtan_announce(${target}_writer "Solving ${name} in the compiler: ${cells} cells, ${duration}")
  endif()
endfunction()

# Makes the caller's arg_HEADER and arg_OUTPUT absolute, checks them and its `name`, and sets its `is_named`.
macro(_dongtan_resolve_user_arguments what)
  if(NOT name MATCHES "^[A-Za-z0-9_.+-]+$")
    message(FATAL_ERROR "dongtan: bad ${what} name '${name}':\n"
                        " it names a target, so use A-Z, a-z, 0-9 and _.+-, and name the file with OUTPUT")
  endif()
  if(DEFINED arg_OUTPUT)
    set(is_named ON)
    _dongtan_read_output(${name} "${arg_OUTPUT}" arg_OUTPUT)
  else()
    set(is_named OFF)
    set(arg_OUTPUT ${name}.umm)
  endif()
  cmake_path(ABSOLUTE_PATH arg_HEADER NORMALIZE)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  _dongtan_check_header("${arg_HEADER}")
  _dongtan_check_output(${name} "${arg_OUTPUT}" "${arg_HEADER}")
endmacro()

# As _dongtan_add_file, for headers that include one of the user's, with the caller's arg_LIBRARIES.
function(_dongtan_add_user_file target output is_named constant)
  _dongtan_add_file(${target} "${output}" ${is_named} "${constant}" ${ARGN})
  target_link_libraries(${target}_writer PRIVATE ${arg_LIBRARIES})
endfunction()

# Adds `target`, which writes a file of the caller's game. own_rules.hpp.in defines `constant`.
function(_dongtan_add_own_game_file target output is_named constant)
  set(has_player 0)
  if(DEFINED arg_PLAYER)
    set(has_player 1)
  endif()
  get_property(sources GLOBAL PROPERTY DONGTAN_SOURCES)
  set(names "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}_writer.hpp")
  configure_file("${sources}/artifact/own_rules.hpp.in" "${names}" @ONLY)

  _dongtan_add_user_file(${target} "${output}" ${is_named} ${constant} artifact/unsolved.hpp "${names}")
  dongtan_lift_limits(${target}_writer)
  _dongtan_collect_garbage(${target}_writer)
  # This writer compiles the whole assembler, and optimising it takes longer than running it unoptimised.
  _dongtan_skip_optimisation(${target}_writer)
endfunction()

# Adds <name>.umm, in the current binary folder, to the default build: a named board such as 4x3k3, or with
# HEADER a game of your own rules. CASE_TABLE adds <name>.case.umm beside it.
function(dongtan_add_game name)
  if(ARGC EQUAL 1)
    _dongtan_add_game_in("${CMAKE_CURRENT_BINARY_DIR}" "${name}")
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "CASE_TABLE" "HEADER;RULES;PLAYER;OUTPUT" "LIBRARIES")
  if(NOT DEFINED arg_HEADER OR DEFINED arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    list(JOIN ARGV " " given)
    message(FATAL_ERROR "dongtan: cannot read dongtan_add_game(${given}):\n it takes one name, such as 4x3k3, or "
                        "<name> HEADER <file> [RULES <struct>] [PLAYER <constant>] [CASE_TABLE] [OUTPUT <file>] "
                        "[LIBRARIES <target>...]")
  endif()
  _dongtan_resolve_user_arguments(game)
  if(NOT DEFINED arg_RULES)
    set(arg_RULES ${name})
  endif()
  _dongtan_name_target(${name} target)

  _dongtan_add_own_game_file(${target} "${arg_OUTPUT}" ${is_named} dongtan_game)
  _dongtan_announce(${target}_writer "Solving ${name} in the compiler")
  if(arg_CASE_TABLE)
    cmake_path(REPLACE_EXTENSION arg_OUTPUT LAST_ONLY .case.umm OUTPUT_VARIABLE table)
    _dongtan_check_output(${name} "${table}" "${arg_HEADER}")
    _dongtan_add_own_game_file(${target}_case "${table}" OFF dongtan_case_table)
    add_dependencies(${target} ${target}_case)
  endif()
endfunction()

# Adds the target <name>_umm to the default build. It writes the text of CONSTANT, which HEADER defines, to
# <name>.umm or OUTPUT in the current binary folder.
function(dongtan_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;CONSTANT;OUTPUT" "LIBRARIES")
  if(NOT DEFINED arg_HEADER OR NOT DEFINED arg_CONSTANT OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    list(JOIN ARGV " " given)
    message(FATAL_ERROR "dongtan: cannot read dongtan_add_program(${given}):\n write dongtan_add_program("
                        "<name> HEADER <file> CONSTANT <constant> [OUTPUT <file>] [LIBRARIES <target>...])")
  endif()
  _dongtan_resolve_user_arguments(program)
  _dongtan_add_user_file(${name}_umm "${arg_OUTPUT}" ${is_named}
                         "dongtan::detail::artifact::own_program{${arg_CONSTANT}}"
                         artifact/own_program.hpp "${arg_HEADER}")
  # Keeps the tiny main's <cstdio> from the user's names. A game gets that header from rules.hpp anyway.
  set_target_properties(${name}_umm_writer PROPERTIES UNITY_BUILD OFF)
endfunction()
