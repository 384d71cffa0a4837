#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <optional>
#include <string>

namespace dongtan::detail::system {

/// The first call of `main`. After it the arguments are UTF-8, the standard streams keep their bytes, a
/// console shows UTF-8, and a file size limit is an ordinary failed write.
inline void start(int& /*argc*/, char**& /*argv*/) { std::signal(SIGXFSZ, SIG_IGN); }

/// Leaves the console as `start` found it. A normal exit does this itself; a signal handler has to ask.
inline void restore_console() {}

inline bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

/// As `std::getchar`, but a Ctrl-C is never taken for the end of the input.
inline int read_byte() { return std::getchar(); }

inline int process_id() { return getpid(); }

/// As `std::fopen`.
inline std::FILE* open_file(const char* path, const char* mode) { return std::fopen(path, mode); }

/// Creates a file that does not exist yet, with the permissions of `model` if that does.
inline std::FILE* create_like(const char* path, const char* model) {
  struct stat old{};
  const bool has_model = stat(model, &old) == 0;
  const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, has_model ? 0600 : 0666);
  if (file < 0) return nullptr;
  if (has_model) {
    // Only root may give a file away, and some file systems have no modes. Neither need stop the write.
    if (fchown(file, old.st_uid, old.st_gid) != 0) {
      [[maybe_unused]] const int group_only = fchown(file, static_cast<uid_t>(-1), old.st_gid);
    }
    fchmod(file, old.st_mode & 0777);
  }
  return fdopen(file, "wb");
}

/// Whether `path` is something that renaming must not replace: a device, a pipe, a folder or an open
/// descriptor.
inline bool is_special_file(const char* path) {
  struct stat existing{};
  return (stat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) ||
         std::strstr(path, "/dev/fd/") == path || std::strstr(path, "/proc/self/fd/") == path;
}

namespace posix {

inline bool leads_to(const char* path, const struct stat& file) {
  struct stat found{};
  return stat(path, &found) == 0 && found.st_dev == file.st_dev && found.st_ino == file.st_ino;
}

}  // namespace posix

/// Whether two paths lead to one ordinary file.
inline bool is_same_file(const char* one, const char* other) {
  struct stat file{};
  return stat(one, &file) == 0 && S_ISREG(file.st_mode) && posix::leads_to(other, file);
}

/// Whether `path` leads to what `stream` writes to, as /dev/stderr does.
inline bool is_open_as(const char* path, std::FILE* stream) {
  struct stat file{};
  return fstat(fileno(stream), &file) == 0 && posix::leads_to(path, file);
}

/// What stands before the file's own name.
inline std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// If `path` is a link, where that points, which need not exist.
inline std::optional<std::string> follow_link(const std::string& path) {
  char target[PATH_MAX]{};
  if (readlink(path.c_str(), target, sizeof target - 1) < 0) return {};
  return target[0] == '/' ? target : folder_of(path) + target;
}

/// Renames, even if `to` exists. A failure leaves both as they were.
inline bool move_file(const char* from, const char* to) { return std::rename(from, to) == 0; }

inline void remove_file(const char* path) { std::remove(path); }

/// While one exists, Ctrl-C and the other requests to stop have to wait.
class stops_postponed {
 public:
  stops_postponed() {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &blocked_before_);
  }
  stops_postponed(const stops_postponed&) = delete;
  ~stops_postponed() { sigprocmask(SIG_SETMASK, &blocked_before_, nullptr); }

 private:
  sigset_t blocked_before_{};
};

}  // namespace dongtan::detail::system
