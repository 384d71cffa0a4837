// The tiny main. The build names a header that defines the constant `artifact`, and this copies it out.
#include DONGTAN_ARTIFACT

#include <cstdio>
#include <cstring>

#include "../system/write_file.hpp"

namespace {

void write_artifact(std::FILE* file) {
  const auto write = [file](dongtan::detail::support::piece each) {
    std::fwrite(each.bytes, 1, static_cast<std::size_t>(each.size), file);
  };
  dongtan::detail::emitter::for_each_piece(artifact, write);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace dongtan::detail::system;
  start(argc, argv);
  const char* const path = argc == 2 ? argv[1] : "-";
  if (argc > 2 || (path[0] == '-' && path[1] != '\0')) {
    std::fprintf(stderr, "usage: %s [FILE]\n", argv[0]);
    return 2;
  }
  if (write_file(path, write_artifact)) return 0;
  std::fprintf(stderr, "cannot write %s: %s\n", means_standard_output(path) ? "standard output" : path,
               std::strerror(errno));
  return 1;
}
