// An array in place of the fold. A list in braces is flat, however long the pack.
// scripts/limits: quick no-budget

#include <utility>

template <int... Numbers>
constexpr int sum(std::integer_sequence<int, Numbers...> /*numbers*/) {
  const int numbers[] = {Numbers...};
  int total = 0;
  for (const int each : numbers) total += each;
  return total;
}

static_assert(sum(std::make_integer_sequence<int, 3000>{}) == 4'498'500);
