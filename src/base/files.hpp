// Writing files so that none is ever left half written, or written over by mistake.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

namespace sutomgrep {

/// The same for every name of one file.
struct FileId {
  std::uint64_t device;
  std::uint64_t inode;

  bool operator==(const FileId&) const = default;
};

/// Nothing for what is not a regular file.
std::optional<FileId> regular_file_at(const std::filesystem::path& path);
std::optional<FileId> regular_file_at(int fd);

std::error_code write_all(int fd, std::string_view text);

/// Why `replace_file` would fail, as far as that can be told with nothing touched.
std::error_code check_replaceable(const std::filesystem::path& path);

/// Writes beside the file, and renames. A link still leads to the file, which keeps its
/// permissions. A device, a pipe or an open descriptor such as /dev/fd/3 is appended to instead.
std::error_code replace_file(const std::filesystem::path& path, std::string_view text);

/// Clears what `replace_file` leaves when it is killed. Nothing may be writing in the folder.
void remove_drafts(const std::filesystem::path& folder);

/// Waits until no other process holds the folder. Where a file system has no locks, it holds
/// nothing.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int fd_;
};

/// Fills any closed standard descriptor with one that fails, so that no file is opened in its
/// place.
void hold_standard_descriptors();

/// Unlike a terminal, /dev/null or a closed descriptor. A socket and a folder count too.
bool is_file_or_pipe(int fd);

/// Waits for a pipe's first byte. Returns whether it was closed without one.
bool ends_with_nothing_sent(int fd);

}  // namespace sutomgrep
