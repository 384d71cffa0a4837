#pragma once

#include <boost/hana/at_key.hpp>
#include <boost/hana/map.hpp>
#include <boost/hana/string.hpp>

#include <dongtan/emit/player.hpp>

#include "careless.hpp"
#include "connect_four.hpp"
#include "hexapawn.hpp"
#include "nim.hpp"
#include "notakto.hpp"
#include "tic_tac_toe.hpp"
#include "trapper.hpp"
#include "wild_tic_tac_toe.hpp"

template <class Rules, class Player = dongtan::detail::emitter::perfect_player>
struct example {
  using rules = Rules;
  using player = Player;
};

/// The games that `scripts/build NAME` knows. CMake reads their names from these lines.
inline constexpr auto examples = boost::hana::make_map(
    boost::hana::make_pair(BOOST_HANA_STRING("tic_tac_toe"), example<tic_tac_toe>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("tic_tac_toe_careless"),
                           example<tic_tac_toe, decltype(careless)>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("tic_tac_toe_trapper"),
                           example<tic_tac_toe, decltype(trapper)>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("notakto"), example<notakto>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("wild_tic_tac_toe"), example<wild_tic_tac_toe>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("hexapawn"), example<hexapawn>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("nim"), example<nim>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("connect_four_3x4"), example<connect_four<3, 4>>{}),
    boost::hana::make_pair(BOOST_HANA_STRING("connect_four"), example<connect_four<4, 4>>{}));
