// The same work as two nested loops. The count starts again each time a loop is entered.
// scripts/limits: quick no-budget

constexpr long long sum_below(int end) {
  constexpr int block = 1000;
  long long sum = 0;
  for (int start = 0; start < end; start += block) {
    for (int each = start; each < start + block && each < end; ++each) sum += each;
  }
  return sum;
}

static_assert(sum_below(300'000) == 44'999'850'000);
