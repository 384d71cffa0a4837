// Reads lines of moves from the start of the named game. For each, prints `value(g, move)` of every next
// move.

#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>

#include "../../src/games/gonu.hpp"
#include "../../src/games/hexapawn.hpp"
#include "../../src/games/kalah.hpp"

namespace {

template <class Rules>
void answer() {
  constexpr const auto& game = dongtan::solved<Rules>;
  for (std::string line; std::getline(std::cin, line); std::puts("")) {
    auto now = Rules::start;
    std::istringstream played{line};
    for (int move = 0; played >> move;) now = game.play(now, move);
    for (const int move : game.moves(now)) {
      const dongtan::outcome value = game.value(now, move);
      const char* const result = value.result == dongtan::result::win ? "win" : "loss";
      if (value == dongtan::draw) {
        std::printf("%d draw;", move);
      } else {
        std::printf("%d %s in %d;", move, result, int{value.moves});
      }
    }
  }
}

}  // namespace

int main(int count, char** words) {
  const std::string name = count == 2 ? words[1] : "";
  if (name == "gonu") answer<gonu>();
  if (name == "hexapawn") answer<hexapawn>();
  if (name == "kalah") answer<kalah>();
}
