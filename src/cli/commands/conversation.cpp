#include "cli/commands/conversation.hpp"

#include <algorithm>

#include "cli/commands/thinking.hpp"
#include "cli/options/other_letters.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/advice.hpp"
#include "cli/screen/assist_screens.hpp"
#include "cli/screen/grades.hpp"
#include "cli/screen/prompt.hpp"
#include "cli/screen/regex_report.hpp"
#include "cli/screen/remedy.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// A line's first word, and what follows its space or colon.
std::pair<std::string_view, std::string_view> head_and_rest(std::string_view line) {
  const std::size_t gap = std::min(line.find_first_of(" \t:"), line.size());
  std::string_view rest = trim(line.substr(std::min(gap + 1, line.size())));
  if (rest.starts_with(": ")) rest.remove_prefix(2);
  return {line.substr(0, gap), rest};
}

/// "6 S", "S6", "6", or a pattern such as "S.....". Nothing for any other line.
std::optional<Clues> frame_in(std::string_view line, Alphabet alphabet) {
  std::string digits;
  std::string others;
  for (const char c : line) {
    if (c != ' ' && c != ',') (c >= '0' && c <= '9' ? digits : others) += c;
  }
  // As in "8 letters, P".
  const std::string counted_letters = counted(2, Noun::letter).text();
  const std::string noun = counted_letters.substr(counted_letters.find(' ') + 1);
  if (!digits.empty() && others.starts_with(noun)) others.erase(0, noun.size());
  if (digits.empty() && line.find_first_of("._?…") != line.npos &&
      separate_tiles(line).tiles.empty()) {
    return Clues{Clue::read(Clue::Kind::pattern, others, alphabet)};
  }
  if (digits.size() > 2 ||
      (!others.empty() && letter_count(alphabet.fold(others).value_or("")) != 1)) {
    return std::nullopt;
  }
  Clues frame;
  if (!digits.empty()) frame.push_back(Clue::length(digits));
  if (!others.empty()) frame.push_back(Clue::read(Clue::Kind::first, others, alphabet));
  return frame;
}

}  // namespace

Conversation::Conversation(Assistant& assistant, AssistMemory& memory, Output& out)
    : assistant_(assistant),
      session_(assistant.session),
      request_(assistant.request),
      alphabet_(request_.game.alphabet),
      memory_(memory),
      out_(out),
      wants_frame_(!session_.has_started()) {}

void Conversation::run() {
  Prompt prompt(out_, false);
  const std::optional<std::string> unfinished = memory_.unfinished_game();
  out_.write(paragraph(
      say("Marks are 2 placed, 1 misplaced, 0 absent, or pasted tiles. Type help for more.")));
  if (unfinished) out_.write(paragraph(*unfinished));
  // A frame that the game set by itself is not saved yet, or it would hide the unfinished game.
  const auto is_typed = [](const Clue& clue) { return clue.kind() != Clue::Kind::exclude; };
  if (!wants_frame_ &&
      (!request_.wide_rows.empty() || std::ranges::any_of(request_.clues, is_typed))) {
    memory_.keep(session_);
  }
  if (!wants_frame_) show();
  while (!has_quit_) {
    try {
      const std::optional<std::string> line = prompt.ask(question());
      if (!line) return;
      take(*line);
    } catch (const Error& error) {
      const std::string problem = with_remedy(error);
      out_.write(
          paragraph(say("Sorry: {problem}", problem.ends_with('?') ? problem : problem + '.')));
    }
  }
}

bool Conversation::is_over() const {
  return !wants_frame_ && (session_.is_won() || session_.is_lost());
}

std::string Conversation::question() const {
  const bool takes_letter = request_.game.gives_first_letter;
  if (wants_frame_) return takes_letter ? say("Board (such as 6 S)> ") : say("Length> ");
  if (is_over() && request_.game.boards > 1) {
    return takes_letter ? say("next board (such as 7 M) or quit> ") : say("new, undo or quit> ");
  }
  if (is_over()) {
    return takes_letter ? say("review, next board (such as 7 M) or quit> ")
                        : say("review, new, undo or quit> ");
  }
  const std::string question = !chosen_.empty() ? say("Marks for {guess}, or cancel> ", chosen_)
                               : !suggested_.empty()
                                   ? say("Marks for {guess}, or a word> ", suggested_)
                                   : say("A word, fix or undo> ");
  return fmt::format("[{}/{}] {}", session_.moves().size() + 1, request_.game.tries, question);
}

std::size_t Conversation::marks_in(std::string_view text) const {
  try {
    std::size_t count = 0;
    for (const Marks& marks : assistant_.read_marks(text, SIZE_MAX)) count += marks.size();
    return count;
  } catch (const Error&) {
    return 0;
  }
}

bool Conversation::are_marks(std::string_view text) const {
  if (wants_frame_) return false;
  const std::size_t count = marks_in(text);
  const std::size_t length = session_.frame().length();
  return count % length == 0 &&
         count / length >= std::max<std::size_t>(1, session_.open_boards().size()) &&
         count / length <= request_.game.boards;
}

