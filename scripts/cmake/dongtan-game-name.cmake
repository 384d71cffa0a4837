# The rules of meta/dongtan/k_in_a_row/api/name.hpp again, so that a bad name fails before anything is compiled.
# Sets `cells_out` to the number of cells in the game `name`.
function(_dongtan_check_game_name name cells_out)
  if(NOT name MATCHES "^([1-9][0-9]*)x([1-9][0-9]*)k([1-9][0-9]*)(-misere)?$")
    message(FATAL_ERROR "dongtan: bad game name '${name}':\n"
                        " write <width>x<height>k<k>, optionally with -misere, such as 4x3k3")
  endif()
  set(width ${CMAKE_MATCH_1})
  set(height ${CMAKE_MATCH_2})
  set(k ${CMAKE_MATCH_3})

  set(cells 0)
  if(width LESS_EQUAL 12 AND height LESS_EQUAL 12)
    math(EXPR cells "${width} * ${height}")
  endif()
  if((cells EQUAL 0 OR cells GREATER 12) AND NOT name MATCHES "^4x4k")
    message(FATAL_ERROR "dongtan: board too large in '${name}':\n the limit is 12 cells in any shape, or 4x4")
  endif()
  if(k GREATER width AND k GREATER height)
    message(FATAL_ERROR "dongtan: k fits nowhere in '${name}':\n the limit is the longer side of the board")
  endif()
  set(${cells_out} ${cells} PARENT_SCOPE)
endfunction()
