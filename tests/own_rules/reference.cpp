#include "reference.hpp"

#include <algorithm>
#include <cstddef>

namespace testing {
namespace {

using state = reference::state;
using moves = std::vector<std::pair<int, std::string>>;

char other(char side) { return side == 'X' ? 'O' : 'X'; }

/// A board that answers `#` outside itself.
struct plane {
  std::string cells;
  int width;

  int height() const { return static_cast<int>(cells.size()) / width; }
  char at(int x, int y) const {
    if (x < 0 || y < 0 || x >= width || y >= height()) return '#';
    return cells[static_cast<std::size_t>(y * width + x)];
  }
  plane with(int x, int y, char sign) const {
    plane changed = *this;
    changed.cells[static_cast<std::size_t>(y * width + x)] = sign;
    return changed;
  }

  bool has_run(int length) const {
    for (int cell = 0; cell < width * height(); ++cell) {
      const int x = cell % width;
      const int y = cell / width;
      for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        int run = 0;
        while (at(x, y) != '_' && at(x + run * right, y + run * down) == at(x, y)) ++run;
        if (run >= length) return true;
      }
    }
    return false;
  }
};

/// With two signs, a move's last digit says which.
moves placements(const state& now, const std::string& signs) {
  moves found;
  for (int cell = 0; cell < 9; ++cell) {
    const plane board{now.cells, 3};
    if (board.at(cell % 3, cell / 3) != '_') continue;
    for (int digit = 1; const char sign : signs)
      found.emplace_back(signs.size() == 1 ? cell + 1 : 10 * cell + 10 + digit++,
                         board.with(cell % 3, cell / 3, sign).cells);
  }
  return found;
}

moves pawn_moves(const state& now) {
  const plane board{now.cells, 3};
  moves found;
  for (int cell = 0; cell < 9; ++cell) {
    const int x = cell % 3;
    const int y = cell / 3;
    const int ahead = now.mover == 'X' ? y - 1 : y + 1;
    for (const int to : {x - 1, x, x + 1}) {
      if (board.at(x, y) == now.mover && board.at(to, ahead) == (to == x ? '_' : other(now.mover)))
        found.emplace_back(10 * cell + 3 * ahead + to + 11,
                           board.with(x, y, '_').with(to, ahead, now.mover).cells);
    }
  }
  return found;
}

moves takings(const state& now) {
  moves found;
  for (std::size_t row = 0; row < 3; ++row) {
    const auto heap = static_cast<std::size_t>(std::ranges::count(now.cells.substr(5 * row, 5), 'I'));
    for (std::size_t taken = 1; taken <= heap; ++taken)
      found.emplace_back(10 * row + 10 + taken,
                         std::string{now.cells}.replace(5 * row + heap - taken, taken, taken, '_'));
  }
  return found;
}

moves drops(const state& now, int width) {
  const plane board{now.cells, width};
  moves found;
  for (int x = 0; x < width; ++x) {
    for (int y = 0; y < board.height(); ++y)
      if (board.at(x, y) == '_' && board.at(x, y + 1) != '_')
        found.emplace_back(x + 1, board.with(x, y, now.mover).cells);
  }
  return found;
}

}  // namespace

reference::reference(const std::string& name) : start{"_________"} {
  const auto by_run = [this](int length, int sign) {
    return [=, this](const state& now) -> std::optional<int> {
      if (plane{now.cells, width}.has_run(length)) return sign;
      return now.cells.find('_') == std::string::npos ? std::optional{0} : std::nullopt;
    };
  };
  ending_ = by_run(3, -1);
  if (name.starts_with("tic_tac_toe")) {
    moves_ = [](const state& now) { return placements(now, {now.mover}); };
  } else if (name == "wild_tic_tac_toe") {
    moves_ = [](const state& now) { return placements(now, "XO"); };
  } else if (name == "notakto") {
    moves_ = [](const state& now) { return placements(now, "X"); };
    ending_ = by_run(3, 1);
  } else if (name == "hexapawn") {
    start = {"OOO___XXX"};
    moves_ = pawn_moves;
    ending_ = [](const state& now) {
      const bool has_crossed = now.cells.find('X') < 3 || now.cells.find('O', 6) != std::string::npos;
      return has_crossed ? std::optional{-1} : std::nullopt;
    };
  } else if (name == "nim") {
    width = 5;
    start = {"III__IIII_IIIII"};
    moves_ = takings;
    ending_ = [](const state& /*now*/) { return std::optional<int>{}; };
  } else if (name.starts_with("connect_four")) {
    width = name == "connect_four" ? 4 : 3;
    start = {std::string(static_cast<std::size_t>(4 * width), '_')};
    moves_ = [this](const state& now) { return drops(now, width); };
    ending_ = by_run(4, -1);
  }
  solve(start);
}

const reference::solution& reference::solve(const state& now) {
  if (const auto known = positions.find(now); known != positions.end()) return known->second;
  const std::optional<int> over = ending_(now);
  solution found{{over.value_or(-1), 0}, {}, {}};
  const auto rank = [](value end) { return end.sign * (1000 - end.moves); };
  for (const auto& [move, cells] : over ? moves{} : moves_(now)) {
    found.moves.emplace_back(move, state{cells, other(now.mover)});
    const value reply = solve(found.moves.back().second).end;
    const value through{-reply.sign, reply.sign == 0 ? 0 : reply.moves + 1};
    if (rank(through) > rank(found.end)) {
      found.end = through;
      found.optimal.clear();
    }
    if (through == found.end) found.optimal.push_back(move);
  }
  return positions[now] = found;
}

}  // namespace testing