void Conversation::take(std::string_view line) {
  if (line.empty()) return chosen_.clear();
  if (line == "?") return obey(Action::help, "");
  const bool has_colon = line.starts_with(':') && separate_tiles(line).tiles.empty();
  const auto [head, rest] = head_and_rest(has_colon ? trim(line.substr(1)) : line);
  const std::optional<Action> action = action_named(head);
  const bool is_guess = !has_colon && !wants_frame_ &&
                        (rest.empty() ? is_playable(session_, head)
                                      : session_.frame().holds(head) && are_marks(rest));
  // "Q 7" is a frame, and "q" alone is the command.
  const bool is_frame =
      !has_colon && (wants_frame_ || is_over()) && letter_count(head) == 1 && !rest.empty();
  // The word that was just taken for a guess was meant as this command.
  if (has_colon && action && action_named(chosen_) == action) chosen_.clear();
  if (action && !is_guess && !is_frame) return obey(*action, rest);

  const bool wants_a_frame = wants_frame_ || (is_over() && !are_marks(line));
  if (wants_a_frame && !has_colon && frame_in(line, alphabet_)) return start(line);
  if (has_colon || wants_frame_ || (rest.empty() && is_over())) {
    const auto meant = action_meant(head);
    fail(ErrorCode::usage, "{text} is neither a board nor a command; {hint}",
         fact<"text">(quote(line)),
         fact<"hint">(meant ? phrase("did you mean {command}?", *meant)
                            : phrase("type help for the commands")));
  }
  if (const auto note = note_on_letters(line, alphabet_)) out_.write(paragraph(*note));
  // Where nothing fits, a number alone picks a repair.
  if (line.size() == 1 && !alphabet_.fold(line) && !session_.diagnosis().repairs.empty()) {
    return obey(Action::fix, line);
  }
  if (rest.empty() && alphabet_.fold(head) && marks_in(head) == 0) return take_word(head);
  if (is_playable(session_, line)) return take_word(line);
  play(read_move(line, awaited(), SIZE_MAX));
}

/// A guess is checked before its marks are asked for.
void Conversation::take_word(std::string_view word) {
  try {
    chosen_ = session_.legal_guess(word);
  } catch (const Error& error) {
    if (const auto meant = action_meant(word); meant && !session_.frame().holds(word)) {
      fail(error.code(), "{problem}; did you mean {command}?", fact<"problem">(message_of(error)),
           fact<"command">(*meant));
    }
    if (!session_.frame().holds(word)) throw;
    fail(error.code(), "{problem}; if the game took it, type it with its marks",
         fact<"problem">(message_of(error)));
  }
  if (action_named(word)) {
    out_.write(paragraph(
        say("{word} is taken as a guess; the command is :{command}", chosen_, printable(word))));
  }
}

/// Marks alone, or a word and its marks in either order. "won" stands for marks that are all
/// placed.
Move Conversation::read_move(std::string_view text, const Word& usual_guess,
                             std::size_t index) const {
  auto [tiles, beside] = separate_tiles(text);
  std::erase(beside, ',');
  beside = std::string(trim(beside));
  if (!tiles.empty() && alphabet_.fold(beside)) {
    return {alphabet_.parse_word(beside), assistant_.read_marks(tiles, index)};
  }
  const auto [head, rest] = head_and_rest(text);
  if (!rest.empty() && alphabet_.fold(head) &&
      (marks_in(text) == 0 || (head.size() > 1 && !are_marks(text)))) {
    const Word guess = alphabet_.parse_word(head);
    if (action_named(rest) == Action::won) return winning_move(guess, index);
    return {guess, assistant_.read_marks(rest, index)};
  }
  if (frame_in(text, alphabet_) && !rest.empty()) {
    fail(ErrorCode::usage, "this game is not over; to leave it, type new {board}",
         fact<"board">(printable(text)));
  }
  if (usual_guess.empty()) {
    fail(ErrorCode::usage, "no word is waiting for marks: give one with them, or type help");
  }
  return {usual_guess, assistant_.read_marks(text, index)};
}

Move Conversation::winning_move(const Word& guess, std::size_t index) const {
  if (session_.open_boards().size() > 1) {
    fail(ErrorCode::usage, "several boards are open: give the marks of each");
  }
  return {guess, assistant_.read_marks(std::string(letter_count(guess), '2'), index)};
}

