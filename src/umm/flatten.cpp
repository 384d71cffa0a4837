#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "commands.hpp"
#include "flattening.hpp"
#include "output_file.hpp"
#include "system/system.hpp"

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

/// Whether `path` is a .umm file that exists, and is no earlier result.
bool is_another_program(const std::string& path) try {
  std::error_code ignored;
  const auto found = std::filesystem::status(system::path_of(path), ignored);
  if (!names_an_umm_file(path) || !exists(found)) return false;
  // To read a pipe would wait for ever.
  return !is_regular_file(found) || !is_flattened(load(path).program);
} catch (const failure&) {
  return true;
}

}  // namespace

int flatten(const source_file& source, const std::string& output_path) {
  const auto refuse = [&](const char* why) {
    throw failure{output_path + ": is an UmmLang file that exists, and " + why +
                  ": give the result a new name"};
  };
  if (names_the_input(output_path, source)) refuse("is the input");
  if (is_another_program(output_path)) refuse("umm flatten did not write it");
  flat_text flat{source, {}};
  const std::optional<int> unknown_line = spell_flattened(source.program, flat);
  write_output(output_path, flat.bytes);

  if (unknown_line) {
    std::fprintf(
        stderr,
        "umm: %s:%d: warning: what this line prints cannot be worked out without running the program. "
        "If it is Hangul or another character past ASCII, the C compiler prints only its lowest byte.\n",
        visible(source.path).c_str(), detail::syntax::find_line(source.text, *unknown_line).file_line);
  }
  return 0;
}

}  // namespace dongtan::cli
