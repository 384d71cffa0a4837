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

/// What the C compiler would do wrong with the input that `reader` takes, or null.
const char* misreading_by_c(const umm::program& code, const detail::syntax::operation& reader) {
  const detail::syntax::term* first = nullptr;
  for (const detail::syntax::term& factor : code.terms_of(reader)) {
    if (factor.reads == 0) continue;
    if (reader.code == detail::syntax::opcode::guard) return "drops a line that reads input in a condition";
    // C leaves the order of a product's factors open, which matters unless those that read are alike.
    if (first != nullptr && *first != factor) return "may read the inputs of a product in another order";
    first = &factor;
  }
  return nullptr;
}

/// Refuses what the C compiler would get wrong even after flattening.
void require_that_c_can_run(const source_file& source) {
  const umm::program& code = source.program;
  if (code.variable_count > most_variables_to_flatten) {
    throw failure{source.path + ": cannot flatten: the C compiler has no room for variable " +
                  std::to_string(code.variable_count) + ": use only variables 1 to " +
                  std::to_string(most_variables_to_flatten)};
  }
  for (int line = 1; line < code.line_count(); ++line) {
    for (const detail::syntax::operation& each : code.line(line)) {
      if (const char* const fault = misreading_by_c(code, each)) {
        throw failure{place_of(source, line) + "cannot flatten: the C compiler " + fault +
                      ": read into a variable first, as with 엄식?"};
      }
    }
  }
}

}  // namespace

int flatten(const source_file& source, const std::string& output_path) {
  const auto refuse = [&](const char* why) {
    throw failure{output_path + ": is an UmmLang file that exists, and " + why +
                  ": give the result a new name"};
  };
  if (names_the_input(output_path, source)) refuse("is the input");
  if (is_another_program(output_path)) refuse("umm flatten did not write it");
  require_that_c_can_run(source);
  flat_text flat{source, {}};
  const std::optional<int> unknown_line = spell_flattened(source.program, flat);
  write_output(output_path, flat.bytes);

  // The paths of a flattened program cannot be followed, and any warning was given when it was made.
  if (unknown_line && !is_flattened(source.program)) {
    std::fprintf(
        stderr,
        "umm: %swarning: what this line prints cannot be worked out without running the program. "
        "If it is Hangul or another character past ASCII, the C compiler prints only its lowest byte.\n",
        visible(place_of(source, *unknown_line)).c_str());
  }
  return 0;
}

}  // namespace dongtan::cli
