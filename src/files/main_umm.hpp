#pragma once

#include <dongtan/emit/table_game.hpp>
#include <dongtan/support/parts.hpp>

namespace dongtan::detail::files {

inline constexpr boost::hana::tuple<emitter::shell_above<game::tic_tac_toe>,
                                    emitter::case_lines<game::tic_tac_toe>,
                                    emitter::shell_below<game::tic_tac_toe>>
    main_umm{};

}  // namespace dongtan::detail::files
