#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "number_set.hpp"

// What is known at a line of a program, and the lines that have yet to be followed.

namespace dongtan::cli::portability {

/// What is known of a value.
struct fact {
  number_set numbers;
  bool may_be_input = false;
  bool may_be_unassigned = false;

  bool allows(const fact& other) const {
    return (may_be_input || !other.may_be_input) && (may_be_unassigned || !other.may_be_unassigned) &&
           numbers.lists_all_of(other.numbers);
  }

  friend bool operator<(const fact& one, const fact& other) {
    return std::tie(one.may_be_input, one.may_be_unassigned, one.numbers) <
           std::tie(other.may_be_input, other.may_be_unassigned, other.numbers);
  }
};

/// Variable `copy` holds variable `original` plus `offset`. With variable 0, nothing is known.
struct copy_relation {
  int copy = 0;
  int original = 0;
  long long offset = 0;

  bool operator==(const copy_relation&) const = default;
};

struct state {
  int line;
  /// For each variable, the number of its fact in a `state_store`. Variable 0 is what a constant reads.
  std::vector<std::size_t> facts;
  /// Something has been printed since the last newline.
  bool prompt_is_open = false;
  /// The latest copy of an unknown number. Programs often keep their input, and then test the original.
  copy_relation latest_copy{};
};

/// Which of the states that reach one line are kept apart. The others merge into one that allows them all.
/// A variable's kind of value is whether it may be unassigned, and whether it may be unchecked input.
enum class precision { every_state, by_kind_of_value, by_line };

/// Ends an attempt, even in the middle of a line: one line can hold millions of factors.
struct budget_spent {};

class state_store {
 public:
  state_store(precision kept, std::size_t budget) : kept_{kept}, budget_{budget} {}

  const fact& fact_of(const state& now, int variable) const {
    return *facts_[now.facts[static_cast<std::size_t>(variable)]];
  }

  void set(state& now, int variable, fact known) {
    now.facts[static_cast<std::size_t>(variable)] = number_of(std::move(known));
  }

  /// Equal facts share a number, so that a state is cheap to copy and to compare.
  std::size_t number_of(fact known) {
    const auto [at, is_new] = numbers_.try_emplace(std::move(known), facts_.size());
    if (is_new) facts_.push_back(&at->first);
    const std::size_t words = at->first.numbers.listed.size();
    is_new ? charge_to_keep(words + node_cost) : charge(words);
    return at->second;
  }

  /// Makes a state pending, unless it allows nothing new.
  void add(const state& arrived) {
    const auto [at, is_new] = states_.try_emplace(key_of(arrived), arrived);
    is_new ? charge_to_keep(arrived.facts.size() + node_cost) : charge_to_copy(arrived);
    if (is_new || merge(at->second, arrived)) pending_.insert(at->first);
  }

  /// The lines take turns. So a loop that never settles holds nothing up, and a subroutine is followed once
  /// for all the calls that a sweep has found.
  std::optional<state> take_pending() {
    if (pending_.empty()) return std::nullopt;
    auto next = pending_.lower_bound({last_line_taken_ + 1, {}});
    if (next == pending_.end()) next = pending_.begin();
    last_line_taken_ = next->first;
    return states_.at(pending_.extract(next).value());
  }

  /// Work is counted in words read or stored.
  void charge(std::size_t words) {
    work_ += words;
    if (work_ > budget_) throw budget_spent{};
  }

  /// A state's words lie in a row, so they are copied and compared several at a time.
  void charge_to_copy(const state& copied) { charge(copied.facts.size() / 8 + node_cost); }

 private:
  using key = std::pair<int, std::vector<std::size_t>>;
  static constexpr std::size_t node_cost = 16;
  /// About 1 GB, however large the budget is.
  static constexpr std::size_t most_words_kept = 100'000'000;

  key key_of(const state& now) const {
    if (kept_ == precision::by_line) return {now.line, {}};
    std::vector<std::size_t> marks = now.facts;
    if (kept_ == precision::by_kind_of_value) {
      for (std::size_t& each : marks)
        each = (facts_[each]->may_be_unassigned ? 1U : 0U) + (facts_[each]->may_be_input ? 2U : 0U);
    }
    marks.front() = now.prompt_is_open ? 1 : 0;  // Variable 0 never changes, so its place is free.
    return {now.line, std::move(marks)};
  }

  /// Returns whether `known` has changed.
  bool merge(state& known, const state& arrived) {
    bool changed = arrived.prompt_is_open && !std::exchange(known.prompt_is_open, true);
    if (known.latest_copy != arrived.latest_copy && std::exchange(known.latest_copy, {}).copy != 0)
      changed = true;
    for (std::size_t at = 0; at < known.facts.size(); ++at) {
      if (known.facts[at] == arrived.facts[at]) continue;
      const std::size_t either = join(known.facts[at], arrived.facts[at]);
      changed = std::exchange(known.facts[at], either) != either || changed;
    }
    return changed;
  }

  /// The fact that allows both. It is remembered, since the same two meet again on every line that leaves
  /// their variable alone, and the callers of a subroutine make a large set.
  std::size_t join(std::size_t first, std::size_t second) {
    const auto [at, is_new] = joins_.try_emplace({first, second});
    if (!is_new) return at->second;
    charge_to_keep(node_cost);
    const fact& one = *facts_[first];
    const fact& other = *facts_[second];
    // Mostly a caller is known already, and then the large set need not be read.
    charge(std::min(one.numbers.listed.size(), other.numbers.listed.size()));
    if (one.allows(other)) return at->second = first;
    if (other.allows(one)) return at->second = second;
    return at->second = number_of({one.numbers | other.numbers, one.may_be_input || other.may_be_input,
                                   one.may_be_unassigned || other.may_be_unassigned});
  }

  void charge_to_keep(std::size_t words) {
    charge(words);
    words_kept_ += words;
    if (words_kept_ > most_words_kept) throw budget_spent{};
  }

  precision kept_;
  std::size_t budget_;
  std::map<fact, std::size_t> numbers_;
  std::vector<const fact*> facts_;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> joins_;
  std::map<key, state> states_;
  std::set<key> pending_;
  int last_line_taken_ = 0;
  std::size_t work_ = 0;
  std::size_t words_kept_ = 0;
};

}  // namespace dongtan::cli::portability
