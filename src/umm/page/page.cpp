#include "page.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "../../system/write_file.hpp"
#include "frame.hpp"
#include "program_json.hpp"

namespace dongtan::cli {

int page(const source_file& source, const std::string& game_name, const std::string& output_path) {
  constexpr std::size_t largest_page = std::size_t{32} << 20;
  if (output_path.ends_with(".umm") || output_path == source.path) {
    throw failure{output_path + ": is an UmmLang file: give the page another name, such as play.html"};
  }
  std::string html{frame_before};
  if (!append_program_json(html, source, game_name, largest_page - frame_after.size())) {
    throw failure{source.path + ": too large for a page, which may have at most 32 MiB"};
  }
  html += frame_after;

  const auto write_html = [&html](std::FILE* file) { std::fwrite(html.data(), 1, html.size(), file); };
  if (output_path.empty()) {
    write_html(stdout);  // `main` reports a failure.
  } else if (!detail::system::write_file(output_path.c_str(), write_html)) {
    throw failure{output_path + ": cannot write: " + std::strerror(errno)};
  }
  return 0;
}

}  // namespace dongtan::cli
