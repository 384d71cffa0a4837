#pragma once

#include <dongtan/k_in_a_row/api/checked.hpp>
#include <dongtan/k_in_a_row/programs/compact_game.hpp>

namespace dongtan::detail::files {

/// The file of `dongtan_add_game(4x3k3)`.
template <support::fixed_string Name>
inline constexpr auto named_game = k_in_a_row::programs::compact_game<k_in_a_row::api::checked_game<Name>()>;

}  // namespace dongtan::detail::files
