// Results go to standard output, and all else to standard error.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "text/message.hpp"

namespace sutomgrep::cli {

using Json = nlohmann::ordered_json;

enum ExitStatus { found = 0, nothing_fits = 1, trouble = 2, cross_check_failed = 3 };

/// As grep has it for several files: trouble anywhere, and else a match anywhere.
inline int status_of_both(int one, int other) {
  return std::max(one, other) >= trouble ? std::max(one, other) : std::min(one, other);
}

/// Not an Error, since no command goes on after it.
class WriteFailure : public std::runtime_error {
 public:
  WriteFailure(const Message& name, std::error_code cause);
  [[nodiscard]] bool is_closed_pipe() const;

 private:
  std::error_code cause_;
};

/// A buffered writer. What is not flushed is lost, so that no failed write goes unseen.
class Output {
 public:
  Output(int fd, Message name) : fd_(fd), name_(std::move(name)) {}

  /// A search calls these two for each of millions of lines.
  void write(std::string_view text) {
    if (text.size() > capacity - used_) return write_long(text);
    used_ += text.copy(&buffer_[used_], text.size());
  }
  void end_line() {
    if (used_ == capacity) flush();
    buffer_[used_++] = '\n';
  }

  template <typename... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    write(fmt::format(format, std::forward<Args>(args)...));
    end_line();
  }

  void json(const Json& object);

  /// Throws WriteFailure.
  void flush();

  /// For a long job with little to write: throws WriteFailure if the pipe has lost its reader.
  void check_reader() const;

  [[nodiscard]] bool is_terminal() const;

 private:
  static constexpr std::size_t capacity = 64 << 10;

  void write_long(std::string_view text);

  int fd_;
  Message name_;
  std::unique_ptr<char[]> buffer_ = std::unique_ptr<char[]>(new char[capacity]);
  std::size_t used_ = 0;
};

/// The columns of the terminal that standard output goes to, or else 80.
std::size_t screen_width();

/// Its rows, or else 24.
std::size_t screen_height();

/// Indented lines that fit the screen, each ending in a newline.
std::string paragraph(std::string_view text, std::size_t indent = 0);

/// One line, in valid UTF-8 whatever the strings hold.
std::string to_json_line(const Json& object);

/// Writes to standard error, as it is.
void write_aside(std::string_view text);

/// Writes "sutomgrep: message" to standard error.
void tell(std::string_view message);

bool user_reads_errors();

/// One line on standard error, which each text replaces. It is wiped before anything else is
/// written, and at the end.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { wipe(); }

  static void show(const Message& text);
  static void wipe();
};

/// Keeps a long search in touch with whoever waits for it.
class SearchProgress {
 public:
  explicit SearchProgress(Output& out) : out_(out) {}

  /// Results may be minutes apart. So this also flushes those found, and throws WriteFailure if the
  /// pipe has closed. With no steps to count, it shows the time.
  void report(std::size_t steps_done = 0, std::size_t steps = 0, std::uint64_t results = 0);

  /// The wait counts from the start of the program, or in a conversation from the player's line.
  static void restart_clock() { started = std::chrono::steady_clock::now(); }

 private:
  static inline auto started = std::chrono::steady_clock::now();

  Output& out_;
  ProgressLine line_;
};

}  // namespace sutomgrep::cli
