// `assist` for people: a conversation over a live game.
#include <algorithm>

#include "cli/commands/assist_json.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/advice.hpp"
#include "cli/screen/diagnosis.hpp"
#include "cli/screen/grid.hpp"
#include "cli/screen/prompt.hpp"
#include "cli/screen/regex_report.hpp"
#include "cli/screen/remedy.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/typos.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

constexpr std::string_view assist_help =
    R"(  200210         the marks of the suggested word: 2 placed, 1 misplaced, 0 absent
  SIGNAL 200210  another word and its marks; pasted tiles do as well
  fix 1          take a repair, when nothing fits
  undo           take back the last change
  strike [WORD]  the game refused this word, or the suggested one
  list [N]       the words that fit, the likeliest first
  regex [FLAVOR] the regex for them: short, pipe, pcre or plain
  command        the command line that lists them
  new            start another game; quit or Ctrl-D leaves
)";

/// "6 S", "S6", "6", or a pattern such as "S.....".
Clues read_board(std::string_view line) {
  if (line.find_first_of("0123456789") == std::string_view::npos && line.size() > 2) {
    if (!fold(line) && separate_tiles(line).tiles.empty()) return {Clue::pattern(line)};
  }
  std::string digits;
  std::string letters;
  for (const char c : line) {
    if (c != ' ' && c != ',') (c >= '0' && c <= '9' ? digits : letters) += c;
  }
  if (letters.size() > 2 || digits.size() > 2) {
    fail(ErrorCode::no_board, "give the board first, as in 6 S, and the rows after it");
  }
  Clues board;
  if (!digits.empty()) board.push_back(Clue::length(digits));
  if (!letters.empty()) board.push_back(Clue::first(letters));
  return board;
}

class Conversation {
 public:
  Conversation(Assistant& assistant, Output& out)
      : assistant_(assistant),
        game_(assistant.session),
        request_(assistant.request),
        out_(out),
        prompt_(out, false),
        wants_board_(!game_.has_started()) {}

  void run() {
    out_.line("Marks are 2 placed, 1 misplaced, 0 absent, or pasted tiles. Type help for more.");
    if (!wants_board_) show();
    while (true) {
      try {
        const std::optional<std::string> line = prompt_.ask(question());
        if (!line || fold(*line) == "QUIT" || fold(*line) == "EXIT") return;
        if (!line->empty()) take(*line);
      } catch (const Error& error) {
        out_.write(wrapped(fmt::format("Sorry: {}.", with_remedy(error))));
      }
    }
  }

 private:
  [[nodiscard]] std::string question() const {
    if (wants_board_) {
      return request_.game.gives_first_letter ? "Board (such as 6 S)> " : "Length> ";
    }
    if (game_.is_won()) return "new, undo or quit> ";
    return next_guess_.empty() ? "fix or undo> "
                               : fmt::format("Marks for {}, or a word> ", next_guess_);
  }

  void take(std::string_view line) {
    if (fold(line) == "HELP" || line == "?") return out_.write(assist_help);
    if (wants_board_) return start(line);

    const std::size_t gap = std::min(line.find_first_of(" :"), line.size());
    const Word head = fold(line.substr(0, gap)).value_or("");
    const std::string_view rest = trim(line.substr(std::min(gap + 1, line.size())));
    if (next_guess_.empty() && line.size() == 1 && head.empty() && obey("FIX", line)) return;
    // STRIKE is a guess too, when marks follow it.
    const bool is_move = head.size() == game_.board().length() && are_marks(rest);
    if (is_move || !obey(head, rest)) take_move(line, head, rest);
  }

  void start(std::string_view line) {
    Clues board = game_.has_started() ? Clues() : request_.clues;
    for (Clue& clue : read_board(line)) board.push_back(std::move(clue));
    game_.start(board);
    wants_board_ = false;
    show();
  }

  /// Returns whether this was a command.
  bool obey(const Word& command, std::string_view rest) {
    if (command == "LIST") {
      list(rest.empty() ? 100 : whole_number("list", rest, 1));
    } else if (command == "REGEX") {
      show_regex(rest);
    } else if (command == "COMMAND") {
      out_.line("{}", assistant_.command());
    } else if (command == "NEW") {
      wants_board_ = request_.game.gives_first_letter && rest.empty();
      if (!wants_board_) {
        start(rest.empty() ? std::to_string(game_.board().length()) : std::string(rest));
      }
    } else {
      return change(command, rest);
    }
    return true;
  }

  bool change(const Word& command, std::string_view rest) {
    if (command == "UNDO") {
      game_.undo();
    } else if (command == "FIX") {
      game_.repair(rest.empty() ? 0 : whole_number("fix", rest, 1) - 1);
    } else if (command == "STRIKE") {
      if (rest.empty() && next_guess_.empty()) fail(ErrorCode::usage, "say which word to strike");
      game_.strike(rest.empty() ? next_guess_ : parse_word(rest));
    } else {
      return false;
    }
    show();
    return true;
  }

