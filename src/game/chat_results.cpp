#include "game/chat_results.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <functional>

#include "game/clue_rules.hpp"
#include "game/shared_heading.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

/// A regex in which \L, within brackets, is a letter of the alphabets of Europe. RE2's own class of
/// all letters would take longer to compile than a search takes to run.
RE2 regex_with_letters(std::string pattern) {
  RE2::GlobalReplace(&pattern, R"(\\L)", R"(A-Za-z\\x{C0}-\\x{1FFF})");
  return {pattern, RE2::Quiet};
}

std::string_view last_line_of(std::string_view text) {
  return text.substr(text.find_last_of("\r\n") + 1);
}

/// The sender on a line of a chat, as in "[08:01] Alice:", "<alice>" or "Alice — Today at 08:01".
std::string sender_on(std::string_view text) {
  static const RE2 stamps = regex_with_letters(
      R"(\[[^\]]*\]|^[^\L\[]*\d[^:]*?\d[:h]\d\d|\b[AaPp]\.?[Mm]\b\.?|https?:\S*|"\w+":)");
  static const RE2 name =
      regex_with_letters(R"(([\L][\L\d_.'’-]*(?: [\L][\L\d_.'’-]*){0,3})[*_]*\s*(?:$|[^\L\s]))");
  constexpr std::size_t reach = 200;
  std::string line(text.substr(0, reach));
  RE2::GlobalReplace(&line, stamps, " ");
  std::string sender;
  RE2::PartialMatch(line, name, &sender);
  return sender;
}

/// The sender stands before the heading on its line, or else has the line above. That line is
/// trusted only if it has a time, ends with a colon or is one word: otherwise it may be a remark.
std::string sender_before(std::string_view text) {
  std::string sender = sender_on(last_line_of(text));
  if (!sender.empty()) return sender;
  static const RE2 names_a_sender = regex_with_letters(R"(\d[:h]\d\d|:$|^[^a-z][\L]+$)");
  const std::string above(
      last_line_of(trim(text.substr(0, text.size() - last_line_of(text).size()))));
  return RE2::PartialMatch(above, names_a_sender) ? sender_on(above) : "";
}

/// Takes the last game that these words name, as in "Ann: Le Mot (@WordleFR) #", with whatever
/// follows it as its edition. Returns where its title starts, or `npos`.
std::size_t take_known_title(std::string_view words, const Game* own, FriendResult& result) {
  const std::string padded = ' ' + lower_cased(std::string(words)) + ' ';
  std::size_t start = words.npos;
  const auto look_for = [&](const Game& game, const Game* built_in) {
    const std::string title = title_of(game);
    const std::size_t at = title.empty() ? words.npos : padded.rfind(lower_cased(title));
    if (at == words.npos || at == 0 || at + title.size() == padded.size()) return;
    const bool is_alone = !is_ascii_letter(padded[at - 1]) && padded[at - 1] != '@' &&
                          !is_ascii_letter(padded[at + title.size()]);
    if (!is_alone || (start != words.npos && at - 1 <= start)) return;
    start = at - 1;
    const std::string edition = edition_in(words.substr(start + title.size()));
    result.title = edition.empty() ? title : title + ' ' + edition;
    result.game = built_in;
  };
  for (const Game& game : games()) look_for(game, &game);
  if (own != nullptr) look_for(*own, nullptr);
  return start;
}

bool wins(const std::u32string& tiles) { return std::ranges::all_of(tiles, is_placed_tile); }

bool has_ended(const ChatResult& one) {
  return !one.tiles.empty() && (wins(one.tiles.back()) || one.tiles.size() >= one.tries);
}

bool agrees_with_score(const ChatResult& one) {
  constexpr std::size_t shortest_row = 3;
  if (!has_ended(one) || one.tiles.front().size() < shortest_row ||
      std::any_of(one.tiles.begin(), one.tiles.end() - 1, wins)) {
    return false;
  }
  if (one.is_lost) return !wins(one.tiles.back());
  return !one.score || (wins(one.tiles.back()) && one.tiles.size() == *one.score);
}

/// Whether another message opens between a row and the heading or the row before it. The end of
/// that earlier line may hold any remark. The row's own line may open with its guess, or with the
/// same sender again.
bool opens_a_message(const SharedRow& row, const ChatResult& last) {
  const std::size_t line_end = row.before.find_first_of("\r\n");
  std::string_view between =
      std::string_view(row.before).substr(line_end == std::string::npos ? 0 : line_end);
  std::string sender = sender_on(trim(between));
  if (sender == last.result.name && between.find(sender) != between.npos) {
    between.remove_prefix(between.find(sender) + sender.size());
    sender = sender_on(between);
  }
  const bool is_guess = letter_count(sender) == row.tiles.size() &&
                        last_line_of(between).find(sender) != between.npos &&
                        between.find(':') == between.npos;
  return !sender.empty() && !is_guess;
}

