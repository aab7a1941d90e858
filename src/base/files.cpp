#include "base/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>

namespace sutomgrep {
namespace {

namespace fs = std::filesystem;

constexpr const char* draft_prefix = ".sutomgrep-";

std::error_code last_error() { return {errno, std::generic_category()}; }

std::optional<FileId> id_if_regular(int result, const struct stat& status) {
  if (result != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

/// Where a chain of links ends, even if no file is there yet. Nothing if that is no place for a
/// rename: a device or a pipe, or a link to one of this process's descriptors.
std::optional<fs::path> place_to_rename_to(fs::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int links = 0; links < most_links; ++links) {
    const std::string folder =
        fs::weakly_canonical(fs::absolute(path, error).parent_path(), error).string();
    if (folder == "/dev/fd" || folder.starts_with("/proc/")) return std::nullopt;
    if (!fs::is_symlink(path, error)) break;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  if (fs::exists(path, error) && !fs::is_regular_file(path, error)) return std::nullopt;
  return path;
}

std::error_code write_and_close(int fd, std::string_view text, bool syncs) {
  std::error_code error = write_all(fd, text);
  if (!error && syncs && fsync(fd) != 0) error = last_error();
  if (close(fd) != 0 && !error) error = last_error();
  return error;
}

}  // namespace

std::optional<FileId> regular_file_at(const fs::path& path) {
  struct stat status {};
  return id_if_regular(stat(path.c_str(), &status), status);
}

std::optional<FileId> regular_file_at(int fd) {
  struct stat status {};
  return id_if_regular(fstat(fd, &status), status);
}

std::error_code write_all(int fd, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(fd, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd wanted{fd, POLLOUT, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      return last_error();
    }
  }
  return {};
}

std::error_code check_replaceable(const fs::path& path) {
  std::error_code unknown;
  if (fs::is_directory(path, unknown)) return std::make_error_code(std::errc::is_a_directory);
  const std::optional<fs::path> place = place_to_rename_to(path);
  if (access(path.c_str(), W_OK) != 0 && (errno != ENOENT || !place || path.empty())) {
    return last_error();
  }
  if (place && access((place->parent_path() / ".").c_str(), W_OK | X_OK) != 0) return last_error();
  return {};
}

std::error_code replace_file(const fs::path& path, std::string_view text) {
  const std::optional<fs::path> place = place_to_rename_to(path);
  if (!place) {
    const int fd = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    return fd < 0 ? last_error() : write_and_close(fd, text, false);
  }
  // Not mkstemp, whose files only their owner can read.
  fs::path draft;
  int fd = -1;
  for (int attempt = 0; fd < 0; ++attempt) {
    draft = place->parent_path() /
            (draft_prefix + std::to_string(getpid()) + '-' + std::to_string(attempt));
    fd = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0 && errno != EEXIST) return last_error();
  }
  if (struct stat old{}; stat(place->c_str(), &old) == 0) fchmod(fd, old.st_mode & 07777);
  std::error_code error = write_and_close(fd, text, true);
  if (!error && rename(draft.c_str(), place->c_str()) != 0) error = last_error();
  if (error) unlink(draft.c_str());
  return error;
}

void remove_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    const fs::path& file = entry->path();
    if (file.filename().string().starts_with(draft_prefix)) unlink(file.c_str());
  }
}

FolderLock::FolderLock(const fs::path& folder) : fd_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  while (fd_ >= 0 && flock(fd_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() {
  if (fd_ >= 0) close(fd_);
}

void hold_standard_descriptors() {
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // A new descriptor takes the lowest free number. It is opened the wrong way round.
    if (fcntl(fd, F_GETFD) < 0) open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

bool is_file_or_pipe(int fd) {
  struct stat status {};
  return fstat(fd, &status) == 0 && (S_ISREG(status.st_mode) || S_ISFIFO(status.st_mode) ||
                                     S_ISSOCK(status.st_mode) || S_ISDIR(status.st_mode));
}

bool ends_with_nothing_sent(int fd) {
  pollfd wanted{fd, POLLIN, 0};
  int waiting = 0;
  return poll(&wanted, 1, -1) > 0 && ioctl(fd, FIONREAD, &waiting) == 0 && waiting == 0;
}

}  // namespace sutomgrep
