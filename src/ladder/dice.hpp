#pragma once

// What work_limit and its twin share.

/// Just past each compiler's default limit on work, which keeps the wait short.
#if defined(__clang__)
inline constexpr int sides = 86;
#elif defined(__NVCC__)
inline constexpr int sides = 110;
#else
inline constexpr int sides = 144;
#endif

/// The rolls of three dice in which the third is the sum of the others, and the first is `from` to `to`.
constexpr int count_sums(int from, int to) {
  int count = 0;
  for (int first = from; first <= to; ++first) {
    for (int second = 1; second <= sides; ++second) {
      for (int third = 1; third <= sides; ++third) {
        if (first + second == third) ++count;
      }
    }
  }
  return count;
}
