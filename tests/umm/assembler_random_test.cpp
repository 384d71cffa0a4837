#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include <dongtan/umm.hpp>

#include "support/breaches.hpp"
#include "support/catch.hpp"
#include "support/spelt.hpp"

// Seeded random programs, against a model that has no layout: step i is line 3 + i.

using namespace dongtan::umm;

namespace {

constexpr int step_count = 30;
constexpr int first_line = 3;
constexpr int variable_count = 3;

/// The kinds from `jump_by_offset` on depend on line numbers.
enum class kind {
  assign,
  print,
  read,
  read_if_zero,
  jump,
  jump_if_zero,
  stop,
  jump_by_offset,
  jump_to_number,
  print_label,
  keep_label,
  jump_to_kept,
  kinds
};

struct step {
  kind what;
  int target;
  int source;
  int offset;
  int factor;
  /// A later step, and the label from which it is counted.
  int to;
  int from;
};

using script = std::vector<step>;

/// Unless it is `plain`, a program has one way of depending on line numbers, so that no other hides it.
script random_script(std::mt19937& random, bool plain) {
  const auto below = [&](int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); };
  constexpr int plain_kinds = static_cast<int>(kind::jump_by_offset);
  const int special = plain_kinds + below(static_cast<int>(kind::jump_to_kept) - plain_kinds);
  const int assigned_first = below(variable_count);
  script steps;
  for (int at = 0; at < step_count; ++at) {
    auto what = static_cast<kind>(!plain && below(6) == 0 ? special : below(plain_kinds));
    if (what == kind::stop && at < step_count / 2) what = kind::jump;
    step next{what,
              below(variable_count),
              below(variable_count),
              below(7) - 3,
              below(9) - 4,
              std::min(at + 1 + below(3), step_count),
              below(step_count)};
    if (at < variable_count) next = {kind::read, (at + assigned_first) % variable_count, 0, 0, 0, 0, 0};
    steps.push_back(next);
    if (next.what != kind::keep_label) continue;
    steps.back().to = std::min(next.to + 1, step_count);
    if (++at < step_count) steps.push_back({kind::jump_to_kept, 0, 0, 0, 0, 0, 0});
  }
  // No jump may land between the two halves of a computed jump.
  for (step& each : steps) {
    if (each.to < step_count && steps[static_cast<std::size_t>(each.to)].what == kind::jump_to_kept)
      ++each.to;
  }
  return steps;
}

std::string text_of(const script& steps) {
  constexpr auto n = "n"_var;
  constexpr auto kept = "kept"_var;
  constexpr auto line = "line"_label;
  const auto statement = [&](int at) {
    const step s = steps[static_cast<std::size_t>(at)];
    const auto value = (n[s.source] + s.offset) * s.factor;
    const auto counted = line[s.from] + (s.to - s.from);
    return block(here(line[at]), only_if(s.what == kind::assign, assign(n[s.target], value)),
                 only_if(s.what == kind::print, print_number(value)),
                 only_if(s.what == kind::read, read_into(n[s.target])),
                 only_if(s.what == kind::read_if_zero, when_zero(value, read_into(n[s.target]))),
                 only_if(s.what == kind::jump, jump(line[s.to])),
                 only_if(s.what == kind::jump_if_zero, when_zero(value, jump(line[s.to]))),
                 only_if(s.what == kind::stop, stop()),
                 only_if(s.what == kind::jump_by_offset, jump(counted)),
                 only_if(s.what == kind::jump_to_number, jump(first_line + s.to)),
                 only_if(s.what == kind::print_label, print_number(counted * s.factor)),
                 only_if(s.what == kind::keep_label, assign(kept, counted - 1)),
                 only_if(s.what == kind::jump_to_kept, jump(kept + 1)));
  };
  return testing::assembled(block(declare(n, variable_count), declare(kept), repeat(step_count, statement),
                                  here(line[step_count])));
}

std::string model_output(const script& steps, const std::vector<int>& inputs) {
  std::string output;
  int variables[variable_count]{};
  int kept = 0;
  auto input = inputs.begin();
  for (int at = 0; at < step_count;) {
    const step s = steps[static_cast<std::size_t>(at++)];
    const auto value = static_cast<int>((static_cast<long long>(variables[s.source]) + s.offset) * s.factor);
    switch (s.what) {
      case kind::assign: variables[s.target] = value; break;
      case kind::print: output += std::to_string(value); break;
      case kind::read: variables[s.target] = *input++; break;
      case kind::read_if_zero: variables[s.target] = value == 0 ? *input++ : variables[s.target]; break;
      case kind::jump_if_zero: at = value == 0 ? s.to : at; break;
      case kind::stop: at = step_count; break;
      case kind::print_label: output += std::to_string((first_line + s.to) * s.factor); break;
      case kind::keep_label: kept = s.to; break;
      case kind::jump_to_kept: at = kept; break;
      default: at = s.to;
    }
  }
  return output;
}

}  // namespace

TEST_CASE("layout never changes what a program does, and the program is portable", "[umm]") {
  std::mt19937 random{613};
  int padded = 0;
  for (int round = 0; round < 2000; ++round) {
    const script steps = random_script(random, round % 4 == 0);
    std::vector<int> inputs(step_count);
    for (int& each : inputs) each = static_cast<int>(random() % 7) - 3;
    const std::string text = text_of(steps);
    INFO(text);
    // The script itself may read after an unfinished line, or multiply past 32 bits.
    for (const auto& [hazard, line] : testing::breaches_in(text))
      REQUIRE((hazard == "prompt" || hazard == "overflow"));

    const parse_result parsed = parse(text);
    machine running{parsed.program};
    scripted_console io{inputs};
    REQUIRE(running.run(io, 1000) == status::finished);
    REQUIRE(std::string{io.output()} == model_output(steps, inputs));
    // The ending has one such line of its own.
    padded += text.find("\n엄.\n") != text.rfind("\n엄.\n") ? 1 : 0;
  }
  CHECK(padded > 100);
}
