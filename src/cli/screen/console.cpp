#include "cli/screen/console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <nlohmann/json.hpp>
#include <system_error>
#include <tuple>

#include "base/files.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";
std::atomic<bool> is_progress_shown = false;

}  // namespace

WriteFailure::WriteFailure(const Message& name, std::error_code cause)
    : std::runtime_error(say("cannot write to {file}: {cause}; send the output somewhere else",
                             name, message_of(cause))),
      cause_(cause) {}

bool WriteFailure::is_closed_pipe() const { return cause_ == std::errc::broken_pipe; }

void Output::json(const Json& object) { line("{}", to_json_line(object)); }

void Output::flush() {
  if (used_ > 0) ProgressLine::wipe();
  const std::error_code error = write_all(fd_, {buffer_.get(), std::exchange(used_, 0)});
  if (error) throw WriteFailure(name_, error);
}

void Output::write_long(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(used_)) {
    flush();
    used_ = text.copy(buffer_.get(), capacity);
  }
}

void Output::check_reader() const {
  pollfd state{fd_, POLLOUT, 0};
  if (poll(&state, 1, 0) > 0 && (state.revents & (POLLERR | POLLHUP)) != 0) {
    throw WriteFailure(name_, std::make_error_code(std::errc::broken_pipe));
  }
}

bool Output::is_terminal() const { return isatty(fd_) != 0; }

std::size_t screen_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                         : usual_columns;
}

std::size_t screen_height() {
  constexpr std::size_t usual_rows = 24;
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 ? size.ws_row : usual_rows;
}

std::string paragraph(std::string_view text, std::size_t indent) {
  return wrapped(text, indent, screen_width());
}

std::string to_json_line(const Json& object) {
  std::string line = object.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON lets DEL and the wide controls through, and a terminal would obey them.
  return printable(line) == line ? line
                                 : object.dump(-1, ' ', true, Json::error_handler_t::replace);
}

void write_aside(std::string_view text) {
  ProgressLine::wipe();
  // There is nowhere left to report that this failed.
  std::ignore = write_all(STDERR_FILENO, text);
}

void tell(std::string_view message) {
  const std::string line = "sutomgrep: " + printable(message, U"\n");
  // A terminal would cut a long line in the middle of a word.
  const bool is_cut = user_reads_errors() && line.find('\n') == line.npos;
  write_aside(is_cut ? paragraph(line) : line + '\n');
}

bool user_reads_errors() { return isatty(STDERR_FILENO) != 0; }

void ProgressLine::show(const Message& text) {
  // A line that wrapped could not be wiped.
  const std::string lines = paragraph(text.text());
  std::ignore =
      write_all(STDERR_FILENO, std::string(clear_line) + lines.substr(0, lines.find('\n')));
  is_progress_shown = true;
}

void ProgressLine::wipe() {
  if (is_progress_shown.exchange(false)) std::ignore = write_all(STDERR_FILENO, clear_line);
}

void SearchProgress::report(std::size_t steps_done, std::size_t steps, std::uint64_t results) {
  out_.flush();
  out_.check_reader();
  const auto time = std::chrono::steady_clock::now() - started;
  if (time < std::chrono::milliseconds(500) || !user_reads_errors()) return;
  const auto seconds = std::size_t(std::chrono::round<std::chrono::seconds>(time).count());
  ProgressLine::show(steps == 0     ? phrase("searching: {seconds} s", seconds)
                     : results == 0 ? phrase("searching: {done}/{all}", steps_done, steps)
                                    : phrase("searching: {done}/{all}, {count} found", steps_done,
                                             steps, grouped(results)));
}

}  // namespace sutomgrep::cli
