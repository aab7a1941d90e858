#include "cli/screen/console.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <nlohmann/json.hpp>
#include <system_error>

#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

/// Returns 0, or the error number.
int write_all(int fd, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(fd, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd wanted{fd, POLLOUT, 0};
      poll(&wanted, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

}  // namespace

WriteFailure::WriteFailure(const std::string& name, int error_number)
    : std::runtime_error(fmt::format("cannot write to {}: {}; send the output somewhere else", name,
                                     std::generic_category().message(error_number))),
      error_number_(error_number) {}

bool WriteFailure::is_closed_pipe() const { return error_number_ == EPIPE; }

void Output::json(const Json& object) { line("{}", to_json_line(object)); }

void Output::flush() {
  const int error_number = write_all(fd_, buffer_);
  buffer_.clear();
  if (error_number != 0) throw WriteFailure(name_, error_number);
}

bool Output::is_terminal() const { return isatty(fd_) != 0; }

std::string to_json_line(const Json& object) {
  std::string line = object.dump(-1, ' ', false, Json::error_handler_t::replace);
  // JSON lets DEL and the wide controls through, and a terminal would obey them.
  return printable(line) == line ? line
                                 : object.dump(-1, ' ', true, Json::error_handler_t::replace);
}

void write_aside(std::string_view text) { write_all(STDERR_FILENO, text); }

void tell(std::string_view message) {
  write_aside(fmt::format("sutomgrep: {}\n", printable(message, U"\n")));
}

bool user_reads_errors() { return isatty(STDERR_FILENO) != 0; }

}  // namespace sutomgrep::cli
