#pragma once

#include <dongtan/umm/assembly/listing.hpp>
#include <dongtan/umm/syntax/spelling.hpp>

namespace dongtan::detail::assembly {

/// Whether the program cannot tell that its lines have moved: every jump is to a bare label, and no label is
/// used in any other way.
constexpr bool ignores_line_numbers(const listing& listed) {
  const symbolic_term* const terms = listed.terms.begin();
  for (int at = 0; const instruction& each : listed.instructions) {
    if (each.code == opcode::jump) {
      if (each.terms_end != at + 1 || terms[at].kind != base::label || terms[at].offset != 0) return false;
      ++at;
    }
    for (; at < each.terms_end; ++at)
      if (terms[at].kind == base::label) return false;
  }
  return true;
}

/// Numbers are unary: a jump to line 97 takes 97 bytes, and one to line 100 takes 16. So it pays to push
/// labels down with `엄.` lines that never run. Returns how many of them lie above each label, given how
/// often each is used. Lines can go only above a label that nothing runs on into, and they move the labels up
/// to the next such one. Each of these runs of labels in turn gets the padding that is cheapest for it.
constexpr buffer<int> padding_above(const buffer<label_definition>& labels, const buffer<int>& uses) {
  // A line counts double: it lengthens the numbers of later runs too, and UmmLang's C compiler pays for it.
  constexpr int padding_bytes = 2 * sizeof("엄.");
  // Without a bound, a label with thousands of uses would have thousands of lines tried for it.
  constexpr int most_added = 256;
  buffer<int> above{labels.size(), 0};
  for (int first = 0, end = 0, padding = 0; first < labels.size(); first = end) {
    for (++end; end < labels.size() && !labels[end].only_jumped_to;) ++end;
    const int earlier = padding;
    const int choices = labels[first].only_jumped_to ? most_added + 1 : 0;
    long long least = 1LL << 62;
    for (int added = 0; added < choices && 1LL * added * padding_bytes < least; ++added) {
      long long bytes = 1LL * added * padding_bytes;
      for (int label = first; label < end && bytes < least; ++label)
        if (uses[label] > 0) bytes += 1LL * uses[label] * spelled_size(labels[label].line + earlier + added);
      if (bytes >= least) continue;
      least = bytes;
      padding = earlier + added;
    }
    for (int label = first; label < end; ++label) above[label] = padding;
  }
  return above;
}

}  // namespace dongtan::detail::assembly
