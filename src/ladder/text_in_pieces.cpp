// The cheapest way to move text is not to. Each phrase is spelt once, and the text is a list that points at
// them, for `main` to write out in order. The build needs no list for case.umm, since its table picks the
// pieces: see k_in_a_row/case_table.hpp.

#include "case_lines.hpp"

struct piece {
  char bytes[longest_phrase]{};
  int size = 0;
};

constexpr struct phrase_book {
  piece of[phrase_count];
  constexpr phrase_book() {
    for (int phrase = 0; phrase < phrase_count; ++phrase) of[phrase].size = spell(phrase, of[phrase].bytes);
  }
} spelt;

struct text_of_pieces {
  const piece* pieces[4 * line_count]{};
  int size = 0;

  constexpr text_of_pieces() {
    int count = 0;
    for_each_line([&](auto... phrases) {
      ((pieces[count++] = &spelt.of[phrases]), ...);
      size += (spelt.of[phrases].size + ...);
    });
  }
};

constexpr text_of_pieces text;

static_assert(text.size == 1'070'026);
