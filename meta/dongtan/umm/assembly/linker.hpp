#pragma once

#include <dongtan/umm/assembly/layout.hpp>

namespace dongtan::detail::assembly {

/// Turns a listing, which must outlive it, into a program: numbers its variables and lays out its labels.
class linker {
 public:
  constexpr explicit linker(const listing& source)
      : source_{source}, places_{2 * source.labels.size() + 1, -1}, padding_{source.labels.size(), 0} {
    number_variables();
    index_labels();
    const buffer<int> uses = count_label_uses();
    if (source.allows_padding || ignores_line_numbers(source)) padding_ = padding_above(source.labels, uses);
  }

  constexpr int variable_number(symbol named) const {
    if (named.name >= name_count_ || named.index < 0 || named.index >= ranges_[named.name].count)
      variable_index_is_outside_its_declaration();
    return ranges_[named.name].first + named.index;
  }

  constexpr int line_number(symbol named) const {
    const int label = find_label(named);
    return source_.labels[label].line + padding_[label];
  }

  /// An upper bound on the program's terms, on its operations and on its lines.
  constexpr int room_needed() const {
    const int lines = source_.line + source_.instructions.size();
    return (source_.terms.size() > lines ? source_.terms.size() : lines) + padding_[padding_.size() - 1] + 1;
  }

  /// Fills the arrays of `out`, each of which has `room_needed()` places.
  constexpr void link_into(auto& out) const {
    const symbolic_term* const terms = source_.terms.begin();
    const label_definition* const labels = source_.labels.begin();
    const int label_count = source_.labels.size();
    int label = 0;
    int term_count = 0;
    int operation_count = 0;
    int padded = 0;
    int line = 1;
    for (int next_term = 0; const instruction& each : source_.instructions) {
      for (; label < label_count && labels[label].line <= each.line; ++label) {
        while (line < labels[label].line + padded) out.line_ends[line++] = operation_count;
        for (; padded < padding_[label]; ++padded) {
          out.operations[operation_count++] = {opcode::assign, 1, term_count, 1};
          out.terms[term_count++] = {0, 1, 0};
          out.line_ends[line++] = operation_count;
        }
      }
      while (line < each.line + padded) out.line_ends[line++] = operation_count;
      out.operations[operation_count++] = {each.code,
                                           each.code == opcode::assign ? variable_number(each.target) : 0,
                                           term_count, each.terms_end - next_term};
      while (next_term < each.terms_end) out.terms[term_count++] = resolve(terms[next_term++]);
    }
    out.line_ends[line++] = operation_count;
    out.line_ends[line] = operation_count;  // The footer.
    out.lines = line;
  }

 private:
  constexpr void number_variables() {
    ranges_.push({1, 1});  // `listing::variable_one`, whatever else the program calls it.
    for (int first = 1; const declaration& each : source_.variables) {
      while (ranges_.size() <= each.name) ranges_.push({0, 0});
      if (each.count < 0) variable_count_is_negative();
      if (ranges_[each.name].first != 0)
        each.refuse("dongtan: duplicate name: this variable is declared twice");
      // The ending assigns variable 1.
      if (each.name == listing::never_assigned && first == 1) ++first;
      ranges_[each.name] = {first, each.count};
      first += each.count;
    }
    name_count_ = ranges_.size();
  }

  /// Where `named` is in `places_`, or else the free place for it.
  constexpr int place_of(symbol named) const {
    const auto size = static_cast<unsigned>(places_.size());
    const unsigned hash =
        (static_cast<unsigned>(named.name) * 65'599U + static_cast<unsigned>(named.index)) * 2'654'435'761U;
    unsigned at = hash % size;
    const int* const places = places_.begin();
    const label_definition* const labels = source_.labels.begin();
    while (places[at] >= 0 && labels[places[at]].named != named) at = (at + 1) % size;
    return static_cast<int>(at);
  }

  constexpr void index_labels() {
    for (int label = 0; const label_definition& each : source_.labels) {
      int& place = places_[place_of(each.named)];
      if (place >= 0) each.refuse("dongtan: duplicate name: this label is defined twice");
      place = label++;
    }
  }

  constexpr int find_label(symbol named) const {
    const int label = places_[place_of(named)];
    if (label < 0) label_with_this_index_is_never_defined();
    return label;
  }

  constexpr buffer<int> count_label_uses() const {
    buffer<int> uses{source_.labels.size(), 0};
    for (const symbolic_term& each : source_.terms)
      if (each.kind == base::label) ++uses[find_label(each.named)];
    return uses;
  }

  constexpr term resolve(const symbolic_term& named) const {
    if ((named.offset < -most_dots || named.offset > most_dots) &&
        (named.kind != base::nothing || spelled_size(named.offset) > most_dots))
      number_is_too_long_to_spell();
    if (named.kind == base::variable) return {variable_number(named.named), named.offset, 0};
    if (named.kind == base::label) return {0, line_number(named.named) + named.offset, 0};
    return {0, named.offset, named.kind == base::input ? 1 : 0};
  }

  /// A longer run of dots would end in one of the compiler's limits, which says nothing of the cause.
  static constexpr int most_dots = 100'000;

  struct variable_range {
    int first;
    int count;
  };

  const listing& source_;
  /// By the number of a name.
  buffer<variable_range> ranges_;
  int name_count_ = 0;
  /// A hash table of places in `source_.labels`; -1 is free.
  buffer<int> places_;
  buffer<int> padding_;
};

}  // namespace dongtan::detail::assembly
