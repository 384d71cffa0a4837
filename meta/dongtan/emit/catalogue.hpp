#pragma once

#include <boost/hana/at_key.hpp>
#include <boost/hana/map.hpp>
#include <boost/hana/string.hpp>
#include <boost/hana/tuple.hpp>

#include <dongtan/emit/parts.hpp>

namespace dongtan::detail::emitter {

namespace hana = boost::hana;

/// The kinds of file, each as a tuple of its parts. The header of the same name in this folder makes the
/// text.
namespace kind {

template <game::spec Game>
inline constexpr hana::tuple<case_lines<Game>> case_table{};

template <game::spec Game>
inline constexpr hana::tuple<shell_above<Game>, case_lines<Game>, shell_below<Game>> table_game{};

template <game::spec Game>
inline constexpr hana::tuple<compact_program<Game>> compact_game{};

}  // namespace kind

inline constexpr game::spec two_in_a_row{2, 1, 2};

/// The files of the default build. CMake reads each name and kind from these lines.
inline constexpr auto catalogue = hana::make_map(  //
    hana::make_pair(BOOST_HANA_STRING("case.umm"), kind::case_table<game::tic_tac_toe>),
    hana::make_pair(BOOST_HANA_STRING("main.umm"), kind::table_game<game::tic_tac_toe>),
    hana::make_pair(BOOST_HANA_STRING("2x1.umm"), kind::table_game<two_in_a_row>),
    hana::make_pair(BOOST_HANA_STRING("tictactoe.umm"), kind::compact_game<game::tic_tac_toe>));

}  // namespace dongtan::detail::emitter
