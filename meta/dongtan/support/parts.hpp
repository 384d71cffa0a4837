#pragma once

#include <boost/hana/for_each.hpp>
#include <boost/hana/tuple.hpp>

namespace dongtan::detail::support {

/// Visits the whole text of a file, which is a tuple of parts. Each part's type picks the code that makes it.
template <class... Parts>
constexpr void for_each_piece(const boost::hana::tuple<Parts...>& file, auto& visit) {
  // Clang 22's bytecode interpreter needs a reference parameter captured under a new name.
  boost::hana::for_each(file, [&visit = visit](auto part) { for_each_piece(part, visit); });
}

}  // namespace dongtan::detail::support
