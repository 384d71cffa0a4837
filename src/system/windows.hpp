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
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

namespace dongtan::detail::system {
namespace windows {

inline std::wstring utf16(const char* text) {
  const int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, nullptr, 0);
  std::wstring converted(static_cast<std::size_t>(size), L'\0');
  MultiByteToWideChar(CP_UTF8, 0, text, -1, converted.data(), size);
  converted.pop_back();
  return converted;
}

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
bool ask_file(const char* path, const auto& ask) {
  HANDLE file = CreateFileW(utf16(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            nullptr, OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return false;
  const bool answer = ask(file);
  CloseHandle(file);
  return answer;
}

// The console outlives this process, and so would its code pages.
inline const UINT first_input_page = GetConsoleCP();
inline const UINT first_output_page = GetConsoleOutputCP();

}  // namespace windows

inline void restore_console() {
  SetConsoleCP(windows::first_input_page);
  SetConsoleOutputCP(windows::first_output_page);
}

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
      restore_console();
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

inline std::FILE* open_file(const char* path, const char* mode) {
  return _wfsopen(windows::utf16(path).c_str(), windows::utf16(mode).c_str(), _SH_DENYNO);
}

/// `move_file` is what keeps the permissions here.
inline std::FILE* create_like(const char* path, const char* /*model*/) {
  const int file =
      _wopen(windows::utf16(path).c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}

inline bool is_special_file(const char* path) {
  // The full name of a device or a pipe starts with \\.\, even if it was written as NUL.
  std::wstring full(MAX_PATH, L'\0');
  GetFullPathNameW(windows::utf16(path).c_str(), MAX_PATH, full.data(), nullptr);
  if (full.starts_with(LR"(\\.\)")) return true;
  const DWORD attributes = GetFileAttributesW(windows::utf16(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return false;
  // `follow_link` needs a file to ask, so a link that leads to none is written through.
  const bool is_dangling_link = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                                !windows::ask_file(path, [](HANDLE) { return true; }) &&
                                GetLastError() == ERROR_FILE_NOT_FOUND;
  return is_dangling_link || (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

inline bool is_same_file(const char* one, const char* other) {
  const auto identify = [](const char* path, BY_HANDLE_FILE_INFORMATION& facts) {
    return windows::ask_file(path,
                             [&](HANDLE file) { return GetFileInformationByHandle(file, &facts) != 0; });
  };
  BY_HANDLE_FILE_INFORMATION first{};
  BY_HANDLE_FILE_INFORMATION second{};
  // To open a pipe would use up its connection.
  return !is_special_file(one) && !is_special_file(other) && identify(one, first) &&
         identify(other, second) && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
         first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

/// Windows has no paths for the standard streams.
inline bool is_open_as(const char* /*path*/, std::FILE* /*stream*/) { return false; }

inline std::string folder_of(const std::string& path) {
  return path.substr(0, path.find_last_of("/\\:") + 1);
}

/// Goes to the file's true name in one step, which also spells out a short name and drops a trailing dot.
inline std::optional<std::string> follow_link(const std::string& path) {
  std::wstring name;
  const bool is_named = windows::ask_file(path.c_str(), [&](HANDLE file) {
    name.resize(GetFinalPathNameByHandleW(file, nullptr, 0, 0));
    const DWORD size = GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0);
    return size != 0 && size < name.size();
  });
  const std::string true_name = windows::utf8(name.c_str());
  if (!is_named || true_name == path) return {};
  return true_name;
}

inline bool move_file(const char* from, const char* to) {
  const std::wstring draft = windows::utf16(from);
  const std::wstring target = windows::utf16(to);
  // ReplaceFileW takes the old file away before it moves the new one. Without a backup, a failure between the
  // two would lose it.
  const std::wstring backup = draft + L".old";
  // The first keeps the permissions and attributes of `to`, but needs it to exist.
  if (ReplaceFileW(target.c_str(), draft.c_str(), backup.c_str(), 0, nullptr, nullptr) != 0 ||
      MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) {
    DeleteFileW(backup.c_str());
    return true;
  }
  MoveFileExW(backup.c_str(), target.c_str(), 0);
  errno = EACCES;  // Within one folder, what stops a move is that `to` is read-only or in use.
  return false;
}

inline void remove_file(const char* path) { _wremove(windows::utf16(path).c_str()); }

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

}  // namespace dongtan::detail::system
