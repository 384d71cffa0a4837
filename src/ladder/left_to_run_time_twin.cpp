// Two nested loops, and `constinit`. With that keyword, a limit is an error that names its cause.
// scripts/limits: no-budget

constexpr long long sum_below(int end) {
  constexpr int block = 1000;
  long long sum = 0;
  for (int start = 0; start < end; start += block) {
    for (int each = start; each < start + block && each < end; ++each) sum += each;
  }
  return sum;
}

extern constinit const long long total = sum_below(300'000);

static_assert(total == 44'999'850'000);
