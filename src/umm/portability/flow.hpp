#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "code.hpp"
#include "states.hpp"

// The hazards on the paths through a program. It is run on sets of numbers: input is any number, a guard that
// may go either way goes both ways, and a jump goes to every line that it may name.

namespace dongtan::cli::portability {

/// The values that one line may print as a character.
struct printed_values {
  std::set<int> known;
  bool may_be_others = false;
};

/// What a run may do, on some input.
struct possible_runs {
  /// The last line that a jump before the ending may land on.
  int furthest_target = 0;
  /// By line, for each that may print a character with a value.
  std::map<int, printed_values> characters;
  /// If not, some paths were not followed, and may do more.
  bool are_all_known = true;
  /// Whether a jump may leave the program, or a path may turn on a product that wraps round.
  bool may_go_astray = false;
};

template <reporter Report>
class path_follower {
 public:
  path_follower(const program& code, int ending, state_store states, Report& report)
      : code_{code}, ending_{ending}, states_{std::move(states)}, report_{report} {}

  /// Returns whether every path was followed within the store's budget.
  bool follow_all() try {
    state start{2, {}};
    start.facts.resize(static_cast<std::size_t>(code_.variable_count) + 1,
                       states_.number_of({number_set::only(0), false, true}));
    states_.set(start, 0, {number_set::only(0)});
    for (std::optional<state> now = std::move(start); now; now = states_.take_pending()) {
      while (now->line < ending_ && follow_line(*now)) ++now->line;
    }
    return true;
  } catch (const budget_spent&) {
    return false;
  }

  const possible_runs& found() const { return found_; }

 private:
  /// A loop that counts is followed this many times before its counter may be any number.
  static constexpr std::size_t most_computed_numbers = 64;

  /// Returns whether `now` is the only state that goes on, and to the next line. If not, all are in the
  /// store.
  bool follow_line(state& now) {
    states_.charge(1);
    const auto operations = code_.line(now.line);
    if (operations.empty()) return true;

    std::optional<state> skipped;
    for (const operation& guard : operations.first(operations.size() - 1)) {
      const number_set tested = evaluate(guard, now).numbers;
      if (!may_be_zero(guard, now)) {
        if (skipped) now = std::move(*skipped);
        return true;
      }
      if (tested.is(0)) continue;
      if (!skipped) {
        skipped = now;
        states_.charge_to_copy(now);
        const bool is_last = &guard + 1 == &operations.back();
        if (is_last && !assume_not_zero(guard, *skipped)) skipped.reset();
      }
      assume_zero(guard, now);
    }

    const bool goes_on = act(operations.back(), now);
    if (!skipped) return goes_on;
    if (goes_on) go_to(now.line + 1, now);
    go_to(skipped->line + 1, *skipped);
    return false;
  }

  void go_to(int line, state now) {
    now.line = line;
    states_.add(now);
  }

  fact evaluate(const operation& owner, state& now) {
    fact value = multiply(owner, now);
    // Where states have merged, a set may hold numbers that never occur, so one that is too large proves
    // nothing.
    if (value.numbers.misses(least_number, greatest_number)) report_(hazards::overflow, now.line);
    if (owner.code == opcode::guard && may_wrap_to_zero(owner, value.numbers)) found_.may_go_astray = true;
    return value;
  }

  /// Whether `product` may be a multiple of 2^32 though no factor is 0. Not if it is v * (v - 1), since one
  /// of those is odd.
  bool may_wrap_to_zero(const operation& guard, const number_set& product) const {
    const auto terms = code_.terms_of(guard);
    if (terms.size() < 2 || product.lies_within(least_number, greatest_number)) return false;
    return terms.size() > 2 || reads_input(code_, guard) || terms[0].variable != terms[1].variable ||
           (terms[0].offset - terms[1].offset) % 2 == 0;
  }

