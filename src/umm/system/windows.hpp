#pragma once

// Windows takes and gives names in UTF-16. Its `char` functions use a local code page, which may lack Hangul.

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>
// The others need <windows.h> before them.
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <shellapi.h>
#include <sys/stat.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace dongtan::cli::system {

namespace fs = std::filesystem;

namespace windows {

inline std::string utf8(const wchar_t* text) {
  const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr);
  std::string converted(static_cast<std::size_t>(size), '\0');
  WideCharToMultiByte(CP_UTF8, 0, text, -1, converted.data(), size, nullptr, nullptr);
  converted.pop_back();
  return converted;
}

inline void use_utf8_arguments(int& argc, char**& argv) {
  static std::vector<std::string> words;
  static std::vector<char*> pointers;
  wchar_t** const given = CommandLineToArgvW(GetCommandLineW(), &argc);
  if (given == nullptr) std::abort();  // Only when memory has run out.
  for (int at = 0; at < argc; ++at) words.push_back(utf8(given[at]));
  LocalFree(given);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  argv = pointers.data();
}

/// Calls `ask` with a handle to the file that `path` leads to. False if there is none.
bool ask_file(const fs::path& path, const auto& ask) {
  HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return false;
  const bool answer = ask(file);
  CloseHandle(file);
  return answer;
}

inline bool have_one_file(HANDLE one, HANDLE other) {
  BY_HANDLE_FILE_INFORMATION first{};
  BY_HANDLE_FILE_INFORMATION second{};
  return GetFileInformationByHandle(one, &first) != 0 && GetFileInformationByHandle(other, &second) != 0 &&
         first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
         first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

// The console outlives this process, and so would its code pages.
inline const UINT first_input_page = GetConsoleCP();
inline const UINT first_output_page = GetConsoleOutputCP();

inline void restore_console() {
  SetConsoleCP(first_input_page);
  SetConsoleOutputCP(first_output_page);
}

}  // namespace windows

/// `_isatty` would say yes to NUL.
inline bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

inline void start(int& argc, char**& argv) {
  windows::use_utf8_arguments(argc, argv);
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  // At a keyboard, text mode is what makes Ctrl-Z end the input.
  if (!is_terminal(stdin)) _setmode(_fileno(stdin), _O_BINARY);
  if (is_terminal(stdout) || is_terminal(stderr)) {
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    // Unbuffered, the C library hands a console one byte at a time, and a character falls apart.
    for (std::FILE* stream : {stdout, stderr}) std::setvbuf(stream, nullptr, _IOFBF, 1 << 14);
    std::atexit([] {
      std::fflush(nullptr);
      windows::restore_console();
    });
  }
}

/// Ctrl-C cuts a read from the console short before its handler has run, on another thread. So read again.
inline int read_byte() {
  for (;; std::clearerr(stdin)) {
    SetLastError(ERROR_SUCCESS);
    const int byte = std::getchar();
    if (byte != EOF || GetLastError() != ERROR_OPERATION_ABORTED) return byte;
  }
}

inline int process_id() { return static_cast<int>(GetCurrentProcessId()); }

inline std::FILE* open_file(const fs::path& path, const char* mode) {
  return _wfsopen(path.c_str(), fs::path{mode}.c_str(), _SH_DENYNO);
}

/// `move_file` is what keeps the permissions here.
inline std::FILE* create_like(const fs::path& path, const fs::path& /*model*/) {
  const int file = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}

inline bool is_special_file(const fs::path& path) {
  // The full name of a device or a pipe starts with \\.\, even if it was written as NUL.
  std::wstring full(MAX_PATH, L'\0');
  GetFullPathNameW(path.c_str(), MAX_PATH, full.data(), nullptr);
  if (full.starts_with(LR"(\\.\)")) return true;
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return false;
  // `follow_link` needs a file to ask, so a link that leads to none is written through.
  const bool is_dangling_link = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                                !windows::ask_file(path, [](HANDLE) { return true; }) &&
                                GetLastError() == ERROR_FILE_NOT_FOUND;
  return is_dangling_link || (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

/// Compares the files' handles. MinGW's `fs::equivalent` compares drive letters, and so misses a file that is
/// also reached through a second letter or a long path's prefix.
inline bool is_same_file(const fs::path& one, const fs::path& other) {
  // To open a pipe would use up its connection.
  if (is_special_file(one) || is_special_file(other)) return false;
  // A file's index is its own only while it is open, as on a Remote Desktop drive. So both stay open.
  return windows::ask_file(one, [&](HANDLE first) {
    return windows::ask_file(other, [&](HANDLE second) { return windows::have_one_file(first, second); });
  });
}

/// Windows has no paths for the standard streams.
inline bool is_open_as(const fs::path& /*path*/, std::FILE* /*stream*/) { return false; }

/// Goes to the file's true name in one step, which also spells out a short name and drops a trailing dot.
/// MinGW has no `read_symlink`.
inline std::optional<fs::path> follow_link(const fs::path& path) {
  std::wstring name;
  const bool is_named = windows::ask_file(path, [&](HANDLE file) {
    name.resize(GetFinalPathNameByHandleW(file, nullptr, 0, 0));
    const DWORD size = GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0);
    return size != 0 && size < name.size();
  });
  const fs::path true_name{name.c_str()};
  if (!is_named || true_name == path) return {};
  return true_name;
}

inline bool move_file(const fs::path& from, const fs::path& to) {
  // ReplaceFileW takes the old file away before it moves the new one. Without a backup, a failure between the
  // two would lose it.
  const std::wstring backup = from.native() + L".old";
  // The first keeps the permissions and attributes of `to`, but needs it to exist.
  if (ReplaceFileW(to.c_str(), from.c_str(), backup.c_str(), 0, nullptr, nullptr) != 0 ||
      MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) {
    DeleteFileW(backup.c_str());
    return true;
  }
  MoveFileExW(backup.c_str(), to.c_str(), 0);
  errno = EACCES;  // Within one folder, what stops a move is that `to` is read-only or in use.
  return false;
}

inline constexpr int stop_signals[] = {SIGINT, SIGTERM, SIGBREAK};

/// `raise` would exit with 3, which could be the program's own status.
inline void die_of(int /*stop_signal*/) {
  windows::restore_console();
  std::_Exit(static_cast<int>(CONTROL_C_EXIT));
}

/// Windows has taken the handler away, so a second Ctrl-C does not wait.
inline void limit_the_wait(void (* /*give_up*/)(int)) {}

class stops_postponed {
 public:
  stops_postponed() {
    AcquireSRWLockExclusive(&lock_);
    SetConsoleCtrlHandler(wait, TRUE);
  }
  stops_postponed(const stops_postponed&) = delete;
  ~stops_postponed() {
    ReleaseSRWLockExclusive(&lock_);
    SetConsoleCtrlHandler(wait, FALSE);
  }

 private:
  /// Runs on a thread of its own, and then leaves the request to the next handler, which ends the process.
  static BOOL WINAPI wait(DWORD /*request*/) {
    AcquireSRWLockShared(&lock_);
    ReleaseSRWLockShared(&lock_);
    return FALSE;
  }

  static inline SRWLOCK lock_{};
};

}  // namespace dongtan::cli::system
