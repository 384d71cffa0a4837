#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace testing {

/// The example games written a second time, on strings, with a solver of their own. It shares no code with
/// the library or with src/games.
class reference {
 public:
  struct state {
    /// Row by row, with nothing between the rows.
    std::string cells;
    char mover = 'X';
    auto operator<=>(const state&) const = default;
  };

  /// For the side to move: 1 a win, 0 a draw, -1 a loss; and after how many moves a win or loss comes.
  struct value {
    int sign = 0;
    int moves = 0;
    bool operator==(const value&) const = default;
  };

  struct solution {
    value end;
    /// In the order in which the example offers them.
    std::vector<std::pair<int, state>> moves;
    std::vector<int> optimal;
  };

  /// Solves the example of that name.
  explicit reference(const std::string& name);

  int width = 3;
  state start;
  std::map<state, solution> positions;

 private:
  const solution& solve(const state& now);

  std::function<std::vector<std::pair<int, std::string>>(const state&)> moves_;
  std::function<std::optional<int>(const state&)> ending_;
};

}  // namespace testing
