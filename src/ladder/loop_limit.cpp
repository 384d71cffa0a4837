// Well within the work limit, but GCC stops any one loop after 262,144 turns. Clang has no such limit.
// scripts/limits: quick no-budget

constexpr long long sum_below(int end) {
  long long sum = 0;
  for (int each = 0; each < end; ++each) sum += each;
  return sum;
}

static_assert(sum_below(300'000) == 44'999'850'000);