  /// `head` is the line's first word, folded, or empty if that is no word.
  void take_move(std::string_view line, const Word& head, std::string_view rest) {
    const auto [tiles, beside] = separate_tiles(line);
    if (!tiles.empty() && fold(beside)) return move(parse_word(beside), tiles);
    if (are_marks(line)) return move(next_guess_, line);
    if (!rest.empty()) return move(parse_word(line.substr(0, line.find_first_of(" :"))), rest);
    if (head.empty()) return move(next_guess_, line);
    if (head.size() == game_.board().length()) {
      next_guess_ = head;
      return;
    }
    const auto meant = did_you_mean(
        head, {"HELP", "UNDO", "FIX", "STRIKE", "LIST", "REGEX", "COMMAND", "NEW", "QUIT"});
    fail(ErrorCode::usage, "{text} is neither marks nor a word of {letters}; {hint}", quote(line),
         counted(game_.board().length(), Noun::letter),
         meant ? fmt::format("did you mean {}", *meant) : "type help for the commands");
  }

  [[nodiscard]] bool are_marks(std::string_view text) const {
    try {
      return parse_marks(text, &request_.game).size() == game_.board().length();
    } catch (const Error&) {
      return false;
    }
  }

  void move(const Word& guess, std::string_view marks) {
    if (guess.empty()) {
      fail(ErrorCode::usage, "no word is waiting for marks: give one with them, or type help");
    }
    game_.play({guess, parse_marks(marks, &request_.game)});
    show();
  }

  void show_regex(std::string_view flavor) {
    const bool teaches = flavor.empty() && out_.is_terminal();
    const Regex regex = game_.regex(assistant_.regex_options(!flavor.empty() ? flavor_named(flavor)
                                                             : teaches       ? Flavor::short_form
                                                                             : Flavor::plain));
    if (teaches) {
      out_.write(regex_lesson(regex, assistant_.regex_options(Flavor::short_form)));
      out_.line("Type regex plain for the portable form, or regex pipe for plain greps.");
    } else {
      out_.line("{}", regex.text);
    }
    out_.flush();
    for (const std::string& note : regex.notes) tell(note);
  }

  void list(std::size_t most) {
    const std::vector<Entry> words = likeliest_first(game_.position().candidates);
    std::string text = counted(words.size(), Noun::word).text() + ':';
    for (const Entry& entry : std::span(words).first(std::min(most, words.size()))) {
      text += ' ' + entry.word;
    }
    if (words.size() > most) text += fmt::format(" … (list {} shows all)", words.size());
    out_.write(wrapped(text));
  }

  void show() {
    const Position& position = game_.position();
    next_guess_.clear();
    out_.write('\n' + draw_grid(request_, position.rows));
    if (game_.is_won()) {
      out_.line("\nWon in {}.\n\n{}", counted(position.rows.size(), Noun::attempt),
                game_.share_text());
      return;
    }
    out_.line("{}", draw_open_row(game_.clues(), game_.board().length()));
    if (!position.rows.empty()) out_.line("{}", draw_keyboard(request_, position.rows));
    if (position.candidates.empty()) {
      const std::optional<Contradiction> contradiction = contradiction_in(game_.clues());
      out_.write(wrapped(contradiction ? "Nothing can fit: " + with_remedy(*contradiction)
                                       : "No answer fits."));
      out_.write(describe(game_.diagnosis(), request_));
      if (!game_.diagnosis().repairs.empty()) out_.line("Type fix 1 to take the first, or undo.");
      return;
    }
    out_.write(words_left(position.candidates));
    out_.flush();
    const Advice advice = assistant_.advise(std::min(assistant_.top, position.candidates.size()));
    out_.write(advice_table(advice));
    next_guess_ = advice.suggestions.front().word;
  }

  Assistant& assistant_;
  Session& game_;
  const Request& request_;
  Output& out_;
  Prompt prompt_;
  bool wants_board_;
  Word next_guess_;
};

}  // namespace

int run_assist(const Request& request, Output& out) {
  request.refuse_operands();
  const Setup setup = load_setup(request);
  note_equal_weights(request, setup);
  std::optional<Assistant> assistant;
  try {
    assistant.emplace(request, setup);
  } catch (const Contradiction&) {
    if (!contradiction_in(request.clues)) throw;
    return report_nothing_fits(request, setup, request.clues, out);
  }
  if (request.switches.json) {
    serve_requests(*assistant, out);
  } else {
    Conversation(*assistant, out).run();
  }
  return found;
}

}  // namespace sutomgrep::cli
