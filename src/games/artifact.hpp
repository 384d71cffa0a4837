#pragma once

#include <dongtan/emit/own_game.hpp>

#include "examples.hpp"

inline constexpr auto chosen = examples[BOOST_HANA_STRING(DONGTAN_NAME)];
inline constexpr auto artifact =
    dongtan::detail::emitter::checked_part<dongtan::detail::emitter::own_game, decltype(chosen)::player>(
        dongtan::solved<decltype(chosen)::rules>);
