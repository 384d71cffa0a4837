#include "page.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string_view>

#include <dongtan/umm/syntax/page_limit.hpp>

#include "../../system/write_file.hpp"
#include "frame.hpp"
#include "program_json.hpp"

namespace dongtan::cli {
namespace {

bool has_umm_extension(std::string_view name) {
  constexpr std::string_view extension = ".umm";
  const auto in_lower_case = [](unsigned char byte) { return std::tolower(byte); };
  return name.size() >= extension.size() &&
         std::ranges::equal(name.substr(name.size() - extension.size()), extension, {}, in_lower_case);
}

/// Whether to write to `path` would replace `source`, or any .umm file.
bool is_a_program(const std::string& path, const source_file& source) {
  return std::ranges::any_of(detail::system::names_behind(path), has_umm_extension) ||
         detail::system::is_same_file(path.c_str(), source.path.c_str());
}

}  // namespace

int page(const source_file& source, const std::string& game_name, const std::string& output_path) {
  const bool to_standard_output =
      output_path.empty() || detail::system::means_standard_output(output_path.c_str());
  if (!to_standard_output && is_a_program(output_path, source)) {
    throw failure{output_path + ": is an UmmLang file: give the page another name, such as play.html"};
  }
  if (source.text.size() > detail::syntax::most_page_bytes || source.program.line_count() > 4'000'000) {
    throw failure{source.path + ": too large for a page, which holds at most " +
                  std::to_string(detail::syntax::most_page_mebibytes) + " MiB and 4,000,000 lines"};
  }
  std::string html{frame_before};
  append_program_json(html, source, game_name);
  html += frame_after;

  const auto write_html = [&html](std::FILE* file) { std::fwrite(html.data(), 1, html.size(), file); };
  if (to_standard_output) {
    write_html(stdout);  // `main` reports a failure.
  } else if (!detail::system::write_file(output_path.c_str(), write_html)) {
    throw failure{output_path + ": cannot write: " + std::strerror(errno)};
  }
  return 0;
}

}  // namespace dongtan::cli
