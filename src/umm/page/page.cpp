#include "page.hpp"

#include <dongtan/umm/syntax/page_limit.hpp>

#include "../output_file.hpp"
#include "frame.hpp"
#include "program_json.hpp"

namespace dongtan::cli {

int page(const source_file& source, const std::string& game_name, const std::string& output_path) {
  if (names_an_umm_file(output_path) || names_the_input(output_path, source)) {
    throw failure{output_path + ": is an UmmLang file: give the page another name, such as play.html"};
  }
  if (source.text.size() > detail::syntax::most_page_bytes || source.program.line_count() > 4'000'000) {
    throw failure{source.path + ": too large for a page, which holds at most " +
                  std::to_string(detail::syntax::most_page_mebibytes) + " MiB and 4,000,000 lines"};
  }
  std::string html{frame_before};
  append_program_json(html, source, game_name);
  html += frame_after;
  write_output(output_path, html);
  return 0;
}

}  // namespace dongtan::cli
