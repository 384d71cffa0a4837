#pragma once

#include <dongtan/umm/syntax/vocabulary.hpp>

// What the linker fills and `spell_program` reads: the three lists of a `program`, with room to spare. A
// number is still one term, and is factored as it is spelt.

namespace dongtan::detail::assembly {

/// It uses no heap, so that it can be a constant. It stays empty if `room_needed` is above `Room`.
template <int Room>
struct linked_constant {
  syntax::term terms[static_cast<unsigned>(Room)]{};
  syntax::operation operations[static_cast<unsigned>(Room)]{};
  int line_ends[static_cast<unsigned>(Room)]{};
  int lines = 0;
  int room_needed = 0;

  constexpr int line_count() const { return lines; }
};

}  // namespace dongtan::detail::assembly
