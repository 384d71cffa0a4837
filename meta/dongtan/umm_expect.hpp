#pragma once

/// `expect_prints`: a `prints` whose compile error shows what the program did.

#include <dongtan/support/standard.hpp>
#if DONGTAN_HAS_CXX20

#include <dongtan/umm.hpp>
#include <dongtan/umm/expectation/report.hpp>

namespace dongtan::umm {

/// True if `prints(Source, {Inputs...}, Expected)`, and otherwise a compile error. `Source` is a string
/// literal or the result of `assemble`.
template <fixed_string Source, fixed_string Expected, int... Inputs>
inline constexpr bool expect_prints = detail::expectation::report(
    detail::expectation::examine<detail::expectation::trial<Source, Expected, Inputs...>>());

}  // namespace dongtan::umm

#endif
