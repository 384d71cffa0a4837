#pragma once

// The two files of `dongtan_add_game` with a HEADER. The compiler holds the solved graph and the AI's
// choices, and the writer spells them out when it runs.

#include <cstdio>
#include <cstdlib>

#include <dongtan/own_rules/program/case_table.hpp>
#include <dongtan/own_rules/program/game_program.hpp>
#include <dongtan/rules.hpp>
#include <dongtan/umm/assembly/assembler.hpp>

namespace dongtan::detail::own_rules {

template <class Opponent>
struct whole_game {
  const char* name;
};

template <class Opponent>
struct case_table {};

// Inside templates, so that a player with a mistake gives no second error here.
template <class Player>
constexpr auto game_file(auto game, const char* name) {
  return whole_game<decltype(program::checked_opponent<Player, program::asked::where_it_moves>(game))>{name};
}

template <class Player>
constexpr auto case_file(auto game) {
  return case_table<decltype(program::checked_opponent<Player, program::asked::everywhere>(game))>{};
}

/// Such as "5,390".
inline support::short_text<16> with_commas(int number) {
  if (number < 1000) return support::short_text<16>{}.put_number(number);
  auto text = with_commas(number / 1000) += ',';
  return text.put_number(number / 100 % 10).put_number(number / 10 % 10).put_number(number % 10);
}

/// Such as "tapatan: 5,390 positions; X wins in 9, starting with 5; 412 KB".
inline void print_summary(const char* name, const auto& graph, int bytes) {
  const outcome end = graph.value(1);
  std::printf("%s: %s position%s; ", name, with_commas(graph.count).data(), graph.count == 1 ? "" : "s");
  if (end == draw) {
    std::printf("a draw");
  } else {
    std::printf("%c wins in %s", end.result == result::win ? 'X' : 'O', with_commas(end.moves).data());
  }
  if (end.result != result::loss && !graph.is_finished(1))
    std::printf(", starting with %d", graph.move_of(graph.best_edge(1)));
  std::printf("; %s KB\n", with_commas((bytes + 500) / 1000).data());
}

[[noreturn]] inline void refuse_size(const char* name) {
  std::fprintf(stderr, "dongtan: %s is solved, but its file would be past the limit of 32 MiB\n", name);
  std::exit(EXIT_FAILURE);
}

template <class Opponent>
void for_each_piece(whole_game<Opponent> file, auto& visit) {
  using rules = typename Opponent::rules;
  constexpr const auto& graph = Opponent::graph;
  const program::blocks<graph> played{Opponent::edge_in};
  if (played.player_moves > program::most_player_moves) refuse_size(file.name);

  program::pictures drawn{graph.count};
  for (const int position : played.positions) {
    const auto now = access::grid_of<typename rules::grid>(graph.positions.keys[position]);
    if (const char* const fault = drawn.add(position, program::picture_of<rules>(now))) {
      std::fprintf(stderr, "dongtan: %s: `show` gives a bad picture of %s: %s\n", file.name,
                   now.text().data(), fault);
      std::exit(EXIT_FAILURE);
    }
  }

  program::text text;
  assembly::assemble_into(text, program::game_program{played, drawn, about_of<rules>()}.whole());
  if (text.is_too_long()) refuse_size(file.name);
  visit(text.whole());
  print_summary(file.name, graph, text.whole().size);
}

template <class Opponent>
void for_each_piece(case_table<Opponent> /*file*/, auto& visit) {
  program::for_each_case_line(Opponent{}, visit);
}

}  // namespace dongtan::detail::own_rules
