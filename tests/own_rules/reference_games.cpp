#include <algorithm>
#include <cstddef>
#include <stdexcept>

#include "reference.hpp"
#include "tangles.hpp"

namespace testing {
namespace {

using state = reference::state;
using moves = reference::move_list;
using verdict = std::optional<int>;

char other(char side) { return side == 'X' ? 'O' : 'X'; }

state passing(const state& now, const std::string& cells) { return {cells, other(now.mover)}; }

int sign_of(long long number) { return int{number > 0} - int{number < 0}; }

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
                         passing(now, board.with(cell % 3, cell / 3, sign).cells));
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
                           passing(now, board.with(x, y, '_').with(to, ahead, now.mover).cells));
    }
  }
  return found;
}

moves takings(const state& now) {
  moves found;
  for (std::size_t row = 0; row < 3; ++row) {
    const auto heap = static_cast<std::size_t>(std::ranges::count(now.cells.substr(5 * row, 5), 'I'));
    for (std::size_t taken = 1; taken <= heap; ++taken)
      found.emplace_back(10 * row + 10 + taken, passing(now, std::string{now.cells}.replace(
                                                                 5 * row + heap - taken, taken, taken, '_')));
  }
  return found;
}

moves drops(const state& now, int width) {
  const plane board{now.cells, width};
  moves found;
  for (int x = 0; x < width; ++x) {
    for (int y = 0; y < board.height(); ++y)
      if (board.at(x, y) == '_' && board.at(x, y + 1) != '_')
        found.emplace_back(x + 1, passing(now, board.with(x, y, now.mover).cells));
  }
  return found;
}

moves tapatan_moves(const state& now) {
  if (std::ranges::count(now.cells, now.mover) < 3) return placements(now, {now.mover});
  moves found;
  for (std::size_t from = 0; from < 9; ++from) {
    for (std::size_t to = 0; to < 9; ++to) {
      const auto apart = [](std::size_t one, std::size_t two) {
        return std::max(one, two) - std::min(one, two);
      };
      const bool is_joined = apart(from % 3, to % 3) + apart(from / 3, to / 3) == 1 || from == 4 || to == 4;
      if (!is_joined || now.cells[from] != now.mover || now.cells[to] != '_') continue;
      found.emplace_back(10 * from + to + 11, passing(now, now.cells));
      std::swap(found.back().second.cells[from], found.back().second.cells[to]);
    }
  }
  return found;
}

/// By the patterns that a move rewrites. A move's number is the cell that the animal leaves.
moves hops(const state& now) {
  const std::string animal = now.mover == 'X' ? "T" : "F";
  moves found;
  for (const std::string before : {"T_", "TF_", "_F", "_TF"}) {
    if (before.starts_with('T') != (now.mover == 'X')) continue;
    for (auto at = now.cells.find(before); at != std::string::npos; at = now.cells.find(before, at + 1)) {
      std::string cells = now.cells;
      std::swap(cells[at], cells[at + before.size() - 1]);
      found.emplace_back(at + before.find(animal) + 1, passing(now, cells));
    }
  }
  std::ranges::sort(found);
  return found;
}

moves gonu_moves(const state& now) {
  const std::size_t to = now.cells.find('_');
  moves found;
  for (std::size_t from = 0; from < 5; ++from) {
    const std::size_t pair = 10 * std::min(from, to) + std::max(from, to);
    const bool is_joined = from == 2 || to == 2 || pair == 1 || pair == 3 || pair == 34;
    if (!is_joined || now.cells[from] != now.mover || (from == 1 && now.cells[5] == '*')) continue;
    found.emplace_back(from + 1, passing(now, now.cells.substr(0, 5) + '_'));
    std::swap(found.back().second.cells[from], found.back().second.cells[to]);
  }
  return found;
}

/// The 5×5 points of a sheet of Dots and Boxes, whose odd ones are the edges.
plane sheet_of(const std::string& cells) {
  plane sheet{std::string(25, '+'), 5};
  for (std::size_t edge = 0; edge < 12; ++edge)
    sheet.cells[2 * edge + 1] = cells[edge] == '_' ? '.' : "-|"[(2 * edge + 1) / 5 % 2];
  for (std::size_t box = 0; box < 4; ++box)
    sheet.cells[6 + box % 2 * 2 + box / 2 * 10] = cells[12 + box] == '_' ? ' ' : cells[12 + box];
  return sheet;
}

moves edge_moves(const state& now) {
  moves found;
  for (std::size_t edge = 0; edge < 12; ++edge) {
    if (now.cells[edge] != '_') continue;
    state next = passing(now, now.cells);
    next.cells[edge] = '#';
    const plane sheet = sheet_of(next.cells);
    for (int box = 0; box < 4; ++box) {
      const int x = 1 + box % 2 * 2;
      const int y = 1 + box / 2 * 2;
      if (std::string{sheet.at(x, y), sheet.at(x - 1, y), sheet.at(x + 1, y), sheet.at(x, y - 1),
                      sheet.at(x, y + 1)} == " ||--")
        next.mover = next.cells[static_cast<std::size_t>(box) + 12] = now.mover;
    }
    found.emplace_back(edge + 1, next);
  }
  return found;
}

