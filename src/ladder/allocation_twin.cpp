// Evaluate twice: once for the size, and once to copy the elements into an array of that size.
// scripts/limits: no-budget

#include <array>
#include <cstddef>
#include <vector>

constexpr std::vector<int> squares_below(int end) {
  std::vector<int> squares;
  for (int root = 0; root * root < end; ++root) squares.push_back(root * root);
  return squares;
}

constexpr std::size_t count = squares_below(1000).size();

constexpr auto squares = [] {
  std::array<int, count> kept{};
  std::size_t at = 0;
  for (const int each : squares_below(1000)) kept[at++] = each;
  return kept;
}();

static_assert(squares.size() == 32 && squares.back() == 961);
