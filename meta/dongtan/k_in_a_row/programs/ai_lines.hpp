#pragma once

#include <concepts>

#include <dongtan/k_in_a_row/programs/shell_names.hpp>

namespace dongtan::detail::k_in_a_row::programs {

/// The lines of a program that an AI supplies, and what the shell must know of them.
template <class T>
concept ai_lines = requires(const T& ai, int number) {
  // Declares the variables `scratch` and `cell`, in the order that it needs.
  { ai.declare_board() } -> assembly::statement;
  // The index of a cell of the board in `cell` and `place`.
  { ai.slot(number) } -> std::same_as<int>;
  // Whether mark 1 is the AI's, rather than X.
  { T::marks_by_owner } -> std::convertible_to<bool>;
  // The mark to write at `place`.
  { ai.mark() } -> assembly::value;
  // Whether the shell must look for lines of a mark.
  { ai.leaves_to_shell(number) } -> std::same_as<bool>;
  // Whether its lines go before the shell's.
  { T::comes_first } -> std::convertible_to<bool>;
  // Moves, and goes on to `place` or `moved`.
  { ai.think() } -> assembly::statement;
};

}  // namespace dongtan::detail::k_in_a_row::programs
