#pragma once

#include <dongtan/emit/compact_game.hpp>
#include <dongtan/support/parts.hpp>

namespace dongtan::detail::files {

inline constexpr boost::hana::tuple<emitter::compact_program<game::tic_tac_toe>> tictactoe_umm{};

}  // namespace dongtan::detail::files
