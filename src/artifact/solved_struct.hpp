#pragma once

#include <dongtan/rules.hpp>

namespace dongtan::detail::artifact {

/// `solved<Rules>`, for any name of `Rules`. A function of the C library, such as `remove`, hides a struct of
/// the same name, but not in `int remove::*`.
template <class Rules>
constexpr const auto& solved_struct(int Rules::* /*member*/) {
  return solved<Rules>;
}

}  // namespace dongtan::detail::artifact
