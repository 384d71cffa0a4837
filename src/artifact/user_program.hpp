#pragma once

// The text of `dongtan_add_program`, or of `dongtan_add_game` with a HEADER. It is compiled apart, from
// user_program.cpp.in or user_game.cpp.in, so that the user's names cannot clash with those of the system's
// headers.

#include <dongtan/support/piece.hpp>

namespace dongtan::detail::emitter {

struct user_text {};

void for_each_user_piece(void (*visit)(support::piece each, const void* visitor), const void* visitor);

template <class Visit>
void for_each_piece(user_text /*part*/, const Visit& visit) {
  for_each_user_piece(
      [](support::piece each, const void* visitor) { (*static_cast<const Visit*>(visitor))(each); }, &visit);
}

}  // namespace dongtan::detail::emitter

inline constexpr dongtan::detail::emitter::user_text artifact;