/// A chat may drop the line breaks, and leave the 20 tiles of a Wordle in one run. The score says
/// where to cut it, or else the game's length, if the last row then wins.
void cut_into_rows(ChatResult& one, const Game* usual) {
  if (one.tiles.size() != 1) return;
  const std::u32string run = one.tiles.front();
  const Game* game = one.result.game != nullptr ? one.result.game : usual;
  const std::size_t shortest = game != nullptr ? game->min_length : 4;
  const std::size_t rows = one.is_lost ? one.tries : one.score.value_or(0);
  const bool has_one_length = game != nullptr && shortest == game->max_length;
  const std::size_t length = rows > 0 ? run.size() / rows : has_one_length ? shortest : 0;
  if (length == 0 || length < shortest || run.size() % length != 0) return;
  if (rows == 0 && !wins(run.substr(run.size() - length))) return;
  one.tiles.clear();
  for (std::size_t at = 0; at < run.size(); at += length) {
    one.tiles.push_back(run.substr(at, length));
  }
}

/// Where the heading ends is left in `end`.
std::optional<ChatResult> find_last_heading(std::string_view text, const Game* game,
                                            std::size_t& end) {
  // A word, and then a number, a score or both, as in "Wordle 1,234 3/6" or "Le Mot (@WordleFR) #12
  // X/6". Games that are not built in match too, since their tiles must not pass for a remark's.
  static const RE2 numbered = [] {
    const std::string number = R"((\d+(?:[,.'’ \x{A0}\x{202F}]\d{3})*))";
    const std::string score = R"([*_]*(\d\d?|[^\s\d/*_])/(\d\d?)(?:[^/\d\r\n]|(?m:$)|\r))";
    return regex_with_letters(R"(([\L]+)((?: \([^)\n]*\))?[^\L\d\r\n]*)(?:(?:)" + number +
                              R"([^\L\r\n/]*[\s\x{A0}])?)" + score + '|' + number + ')');
  }();
  std::optional<ChatResult> last;
  re2::StringPiece rest(text.data(), text.size());
  re2::StringPiece word;
  re2::StringPiece gap;
  std::string number;
  std::string score;
  std::string tries;
  std::string lone_number;
  std::size_t start = 0;
  for (std::size_t from = 0;
       RE2::FindAndConsume(&rest, numbered, &word, &gap, &number, &score, &tries, &lone_number);
       from = text.size() - rest.size()) {
    const auto gap_end = static_cast<std::size_t>(gap.data() + gap.size() - text.data());
    const std::string_view words = last_line_of(text.substr(from, gap_end - from));
    ChatResult headed{{.rows = {}, .number = number + lone_number}};
    const std::size_t known = take_known_title(words, game, headed.result);
    if (known == words.npos) {
      if (number.empty() && !words.ends_with('#')) continue;
      headed.result.title.assign(word.data(), word.size());
    }
    start = known == words.npos ? static_cast<std::size_t>(word.data() - text.data())
                                : gap_end - words.size() + known;
    std::erase_if(headed.result.number, std::not_fn(is_ascii_digit));
    if (!score.empty()) {
      headed.tries = std::stoul(tries);
      headed.is_lost = !is_ascii_digit(score[0]);
      if (!headed.is_lost) headed.score = std::stoul(score);
    }
    // The score's regex takes one sign more, which may be the end of the line.
    end = text.size() - rest.size() - (text[text.size() - rest.size() - 1] == '\r' ? 1 : 0);
    last = std::move(headed);
  }
  if (last) last->result.name = sender_before(text.substr(0, start));
  return last;
}

}  // namespace

std::string title_of(const Game& game) {
  return std::string(game.title.substr(game.title.starts_with('#') ? 1 : 0));
}

std::optional<FriendResult> last_heading_in(std::string_view text, const Game* game) {
  std::size_t end = 0;
  const std::optional<ChatResult> headed = find_last_heading(text, game, end);
  return headed ? std::optional(headed->result) : std::nullopt;
}

ChatResults results_in_chat(std::string_view text, const Game* game) {
  // An export in JSON or HTML spells its line breaks out.
  static const RE2 spelled_break(R"(\\[rn]|<br ?/?>)");
  std::string lines(text);
  RE2::GlobalReplace(&lines, spelled_break, "\n");

  std::vector<ChatResult> all;
  SharedGrid grid = find_grid(lines, 0, alphabet_for(game));
  for (SharedRow& row : grid.rows) {
    std::size_t end = 0;
    if (std::optional<ChatResult> headed = find_last_heading(row.before, game, end)) {
      all.push_back(std::move(*headed));
      // The rest of the heading's line may say anything, such as the time that the game took.
      row.before.erase(0, row.before.find_first_of("\r\n", end));
    }
    const bool is_headed = !all.empty() && !all.back().result.title.empty();
    if (all.empty() || has_ended(all.back()) || (is_headed && opens_a_message(row, all.back()))) {
      all.push_back({{.rows = {}, .name = sender_before(row.before)}});
    }
    all.back().tiles.push_back(std::move(row.tiles));
  }
  for (ChatResult& one : all) cut_into_rows(one, game);

  const auto is_headed = [](const ChatResult& one) { return !one.result.title.empty(); };
  if (std::ranges::none_of(all, is_headed)) return {std::move(all)};
  const std::size_t strays = std::erase_if(
      all, [&](const ChatResult& one) { return !is_headed(one) || !agrees_with_score(one); });
  return {std::move(all), strays};
}

}  // namespace sutomgrep
