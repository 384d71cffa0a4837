#pragma once

#include <boost/hana/for_each.hpp>
#include <boost/hana/tuple.hpp>

namespace dongtan::detail::emitter {

/// Visits the whole text of an artifact, in order. Each part's type picks the code that makes it.
template <class... Parts>
constexpr void for_each_piece(const boost::hana::tuple<Parts...>& artifact, auto& visit) {
  // Clang 22's bytecode interpreter needs a reference parameter captured under a new name.
  boost::hana::for_each(artifact, [&visit = visit](auto part) { for_each_piece(part, visit); });
}

}  // namespace dongtan::detail::emitter
