// Writing in the state folder, which other terminals may be doing too.
#pragma once

#include <filesystem>
#include <string_view>

#include "base/files.hpp"

namespace sutomgrep::cli {

/// Makes the state folder, and keeps other terminals out of it for as long as it lives.
class StateWriter {
 public:
  // Each of these throws Error.
  StateWriter();
  void replace(const std::filesystem::path& file, std::string_view text) const;
  void remove(const std::filesystem::path& file) const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
  FolderLock lock_;
};

}  // namespace sutomgrep::cli
