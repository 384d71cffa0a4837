#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <system_error>

namespace dongtan::cli::system {

namespace fs = std::filesystem;

/// The first call of `main`. After it the arguments are UTF-8, the standard streams keep their bytes, a
/// console shows UTF-8, and a file size limit is an ordinary failed write.
inline void start(int& /*argc*/, char**& /*argv*/) { std::signal(SIGXFSZ, SIG_IGN); }

inline bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

/// As `std::getchar`, but a Ctrl-C is never taken for the end of the input.
inline int read_byte() { return std::getchar(); }

inline int process_id() { return getpid(); }

/// As `std::fopen`.
inline std::FILE* open_file(const fs::path& path, const char* mode) { return std::fopen(path.c_str(), mode); }

/// Creates a file that does not exist yet, with the permissions of `model` if that does.
inline std::FILE* create_like(const fs::path& path, const fs::path& model) {
  struct stat old{};
  const bool has_model = stat(model.c_str(), &old) == 0;
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, has_model ? 0600 : 0666);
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
inline bool is_special_file(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status found = fs::status(path, ignored);
  return (fs::exists(found) && !fs::is_regular_file(found)) || path.native().starts_with("/dev/fd/") ||
         path.native().starts_with("/proc/self/fd/");
}

/// Whether two paths lead to one ordinary file.
inline bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::is_regular_file(one, ignored) && fs::equivalent(one, other, ignored);
}

/// Whether `path` leads to what `stream` writes to, as /dev/stderr does.
inline bool is_open_as(const fs::path& path, std::FILE* stream) {
  struct stat opened{};
  struct stat named{};
  return fstat(fileno(stream), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

/// If `path` is a link, where that points, which need not exist.
inline std::optional<fs::path> follow_link(const fs::path& path) {
  std::error_code no_link;
  const fs::path target = fs::read_symlink(path, no_link);
  if (no_link) return {};
  return path.parent_path() / target;
}

/// Renames, even if `to` exists. A failure leaves both as they were.
inline bool move_file(const fs::path& from, const fs::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

/// Ctrl-C and the other requests to stop.
inline constexpr int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};

/// Ends the process as if the signal had had no handler.
inline void die_of(int stop_signal) {
  std::signal(stop_signal, SIG_DFL);
  std::raise(stop_signal);
}

/// Sees to it that a request to stop does not wait for ever.
inline void limit_the_wait(void (*give_up)(int)) {
  constexpr unsigned seconds = 2;
  std::signal(SIGALRM, give_up);
  alarm(seconds);
}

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

}  // namespace dongtan::cli::system
