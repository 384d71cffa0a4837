#pragma once

namespace dongtan::detail::support {

/// For Fibonacci hashing: the top bits of a product with this depend on all the bits of the other factor.
inline constexpr unsigned long long scrambler = 0x9E3779B97F4A7C15;

/// A hash table that numbers up to `Capacity` keys from 1, in the order in which they come.
template <int Capacity>
class key_index {
 public:
  using key = unsigned long long;

  int count = 0;
  key keys[unsigned{Capacity + 1}]{};

  /// 0 if it is not there.
  constexpr int find(key wanted) const {
    const key bucket = wanted * scrambler >> shift;
    int number = latest_[bucket / row][bucket % row];
    while (number != 0 && keys[number] != wanted) number = earlier_[number];
    return number;
  }

  /// It must not be there yet.
  constexpr int add(key added) {
    const key bucket = added * scrambler >> shift;
    int& latest = latest_[bucket / row][bucket % row];
    keys[++count] = added;
    earlier_[count] = latest;
    return latest = count;
  }

 private:
  /// The buckets are a square, since GCC takes time in proportion to an array's length to fill it out of
  /// order.
  static constexpr unsigned row_bits = Capacity > 8192 ? 8 : Capacity > 512 ? 6 : 4;
  static constexpr unsigned row = 1U << row_bits;
  static constexpr unsigned shift = 64 - 2 * row_bits;

  /// The last key to come to each bucket, and for each key the one that came there before it.
  int latest_[row][row]{};
  int earlier_[unsigned{Capacity + 1}]{};
};

}  // namespace dongtan::detail::support
