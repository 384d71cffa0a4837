// Raising -fconstexpr-depth is not always enough. Clang evaluates a nested call by a nested call of its own,
// so this overflows the usual stack of 8 MB, and Clang crashes. `ulimit -s` gives it a larger one.
// scripts/limits: quick

constexpr int sum_to(int last) { return last == 0 ? 0 : last + sum_to(last - 1); }

static_assert(sum_to(3000) == 4'501'500);
