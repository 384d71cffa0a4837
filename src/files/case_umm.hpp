#pragma once

#include <dongtan/k_in_a_row/case_table.hpp>
#include <dongtan/support/parts.hpp>

namespace dongtan::detail::files {

inline constexpr auto case_umm = boost::hana::make_tuple(k_in_a_row::case_table<k_in_a_row::tic_tac_toe>{});

}  // namespace dongtan::detail::files
