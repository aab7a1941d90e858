#include "cli/screen/console.hpp"

#include <unistd.h>

#include <sys/ioctl.h>
#include <nlohmann/json.hpp>
#include <system_error>
#include <tuple>

#include "base/files.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {

WriteFailure::WriteFailure(const Message& name, std::error_code cause)
    : std::runtime_error(say("cannot write to {file}: {cause}; send the output somewhere else",
                             name, message_of(cause))),
      cause_(cause) {}

bool WriteFailure::is_closed_pipe() const { return cause_ == std::errc::broken_pipe; }

void Output::json(const Json& object) { line("{}", to_json_line(object)); }

void Output::flush() {
  const std::error_code error = write_all(fd_, buffer_);
  buffer_.clear();
  if (error) throw WriteFailure(name_, error);
}

bool Output::is_terminal() const { return isatty(fd_) != 0; }

std::size_t screen_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                         : usual_columns;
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
  // There is nowhere left to report that this failed.
  std::ignore = write_all(STDERR_FILENO, text);
}

void tell(std::string_view message) {
  const std::string line = "sutomgrep: " + printable(message, U"\n");
  // A narrow terminal would cut it in the middle of its words.
  write_aside(user_reads_errors() && screen_width() < usual_columns ? paragraph(line)
                                                                    : line + '\n');
}

bool user_reads_errors() { return isatty(STDERR_FILENO) != 0; }

}  // namespace sutomgrep::cli
