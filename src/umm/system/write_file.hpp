#pragma once

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "system.hpp"

// `text` is called with the open file. Each function that writes returns false on failure, with the cause in
// `errno`.

namespace dongtan::cli::system {

inline bool means_standard_output(std::string_view name) { return name == "-" || name == "/dev/stdout"; }

/// `path`, and then each name that it leads to through links. Empty if they form a ring.
inline std::vector<fs::path> names_behind(const fs::path& path) {
  constexpr std::size_t most_links = 40;  // As Linux allows.
  std::vector<fs::path> names{path};
  while (const auto next = follow_link(names.back())) {
    if (names.size() > most_links) {
      errno = ELOOP;
      return {};
    }
    names.push_back(*next);
  }
  return names;
}

/// Creates a file beside `target`, and leaves its name in `draft`. That name does not grow with the
/// target's, which may be as long as a name can be.
inline std::FILE* create_draft(const fs::path& target, fs::path& draft) {
  for (int attempt = 0;; ++attempt) {
    draft = target;
    draft.replace_filename('.' + std::to_string(process_id()) + '-' + std::to_string(attempt) + ".tmp");
    std::FILE* const file = create_like(draft, target);
    if (file != nullptr || errno != EEXIST) return file;
  }
}

bool write_and_flush(std::FILE* file, const auto& text) {
  text(file);
  return std::fflush(file) == 0 && std::ferror(file) == 0;
}

bool write_and_close(std::FILE* file, const auto& text) {
  if (file == nullptr) return false;
  const bool written = write_and_flush(file, text);
  return std::fclose(file) == 0 && written;
}

/// The file called `name`, or the one behind it if it is a link, ends up either complete or as it was.
bool write_file(std::string_view name, const auto& text) {
  const fs::path path = path_of(name);
  // To replace the file behind a stream would lose what is in it, such as the log of `>> log`.
  if (means_standard_output(name) || is_open_as(path, stdout)) return write_and_flush(stdout, text);
  if (is_open_as(path, stderr)) return write_and_flush(stderr, text);
  if (is_special_file(path)) return write_and_close(open_file(path, "ab"), text);

  const std::vector<fs::path> names = names_behind(path);
  if (names.empty()) return false;
  const fs::path& target = names.back();

  const stops_postponed until_the_draft_is_gone;
  fs::path draft;
  std::FILE* const file = create_draft(target, draft);
  if (file == nullptr) return false;
  if (write_and_close(file, text) && move_file(draft, target)) return true;

  const int cause = errno;
  std::error_code ignored;
  fs::remove(draft, ignored);
  errno = cause;
  return false;
}

}  // namespace dongtan::cli::system
