#pragma once

// The two files of `dongtan_add_game` with a HEADER.

#include <dongtan/emit/own_case_table.hpp>
#include <dongtan/emit/own_game.hpp>

namespace dongtan::detail::own_rules {

using emitter::perfect_player;

template <class Player>
constexpr auto game_file(auto game, const char* /*name*/) {
  return emitter::checked_part<emitter::own_game, Player>(game);
}

template <class Player>
constexpr auto case_file(auto game) {
  return emitter::checked_part<emitter::own_case_table, Player>(game);
}

}  // namespace dongtan::detail::own_rules
