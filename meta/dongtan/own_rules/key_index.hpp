#pragma once

namespace dongtan::detail::own_rules {

/// A hash table that numbers up to `Capacity` keys from 1, in the order in which they come.
template <int Capacity>
class key_index {
 public:
  using key = unsigned long long;

  int count = 0;
  key keys[unsigned{Capacity + 1}]{};

  constexpr key_index() = default;

  /// From a list of `Capacity` different keys, which starts at `listed[1]`.
  constexpr explicit key_index(const key* listed) : count{Capacity} {
    for (int number = 1; number <= Capacity; ++number) {
      const key each = keys[number] = listed[number];
      earlier_[number] = latest_[each % rows][each % columns];
      latest_[each % rows][each % columns] = number;
    }
  }

  /// 0 if it is not there.
  constexpr int find(key wanted) const {
    int number = latest_[wanted % rows][wanted % columns];
    while (number != 0 && keys[number] != wanted) number = earlier_[number];
    return number;
  }

  /// The same, but a key that is not there is added.
  constexpr int number_of(key wanted) {
    for (int number = latest_[wanted % rows][wanted % columns]; number != 0; number = earlier_[number])
      if (keys[number] == wanted) return number;
    keys[++count] = wanted;
    earlier_[count] = latest_[wanted % rows][wanted % columns];
    return latest_[wanted % rows][wanted % columns] = count;
  }

 private:
  /// Two primes, so a key's two remainders are as good as one by their product. The buckets lie in short rows
  /// because GCC takes time in proportion to an array's length for each element that it fills out of order.
  enum : key { rows = Capacity > 4096 ? 317 : 19, columns = Capacity > 256 ? 211 : 13 };

  /// The last key to come to each bucket, and for each key the one that came there before it.
  int latest_[rows][columns]{};
  int earlier_[unsigned{Capacity + 1}]{};
};

}  // namespace dongtan::detail::own_rules
