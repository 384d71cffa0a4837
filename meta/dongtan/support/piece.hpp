#pragma once

namespace dongtan::detail::support {

/// Bytes that lie in some constant. A long text is a list of these, so that what repeats is spelt once.
struct piece {
  const char* bytes;
  int size;
};

/// `text` has `data()` and `size()`, as a string view does.
constexpr piece piece_of(const auto& text) { return {text.data(), static_cast<int>(text.size())}; }

/// The simplest part of a file.
constexpr void for_each_piece(piece part, auto& visit) { visit(part); }

/// Room in which to spell a piece of up to `Capacity` bytes.
template <unsigned Capacity>
struct phrase {
  char bytes[Capacity]{};
  int size = 0;

  constexpr void put(const char* word, int times) {
    for (; times > 0; --times)
      for (const char* byte = word; *byte != 0; ++byte) bytes[size++] = *byte;
  }

  constexpr piece text() const { return {bytes, size}; }
};

}  // namespace dongtan::detail::support
