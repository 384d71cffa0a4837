#pragma once

#include <dongtan/k_in_a_row/programs/compact_game.hpp>

namespace dongtan::detail::files {

inline constexpr auto tictactoe_umm = k_in_a_row::programs::compact_game<k_in_a_row::tic_tac_toe>;

}  // namespace dongtan::detail::files
