#pragma once

#include <dongtan/k_in_a_row/programs/table_game.hpp>

namespace dongtan::detail::files {

inline constexpr auto main_umm = k_in_a_row::programs::table_game<k_in_a_row::tic_tac_toe>;

}  // namespace dongtan::detail::files