  fact multiply(const operation& owner, state& now) {
    fact product{number_set::only(0)};
    for (bool is_first = true; const term& each : code_.terms_of(owner)) {
      const fact& held = states_.fact_of(now, each.variable);
      states_.charge(held.numbers.listed.size() + product.numbers.listed.size() + 1);
      if (held.may_be_unassigned) report_(hazards::unassigned, now.line);
      if (each.reads > 0 && std::exchange(now.prompt_is_open, false)) report_(hazards::prompt, now.line);
      number_set factor = each.reads > 0 ? number_set::any() : held.numbers + each.offset;
      product.numbers = std::exchange(is_first, false) ? std::move(factor) : product.numbers * factor;
      product.may_be_input = product.may_be_input || held.may_be_input || each.reads > 0;
    }
    product.may_be_input = product.may_be_input && !product.numbers.is_finite;
    return product;
  }

  /// Also works out a product in which one variable stands several times, such as (v + 13) * (v - 7).
  fact evaluate_case_by_case(const operation& owner, state& now) {
    fact value = evaluate(owner, now);
    const int variable = first_uncertain_variable(owner, now);
    const number_set& cases = states_.fact_of(now, variable).numbers;
    if (value.numbers.is_finite || !cases.is_finite || cases.listed.size() > most_computed_numbers)
      return value;
    state supposed = now;
    states_.charge_to_copy(now);
    number_set results;
    for (const long long number : cases.listed) {
      narrow(supposed, variable, number_set::only(number));
      const number_set result = multiply(owner, supposed).numbers;
      if (!result.is_single()) return value;
      results = results | result;
    }
    return {results};
  }

  /// 0 if each variable in the value holds a single number.
  int first_uncertain_variable(const operation& owner, const state& now) const {
    for (const term& each : code_.terms_of(owner)) {
      if (!states_.fact_of(now, each.variable).numbers.is_single()) return each.variable;
    }
    return 0;
  }

  bool may_be_zero(const term& factor, const state& now) const {
    return factor.reads > 0 || states_.fact_of(now, factor.variable).numbers.contains(-factor.offset);
  }

  bool may_be_zero(const operation& guard, const state& now) const {
    return guard.term_count == 0 || std::ranges::any_of(code_.terms_of(guard), [&](const term& each) {
             return may_be_zero(each, now);
           });
  }

  void narrow(state& now, int variable, number_set numbers) {
    const fact& held = states_.fact_of(now, variable);
    const bool may_be_input = held.may_be_input && !numbers.is_finite;
    states_.set(now, variable, {std::move(numbers), may_be_input, held.may_be_unassigned});
  }

  /// Some factor is 0. That tells something if those that can be have the same variable.
  void assume_zero(const operation& guard, state& now) {
    int variable = 0;
    number_set roots;
    for (const term& each : code_.terms_of(guard)) {
      if (!may_be_zero(each, now)) continue;
      if (each.reads > 0 || (variable != 0 && variable != each.variable)) return;
      variable = each.variable;
      states_.charge(roots.listed.size());
      roots = roots | number_set::only(-each.offset);
    }
    const auto [copy, original, offset] = now.latest_copy;
    if (copy != 0 && variable == original)
      narrow(now, copy, (roots + offset).limited_to(roots.listed.size()));
    narrow(now, variable, std::move(roots));
  }

  /// No factor is 0. Returns whether that can be.
  bool assume_not_zero(const operation& guard, state& now) {
    for (const term& each : code_.terms_of(guard)) {
      if (each.reads > 0 || !may_be_zero(each, now)) continue;
      const number_set& held = states_.fact_of(now, each.variable).numbers;
      if (held.is_single()) return false;
      narrow(now, each.variable, held.without(-each.offset));
    }
    return true;
  }

