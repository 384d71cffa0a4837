#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// What standard C++ does not offer alike on POSIX and on Windows. Both headers define the same functions, and
// posix.hpp says what each does. A function that fails leaves the cause in `errno`.

#ifdef _WIN32
#include "windows.hpp"
#else
#include "posix.hpp"
#endif

namespace dongtan::cli::system {

/// Names are UTF-8. Given plain `char`s, Windows would read them in a local code page.
inline std::filesystem::path path_of(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

}  // namespace dongtan::cli::system
