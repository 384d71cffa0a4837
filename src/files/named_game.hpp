#pragma once

#include <dongtan/api/checked.hpp>
#include <dongtan/emit/compact_game.hpp>
#include <dongtan/support/parts.hpp>

namespace dongtan::detail::files {

/// The file of `dongtan_add_game(4x3k3)`.
template <support::fixed_string Name>
inline constexpr boost::hana::tuple<emitter::compact_program<api::checked_game<Name>()>> named_game{};

}  // namespace dongtan::detail::files
