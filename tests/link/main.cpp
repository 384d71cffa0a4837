// Linked with library.cpp from another compiler or mode. Both must give the oracle's answers.

#include <iostream>

#include <dongtan/table.hpp>

#include "../support/oracle.hpp"

using game = dongtan::position<"4x3k3">;

dongtan::outcome value_in_library(game asked);
int best_move_in_library(game asked);

int main() {
  testing::oracle judge{"4x3k3"};
  int wrong = 0;
  judge.for_each_position([&](const std::string& signs) {
    if (!judge.verdict(signs).empty()) return;
    const game asked = game::parse(signs).position;
    const auto [sign, moves] = judge.value_of(signs);
    const dongtan::outcome value{static_cast<dongtan::result>(sign + 1), sign == 0 ? 0 : moves};
    const int move = judge.best_move(signs);
    if (dongtan::table<"4x3k3">.value(asked) != value || value_in_library(asked) != value ||
        dongtan::table<"4x3k3">.best_move(asked) != move || best_move_in_library(asked) != move)
      ++wrong;
  });
  std::cout << wrong << " positions have a wrong answer\n";
  return wrong == 0 ? 0 : 1;
}
