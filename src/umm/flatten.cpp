#include <cstdio>
#include <string>
#include <string_view>

#include "commands.hpp"
#include "flattener.hpp"
#include "output_file.hpp"
#include "portability/portability.hpp"

namespace dongtan::cli {
namespace {

/// A sink that refuses as soon as it holds more than `umm` can read back.
struct flat_text {
  const source_file& source;
  std::string bytes;

  void put(std::string_view word, int times) {
    for (; times > 0; --times) {
      bytes += word;
      if (bytes.size() > umm::max_source_size) {
        throw failure{source.path + ": too large to flatten: the result would be past the limit of " +
                      std::to_string(umm::max_source_size >> 20) + " MiB"};
      }
    }
  }
};

}  // namespace

int flatten(const source_file& source, const std::string& output_path) {
  if (would_replace_a_program(output_path, source)) {
    throw failure{output_path + ": is an UmmLang file that exists: give the result a new name"};
  }
  flat_text flat{source, {}};
  flattener{source.program, flat}.spell();
  const auto line_beyond_ascii = portability::find_line_beyond_ascii(source.program);
  write_output(output_path, flat.bytes);

  if (line_beyond_ascii) {
    std::fprintf(stderr,
                 "umm: %s:%d: warning: this line may print Hangul or another character outside ASCII. The C "
                 "compiler, and so Ryugod, prints only its lowest byte.\n",
                 visible(source.path).c_str(),
                 detail::syntax::find_line(source.text, *line_beyond_ascii).file_line);
  }
  return 0;
}

}  // namespace dongtan::cli
