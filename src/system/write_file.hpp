#pragma once

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <string>
#include <vector>

#include "system.hpp"

// `text` is called with the open file. Each function that writes returns false on failure, with the cause in
// `errno`.

namespace dongtan::detail::system {

inline bool means_standard_output(const char* path) {
  return std::strcmp(path, "-") == 0 || std::strcmp(path, "/dev/stdout") == 0;
}

/// `path`, and then each name that it leads to through links. Empty if they form a ring.
inline std::vector<std::string> names_behind(const std::string& path) {
  constexpr std::size_t most_links = 40;  // As Linux allows.
  std::vector<std::string> names{path};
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
inline std::FILE* create_draft(const std::string& target, std::string& draft) {
  for (int attempt = 0;; ++attempt) {
    draft = folder_of(target) + '.' + std::to_string(process_id()) + '-' + std::to_string(attempt) + ".tmp";
    std::FILE* const file = create_like(draft.c_str(), target.c_str());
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

/// The file at `path`, or behind it if it is a link, ends up either complete or as it was.
bool write_file(const char* path, const auto& text) {
  // To replace the file behind a stream would lose what is in it, such as the log of `>> log`.
  if (means_standard_output(path) || is_open_as(path, stdout)) return write_and_flush(stdout, text);
  if (is_open_as(path, stderr)) return write_and_flush(stderr, text);
  if (is_special_file(path)) return write_and_close(open_file(path, "ab"), text);

  const std::vector<std::string> names = names_behind(path);
  if (names.empty()) return false;
  const std::string& target = names.back();

  const stops_postponed until_the_draft_is_gone;
  std::string draft;
  std::FILE* const file = create_draft(target, draft);
  if (file == nullptr) return false;
  if (write_and_close(file, text) && move_file(draft.c_str(), target.c_str())) return true;

  const int cause = errno;
  remove_file(draft.c_str());
  errno = cause;
  return false;
}

}  // namespace dongtan::detail::system
