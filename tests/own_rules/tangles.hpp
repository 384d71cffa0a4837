#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>

#include <dongtan/rules.hpp>

// Ninety seeded random graphs of ten places, with cycles, self-loops, extra turns, dead ends and several
// moves to one position. Place 0 has a move into each graph, so one game holds them all.
// Each position's moves are numbered from 1.

namespace testing {

inline constexpr int graph_count = 90;

/// A number below `count` that depends on nothing but the arguments: the finaliser of SplitMix64.
constexpr int drawn_from(int count, int place, char mover, int which) {
  auto bits = 0x9E3779B97F4A7C15ULL * static_cast<unsigned>((place * 128 + mover) * 64 + which);
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return static_cast<int>((bits ^ bits >> 31) % static_cast<unsigned>(count));
}

/// 1, 0 or -1 if the game is over.
constexpr std::optional<int> end_of(int place, char mover) {
  const int lot = drawn_from(30, place, mover, 0);
  return place != 0 && lot < 3 ? std::optional{lot - 1} : std::nullopt;
}

/// Calls `visit(move, place, mover)`. A third of the graphs have no extra turn, and a third mostly those.
constexpr void for_each_arrow(int place, char mover, auto visit) {
  if (place == 0) {
    for (int graph = 1; graph <= graph_count; ++graph) visit(graph, 10 * graph, "XO"[graph % 2]);
    return;
  }
  const int graph = place / 10;
  for (int arrow = (drawn_from(13, place, mover, 1) + 3) / 4; arrow > 0; --arrow) {
    const bool moves_again = drawn_from(5, place, mover, 10 + arrow) < 2 * (graph % 3);
    visit(arrow, 10 * graph + drawn_from(10, place, mover, 30 + arrow),
          moves_again == (mover == 'X') ? 'X' : 'O');
  }
}

/// Any number of rows of any length, empty ones too.
inline std::string scribble(int place) {
  std::string picture;
  for (int at = drawn_from(9, place, ' ', 0); at > 0; --at)
    picture += "\n\n #~a"[drawn_from(6, place, ' ', at)];
  return picture;
}

/// Another number for a move, from all over the range. 99 and 999 are among them, and 9999 is not.
constexpr int scattered(int move, int place) {
  if (place == 0) return move == 1 ? 99 : 111 * move;
  return 3 * drawn_from(3332, place % 150, ' ', 40 + move) + move;
}

/// Lines that look like the dialogue, one that is empty, and one of the greatest length.
inline std::string remark(int place) {
  const std::string remarks[] = {"", "Draw", "X has no move", "AI plays 1", " ", std::string(200, '~')};
  return remarks[place % 6];
}

}  // namespace testing

/// Nothing may call its rules at run time.
struct tangles {
  using grid = dongtan::grid<3, 1, "0123456789">;
  static constexpr grid start{"000 O to move"};
  static constexpr std::array side_names{"Fox", "(O) wins"};

  static constexpr int place_of(grid now) {
    return 100 * now.number_on(0) + 10 * now.number_on(1) + now.number_on(2);
  }

  static constexpr void moves(grid now, auto offer) {
    if (!std::is_constant_evaluated()) throw std::logic_error{"moves was called at run time"};
    testing::for_each_arrow(place_of(now), now.to_move(), [&](int move, int place, char mover) {
      const grid next =
          now.with_number(0, place / 100).with_number(1, place / 10 % 10).with_number(2, place % 10);
      // To say that the turn passes must do the same as to say nothing.
      if (mover == now.to_move() || place % 2 == 0) return offer(move, next, mover);
      offer(move, next);
    });
  }

  static constexpr std::optional<dongtan::result> ending(grid now) {
    if (!std::is_constant_evaluated()) throw std::logic_error{"ending was called at run time"};
    const std::optional<int> sign = testing::end_of(place_of(now), now.to_move());
    return sign ? std::optional{static_cast<dongtan::result>(*sign + 1)} : std::nullopt;
  }

  static std::string show(grid now) { return testing::scribble(place_of(now)); }
  static std::string explain_ending(grid now) { return testing::remark(place_of(now)); }
};

/// The same game with other numbers for its moves, made through `moves` and `play`.
template <class Base = tangles>
struct renumbered : Base {
  static constexpr void moves(typename Base::grid now, auto offer) {
    constexpr const auto& game = dongtan::solved<Base>;
    for (const int move : game.moves(now)) {
      const typename Base::grid next = game.play(now, move);
      offer(testing::scattered(move, Base::place_of(now)), next, next.to_move());
    }
  }
};
using scattered_tangles = renumbered<>;
