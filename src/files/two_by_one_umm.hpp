#pragma once

#include <dongtan/k_in_a_row/programs/table_game.hpp>

namespace dongtan::detail::files {

inline constexpr k_in_a_row::spec two_in_a_row{.width = 2, .height = 1, .k = 2};
inline constexpr auto two_by_one_umm = k_in_a_row::programs::table_game<two_in_a_row>;

}  // namespace dongtan::detail::files
