#pragma once

// The one place that asks which compiler this is. Other headers ask what it can do, by these names.

// Each builtin and extension has a fallback in standard C++, which is what any compiler but GCC and Clang
// gets, and they too with this macro defined as 1.
#ifndef DONGTAN_STANDARD_ONLY
#if defined(__GNUC__) || defined(__clang__)
#define DONGTAN_STANDARD_ONLY 0
#else
#define DONGTAN_STANDARD_ONLY 1
#endif
#endif

// Clang 14 skips the errors of a consteval constructor, or crashes on it. There a bad literal outside a
// constant expression is refused at run time. Its errors also show a string argument as a few numbers.
#if defined(__clang_major__) && __clang_major__ < 15
#define DONGTAN_CONSTEVAL constexpr
#define DONGTAN_SHOWS_STRING_ARGUMENTS 0
#else
#define DONGTAN_CONSTEVAL consteval
#define DONGTAN_SHOWS_STRING_ARGUMENTS 1
#endif

// The message of a static_assert can be a text that the program computes.
#if __cplusplus > 202302L && __cpp_static_assert >= 202306L
#define DONGTAN_HAS_COMPUTED_MESSAGES 1
#else
#define DONGTAN_HAS_COMPUTED_MESSAGES 0
#endif

// Whose flags move the limits on constant evaluation. With neither macro, they are MSVC's.
#if defined(__clang__)
#define DONGTAN_TAKES_CLANG_FLAGS
#elif defined(__GNUC__)
#define DONGTAN_TAKES_GCC_FLAGS
#endif

#if !DONGTAN_STANDARD_ONLY && defined(__SIZEOF_INT128__)
#define DONGTAN_HAS_INT128 1
#else
#define DONGTAN_HAS_INT128 0
#endif

// A `_BitInt` of many thousand bits, from Clang 16 on. Clang takes minutes to generate machine code that
// computes with one, so tests that solve at run time define the macro as 0.
#ifndef DONGTAN_HAS_WIDE_INTEGERS
#if !DONGTAN_STANDARD_ONLY && defined(__clang__) && defined(__BITINT_MAXWIDTH__) && \
    __BITINT_MAXWIDTH__ >= 65536 && defined(__LITTLE_ENDIAN__)
#define DONGTAN_HAS_WIDE_INTEGERS 1
#else
#define DONGTAN_HAS_WIDE_INTEGERS 0
#endif
#endif

// A builtin that counts the ones in such an integer, from Clang 19 on.
#if DONGTAN_HAS_WIDE_INTEGERS
#define DONGTAN_HAS_WIDE_POPCOUNT __has_builtin(__builtin_popcountg)
#endif

// The standard library has a header with just the function objects of <functional>.
#if !DONGTAN_STANDARD_ONLY && __has_include(<bits/stl_function.h>)
#define DONGTAN_HAS_FUNCTION_OBJECTS_ALONE 1
#else
#define DONGTAN_HAS_FUNCTION_OBJECTS_ALONE 0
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
