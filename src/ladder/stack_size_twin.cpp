// A loop in place of the recursion. It takes no stack.
// scripts/limits: quick no-budget

constexpr int sum_to(int last) {
  int sum = 0;
  for (; last > 0; --last) sum += last;
  return sum;
}

static_assert(sum_to(3000) == 4'501'500);
