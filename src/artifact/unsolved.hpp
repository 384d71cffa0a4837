#pragma once

// The constants of `dongtan_add_game` with a HEADER. They only name the rules, so that the game is solved
// stage by stage, when its file is asked for.

#include "own_game.hpp"
#include "stage_by_stage.hpp"

namespace dongtan::detail::artifact {

/// `file_of` maps `solved<Rules>` to one of the files of own_game.hpp.
template <class Rules, class FileOf>
struct unsolved {
  FileOf file_of;
};

template <class Player, class Rules>
constexpr auto game_of(int Rules::* /*rules*/, const char* name) {
  const auto file_of = [name](auto game) { return own_rules::game_file<Player>(game, name); };
  return unsolved<Rules, decltype(file_of)>{file_of};
}

template <class Player, class Rules>
constexpr auto case_table_of(int Rules::* /*rules*/) {
  const auto file_of = [](auto game) { return own_rules::case_file<Player>(game); };
  return unsolved<Rules, decltype(file_of)>{file_of};
}

template <class Rules, class FileOf>
void for_each_piece(unsolved<Rules, FileOf> file, auto& visit) {
  solve_stage_by_stage(own_rules::checked_members<Rules>::start,
                       [&](auto game) { for_each_piece(file.file_of(game), visit); });
}

}  // namespace dongtan::detail::artifact