void Conversation::obey(Action action, std::string_view rest) {
  const auto word_or_awaited = [&] {
    if (rest.empty() && awaited().empty()) {
      fail(ErrorCode::usage, "say which word, after {command}", fact<"command">(name_of(action)));
    }
    return rest.empty() ? awaited() : alphabet_.parse_word(rest);
  };
  switch (action) {
    case Action::help:
      return out_.write(assist_help(request_.game));
    case Action::hint:
      return show();
    case Action::won:
      return play(winning_move(word_or_awaited(), SIZE_MAX));
    case Action::strike:
      session_.strike(word_or_awaited());
      return show_change();
    case Action::fix:
      return fix(rest);
    case Action::undo:
    case Action::cancel:
      if (!chosen_.empty()) return chosen_.clear();
      if (wants_frame_ && session_.has_started()) return show();
      if (action == Action::cancel) fail(ErrorCode::usage, "no word of yours is waiting for marks");
      session_.undo();
      return show_change();
    case Action::why:
    case Action::list:
    case Action::regex:
      return show_on_each_board(action, rest);
    case Action::command:
      return out_.line("{}", assistant_.command());
    case Action::review:
      if (session_.is_won() && session_.position().candidates.empty()) {
        fail(ErrorCode::not_in_list, "a game cannot be graded when the list lacks its answer");
      }
      out_.flush();
      return out_.write(grades_screen(request_, session_.review(Thinking(request_).options())));
    case Action::start:
      if (!rest.empty()) return start(rest);
      // Where every frame is alike, there is nothing to ask.
      if (session_.has_started() && frames(request_.game, {}).size() == 1) {
        return start(std::to_string(session_.frame().length()));
      }
      wants_frame_ = true;
      return;
    case Action::quit:
      has_quit_ = true;
  }
}

void Conversation::start(std::string_view frame) {
  const std::optional<Clues> typed = frame_in(frame, alphabet_);
  if (!typed) fail(ErrorCode::no_board, "a board is a length and any first letter, as in 6 S");
  Clues clues = session_.has_started() ? Clues() : request_.clues;
  clues.insert(clues.end(), typed->begin(), typed->end());
  session_.start(clues);
  show_change();
}

void Conversation::play(const Move& move) {
  session_.make_move(move);
  if (!is_listed(session_.setup(), move.guess)) {
    out_.write(paragraph(say("{word} is not in the list; if it is a slip, type undo.",
                             alphabet_.parse_word(move.guess))));
  }
  show_change();
}

/// "1" takes a repair. "2 200110" and "2 SIGNAL 200110" correct a row.
void Conversation::fix(std::string_view rest) {
  const auto [number, row] = head_and_rest(rest);
  const std::size_t index = number.empty() ? 0 : whole_number(name_of(Action::fix), number, 1) - 1;
  if (row.empty() && session_.diagnosis().repairs.empty()) {
    fail(ErrorCode::no_such_repair,
         "there is no repair on offer; to correct a row, give its marks too, as in fix 2 200110");
  }
  if (row.empty()) {
    session_.repair(index);
  } else {
    Move corrected = index < session_.moves().size() ? session_.moves()[index] : Move();
    if (alphabet_.fold(row) && !are_marks(row)) {
      corrected.guess = row;
    } else if (!corrected.guess.empty()) {
      corrected = read_move(row, corrected.guess, index);
    }
    session_.correct_move(index, corrected);
  }
  show_change();
}

void Conversation::show_on_each_board(Action action, std::string_view rest) {
  const std::vector<std::size_t> open = session_.open_boards();
  for (std::size_t board = 0; board < request_.game.boards; ++board) {
    if (!open.empty() && std::ranges::count(open, board) == 0) continue;
    out_.write(board_heading(board_to_name(session_, board)));
    if (action == Action::why) {
      explain(rest, board);
    } else if (action == Action::regex) {
      show_regex(rest, board);
    } else {
      out_.write(
          word_list(session_, board, rest.empty() ? 100 : whole_number(name_of(action), rest, 1)));
    }
  }
}

void Conversation::explain(std::string_view word, std::size_t board) {
  if (word.empty()) return out_.write(known_facts_screen(session_.clues(board)));
  const Word folded = alphabet_.parse_word(word);
  out_.write(verdict_on(folded, session_.setup(), session_.clues(board)));
  if (std::ranges::count(session_.struck(), folded) == 0) return;
  out_.write(paragraph(say("{word} is struck in {file}", folded, memory_.struck_file())));
}

void Conversation::show_regex(std::string_view flavor, std::size_t board) {
  const bool teaches = flavor.empty() && out_.is_terminal();
  const RegexOptions options = assistant_.regex_options(!flavor.empty() ? flavor_named(flavor)
                                                        : teaches       ? Flavor::short_form
                                                                        : Flavor::plain);
  const Regex regex = session_.regex(options, board);
  if (teaches) {
    out_.write(regex_lesson(regex, options));
    out_.write(
        paragraph(say("Type regex plain for the portable form, or regex pipe for plain greps.")));
  } else {
    out_.line("{}", regex.text);
  }
  out_.flush();
  for (const std::string& note : regex_notes(regex)) tell(note);
}

/// The game is saved first, since the advice may take a while.
void Conversation::show_change() {
  out_.flush();
  memory_.keep(session_);
  show();
}

void Conversation::show() {
  wants_frame_ = false;
  suggested_.clear();
  chosen_.clear();
  out_.write(draw_game(request_, session_));
  if (is_over()) out_.write(game_over_screen(session_));
  if (session_.has_dead_end()) {
    out_.write(nothing_fits_screen(request_, session_, memory_.struck_file()));
  }
  if (is_over() || session_.has_dead_end()) return;
  out_.write(words_left(session_));
  out_.flush();
  const Advice advice = assistant_.advise(std::min(assistant_.top, candidate_count(session_)));
  out_.write(advice_table(advice));
  suggested_ = advice.suggestions.front().word;
}

}  // namespace sutomgrep::cli
