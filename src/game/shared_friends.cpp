// Cuts a pasted chat into its shared results, and reads who sent each one and for which puzzle.
#include "game/shared_friends.hpp"

#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>

#include "game/clue_rules.hpp"
#include "game/shared_heading.hpp"
#include "game/tiles.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// A regex in which \L, within brackets, is a letter of the alphabets of Europe. RE2's own class of
/// all letters would take longer to compile than a search takes to run.
RE2 regex_with_letters(std::string pattern) {
  RE2::GlobalReplace(&pattern, R"(\\L)", R"(A-Za-z\\x{C0}-\\x{1FFF})");
  return {pattern, RE2::Quiet};
}

/// The sender on a line of a chat, as in "[08:01] Alice:", "<alice>" or "Alice — Today at 08:01".
std::string sender_on(std::string line) {
  static const RE2 stamps(R"(\[[^\]]*\]|\b[AaPp]\.?[Mm]\b\.?|https?:\S*)");
  static const RE2 name =
      regex_with_letters(R"(([\L][\L\d_.'’-]*(?: [\L][\L\d_.'’-]*){0,3})[*_]*\s*(?:$|[^\L\s]))");
  RE2::GlobalReplace(&line, stamps, " ");
  std::string sender;
  RE2::PartialMatch(line, name, &sender);
  return sender;
}

/// The sender stands before the heading on its line, or else has the line above. That line is
/// trusted only if it has a time, ends with a colon or is one word: otherwise it may be a remark.
std::string sender_before(std::string_view text) {
  const auto last_line = [](std::string_view lines) {
    return std::string(lines.substr(lines.find_last_of("\r\n") + 1));
  };
  std::string sender = sender_on(last_line(text));
  if (!sender.empty()) return sender;
  static const RE2 names_a_sender = regex_with_letters(R"(\d[:h]\d\d|:$|^[^a-z][\L]+$)");
  const std::string above = last_line(trim(text.substr(0, text.size() - last_line(text).size())));
  return RE2::PartialMatch(above, names_a_sender) ? sender_on(above) : "";
}

/// A result as it is cut out of a chat, before its tiles are read.
struct ChatResult {
  [[nodiscard]] bool has_ended() const {
    const bool wins = tiles.back().find_first_not_of(U"🟩🟥🟧") == std::u32string::npos;
    return wins || tiles.size() >= tries;
  }

  FriendResult result;
  /// A heading's "3/6" is a score of 3 and 6 tries. A lost game's score is its tries.
  std::size_t score = 1;
  std::size_t tries = max_tries;
  std::vector<std::u32string> tiles;  ///< of each row
};

/// A result with no row yet, from the text that comes before its tiles.
ChatResult result_headed_by(const std::string& text) {
  // A title, a number and a score, as in "Wordle 1,234 3/6" or "Le Mot (@WordleFR) #12 X/6". It
  // matches games that are not built in too, whose tiles must not pass for Wordle's.
  static const RE2 numbered = regex_with_letters(
      R"(([\L]+)(?: \([^)\n]*\))?[^\L\d\n]+)"    // The title, and any handle or edition.
      R"((\d+(?:[,.'’ \x{A0}\x{202F}]\d{3})*))"  // The number, with its thousands.
      R"([^\L\n/]* [*_]*(\d\d?|[X-])/(\d\d?)(?:[^/\d]|$))");  // The score, which is not a date.
  re2::StringPiece rest = text;
  re2::StringPiece title;
  std::string score;
  ChatResult headed;
  FriendResult& result = headed.result;
  std::size_t start = text.size();
  std::size_t line = 0;
  while (RE2::FindAndConsume(&rest, numbered, &title, &result.number, &score, &headed.tries)) {
    headed.score = score == "X" || score == "-" ? headed.tries : std::stoul(score);
    result.title.assign(title.data(), title.size());
    start = static_cast<std::size_t>(title.data() - text.data());
    line = text.find_last_of("\r\n", start) + 1;
  }
  std::erase_if(result.number, [](char c) { return c < '0' || c > '9'; });
  const SharedHeading heading = read_heading({.heading = text.substr(line)});
  result.game = heading.game;
  if (result.game != nullptr) {
    result.title = result.game->title.substr(result.game->title.starts_with('#') ? 1 : 0);
    start = std::min(start, lower_cased(text).find(lower_cased(result.title), line));
    if (heading.edition.starts_with('(')) result.title += ' ' + heading.edition;
  }
  result.name = sender_before(std::string_view(text).substr(0, start));
  return headed;
}

std::vector<ChatResult> results_in(const SharedGrid& grid) {
  std::vector<ChatResult> results;
  for (const SharedRow& row : grid.rows) {
    ChatResult next = result_headed_by(row.before);
    if (results.empty() || results.back().has_ended() || !next.result.title.empty()) {
      results.push_back(std::move(next));
      check_clue_count(results.size());
    }
    results.back().tiles.push_back(row.tiles);
  }
  // Beside results that have headings, tiles with no heading and no end are a remark, as in
  // "yesterday I had 🟨🟨🟨🟨🟨". To take them for a clue could rule out the answer.
  const auto is_headed = [](const ChatResult& one) { return !one.result.title.empty(); };
  if (std::ranges::any_of(results, is_headed)) {
    std::erase_if(results,
                  [&](const ChatResult& one) { return !is_headed(one) && !one.has_ended(); });
  }
  return results;
}

