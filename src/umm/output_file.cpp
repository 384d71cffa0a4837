#include "output_file.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "system/write_file.hpp"

namespace dongtan::cli {
namespace {

bool is_standard_output(const std::string& path) {
  return path.empty() || system::means_standard_output(path);
}

bool has_umm_extension(const std::filesystem::path& path) {
  constexpr std::string_view extension = ".umm";
  const std::u8string name = path.u8string();
  const auto in_lower_case = [](char8_t byte) { return std::tolower(byte); };
  return name.size() >= extension.size() &&
         std::ranges::equal(name.substr(name.size() - extension.size()), extension, {}, in_lower_case);
}

}  // namespace

bool names_an_umm_file(const std::string& path) {
  return !is_standard_output(path) &&
         std::ranges::any_of(system::names_behind(system::path_of(path)), has_umm_extension);
}

bool names_the_input(const std::string& path, const source_file& source) {
  return !is_standard_output(path) &&
         system::is_same_file(system::path_of(path), system::path_of(source.path));
}

void write_output(const std::string& path, std::string_view text) {
  const auto write_text = [text](std::FILE* file) { std::fwrite(text.data(), 1, text.size(), file); };
  if (is_standard_output(path)) {
    write_text(stdout);  // `main` reports a failure.
  } else if (!system::write_file(path, write_text)) {
    throw failure{path + ": cannot write: " + std::strerror(errno)};
  }
}

}  // namespace dongtan::cli
