// Writing the answer costs more than finding it. This builds every line of case.umm a byte at a time, and a
// megabyte of single bytes is over the default limits.

#include "case_lines.hpp"

struct text_of_bytes {
  char lines[line_count][272]{};
  int size = 0;

  constexpr text_of_bytes() {
    int line = 0;
    for_each_line([&](auto... phrases) {
      int length = 0;
      ((length += spell(phrases, lines[line] + length)), ...);
      size += length;
      ++line;
    });
  }
};

constexpr text_of_bytes text;

static_assert(text.size == 1'070'026);
