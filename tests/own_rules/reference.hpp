#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace testing {

/// A solver of its own, on strings and by value iteration. It shares no code with the library.
class reference {
 public:
  struct state {
    /// Row by row, with nothing between the rows.
    std::string cells;
    char mover = 'X';
    auto operator<=>(const state&) const = default;
  };
  /// In the order in which the rules offer them.
  using move_list = std::vector<std::pair<int, state>>;

  struct rules {
    state start;
    std::function<move_list(const state&)> moves;
    /// The `sign` of a game that is over.
    std::function<std::optional<int>(const state&)> ending;
    /// As the program prints it, with a newline after each row.
    std::function<std::string(const state&)> picture;
    /// Of a finished position, without a newline.
    std::function<std::string(const state&)> explanation = nullptr;
    /// Of X and of O, as the program prints them.
    std::map<char, std::string> titles{{'X', "X"}, {'O', "O"}};
  };

  /// For the side to move: 1 a win, 0 a draw, -1 a loss; and after how many moves a win or loss comes.
  struct value {
    int sign = 0;
    int moves = 0;
    bool operator==(const value&) const = default;
  };

  struct solution {
    value end;
    move_list moves;
    /// What each of them is worth.
    std::vector<value> worth;
    std::vector<int> optimal;
    /// The game is over only because there is no move.
    bool is_stuck = false;

    /// Throws if it is none of `moves`.
    const state& after(int move) const;
  };

  /// Solves the game of that name in reference_games.cpp.
  explicit reference(const std::string& name);

  rules game;
  std::map<state, solution> positions;
};

/// The games of src/games and tangles.hpp, written a second time.
reference::rules reference_rules(const std::string& name);

}  // namespace testing
