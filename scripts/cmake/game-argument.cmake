# What an argument of scripts/build, or an item of DONGTAN_GAMES, stands for.

cmake_policy(VERSION 3.21)

include("${CMAKE_CURRENT_LIST_DIR}/dongtan-game-name.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/dongtan-paths.cmake")

# Sets `kind_out` to board, example or header, and `name_out` to the name of the game's file, without .umm.
function(_dongtan_classify_game game kind_out name_out)
  set(name "${game}")
  if(game MATCHES "\\.(h|hh|hpp|hxx)$")
    set(kind header)
    cmake_path(GET game STEM LAST_ONLY name)
    _dongtan_check_header("${game}")
    if(CMAKE_SCRIPT_MODE_FILE AND NOT EXISTS "${game}")
      message(FATAL_ERROR "dongtan: there is no such header:\n ${game}")
    elseif(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
      message(FATAL_ERROR "dongtan: '${name}' cannot be the name of a struct:\n"
                          " name the header after the struct that holds the rules, such as my_game.hpp")
    endif()
  elseif(game MATCHES "^[0-9]")
    set(kind board)
    _dongtan_check_game_name("${game}" cells)
  else()
    set(kind example)
    include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../src/games/examples.cmake")
    if(NOT game IN_LIST examples)
      list(JOIN examples ", " examples)
      message(FATAL_ERROR "dongtan: bad game name '${game}':\n write <width>x<height>k<k>, such as 4x3k3, or the"
                          " path of a header, such as my_game.hpp, or one of the examples:\n ${examples}")
    endif()
  endif()
  set(${kind_out} ${kind} PARENT_SCOPE)
  set(${name_out} "${name}" PARENT_SCOPE)
endfunction()

# `cmake -DGAME=4x3k3 -P game-argument.cmake` checks one without a compiler.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  _dongtan_classify_game("${GAME}" kind name)
endif()
