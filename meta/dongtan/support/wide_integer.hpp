#pragma once

#include <type_traits>

#include <dongtan/support/compiler.hpp>

// The constant evaluator pays for each operation, not for each bit. An operation on an integer of many
// thousand bits runs as native code inside the compiler, at little more than the price of one on an `int`.
// Clang has such integers from version 16. Elsewhere the widest is a `lane`.

// Tables are laid out in words, and one program may link files from several compilers. So whatever depends on
// the word is in an inline namespace with this name, and the linker cannot take one layout for another.
#if DONGTAN_HAS_WIDE_INTEGERS
#define DONGTAN_WORDS dongtan_wide_words
#elif DONGTAN_HAS_INT128
#define DONGTAN_WORDS dongtan_128_bit_words
#else
#define DONGTAN_WORDS dongtan_64_bit_words
#endif

namespace dongtan::detail::support::inline DONGTAN_WORDS {

inline constexpr bool has_wide_integers = DONGTAN_HAS_WIDE_INTEGERS;

/// 128 bits hold three times the positions that 64 do, and so solve 4×3 in a third of the time.
#if DONGTAN_HAS_INT128
using lane = __uint128_t;
#else
using lane = unsigned long long;
#endif
inline constexpr int lane_bits = sizeof(lane) * 8;

constexpr int count_ones(lane bits) {
  int count = 0;
  for (; bits != 0; bits >>= 32) count += count_bits(static_cast<unsigned>(bits));
  return count;
}

constexpr bool has_bit(lane bits, int at) { return (bits >> at & 1) != 0; }

#if DONGTAN_HAS_WIDE_INTEGERS

template <int Bits>
struct wide_integer_of {
  __extension__ using type = unsigned _BitInt((Bits + 127) / 128 * 128);
};

/// An unsigned integer of at least `Bits` bits.
template <int Bits>
using wide_integer = typename wide_integer_of<Bits>::type;

/// At run time this reads one byte of memory, which spares Clang the code for a shift.
template <class Wide>
constexpr bool has_bit(const Wide& bits, int at) {
  if (std::is_constant_evaluated()) return (static_cast<unsigned>(bits >> at) & 1) != 0;
  return (reinterpret_cast<const unsigned char*>(&bits)[at / 8] >> at % 8 & 1) != 0;
}

#else

template <int Bits>
  requires(Bits <= lane_bits)
using wide_integer = lane;

#endif

/// `run` ones, `run` zeros, and so on.
template <class Word>
constexpr Word alternating_runs(int run) {
  Word mask = (Word{1} << run) - 1;
  for (int filled = 2 * run; filled < int{sizeof(Word)} * 8; filled *= 2) mask |= mask << filled;
  return mask;
}

#if DONGTAN_HAS_WIDE_INTEGERS

template <class Wide, int Run>
inline constexpr Wide alternating_runs_of = alternating_runs<Wide>(Run);

/// Before Clang 19 and its builtin, this adds neighbouring runs of bits until one is left.
template <class Wide, int Run = 1>
constexpr int count_ones(Wide bits) {
#if DONGTAN_HAS_WIDE_POPCOUNT
  return __builtin_popcountg(bits);
#else
  if constexpr (Run >= int{sizeof(Wide)} * 8) {
    return static_cast<int>(bits);
  } else {
    constexpr const Wide& mask = alternating_runs_of<Wide, Run>;
    return count_ones<Wide, 2 * Run>((bits & mask) + (bits >> Run & mask));
  }
#endif
}

#endif

}  // namespace dongtan::detail::support::inline DONGTAN_WORDS
