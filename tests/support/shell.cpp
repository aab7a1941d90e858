#include "support/shell.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <utility>

#include "support/catch.hpp"
#include "support/words.hpp"
#include "text/quote.hpp"
#include "text/wrap.hpp"

namespace sutomgrep::test {
namespace {

/// Only a hang waits this long.
constexpr int patience_ms = 300'000;

int status_of(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

std::vector<nlohmann::json> Outcome::json_lines() const {
  std::vector<nlohmann::json> objects;
  std::istringstream lines(out);
  for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
  return objects;
}

Shell::Shell() {
  namespace fs = std::filesystem;
  fs::create_directory(scratch_.path(".bin"));
  const std::string launcher = scratch_.write(
      ".bin/sutomgrep", fmt::format("#!/bin/sh\nexec {} {} \"$@\"\n", SUTOMGREP_EMULATOR,
                                    shell_quote(SUTOMGREP_PROGRAM)));
  fs::permissions(launcher, fs::perms::owner_all);
  write("lesson.txt", one_a_line(lesson_words()));
}

void Shell::become(const std::string& command) const {
  const std::string script = fmt::format(
      "cd {}; PATH=$PWD/.bin:$PATH; export HOME=$PWD LC_ALL=C.UTF-8 TERM=xterm\n"
      "unset NO_COLOR GREP_COLORS LANGUAGE LC_MESSAGES LANG XDG_CONFIG_HOME XDG_STATE_HOME\n{}",
      shell_quote(scratch_.path()), command);
  std::signal(SIGINT, SIG_DFL);
  std::signal(SIGPIPE, SIG_DFL);
  execlp("bash", "bash", "-c", script.c_str(), nullptr);
  _exit(127);
}

Outcome Shell::run(const std::string& command) const {
  const pid_t child = fork();
  if (child == 0) become("exec </dev/null >.out 2>.err\n" + command);
  const int status = status_of(child);
  return {status, read(".out"), read(".err")};
}

Outcome Shell::run_capped(const std::string& command, [[maybe_unused]] int megabytes,
                          [[maybe_unused]] int seconds) const {
#ifdef SUTOMGREP_UNCAPPED
  return run(command);
#else
  // Each thread reserves room of its own, which the cap would count.
  return run(fmt::format("export MALLOC_ARENA_MAX=1; ulimit -s 1024 -v {} -t {}\n{}",
                         megabytes * 1024, seconds, command));
#endif
}

Terminal::Terminal(const Shell& shell, const std::string& command, int columns)
    : columns_(columns) {
  const winsize size{24, static_cast<unsigned short>(columns), 0, 0};
  master_ = posix_openpt(O_RDWR | O_NOCTTY);
  if (master_ >= 0 && grantpt(master_) == 0 && unlockpt(master_) == 0) {
    slave_ = open(ptsname(master_), O_RDWR | O_NOCTTY);
  }
  if (slave_ < 0 || ioctl(slave_, TIOCSWINSZ, &size) != 0) {
    throw std::runtime_error("no pseudo-terminal");
  }
  tcgetattr(slave_, &before_);
  child_ = fork();
  if (child_ != 0) return;
  close(master_);
  setsid();
  ioctl(slave_, TIOCSCTTY, 0);
  for (const int fd : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(slave_, fd);
  if (slave_ > STDERR_FILENO) close(slave_);
  shell.become("exec " + command);
}

Terminal::~Terminal() {
  if (child_ > 0) {
    kill(child_, SIGKILL);
    status_of(child_);
  }
  close(master_);
  close(slave_);
}

std::string Terminal::read_until(const std::string& text) {
  while (unread_.find(text) == std::string::npos) {
    pollfd wanted{master_, POLLIN, 0};
    siginfo_t ended{};
    for (int waited = 0; poll(&wanted, 1, 200) == 0; waited += 200) {
      if (ended.si_pid != 0 || waited > patience_ms) {
        throw std::runtime_error("no \"" + text + "\" in:\n" + unread_);
      }
      waitid(P_PID, static_cast<id_t>(child_), &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    std::array<char, 4096> bytes{};
    const ssize_t size = read(master_, bytes.data(), bytes.size());
    if (size <= 0) throw std::runtime_error("the terminal closed");
    unread_.append(bytes.data(), static_cast<std::size_t>(size));
    std::erase(unread_, '\r');
  }
  const std::size_t end = unread_.find(text) + text.size();
  std::string shown = unread_.substr(0, end);
  unread_.erase(0, end);
  return shown;
}

std::string Terminal::read_screen() {
  std::string screen = read_until("> ");
  std::istringstream lines(screen);
  for (std::string shown; std::getline(lines, shown);) {
    // On a slow machine, a report of progress comes first and is wiped.
    if (const std::size_t wipe = shown.rfind("\x1b[K"); wipe != std::string::npos) {
      shown.erase(0, wipe + 3);
    }
    // A regex or a command is left whole, to be copied.
    if (shown.starts_with('^') || shown.starts_with("sutomgrep -")) continue;
    CAPTURE(shown);
    CHECK(display_width(shown) <= static_cast<std::size_t>(columns_));
  }
  return screen;
}

std::string Terminal::answer(const std::string& line) {
  type(line + '\n');
  read_until("\n");
  return read_screen();
}

void Terminal::type(std::string_view keys) const {
  for (int waited = 0; is_as_it_was(); ++waited) {
    if (waited > patience_ms) throw std::runtime_error("no line editor took the terminal");
    usleep(1000);
  }
  if (write(master_, keys.data(), keys.size()) != std::ssize(keys)) {
    throw std::runtime_error("cannot type");
  }
}

void Terminal::interrupt() const {
  if (write(master_, "\x03", 1) != 1) throw std::runtime_error("cannot type");
}

int Terminal::wait() { return status_of(std::exchange(child_, -1)); }

bool Terminal::is_as_it_was() const {
  termios now{};
  tcgetattr(master_, &now);
  return now.c_lflag == before_.c_lflag && now.c_iflag == before_.c_iflag &&
         now.c_oflag == before_.c_oflag;
}

}  // namespace sutomgrep::test
