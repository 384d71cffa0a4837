// `const` does not demand a constant. GCC tries the loop, gives up at its limit of 262,144 turns, and says
// nothing: the program computes `total` each time it starts.

constexpr long long sum_below(int end) {
  long long sum = 0;
  for (int each = 0; each < end; ++each) sum += each;
  return sum;
}

extern const long long total = sum_below(300'000);
