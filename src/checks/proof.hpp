#pragma once

#include <utility>

#include <dongtan/k_in_a_row/programs/compact_game.hpp>
#include <dongtan/umm/execution/transcript.hpp>

// Runs the logic of a compact game inside the compiler.

namespace dongtan::detail::checks {

using namespace k_in_a_row;

/// Where a compact game's decision logic starts and ends, and where it keeps what it needs.
struct logic_map {
  int think;
  int moved;
  int verdict;
  int cells[max_cells];
};

template <spec Game>
constexpr logic_map map_logic() {
  using namespace umm::literals;
  const auto listed = assembly::list(programs::compact_source<Game>{});
  const assembly::linker linked{listed};
  logic_map map{linked.line_number(listed.symbol_of("think"_label)),
                linked.line_number(listed.symbol_of(programs::moved)),
                linked.variable_number(listed.symbol_of(programs::verdict)),
                {}};
  for (int at = 0; at < Game.cells(); ++at) {
    map.cells[at] =
        linked.variable_number(listed.symbol_of(programs::cell[programs::book_ai_of<Game>.slot(at)]));
  }
  return map;
}

template <spec Game>
inline constexpr logic_map logic_map_of = map_logic<Game>();

/// Whether the logic changes just the cell of the decision, and knows if that ends the game.
constexpr bool logic_decides(const spec& game, const logic_map& map, umm::machine& running,
                             learn::decision wanted) {
  const learn::stones position = learn::position_of(wanted);
  for (int at = 0; at < game.cells(); ++at) running.variable(map.cells[at]) = learn::holder_of(position, at);
  running.go_to(map.think);
  umm::scripted_console unused;
  if (running.run(unused, umm::unlimited_steps, map.moved) != umm::status::running) return false;

  const learn::stones after{position.mine | 1U << learn::move_of(wanted), position.theirs};
  for (int at = 0; at < game.cells(); ++at) {
    if (running.variable(map.cells[at]) != learn::holder_of(after, at)) return false;
  }
  return (running.variable(map.verdict) != programs::undecided) == learn::completes_line(wanted);
}

inline constexpr int positions_in_batch = 128;

template <spec Game>
constexpr bool batch_holds(int batch) {
  const umm::parse_result parsed = umm::parse(programs::compact_text_of<Game>);
  umm::machine running{parsed.program};
  for (int at = batch * positions_in_batch;
       at < (batch + 1) * positions_in_batch && at < programs::strategy_of<Game>.size; ++at) {
    if (!logic_decides(Game, logic_map_of<Game>, running, programs::strategy_of<Game>.decisions[at]))
      return false;
  }
  return true;
}

/// Each batch is a constant of its own, and so has its own budget.
template <spec Game, int Batch>
inline constexpr bool batch_holds_for = batch_holds<Game>(Batch);

/// Whether the text of a compact game makes the solver's move in every position that it can meet.
template <spec Game>
constexpr bool makes_every_move() {
  return []<int... Batch>(std::integer_sequence<int, Batch...>) {
    return (batch_holds_for<Game, Batch> && ...);
  }(std::make_integer_sequence<int, (programs::strategy_of<Game>.size - 1) / positions_in_batch + 1>{});
}

}  // namespace dongtan::detail::checks
