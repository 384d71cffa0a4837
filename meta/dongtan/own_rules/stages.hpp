#pragma once

#include <type_traits>
#include <utility>

#include <dongtan/own_rules/retrograde.hpp>
#include <dongtan/own_rules/solved_graph.hpp>
#include <dongtan/support/lifted_limits.hpp>

// Staged evaluation. The compiler limits the work in one constant, but not the number of constants, and to
// copy a constant costs it one step. So each stage is a copy of the one before it, with some more work done.
// Each keeps its memory, so a game past `most::positions_by_default` needs larger stages, and lifted limits.

namespace dongtan::detail::own_rules {

/// A small stage allows the rules about 1,000 of Clang's steps for each position, and 60 for each move.
constexpr int exploring_budget(bool is_large) { return is_large ? 400'000 : 16'000; }
constexpr int solving_budget(bool is_large) { return is_large ? 900'000 : 100'000; }

struct progress {
  bool is_over, is_large;
};

/// The graph so far. A stage holds only its own edges, and the rest of the page on which they start.
template <class Rules, int Budget>
struct exploration_stage {
  static constexpr int room = page_size + Budget + most::moves_in_a_position;

  exploration<Rules> graph;
  int first_page = 0;
  pages<departure, room> departures;
  pages<arrival, room> arrivals;

  constexpr exploration_stage() = default;

  template <int EarlierBudget>
  constexpr explicit exploration_stage(const exploration_stage<Rules, EarlierBudget>* earlier)
      : graph{earlier->graph}, first_page{graph.edge_count / page_size} {
    departures.at[0] = earlier->departures.at[first_page - earlier->first_page];
    arrivals.at[0] = earlier->arrivals.at[first_page - earlier->first_page];
    graph.explore(Budget, *this);
  }

  constexpr progress made() const { return {graph.is_over(), graph.is_large()}; }
  /// Whether the graph is complete, and fit to be solved.
  constexpr bool is_whole() const {
    return graph.is_over() && graph.mistake.kind == bad_move::none && !graph.is_too_large();
  }
};

/// Stage `N` of the exploration. The compiler quotes this name if the rules take more steps than it allows.
template <class Rules, int N>
inline constexpr auto if_out_of_steps_use_dongtan_lift_limits =
    exploration_stage<Rules, exploring_budget(
                                 if_out_of_steps_use_dongtan_lift_limits<Rules, N - 1>.graph.is_large())>{
        &if_out_of_steps_use_dongtan_lift_limits<Rules, N - 1>};

template <class Rules>
inline constexpr exploration_stage<Rules, 0> if_out_of_steps_use_dongtan_lift_limits<Rules, 0>{};

template <class Rules, int Number>
inline constexpr const auto& explored = if_out_of_steps_use_dongtan_lift_limits<Rules, Number>;

template <class Rules, bool IsLarge>
concept may_go_on = (!IsLarge) || support::limits_are_lifted<Rules>;

/// How far the exploration has come, as a type. If the rules themselves fail in a stage there is no such
/// type, so the compiler stops, and reports no false errors from later stages.
template <class Rules, int Number = 0, progress Made = progress{}>
struct reached {
  /// Whether this stage visits the last position, or shows that it cannot be done.
  static constexpr bool is_last = Made.is_over || !may_go_on<Rules, Made.is_large>;
};

/// The number of the last stage, as a type.
template <class Rules, int N, progress Made>
constexpr auto last_stage(reached<Rules, N, Made> /*stage*/) {
  if constexpr (reached<Rules, N, Made>::is_last) {
    return std::integral_constant<int, N>{};
  } else {
    return last_stage(reached<Rules, N + 1, if_out_of_steps_use_dongtan_lift_limits<Rules, N + 1>.made()>{});
  }
}

/// The pages that `part` picks from each stage, as one array.
template <class Word, class Rules, int... Number>
constexpr auto join_pages(std::integer_sequence<int, Number...> /*stages*/, auto part) {
  pages<Word, explored<Rules, sizeof...(Number) - 1>.graph.edge_count> all;
  const auto copy = [&](const auto& stage) {
    for (int page = stage.first_page; page <= stage.graph.edge_count / page_size; ++page)
      all.at[page] = part(stage).at[page - stage.first_page];
  };
  (copy(explored<Rules, Number>), ...);
  return all;
}

template <class Rules, int Last>
inline constexpr auto arrivals_of = join_pages<arrival, Rules>(
    std::make_integer_sequence<int, Last + 1>{}, [](const auto& stage) -> auto& { return stage.arrivals; });

/// The analysis of the graph that ends in exploration stage `Last`.
template <class Rules, int Last>
using analysis = retrograde<explored<Rules, Last>, arrivals_of<Rules, Last>>;

template <class Rules, int Last, int Number>
inline constexpr analysis<Rules, Last> analysed{analysed<Rules, Last, Number - 1>,
                                                solving_budget(explored<Rules, Last>.graph.is_large())};

template <class Rules, int Last>
inline constexpr analysis<Rules, Last> analysed<Rules, Last, 0>{};

template <class Rules, int Last, int Number = 0>
constexpr const auto& final_scores() {
  if constexpr (analysed<Rules, Last, Number>.is_over()) {
    return analysed<Rules, Last, Number>.scores;
  } else {
    return final_scores<Rules, Last, Number + 1>();
  }
}

template <class Rules, int Last>
inline constexpr solved_graph<explored<Rules, Last>.graph.positions.count,
                              explored<Rules, Last>.graph.edge_count>
    solved_graph_of{
        explored<Rules, Last>.graph, final_scores<Rules, Last>(),
        join_pages<departure, Rules>(std::make_integer_sequence<int, Last + 1>{},
                                     [](const auto& stage) -> auto& { return stage.departures; })};

}  // namespace dongtan::detail::own_rules
