#pragma once

#include <cerrno>
#include <cstddef>
#include <cstring>

// Paths are kept in plain arrays, because <string> and <filesystem> would slow the build of every .umm file.

namespace dongtan::detail::system {

/// Replaces what follows the first `kept` bytes of `path` with `rest`, if there is room.
template <std::size_t Room>
bool spell_path(char (&path)[Room], std::size_t kept, const char* rest) {
  const std::size_t size = std::strlen(rest) + 1;
  if (kept + size > Room) {
    errno = ENAMETOOLONG;
    return false;
  }
  std::memcpy(path + kept, rest, size);
  return true;
}

enum class link_step { no_link, followed, failed };

}  // namespace dongtan::detail::system
