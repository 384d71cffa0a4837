#pragma once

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

  friend bool operator<(const fact& one, const fact& other) {
    return std::tie(one.may_be_input, one.may_be_unassigned, one.numbers) <
           std::tie(other.may_be_input, other.may_be_unassigned, other.numbers);
  }
};

struct state {
  int line;
  /// For each variable, the number of its fact in a `state_store`. Variable 0 is what a constant reads.
  std::vector<std::size_t> facts;
  /// Something has been printed since the last newline.
  bool prompt_is_open = false;
};

/// Which of the states that reach one line are kept apart. The others merge into one that allows them all.
enum class precision { every_state, by_assigned_variables, by_line };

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
    charge(at->first.numbers.listed.size() + (is_new ? node_cost : 0));
    return at->second;
  }

  /// Makes a state pending, unless it allows nothing new.
  void add(const state& arrived) {
    charge(arrived.facts.size() + node_cost);
    const auto [at, is_new] = states_.try_emplace(key_of(arrived), arrived);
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

  /// Work is counted in words read or stored, which bounds both time and memory.
  void charge(std::size_t words) {
    work_ += words;
    if (work_ > budget_) throw budget_spent{};
  }

 private:
  using key = std::pair<int, std::vector<std::size_t>>;
  static constexpr std::size_t node_cost = 16;

  key key_of(const state& now) const {
    if (kept_ == precision::by_line) return {now.line, {}};
    std::vector<std::size_t> marks = now.facts;
    if (kept_ == precision::by_assigned_variables) {
      for (std::size_t& each : marks) each = facts_[each]->may_be_unassigned ? 1 : 0;
    }
    marks.front() = now.prompt_is_open ? 1 : 0;  // Variable 0 never changes, so its place is free.
    return {now.line, std::move(marks)};
  }

  /// Returns whether `known` has changed.
  bool merge(state& known, const state& arrived) {
    bool changed = arrived.prompt_is_open && !std::exchange(known.prompt_is_open, true);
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
    charge(node_cost);
    const fact& one = *facts_[first];
    const fact& other = *facts_[second];
    return at->second = number_of({one.numbers | other.numbers, one.may_be_input || other.may_be_input,
                                   one.may_be_unassigned || other.may_be_unassigned});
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
};

}  // namespace dongtan::cli::portability
