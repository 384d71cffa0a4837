#pragma once

#include <dongtan/k_in_a_row/api/name.hpp>

// To chart how compile time grows, scripts/limits gives the solvers other boards.
#ifndef GAME
#define GAME "3x3k3"
#define POSITIONS 5478  // NOLINT(modernize-macro-to-enum): -D sets it
#endif

inline constexpr auto chosen_game = dongtan::detail::k_in_a_row::api::parse_game_name(GAME).named;
