#include "source_file.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

#include "syntax_message.hpp"
#include "system/system.hpp"

namespace dongtan::cli {
namespace {

/// Stops just past the size limit, which the parser then reports, so an endless file is no trouble.
std::string read_file(const std::string& path) {
  const auto close = [](std::FILE* opened) { std::fclose(opened); };
  const std::unique_ptr<std::FILE, decltype(close)> file{system::open_file(system::path_of(path), "rb"),
                                                         close};
  if (file == nullptr) throw failure{path + ": cannot open: " + std::strerror(errno)};

  std::string text;
  char chunk[1 << 16];
  while (text.size() <= umm::max_source_size && std::feof(file.get()) == 0) {
    text.append(chunk, std::fread(chunk, 1, sizeof chunk, file.get()));
    if (std::ferror(file.get()) != 0) throw failure{path + ": cannot read: " + std::strerror(errno)};
  }
  return text;
}

}  // namespace

source_file load(const std::string& path) {
  std::string text = read_file(path);
  umm::parse_result parsed = umm::parse(text);
  if (!parsed) throw failure{path + syntax_message(text, parsed)};
  return {path, std::move(text), std::move(parsed.program)};
}

std::string place_of(const source_file& source, int line) {
  // In the `~` form the line that an editor shows is not the one that 준 counts, so give both.
  const int file_line = detail::syntax::find_line(source.text, line).file_line;
  return source.path + ":" + std::to_string(file_line) + ": " +
         (file_line == line ? "" : "program line " + std::to_string(line) + ": ");
}

}  // namespace dongtan::cli