/// A chat may drop the line breaks, and leave the 20 tiles of a Wordle in one run. The game's
/// length or the score says where to cut. A run with no heading and no win may be one long row.
std::vector<Marks> cut_into_rows(const FriendResult& result, std::size_t score, const Game* game) {
  if (game == nullptr || result.rows.size() > 1) return result.rows;
  const std::size_t length = game->min_length == game->max_length
                                 ? game->max_length
                                 : result.rows.front().size() / std::max<std::size_t>(score, 1);
  std::vector<Marks> cut = cut_into_boards(result.rows, length);
  const bool is_whole = !result.title.empty() || Row{"", cut.back()}.wins();
  return is_whole && length >= game->min_length ? cut : result.rows;
}

}  // namespace

std::vector<FriendResult> parse_friends(std::string_view text, const Game* game) {
  const SharedGrid grid = find_grid(text, 0, alphabet_for(game));
  if (grid.rows.empty() || has_only_scores(grid, text)) {
    fail(ErrorCode::bad_shared_result,
         "the shared result {text} has no row of tiles: paste it whole",
         fact<"text">(quote(trim(text))));
  }
  std::vector<FriendResult> results;
  for (auto& [result, score, tries, tiles] : results_in(grid)) {
    const Game* played = result.game != nullptr ? result.game : game;
    if (played != nullptr && played->boards > 1) refuse_several_boards(phrase("a friend's result"));
    std::string all_tiles;
    for (const std::u32string& row : tiles) all_tiles += to_utf8(row);
    for (const std::u32string& row : tiles) {
      result.rows.push_back(read_marks(to_utf8(row), all_tiles, played));
    }
    result.rows = cut_into_rows(result, score, played);
    results.push_back(std::move(result));
  }
  return results;
}

std::string to_string(const FriendResult& result) {
  std::vector<std::string> parts;
  if (!result.name.empty()) parts.push_back(result.name + ':');
  if (!result.title.empty()) {
    const std::size_t rows = result.rows.size();
    const bool wins = rows > 0 && Row{"", result.rows.back()}.wins();
    parts.push_back(result.number.empty() ? result.title : result.title + ' ' + result.number);
    parts.push_back(
        fmt::format("{}/{}", wins ? std::to_string(rows) : "X", std::max(rows, max_tries)));
  }
  // Wordle's tiles have one meaning in every game, unlike Sutom's blue.
  for (const Marks& row : result.rows) parts.push_back(find_game("wordle").draw(row));
  return fmt::format("{}", fmt::join(parts, " "));
}

Message whose_result(std::span<const FriendResult> results, std::size_t index) {
  if (!results[index].name.empty()) {
    return phrase("the result of {name}", printable(results[index].name));
  }
  return results.size() == 1 ? phrase("the friend's result")
                             : phrase("the {nth} result", ordinal(index));
}

void check_same_puzzle(std::span<const FriendResult> results) {
  // Calls `refuse` for the first two results that both say something of a kind, and differ in it.
  const auto compare = [&](std::string FriendResult::*field, const auto& refuse) {
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < results.size(); ++index) {
      if ((results[index].*field).empty()) continue;
      if (!first) first = index;
      if (lower_cased(results[index].*field) != lower_cased(results[*first].*field)) {
        refuse(whose_result(results, *first), printable(results[*first].*field),
               whose_result(results, index), printable(results[index].*field));
      }
    }
  };
  compare(&FriendResult::title,
          [](const auto& one, const auto& game, const auto& other, const auto& other_game) {
            fail(ErrorCode::bad_shared_result,
                 "{one} is of {game}, and {other} of {other_game}: keep only those of your game",
                 fact<"one">(one), fact<"game">(game), fact<"other">(other),
                 fact<"other_game">(other_game));
          });
  compare(&FriendResult::number, [](const auto& one, const auto& number, const auto& other,
                                    const auto& other_number) {
    fail(ErrorCode::bad_shared_result,
         "{one} is of day {number}, and {other} of day {other_number}: keep only those of your day",
         fact<"one">(one), fact<"number">(number), fact<"other">(other),
         fact<"other_number">(other_number));
  });
  for (std::size_t index = 0; index < results.size(); ++index) {
    if (results[index].rows.empty()) {
      fail(ErrorCode::bad_shared_result, "{result} has no row",
           fact<"result">(whose_result(results, index)));
    }
    const std::size_t length = results.front().rows.front().size();
    for (const Marks& row : results[index].rows) {
      if (row.size() == length) continue;
      fail(
          ErrorCode::bad_shared_result,
          "{result} has a row of {marks}, and the first row has {length}: keep only the results of "
          "your game",
          fact<"result">(whose_result(results, index)),
          fact<"marks">(counted(row.size(), Noun::mark)), fact<"length">(length));
    }
  }
}

}  // namespace sutomgrep