/// The seeds of Kalah, from the mover's first pit on: 3 is its store, and 7 the other's.
std::vector<int> seeds_of(const state& now) {
  std::vector<int> seeds;
  for (const char sign : now.cells) seeds.push_back(std::stoi(std::string{sign}, nullptr, 16));
  if (now.mover == 'O') std::ranges::rotate(seeds, seeds.begin() + 4);
  return seeds;
}

moves sowings(const state& now) {
  moves found;
  for (std::size_t pit = 0; pit < 3; ++pit) {
    std::vector<int> seeds = seeds_of(now);
    std::size_t last = pit;
    if (seeds[pit] == 0) continue;
    for (int hand = std::exchange(seeds[pit], 0); hand > 0; --hand) ++seeds[last = (last + 1) % 7];
    if (last < 3 && seeds[last] == 1)
      seeds[3] += std::exchange(seeds[last], 0) + std::exchange(seeds[6 - last], 0);
    if (now.mover == 'O') std::ranges::rotate(seeds, seeds.begin() + 4);
    state next{"", last == 3 ? now.mover : other(now.mover)};
    for (const int count : seeds) next.cells += "0123456789ABC"[count];
    found.emplace_back(pit + 1, next);
  }
  return found;
}

verdict kalah_ending(const state& now) {
  const std::vector<int> seeds = seeds_of(now);
  const int mine = seeds[0] + seeds[1] + seeds[2];
  const int theirs = seeds[4] + seeds[5] + seeds[6];
  return mine * theirs == 0 ? verdict{sign_of(mine + seeds[3] - theirs - seeds[7])} : std::nullopt;
}

moves vanishing_moves(const state& now) {
  moves found;
  for (std::size_t cell = 0; cell < 9; ++cell) {
    if (now.cells[cell] != '_') continue;
    std::string history = now.cells.substr(9);
    const std::size_t own = now.mover == 'X' ? 0 : 3;
    history.insert(own + 3, std::to_string(cell + 1)).erase(own, 1);
    std::string board(9, '_');
    for (std::size_t at = 0; at < 6; ++at)
      if (history[at] != '_') board[static_cast<std::size_t>(history[at] - '1')] = "XO"[at / 3];
    found.emplace_back(cell + 1, passing(now, board + history));
  }
  return found;
}

std::string spaced(const std::string& cells, int width) {
  std::string text;
  for (int cell = 0; const char each : cells) text += {each, ++cell % width == 0 ? '\n' : ' '};
  return text;
}

std::string vanishing_picture(const state& now) {
  std::string board = now.cells.substr(0, 9);
  for (const char oldest : {now.cells[9], now.cells[12]})
    if (oldest != '_') board[static_cast<std::size_t>(oldest - '1')] += 'a' - 'A';
  return spaced(board, 3);
}

verdict never(const state& /*now*/) { return {}; }

/// A game that a run of `length` equal marks ends with `sign`, and a full board with a draw.
reference::rules run_game(int width, int height, int length, int sign, auto moves_in) {
  const auto cells = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
  const auto ending = [=](const state& now) -> verdict {
    if (plane{now.cells.substr(0, cells), width}.has_run(length)) return sign;
    return now.cells.find('_') == std::string::npos ? verdict{0} : std::nullopt;
  };
  return {{std::string(cells, '_')}, moves_in, ending, [=](const state& now) {
            return spaced(now.cells, width);
          }};
}

reference::rules tangled_rules(bool is_scattered) {
  const auto place_of = [](const state& now) { return std::stoi(now.cells); };
  const auto moves_in = [=](const state& now) {
    moves found;
    for_each_arrow(place_of(now), now.mover, [&](int move, int place, char mover) {
      found.emplace_back(is_scattered ? scattered(move, place_of(now)) : move,
                         state{std::to_string(1000 + place).substr(1), mover});
    });
    return found;
  };
  const auto picture = [=](const state& now) {
    std::string text = scribble(place_of(now));
    if (!text.ends_with('\n')) text += '\n';
    for (std::size_t at = 0; at < text.size(); ++at)
      if (text[at] == '\n' && (at == 0 || text[at - 1] == '\n')) text.insert(at, " ");
    return text;
  };
  return {
      {"000", 'O'}, moves_in, [=](const state& now) { return end_of(place_of(now), now.mover); }, picture};
}

