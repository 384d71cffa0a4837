// Prints how many live positions of a game are won, drawn and lost for the side to move. It shares no code
// with the library, and is the source of the figures in src/ladder/five_by_four.cpp. 5×4 takes 3.5 GB.
// Usage: count_outcomes WIDTH HEIGHT K

#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

namespace {

/// For every set of cells, whether it has k in a row.
std::vector<bool> sets_with_line(int width, int height, int k) {
  std::vector<unsigned> lines;
  for (int cell = 0; cell < width * height; ++cell) {
    for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
      unsigned line = 0;
      int length = 0;
      for (int x = cell % width, y = cell / width; length < k && x >= 0 && x < width && y < height;
           x += right, y += down, ++length) {
        line |= 1U << (y * width + x);
      }
      if (length == k) lines.push_back(line);
    }
  }
  std::vector<bool> has_line(std::size_t{1} << width * height);
  for (unsigned set = 0; set < has_line.size(); ++set) {
    has_line[set] = std::ranges::any_of(lines, [set](unsigned line) { return (set & line) == line; });
  }
  return has_line;
}

/// Goes through the fillings from the highest number down, so each is met after those that it leads to.
struct counter {
  std::vector<bool> has_line;
  std::vector<std::size_t> weights;
  /// 1 won, 0 drawn, -1 lost.
  std::vector<signed char> values;
  long long totals[3]{};

  void fill(std::size_t cells_left, unsigned x, unsigned o, int lead, std::size_t number) {
    if (lead + static_cast<int>(cells_left) < 0 || lead - static_cast<int>(cells_left) > 1) return;
    if (cells_left == 0) return judge(x, o, lead == 0 ? 1 : 2, number);
    const std::size_t cell = cells_left - 1;
    fill(cell, x, o | 1U << cell, lead - 1, number + 2 * weights[cell]);
    fill(cell, x | 1U << cell, o, lead + 1, number + weights[cell]);
    fill(cell, x, o, lead, number);
  }

  void judge(unsigned x, unsigned o, std::size_t mark, std::size_t number) {
    if (has_line[x] || has_line[o]) {
      values[number] = -1;
      return;
    }
    int best = -2;
    for (std::size_t cell = 0; cell < weights.size() && best < 1; ++cell) {
      if (((x | o) >> cell & 1) == 0) best = std::max(best, -values[number + mark * weights[cell]]);
    }
    if (best == -2) return;
    values[number] = static_cast<signed char>(best);
    ++totals[1 - best];
  }
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    std::fputs("usage: count_outcomes WIDTH HEIGHT K\n", stderr);
    return 2;
  }
  const int width = std::stoi(argv[1]);
  const int height = std::stoi(argv[2]);
  counter count{sets_with_line(width, height, std::stoi(argv[3])), {}, {}};
  std::size_t fillings = 1;
  for (int cell = 0; cell < width * height; ++cell, fillings *= 3) count.weights.push_back(fillings);
  count.values.resize(fillings);
  count.fill(count.weights.size(), 0, 0, 0, 0);
  std::printf("%lld,%lld,%lld\n", count.totals[0], count.totals[1], count.totals[2]);
}
