#pragma once

#include <string_view>
#include <type_traits>

#include <dongtan/support/compiler.hpp>

namespace dongtan::detail::support {

/// Takes more steps than Clang allows by default, and more turns of a loop than GCC does, in a tenth of a
/// second. To reach GCC's limit on operations too would take several seconds.
template <class Asker>
constexpr bool spend_the_default_limit() {
  for (int turn = 0; turn < 270'000; ++turn) {
    {
    }
    {
    }
    {
    }
  }
  return true;
}

/// An expression that meets a limit is no constant, and inside `requires` that is no error. The argument only
/// puts the test off until it is needed.
template <class Asker>
concept limits_are_lifted = requires { typename std::bool_constant<spend_the_default_limit<Asker>()>; };

/// All that this compiler needs for that, one flag a line.
inline constexpr std::string_view flags_that_lift_limits =
#if defined(DONGTAN_TAKES_CLANG_FLAGS)
    "-fconstexpr-steps=400000000";
#elif defined(DONGTAN_TAKES_GCC_FLAGS)
    "-fconstexpr-loop-limit=1000000\n-fconstexpr-ops-limit=4000000000";
#else
    "/constexpr:steps2147483647";
#endif

}  // namespace dongtan::detail::support
