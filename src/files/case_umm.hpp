#pragma once

#include <dongtan/emit/case_table.hpp>
#include <dongtan/support/parts.hpp>

namespace dongtan::detail::files {

inline constexpr boost::hana::tuple<emitter::case_lines<game::tic_tac_toe>> case_umm{};

}  // namespace dongtan::detail::files
