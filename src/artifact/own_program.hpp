#pragma once

// The file of `dongtan_add_program`.

#include <string_view>

#include <dongtan/support/piece.hpp>

namespace dongtan::detail::artifact {

struct own_program {
  std::string_view text;
};

constexpr void for_each_piece(own_program program, auto& visit) { visit(support::piece_of(program.text)); }

}  // namespace dongtan::detail::artifact
