#include "cli/screen/prompt.hpp"

#include <histedit.h>
#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cstdio>

#include "text/fail.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"
#include "text/wrap.hpp"

namespace sutomgrep::cli {
namespace {

/// In any other locale, libedit would drop accents and tiles.
bool use_utf8_locale() {
  for (const char* name : {"", "C.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, name) != nullptr &&
        std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
      return true;
    }
  }
  return false;
}

/// Keeps one byte more than the limit, and drops the rest of the line.
std::optional<std::string> read_plain_line() {
  std::string line;
  int c = 0;
  while ((c = getc_unlocked(stdin)) != EOF && c != '\n') {
    if (line.size() <= max_request_bytes) line += static_cast<char>(c);
  }
  if (c == EOF && line.empty()) return std::nullopt;
  return line;
}

}  // namespace

class Prompt::Editor {
 public:
  Editor()
      : history_(history_init(), history_end),
        editor_(el_init("sutomgrep", stdin, stdout, stderr), el_end) {
    if (!history_ || !editor_) throw std::bad_alloc();
    constexpr int lines_kept = 200;
    history(history_.get(), &event_, H_SETSIZE, lines_kept);
    el_set(editor_.get(), EL_HIST, history, history_.get());
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_SIGNAL, 1);
    el_set(editor_.get(), EL_CLIENTDATA, &question_);
    el_set(editor_.get(), EL_PROMPT, question_of);
  }

  std::optional<std::string> ask(const std::string& question) {
    question_ = question;
    int size = 0;
    const char* line = nullptr;
    do {
      line = el_gets(editor_.get(), &size);
    } while (line == nullptr && size < 0 && errno == EINTR);
    if (line == nullptr) return std::nullopt;
    std::string text(line);
    if (!trim(text).empty()) history(history_.get(), &event_, H_ENTER, text.c_str());
    return text;
  }

 private:
  static char* question_of(EditLine* editor) {
    void* question = nullptr;
    el_get(editor, EL_CLIENTDATA, &question);
    return static_cast<std::string*>(question)->data();
  }

  std::string question_;
  HistEvent event_{};
  std::unique_ptr<History, void (*)(History*)> history_;
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_;
};

Prompt::Prompt(Output& out, bool for_a_program) : out_(out), for_a_program_(for_a_program) {
  if (!for_a_program && isatty(STDIN_FILENO) != 0 && out.is_terminal() && use_utf8_locale()) {
    editor_ = std::make_unique<Editor>();
  }
}

Prompt::~Prompt() = default;

std::optional<std::string> Prompt::ask(std::string question) {
  // On a narrow screen the question gets a line of its own. A word and its marks take up to this.
  constexpr std::size_t room_for_a_row = 22;
  if (out_.is_terminal() && !for_a_program_ &&
      display_width(question) + room_for_a_row > screen_width()) {
    out_.write(paragraph(question.substr(0, question.rfind('>'))));
    question = "> ";
  }
  if (!editor_ && !for_a_program_) out_.write(question);
  out_.flush();
  const std::optional<std::string> line = editor_ ? editor_->ask(question) : read_plain_line();
  SearchProgress::restart_clock();
  if (!line) {
    if (!for_a_program_) out_.write("\n");
    return std::nullopt;
  }
  // Where no terminal has echoed the line, the transcript would have questions and no answers.
  if (!for_a_program_ && (isatty(STDIN_FILENO) == 0 || !out_.is_terminal())) {
    out_.line("{}", printable(trim(*line).substr(0, 200)));
  }
  if (line->size() > max_request_bytes) {
    fail(ErrorCode::bad_request, "that line is over the limit of {kib} KiB",
         fact<"kib">(max_request_bytes >> 10));
  }
  return std::string(trim(*line));
}

std::vector<std::string> Prompt::ask_for_lines(const std::string& question) {
  std::vector<std::string> lines;
  pollfd keyboard{STDIN_FILENO, POLLIN, 0};
  // A terminal sends a long paste in pieces, some milliseconds apart.
  constexpr int pause = 50;
  do {
    std::optional<std::string> line = ask(lines.empty() ? question : "");
    if (!line) break;
    lines.push_back(std::move(*line));
  } while (editor_ && poll(&keyboard, 1, lines.size() > 1 ? pause : 0) > 0);
  return lines;
}

}  // namespace sutomgrep::cli
