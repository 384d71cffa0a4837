#pragma once

/// The stated limits of a game of a user's own rules.
namespace dongtan::detail::own_rules::most {

// The compiler reads an enumerator faster than a variable.
enum : int {
  move = 9'999,
  moves_in_a_position = 255,
  positions = 200'000,
  /// In the whole game. Clang takes nearly 6 GB for that many.
  moves = 9'000'000,
  /// Without lifting the compiler's limits on constant evaluation.
  positions_by_default = 20'000,
  moves_by_default = 1'000'000,
  /// Of one of `side_names`, and of a text from `explain_ending`.
  name_characters = 40,
  explanation_characters = 200,
};

}  // namespace dongtan::detail::own_rules::most
