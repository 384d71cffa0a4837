# Builds each of DONGTAN_GAMES into games/, with its page: a named board, an example, or the struct that a header is named after.
# Every example has a target, but only those that are asked for are part of the default build.

include("${PROJECT_SOURCE_DIR}/scripts/cmake/game-argument.cmake")

set(folder "${PROJECT_BINARY_DIR}/games")
include(examples.cmake)

set(asked_for "")
set(games ${DONGTAN_GAMES})
list(REMOVE_DUPLICATES games)
foreach(game IN LISTS games)
  _dongtan_classify_game("${game}" kind name)
  if(kind STREQUAL "header")
    cmake_path(ABSOLUTE_PATH game BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    dongtan_add_game(${name} HEADER "${game}" OUTPUT "${folder}/${name}.umm")
    get_target_property(options dongtan_${name}_writer COMPILE_OPTIONS)
    list(REMOVE_ITEM options ${strict_warnings})  # They are for our own code.
    set_property(TARGET dongtan_${name}_writer PROPERTY COMPILE_OPTIONS ${options})
    list(REMOVE_ITEM examples ${name})  # A user's copy of an example takes its place.
  elseif(kind STREQUAL "board")
    _dongtan_add_game_in("${folder}" "${game}")
  endif()
  list(APPEND asked_for ${name})
endforeach()

foreach(name IN LISTS examples)
  dongtan_add_game(${name} ${arguments_of_${name}} OUTPUT "${folder}/${name}.umm")
  if(NOT name IN_LIST asked_for)
    set_target_properties(dongtan_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

list(REMOVE_DUPLICATES asked_for)
foreach(name IN LISTS asked_for)
  _dongtan_add_page(dongtan_${name}.html games/${name}.html dongtan_${name} games/${name}.umm)
endforeach()
