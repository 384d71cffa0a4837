#pragma once

// The one place for builtins and extensions. Each has a fallback in standard C++, which is what any compiler
// but GCC and Clang gets, and they too with DONGTAN_STANDARD_ONLY defined as 1.

#ifndef DONGTAN_STANDARD_ONLY
#if defined(__GNUC__) || defined(__clang__)
#define DONGTAN_STANDARD_ONLY 0
#else
#define DONGTAN_STANDARD_ONLY 1
#endif
#endif

// Clang 14 skips the errors of a consteval constructor, or crashes on it. There a bad literal outside a
// constant expression is refused at run time.
#if defined(__clang_major__) && __clang_major__ < 15
#define DONGTAN_CONSTEVAL constexpr
#else
#define DONGTAN_CONSTEVAL consteval
#endif

#if DONGTAN_STANDARD_ONLY
#include <bit>
#endif

namespace dongtan::detail::support {

// Through the layers of calls in <bit>, a loop over a position's moves takes 1.8 times as many of Clang's
// steps. The inline namespaces keep the two forms apart in a program that links both.
#if DONGTAN_STANDARD_ONLY
inline namespace standard {
constexpr int count_bits(unsigned bits) { return std::popcount(bits); }
constexpr int lowest_bit(unsigned bits) { return std::countr_zero(bits); }
}  // namespace standard
#else
inline namespace builtin {
constexpr int count_bits(unsigned bits) { return __builtin_popcount(bits); }
constexpr int lowest_bit(unsigned bits) { return __builtin_ctz(bits); }
}  // namespace builtin
#endif

}  // namespace dongtan::detail::support
