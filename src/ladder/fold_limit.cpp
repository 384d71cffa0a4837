// A fold is one expression, nested as deep as its pack is long. Clang limits that; GCC does not.
// scripts/limits: quick no-budget

#include <utility>

template <int... Numbers>
constexpr int sum(std::integer_sequence<int, Numbers...> /*numbers*/) {
  return (Numbers + ...);
}

static_assert(sum(std::make_integer_sequence<int, 3000>{}) == 4'498'500);
