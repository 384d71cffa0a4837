// An array in place of the tuple. Values of one type belong there.
// scripts/limits: no-budget

#include <utility>

template <int... Numbers>
constexpr int sum_of_squares(std::integer_sequence<int, Numbers...> /*numbers*/) {
  int squares[] = {Numbers...};
  for (int& each : squares) each *= each;
  int sum = 0;
  for (const int each : squares) sum += each;
  return sum;
}

static_assert(sum_of_squares(std::make_integer_sequence<int, 1000>{}) == 332'833'500);
