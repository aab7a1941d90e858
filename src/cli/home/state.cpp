#include "cli/home/state.hpp"

#include "cli/home/folders.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

void check_written(const std::filesystem::path& path, std::error_code error) {
  if (error) {
    fail(ErrorCode::unwritable, "cannot write to {file}: {cause}", printable(path.string()),
         message_of(error));
  }
}

std::filesystem::path made_state_folder() {
  const std::optional<std::filesystem::path> folder = state_folder();
  if (!folder) fail(ErrorCode::unwritable, "neither HOME nor XDG_STATE_HOME is set");
  std::error_code error;
  create_directories(*folder, error);
  check_written(*folder, error);
  return *folder;
}

}  // namespace

StateWriter::StateWriter() : folder_(made_state_folder()), lock_(folder_) {}

void StateWriter::replace(const std::filesystem::path& file, std::string_view text) const {
  check_written(folder_ / file, replace_file(folder_ / file, text));
}

void StateWriter::remove(const std::filesystem::path& file) const {
  std::error_code error;
  std::filesystem::remove(folder_ / file, error);
  check_written(folder_ / file, error);
}

}  // namespace sutomgrep::cli