  /// Returns whether the next line follows.
  bool act(const operation& action, state& now) {
    fact value = evaluate_case_by_case(action, now);
    const auto terms = code_.terms_of(action);
    if (action.code == opcode::assign) {
      const bool is_copy = terms.size() == 1 && terms[0].offset == 0;
      value.numbers = value.numbers.limited_to(is_copy ? value.numbers.listed.size() : most_computed_numbers);
      note_copy(action, value, now);
      states_.set(now, action.variable, std::move(value));
    } else if (action.code == opcode::print_character) {
      if (!terms.empty()) {
        check_character(value.numbers, now.line);
        note_character(value.numbers, found_.characters[now.line]);
      }
      now.prompt_is_open = !terms.empty() && !value.numbers.is('\n');
    } else if (action.code == opcode::print_number) {
      now.prompt_is_open = true;
    } else if (action.code == opcode::jump) {
      jump(action, value, now);
    }
    return action.code != opcode::jump && action.code != opcode::exit;
  }

  void check_character(const number_set& value, int line) {
    if (!value.misses(' ', '~')) return;
    const bool is_wide = value.lies_within(0x80, 0xFFFF) && value.misses(0xD800, 0xDFFF);  // No surrogate.
    report_(is_wide ? hazards::wide_character : hazards::character, line);
  }

  static void note_character(const number_set& value, printed_values& printed) {
    if (value.lies_within(least_number, greatest_number)) {
      for (const long long each : value.listed) printed.known.insert(static_cast<int>(each));
    } else {
      printed.may_be_others = true;
    }
  }

  void note_copy(const operation& assignment, const fact& value, state& now) const {
    const auto terms = code_.terms_of(assignment);
    const int source = terms.size() == 1 && terms[0].reads == 0 ? terms[0].variable : 0;
    copy_relation& latest = now.latest_copy;
    if (source == assignment.variable && source == latest.original) {
      latest.offset -= terms[0].offset;
    } else if (source != 0 && source != assignment.variable && !value.numbers.is_finite) {
      latest = {assignment.variable, source, terms[0].offset};
    } else if (assignment.variable == latest.copy || assignment.variable == latest.original) {
      latest = {};
    }
  }

  /// Each target tells what the variable in it holds, which keeps a walk down a table within the table.
  void jump(const operation& action, const fact& target, state now) {
    if (!target.numbers.is_finite) {
      report_(target.may_be_input ? hazards::jump_on_input : hazards::jump_target, now.line);
      found_.are_all_known = false;
      return;
    }
    if (target.numbers.is_single()) return land(target.numbers.listed.front(), now);
    // Of a product that is known, just one variable has several numbers.
    const int variable = first_uncertain_variable(action, now);
    for (const long long number : states_.fact_of(now, variable).numbers.listed) {
      narrow(now, variable, number_set::only(number));
      land(evaluate(action, now).numbers.listed.front(), now);
    }
  }

  void land(long long target, const state& now) {
    if (target < 2 || target > std::min(ending_, code_.line_count() - 1))
      report_(hazards::jump_target, now.line);
    if (target < 1 || target > code_.line_count()) found_.may_go_astray = true;
    if (target < 1 || target > ending_) return;
    found_.furthest_target = std::max(found_.furthest_target, static_cast<int>(target));
    go_to(static_cast<int>(target), now);
  }

  const program& code_;
  int ending_;
  state_store states_;
  Report& report_;
  possible_runs found_;
};

/// Tries ever coarser states until every path has been followed. Reports the lines of the program.
possible_runs check_flow(const program& code, int ending, reporter auto& report) {
  const auto size = static_cast<std::size_t>(code.terms.size()) + static_cast<std::size_t>(code.line_count());
  // Small programs mostly finish in the first attempt, named games in the second, and others in the third.
  // Users' games need up to 1,000 for each term and line.
  const std::pair<precision, std::size_t> attempts[] = {
      {precision::every_state, std::min<std::size_t>(2'000 * size, 1'000'000)},
      {precision::by_kind_of_value, 10'000'000},
      {precision::by_line, 40'000'000 + 1'500 * std::min<std::size_t>(size, 1'000'000)},
  };
  for (const auto& [kept, budget] : attempts) {
    path_follower follower{code, ending, state_store{kept, budget}, report};
    if (follower.follow_all()) return follower.found();
  }
  report(hazards::too_complex, code.line_count());
  return {ending, {}, false, true};
}

}  // namespace dongtan::cli::portability
