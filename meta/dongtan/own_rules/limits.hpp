#pragma once

/// The stated limits of a game of a user's own rules.
namespace dongtan::detail::own_rules::most {

// The compiler reads an enumerator faster than a variable.
enum : int {
  move = 9'999,
  moves_in_a_position = 255,
  positions = 200'000,
  /// Without lifting the compiler's limits on constant evaluation.
  positions_by_default = 20'000,
  /// A game may have this many moves in all for each position that it may have.
  moves_a_position = 50,
  /// Of one of `side_names`, and of a text from `explain_ending`.
  name_characters = 40,
  explanation_characters = 200,
};

}  // namespace dongtan::detail::own_rules::most