reference::rules bare_rules(const std::string& name) {
  if (name.starts_with("tic_tac_toe"))
    return run_game(3, 3, 3, -1, [](const state& now) { return placements(now, {now.mover}); });
  if (name == "wild_tic_tac_toe")
    return run_game(3, 3, 3, -1, [](const state& now) { return placements(now, "XO"); });
  if (name == "notakto") return run_game(3, 3, 3, 1, [](const state& now) { return placements(now, "X"); });
  if (name == "tapatan") return run_game(3, 3, 3, -1, tapatan_moves);
  if (name.starts_with("connect_four")) {
    const int width = name == "connect_four" ? 4 : 3;
    return run_game(width, 4, 4, -1, [=](const state& now) { return drops(now, width); });
  }
  if (name == "infinite_tic_tac_toe")
    return {{std::string(15, '_')},
            vanishing_moves,
            run_game(3, 3, 3, -1, vanishing_moves).ending,
            vanishing_picture};
  if (name == "hexapawn") {
    const auto ending = [](const state& now) {
      const bool has_crossed = now.cells.find('X') < 3 || now.cells.find('O', 6) != std::string::npos;
      return has_crossed ? verdict{-1} : std::nullopt;
    };
    return {{"OOO___XXX"}, pawn_moves, ending, [](const state& now) { return spaced(now.cells, 3); }};
  }
  if (name == "nim")
    return {{"III__IIII_IIIII"}, takings, never, [](const state& now) { return spaced(now.cells, 5); }};
  if (name == "toads_and_frogs")
    return {{"TT___FF"}, hops, never, [](const state& now) { return spaced(now.cells, 7); }};
  if (name == "gonu") {
    return {{"XX_OO*"}, gonu_moves, never, [](const state& now) {
              const std::string& at = now.cells;
              return at[0] + std::string{" - - - "} + at[1] + "\n| \\   /\n|   " + at[2] + "\n| /   \\\n" +
                     at[3] + " - - - " + at[4] + "\n";
            }};
  }
  if (name == "dots_and_boxes") {
    const auto ending = [](const state& now) {
      const auto lead =
          std::ranges::count(now.cells, now.mover) - std::ranges::count(now.cells, other(now.mover));
      return now.cells.find('_') == std::string::npos ? verdict{sign_of(lead)} : std::nullopt;
    };
    return {{std::string(16, '_')}, edge_moves, ending, [](const state& now) {
              return spaced(sheet_of(now.cells).cells, 5);
            }};
  }
  if (name == "kalah") {
    return {{"22202220"}, sowings, kalah_ending, [](const state& now) {
              const std::string& at = now.cells;
              return "  " + spaced({at[6], at[5], at[4]}, 3) + spaced({at[7], ' ', ' ', ' ', at[3]}, 5) +
                     "  " + spaced(at.substr(0, 3), 3);
            }};
  }
  if (name.ends_with("tangles")) return tangled_rules(name != "tangles");
  throw std::runtime_error{"no reference for " + name};
}

/// `end` is what the game's `ending` says.
std::string explanation_in(const std::string& name, const state& now, verdict end) {
  const auto count = [&](char sign) { return std::ranges::count(now.cells, sign); };
  if (name.ends_with("tangles")) return remark(std::stoi(now.cells));
  if (name == "nim") return "The last move took the last stick.";
  if (name == "toads_and_frogs") return "움직일 수 있는 말이 없습니다.";
  if (name == "gonu") return "Neither of the loser's stones is next to the free point.";
  if (name == "dots_and_boxes")
    return "X has " + std::to_string(count('X')) + " of the boxes and O has " +
           std::to_string(4 - count('X')) + ".";
  if (name == "kalah") {
    const std::vector<int> seeds = seeds_of({now.cells, 'X'});
    const int bottom = seeds[0] + seeds[1] + seeds[2] + seeds[3];
    return "One row is empty. Counting pits and store, Bottom has " + std::to_string(bottom) +
           " and Top has " + std::to_string(12 - bottom) + ".";
  }
  if (name == "hexapawn") {
    if (end) return "A pawn reached the far row.";
    return count('X') * count('O') == 0 ? "The last pawn of one side was captured."
                                        : "One side's pawns are all blocked.";
  }
  if (!end) return "One side's stones are all blocked.";
  if (*end == 0) return "The board is full.";
  if (name == "wild_tic_tac_toe")
    return count('_') % 2 == 0 ? "The first player made three in a row."
                               : "The second player made three in a row.";
  return name.starts_with("connect_four") ? "The last move made four in a row."
                                          : "The last move made three in a row.";
}

}  // namespace

reference::rules reference_rules(const std::string& name) {
  reference::rules game = bare_rules(name);
  game.explanation = [name, ending = game.ending](const state& now) {
    return explanation_in(name, now, ending(now));
  };
  if (name == "notakto" || name == "nim" || name == "wild_tic_tac_toe")
    game.titles = {{'X', "X (First player)"}, {'O', "O (Second player)"}};
  if (name == "toads_and_frogs") game.titles = {{'X', "X (두꺼비)"}, {'O', "O (개구리)"}};
  if (name == "kalah") game.titles = {{'X', "X (Bottom)"}, {'O', "O (Top)"}};
  if (name.ends_with("tangles")) game.titles = {{'X', "X (Fox)"}, {'O', "O ((O) wins)"}};
  return game;
}

}  // namespace testing
