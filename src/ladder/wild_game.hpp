#pragma once

// What one_evaluation and in_stages share: a game's rules, written plainly, and a breadth-first search for
// its positions. The game is wild tic-tac-toe: each player may place X or O, and any line ends it.

/// A position is a number in base 3, with a digit for each cell: 0 if it is empty, 1 for X and 2 for O.
inline constexpr int weights[] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
inline constexpr int board_count = 19'683;

inline constexpr int lines[][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                   {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

/// By reference, because GCC remembers calls that take only values, and would skip part of the work.
constexpr int mark_at(const int& position, int cell) { return position / weights[cell] % 3; }

constexpr bool has_line(const int& position) {
  for (int mark = 1; mark <= 2; ++mark) {
    for (const auto& [first, second, third] : lines) {
      const int marks[] = {mark_at(position, first), mark_at(position, second), mark_at(position, third)};
      if (marks[0] == mark && marks[1] == mark && marks[2] == mark) return true;
    }
  }
  return false;
}

constexpr void for_each_move(int position, auto visit) {
  if (has_line(position)) return;
  for (int cell = 0; cell < 9; ++cell) {
    if (mark_at(position, cell) != 0) continue;
    for (int mark = 1; mark <= 2; ++mark) visit(position + mark * weights[cell]);
  }
}

/// The whole state of the search, so that a copy can carry on from where the original stopped.
struct exploration {
  int positions[board_count]{0};
  bool is_found[board_count]{true};
  int found = 1;
  int expanded = 0;

  constexpr bool is_finished() const { return expanded == found; }
};

/// Expands up to `count` more positions: plays each of their moves, and lists the positions that are new.
constexpr exploration expand(exploration search, int count) {
  for (; count > 0 && !search.is_finished(); --count) {
    for_each_move(search.positions[search.expanded++], [&](int next) {
      if (search.is_found[next]) return;
      search.is_found[next] = true;
      search.positions[search.found++] = next;
    });
  }
  return search;
}
