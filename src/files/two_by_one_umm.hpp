#pragma once

#include <dongtan/emit/table_game.hpp>
#include <dongtan/support/parts.hpp>

namespace dongtan::detail::files {

inline constexpr game::spec two_in_a_row{2, 1, 2};

inline constexpr boost::hana::tuple<emitter::shell_above<two_in_a_row>, emitter::case_lines<two_in_a_row>,
                                    emitter::shell_below<two_in_a_row>>
    two_by_one_umm{};

}  // namespace dongtan::detail::files
