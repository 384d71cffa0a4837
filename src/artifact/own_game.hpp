#pragma once

// The two files of `dongtan_add_game` with a HEADER. The compiler holds the solved graph and the AI's
// choices, and the writer spells them out when it runs.

#include <cstdio>
#include <cstdlib>

#include <dongtan/own_rules/program/case_table.hpp>
#include <dongtan/own_rules/program/written_game.hpp>
#include <dongtan/rules.hpp>

namespace dongtan::detail::own_rules {

template <class GameWithAi>
struct whole_game {
  const char* name;
};

template <class GameWithAi>
struct case_table {};

// Inside templates, so that a player with a mistake gives no second error here.
template <class Player>
constexpr auto game_file(auto game, const char* name) {
  return whole_game<decltype(program::with_checked_ai<Player, program::asked::where_it_moves>(game))>{name};
}

template <class Player>
constexpr auto case_file(auto game) {
  return case_table<decltype(program::with_checked_ai<Player, program::asked::everywhere>(game))>{};
}

inline void print(const program::text& message, std::FILE* stream) {
  std::fwrite(message.whole().bytes, 1, static_cast<std::size_t>(message.size()), stream);
  std::fflush(stream);
}

template <class GameWithAi>
void for_each_piece(whole_game<GameWithAi> game, auto& visit) {
  const program::written_game<GameWithAi> written{game.name};
  print(written.summary, stdout);
  print(written.refusal, stderr);
  if (written.refusal.size() > 0) std::exit(EXIT_FAILURE);
  visit(written.file.whole());
}

template <class GameWithAi>
void for_each_piece(case_table<GameWithAi> /*file*/, auto& visit) {
  program::for_each_case_line(GameWithAi{}, visit);
}

}  // namespace dongtan::detail::own_rules
