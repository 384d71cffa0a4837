// The tiny main: copies the text to a file. CMake names a draft, and renames that into place if all went
// well.

#include <cstdio>

#include "text.hpp"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fprintf(stderr, "usage: %s FILE\n", argv[0]);
    return 2;
  }
  static std::FILE* const file = std::fopen(argv[1], "wb");
  if (file != nullptr) {
    dongtan::detail::artifact::write_text(
        [](auto piece) { std::fwrite(piece.bytes, 1, static_cast<std::size_t>(piece.size), file); });
    if (std::ferror(file) == 0 && std::fclose(file) == 0) return 0;
  }
  std::perror(argv[1]);
  return 1;
}
