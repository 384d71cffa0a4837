#pragma once

#include <dongtan/umm/syntax/vocabulary.hpp>

namespace dongtan::detail::syntax {

/// What spelling writes to. `put` appends a string literal, of any length, `times` over.
template <class T>
concept text_sink = requires(T sink, int times) {
  sink.put(".", times);
  sink.put(keyword::header, times);
};

/// The first factor of the shortest product that spells `number`, which is above 1. A factor f costs f dots
/// and a space, so splitting never loses, except that 4 is a byte shorter than 2 × 2.
constexpr unsigned first_factor(unsigned number) {
  if (number % 2 == 0) return number % 4 == 0 ? 4 : 2;
  for (unsigned factor = 3; factor * factor <= number; factor += 2)
    if (number % factor == 0) return factor;
  return number;
}

constexpr unsigned magnitude(int number) {
  return number < 0 ? 0U - static_cast<unsigned>(number) : static_cast<unsigned>(number);
}

/// The bytes that `number` takes as its shortest product.
constexpr int spelled_size(int number) {
  if (number >= -1 && number <= 1) return number == 0 ? 2 : 1;
  unsigned size = 0;
  for (unsigned rest = magnitude(number), factor = 1; rest > 1; rest /= factor, size += factor + 1)
    factor = first_factor(rest);
  return static_cast<int>(size - 1);
}

/// Spells `number`, which is not -1, 0 or 1, as its shortest product. The first factor carries the sign.
constexpr void spell_product(text_sink auto& sink, int number) {
  unsigned rest = magnitude(number);
  unsigned factor = first_factor(rest);
  sink.put(number < 0 ? "," : ".", static_cast<int>(factor));
  while ((rest /= factor) > 1) {
    sink.put(" ", 1);
    sink.put(".", static_cast<int>(factor = first_factor(rest)));
  }
}

constexpr void spell_term(text_sink auto& sink, const term& spelled) {
  if (spelled.variable == 0 && spelled.reads == 0) {
    if (spelled.offset == 0) return sink.put(".,", 1);
    if (spelled.offset < -1 || spelled.offset > 1) return spell_product(sink, spelled.offset);
  }
  if (spelled.variable > 0) sink.put(keyword::variable, spelled.variable);
  if (spelled.reads > 0) sink.put(keyword::read, spelled.reads);
  if (spelled.offset > 0) sink.put(".", spelled.offset);
  if (spelled.offset < 0) sink.put(",", -spelled.offset);
}

/// Spells one operation; `terms` holds its terms from `spelled.first_term` on.
constexpr void spell_operation(text_sink auto& sink, const operation& spelled, const term* terms) {
  switch (spelled.code) {
    case opcode::guard: sink.put(keyword::guard, 1); break;
    case opcode::assign:
      if (spelled.variable > 1) sink.put(keyword::variable, spelled.variable - 1);
      sink.put(keyword::assign, 1);
      break;
    case opcode::print_number:
    case opcode::print_character: sink.put(keyword::print, 1); break;
    case opcode::jump: sink.put(keyword::jump, 1); break;
    case opcode::exit:
      sink.put(keyword::exit, 1);
      sink.put("!", 1);
      break;
  }
  for (int i = 0; i < spelled.term_count; ++i) {
    if (i > 0) sink.put(" ", 1);
    spell_term(sink, terms[spelled.first_term + i]);
  }
  if (spelled.code == opcode::guard) sink.put("?", 1);
  if (spelled.code == opcode::print_number) sink.put("!", 1);
  if (spelled.code == opcode::print_character) sink.put(keyword::as_character, 1);
}

/// Spells a whole `program`, from header to footer.
constexpr void spell_program(text_sink auto& sink, const auto& spelled) {
  const operation* const operations = &spelled.operations[0];
  const term* const terms = &spelled.terms[0];
  const int* const line_ends = &spelled.line_ends[0];
  sink.put(keyword::header, 1);
  for (int line = 1, at = 0, footer = spelled.line_count(); line < footer; ++line) {
    for (; at < line_ends[line]; ++at) spell_operation(sink, operations[at], terms);
    sink.put("\n", 1);
  }
  sink.put(keyword::footer, 1);
  sink.put("\n", 1);
}

/// A sink that only measures.
struct byte_counter {
  unsigned long size = 0;

  template <unsigned SizeWithNul>
  constexpr void put(const char (& /*text*/)[SizeWithNul], int times) {
    size += static_cast<unsigned long>(times) * (SizeWithNul - 1);
  }
};

/// A sink that fills an array with enough room.
struct byte_writer {
  char* bytes;
  int size = 0;

  template <unsigned SizeWithNul>
  constexpr void put(const char (&text)[SizeWithNul], int times) {
    constexpr int length = SizeWithNul - 1;
    for (int at = 0, end = times * length; at < end; ++at) bytes[size++] = text[at % length];
  }

  /// Most bytes are in runs of dots. Clang's limit counts statements, so one statement writes four.
  constexpr void put(const char (&text)[2], int times) {
    for (; times >= 4; times -= 4, size += 4)
      bytes[size + 3] = bytes[size + 2] = bytes[size + 1] = bytes[size] = text[0];
    for (; times > 0; --times) bytes[size++] = text[0];
  }
};

}  // namespace dongtan::detail::syntax
