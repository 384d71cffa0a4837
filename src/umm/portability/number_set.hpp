#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <tuple>
#include <vector>

namespace dongtan::cli::portability {

inline constexpr long long least_number = std::numeric_limits<std::int32_t>::min();
inline constexpr long long greatest_number = std::numeric_limits<std::int32_t>::max();

/// The numbers that a value may be: those that are listed, or all but those. A result may hold more numbers
/// than are possible, but never fewer.
struct number_set {
  /// Ascending.
  std::vector<long long> listed;
  bool is_finite = true;

  static number_set any() { return {{}, false}; }
  static number_set only(long long number) { return {{number}, true}; }

  bool is_single() const { return is_finite && listed.size() == 1; }
  bool is(long long number) const { return is_single() && listed.front() == number; }
  bool contains(long long number) const { return std::ranges::binary_search(listed, number) == is_finite; }

  bool lists_all_of(const number_set& other) const {
    return is_finite && other.is_finite && other.listed.size() <= listed.size() &&
           std::ranges::all_of(other.listed, [&](long long number) { return contains(number); });
  }

  /// Whether no number of the set lies in the range.
  bool misses(long long least, long long most) const {
    return is_finite && std::ranges::lower_bound(listed, least) == std::ranges::upper_bound(listed, most);
  }

  bool lies_within(long long least, long long most) const {
    return is_finite && (listed.empty() || (listed.front() >= least && listed.back() <= most));
  }

  number_set without(long long number) const {
    number_set rest = *this;
    if (!contains(number)) return rest;
    const auto at = std::ranges::lower_bound(rest.listed, number);
    is_finite ? rest.listed.erase(at) : rest.listed.insert(at, number);
    return rest;
  }

  /// Any number, if the list is longer than `most_listed` or leaves 32 bits. Without that, a loop that counts
  /// would have new numbers for ever.
  number_set limited_to(std::size_t most_listed) const {
    const bool fits = listed.empty() || (listed.front() >= least_number && listed.back() <= greatest_number);
    return fits && listed.size() <= most_listed ? *this : any();
  }

  friend number_set operator|(const number_set& one, const number_set& other) {
    if (one.is_finite && !other.is_finite) return other | one;
    number_set either{{}, one.is_finite};
    const auto out = std::back_inserter(either.listed);
    if (one.is_finite) {
      std::ranges::set_union(one.listed, other.listed, out);
    } else if (other.is_finite) {
      std::ranges::set_difference(one.listed, other.listed, out);
    } else {
      std::ranges::set_intersection(one.listed, other.listed, out);
    }
    return either;
  }

  friend number_set operator+(number_set set, long long offset) {
    for (long long& each : set.listed) each += offset;
    return set;
  }

  /// Is worked out only where one side is a single number. A product stops growing just past 32 bits.
  friend number_set operator*(const number_set& one, const number_set& other) {
    if (one.is(0) || other.is(0)) return only(0);
    if (!one.is_finite || !other.is_finite || (!one.is_single() && !other.is_single())) return any();
    number_set products;
    for (const long long left : one.listed) {
      for (const long long right : other.listed) {
        products.listed.push_back(std::clamp(left * right, least_number - 1, -least_number + 1));
      }
    }
    std::ranges::sort(products.listed);
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange that ranges::unique returns.
    products.listed.erase(std::unique(products.listed.begin(), products.listed.end()), products.listed.end());
    return products;
  }

  friend bool operator<(const number_set& one, const number_set& other) {
    return std::tie(one.is_finite, one.listed) < std::tie(other.is_finite, other.listed);
  }
};

}  // namespace dongtan::cli::portability
