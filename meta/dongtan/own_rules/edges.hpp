#pragma once

// Each move of a game is an edge of its graph. Edges are numbered from 1 as they are found, so those that
// leave one position are neighbours. An edge is packed into integers, since to the compiler a struct takes
// several times the time and memory.

namespace dongtan::detail::own_rules {

/// An edge as it leaves a position:  [ the move | the position that it leads to ]
using departure = unsigned;
/// An edge as it enters one:  [ the previous edge into there, or 0 | where it comes from | O moves there ]
using arrival = unsigned long long;

// The compiler reads an enumerator faster than a variable.
enum : unsigned {
  position_bits = 18,
  position_mask = (1U << position_bits) - 1,
  source_bits = position_bits + 1
};
enum : int { page_size = 512 };

template <class Word>
struct page {
  Word word[page_size];
};

/// Words for `Count` edges. They lie in pages, because the compiler copies a whole struct in one step.
template <class Word, int Count>
struct pages {
  page<Word> at[unsigned{Count / page_size + 1}]{};
};

}  // namespace dongtan::detail::own_rules
