# The files in web/ become one HTML text inside umm, and umm makes play.html.

function(read_web_file name result)
  set(path "${CMAKE_CURRENT_SOURCE_DIR}/web/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# A list of characters, since MSVC limits the length of a string literal.
function(define_text name text result)
  string(HEX "${text}" hex)
  string(REGEX REPLACE ".." "'\\\\x\\0'," characters "${hex}")
  string(REPLACE "'\\x0a'," "'\\n',\n" characters "${characters}")
  set(${result} "constexpr char ${name}_bytes[] = {${characters}};
const std::string_view ${name}{${name}_bytes, sizeof ${name}_bytes};\n" PARENT_SCOPE)
endfunction()

# A page from file:// cannot import, so the modules are joined into one, each after those that it imports.
set(script "")
foreach(module program machine dialogue layout trial_games named_rules choice english korean words fault
               typed_numbers move_input taps move_values scene dom button_group double_tap transcript report
               heading_view listing_view cells_view lists_view board_view choice_view game_keys game_view
               console_run console_view source_buttons main)
  read_web_file(${module}.mjs text)
  string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
  string(APPEND script "${text}\n")
endforeach()

read_web_file(page.css style)
read_web_file(page.html html)
string(REPLACE "/*STYLE*/" "${style}" html "${html}")
string(REPLACE "/*SCRIPT*/" "${script}" html "${html}")
string(REGEX MATCH "^(.*)/\\*PROGRAM\\*/(.*)$" html "${html}")
define_text(frame_before "${CMAKE_MATCH_1}" before)
define_text(frame_after "${CMAKE_MATCH_2}" after)
file(CONFIGURE OUTPUT frame.cpp @ONLY CONTENT [[
#include "@CMAKE_CURRENT_SOURCE_DIR@/frame.hpp"

namespace dongtan::cli {
@before@@after@}
]])
target_sources(umm PRIVATE page.cpp program_json.cpp "${CMAKE_CURRENT_BINARY_DIR}/frame.cpp")

# Adds `target`, which makes `page` from the file `game` of `game_target`. Further arguments go to `umm page`.
function(_dongtan_add_page target page game_target game)
  cmake_path(GET page FILENAME file)
  set(page "${PROJECT_BINARY_DIR}/${page}")
  set(game "${PROJECT_BINARY_DIR}/${game}")
  add_custom_command(OUTPUT "${page}" COMMAND umm page ${ARGN} "${game}" -o "${page}" DEPENDS umm "${game}"
                     COMMENT "Writing ${file}" VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${page}")
  add_dependencies(${target} ${game_target})
endfunction()

_dongtan_add_page(play_html play.html main_umm main.umm --name 3x3k3)
_dongtan_add_page(tictactoe_html tictactoe.html tictactoe_umm tictactoe.umm --name 3x3k3)
_dongtan_add_page(2x1_html 2x1.html 2x1_umm 2x1.umm --name 2x1k2)

include(GNUInstallDirs)
install(FILES "${PROJECT_BINARY_DIR}/play.html" DESTINATION "${CMAKE_INSTALL_DATADIR}/dongtan")
