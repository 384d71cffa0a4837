#pragma once

#include <dongtan/support/buffer.hpp>
#include <dongtan/support/piece.hpp>

namespace dongtan::detail::own_rules::program {

/// The stated limit on a game's file. `umm run` and `umm page` take any program up to this size.
inline constexpr int most_bytes = 32 << 20;
/// No move of the player takes under 40 bytes, so a game with more can be refused before it is spelt.
inline constexpr int most_player_moves = most_bytes / 40;

/// A sink for spelling. It takes no more once it is past `most_bytes`.
class text {
 public:
  constexpr void put(const char* word, int times) {
    for (; times > 0 && !is_too_long(); --times)
      for (const char* byte = word; *byte != 0; ++byte) bytes_.push(*byte);
  }

  constexpr bool is_too_long() const { return bytes_.size() > most_bytes; }
  constexpr support::piece whole() const { return {bytes_.begin(), bytes_.size()}; }

 private:
  support::buffer<char> bytes_;
};

}  // namespace dongtan::detail::own_rules::program
