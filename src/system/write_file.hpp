#pragma once

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "system.hpp"

// `text` is called with the open file. Each function that writes returns false on failure, with the cause in
// `errno`.

namespace dongtan::detail::system {

inline bool means_standard_output(const char* path) {
  return std::strcmp(path, "-") == 0 || std::strcmp(path, "/dev/stdout") == 0;
}

/// Calls `visit` with `path`, and then with each name that it leads to. The last of them is left in `name`.
bool follow_links(const char* path, char (&name)[longest_path], const auto& visit) {
  constexpr int most_links = 40;  // As Linux allows.
  if (!spell_path(name, 0, path)) return false;
  for (int links = 0; links <= most_links; ++links) {
    visit(name);
    if (const link_step step = follow_link(name); step != link_step::followed)
      return step == link_step::no_link;
  }
  errno = ELOOP;
  return false;
}

/// Creates a file beside `target`, and spells its name in `draft`. That name does not grow with the
/// target's, which may be as long as a name can be.
inline std::FILE* create_draft(const char* target, char (&draft)[longest_path]) {
  for (int attempt = 0;; ++attempt) {
    char name[48];
    std::snprintf(name, sizeof name, ".%d-%d.tmp", process_id(), attempt);
    if (!spell_path(draft, 0, target) || !spell_path(draft, folder_length(target), name)) return nullptr;
    if (std::FILE* const file = create_like(draft, target); file != nullptr || errno != EEXIST) return file;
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

  char target[longest_path];
  if (!follow_links(path, target, [](const char* /*name*/) {})) return false;

  const stops_postponed until_the_draft_is_gone;
  char draft[longest_path];
  std::FILE* const file = create_draft(target, draft);
  if (file == nullptr) return false;
  if (write_and_close(file, text) && move_file(draft, target)) return true;

  const int cause = errno;
  remove_file(draft);
  errno = cause;
  return false;
}

}  // namespace dongtan::detail::system
