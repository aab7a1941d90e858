#include "cli/request.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "base/fail.hpp"
#include "cli/console.hpp"
#include "cli/operands.hpp"
#include "game/tiles.hpp"
#include "list/byte_stream.hpp"
#include "list/cells.hpp"
#include "list/encoding.hpp"
#include "sutomgrep/search.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

bool has_tiles(std::string_view text) { return !separate_tiles(text).tiles.empty(); }

bool is_row(const std::string& operand) {
  return operand.find(':') != std::string::npos &&
         trim(operand).find_first_of("/\r\n") == std::string::npos && !exists(operand);
}

std::string read_shared_result(const std::string& value) {
  if (has_tiles(value)) return value;
  constexpr std::size_t most = 64 << 10;
  const ListSource source = file_named(value);
  const auto bytes = decoded(ByteStream::open(source, most), source.name);
  while (bytes->pending().size() <= most && bytes->fill()) {
  }
  if (bytes->pending().size() > most) {
    fail("{} is over {} KiB, too long for a shared result", printable(source.name), most >> 10);
  }
  return std::string(bytes->pending());
}

/// Whether the first word, as a secret, gives the others the marks of the shared result.
bool opens_with_secret(const std::string& shared, std::span<const std::string> words,
                       const Game* game) {
  if (words.size() < 2) return false;
  try {
    const Word secret = parse_word(words.front());
    return std::ranges::all_of(
        parse_shared_result(shared, words.subspan(1), game).rows,
        [&](const Row& row) { return score(secret, row.guess) == row.marks; });
  } catch (const Error&) {
    return false;
  }
}

/// Sorts the operands into rows, a shared result with its guesses, and the rest.
void read_rows(Request& request) {
  const Arguments& typed = request.typed;
  std::optional<std::string> shared;
  if (typed.share) shared = read_shared_result(*typed.share);
  std::vector<std::string> rows;
  for (const std::string& operand : with_rows_joined(typed.operands)) {
    if (is_row(operand)) {
      rows.push_back(operand);
    } else if (!shared && has_tiles(operand) && !exists(operand)) {
      shared = operand;
    } else {
      request.operands.push_back(operand);
    }
  }
  std::vector<std::string> guesses;
  for (const std::string& guess : typed.guess) {
    (shared && guess.find(':') == std::string::npos ? guesses : rows).push_back(guess);
  }
  if (shared) {
    if (guesses.empty()) {
      const auto others = std::stable_partition(
          request.operands.begin(), request.operands.end(),
          [](const std::string& word) { return fold(word) && !exists(word); });
      guesses.assign(request.operands.begin(), others);
      request.operands.erase(request.operands.begin(), others);
    }
    if (typed.command->verb == Verb::review &&
        opens_with_secret(*shared, guesses, request.named_game)) {
      request.operands.push_back(guesses.front());
      guesses.erase(guesses.begin());
    }
    const SharedResult result = parse_shared_result(*shared, guesses, request.named_game);
    if (request.named_game == nullptr) request.named_game = result.game;
    request.hard = request.hard || result.hard;
    for (const Row& row : result.rows) request.clues.push_back(Clue::row(row));
  }
  for (Clue& row : parse_rows(rows, request.named_game)) request.clues.push_back(std::move(row));
}

Clue read_exclusion(const std::string& name, const ListOptions& options) {
  std::vector<Word> words;
  const auto take = [&](const Match& match) {
    if (words.size() == max_list_words) {
      fail("--exclude {} is too large: the limit is {}", quote(name),
           counted(max_list_words, "word"));
    }
    words.emplace_back(match.word);
    return true;
  };
  search({}, list_named(name), take, {.list = options, .threads = 1});
  return Clue::exclude(words, name);
}

void read_flag_clues(Request& request) {
  const Arguments& typed = request.typed;
  Clues& clues = request.clues;
  const auto add = [&](const Arguments::Values& values, Clue (*read)(std::string_view)) {
    for (const std::string& value : values) clues.push_back(read(value));
  };
  add(typed.length, Clue::length);
  add(typed.first, Clue::first);
  add(typed.pattern, Clue::pattern);
  add(typed.misplaced, Clue::misplaced);
  add(typed.present, Clue::present);
  add(typed.absent, Clue::absent);
  add(typed.rack, Clue::rack);
  add(typed.match, Clue::match);
  for (const std::string& name : typed.exclude) {
    const bool is_taken = typed.dict == "-" || typed.answers == "-" || typed.share == "-" ||
                          std::ranges::count(typed.operands, "-") > 0 || request.reads_player();
    if (name == "-" && is_taken) {
      fail("standard input is needed for something else: put the words of --exclude in a file");
    }
    clues.push_back(read_exclusion(name, request.list_options));
  }
  if (clues.size() > max_clues) fail("too many clues: the limit is {}", max_clues);
}

const Option& option_named(std::string_view name) {
  return *std::ranges::find(options(), name, &Option::name);
}

/// The option lists its choices in the order of the enumeration.
Strategy strategy_named(const std::string& name) {
  const std::vector<std::string> names = option_named("strategy").choices();
  return static_cast<Strategy>(std::ranges::find(names, name) - names.begin());
}

std::chrono::steady_clock::duration time_budget(const std::string& text) {
  const std::optional<double> seconds = parse_number(text);
  // A table's numbers may have a unit or a sign that means nothing here.
  const bool is_bare = text.find_first_not_of("0123456789.,eE+- ") == std::string::npos;
  if (!seconds || !is_bare || *seconds < 0) {
    fail("--time takes a number of seconds, not {}", quote(text));
  }
  constexpr double longest = 1e9;
  return std::chrono::duration_cast<std::chrono::steady_clock::duration>(
      std::chrono::duration<double>(std::min(*seconds, longest)));
}

/// "SALET,COURD"
std::vector<Word> word_series(std::string_view option, std::string_view text) {
  std::vector<Word> words;
  for (std::string_view rest = text; true;) {
    const std::size_t comma = rest.find(',');
    const std::string_view word = trim(rest.substr(0, comma));
    if (word.empty()) {
      fail("{} {} lacks a word: put commas only between words", option, quote(text));
    }
    words.push_back(parse_word(word));
    if (comma == std::string_view::npos) return words;
    rest.remove_prefix(comma + 1);
  }
}

bool wants_color(const Arguments& typed) {
  if (typed.color.value_or("auto") != "auto") return typed.color == "always";
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return variable("NO_COLOR").empty() && variable("TERM") != "dumb" && isatty(STDOUT_FILENO) != 0;
}

}  // namespace

Request::Request(Arguments arguments)
    : typed(std::move(arguments)), hard(typed.hard), color(wants_color(typed) && !typed.json) {
  if (typed.game) named_game = &find_game(*typed.game);
  if (typed.threads) {
    threads = static_cast<unsigned>(
        std::min<std::uint64_t>(whole_number("--threads", *typed.threads, 1), 1U << 16));
  }
  if (typed.strategy) strategy = strategy_named(*typed.strategy);
  if (typed.opener) opening = word_series("--opener", *typed.opener);
  if (typed.compare) compare = word_series("--compare", *typed.compare);
  if (typed.compare && (typed.opener || typed.worst)) {
    fail("--compare names the guesses to rank, so it goes with neither --opener nor --worst");
  }
  if (typed.weights && typed.uniform) fail("--weights and --uniform disagree: give one of them");
  if (typed.time) time = time_budget(*typed.time);
  list_options.split = typed.split;
  list_options.weight_column = typed.weight_column.value_or("");
  if (!typed.no_messages) list_options.on_note = tell;

  if (option_named("guess").serves(*typed.command)) {
    read_rows(*this);
  } else {
    operands = typed.operands;
  }
  if (option_named("first").serves(*typed.command)) take_board(operands, clues);
  read_flag_clues(*this);
  if (named_game != nullptr) game_ = *named_game;
  if (typed.tries) game_.tries = whole_number("--tries", *typed.tries, 1);
  if (game_.tries > tries_limit) fail("--tries takes at most {}, not {}", tries_limit, game_.tries);
}

ListSource Request::dictionary() const {
  return typed.dict ? list(*typed.dict) : ListSource::built_in(game().language);
}

ListSource Request::answer_list() const {
  return typed.answers ? list(*typed.answers) : dictionary();
}

ListSource Request::list(const std::string& name) const {
  ListSource source = list_named(name);
  const Verb verb = typed.command->verb;
  const auto* path = std::get_if<std::filesystem::path>(&source.from);
  std::error_code unknown;
  if ((verb != Verb::regex && verb != Verb::assist) ||
      (path != nullptr && std::filesystem::is_regular_file(*path, unknown))) {
    return source;
  }
  // A regex reads its list again, which a pipe does not allow.
  std::shared_ptr<const HeldList>& held = held_lists_[name];
  if (!held) held = std::make_shared<const HeldList>(source, max_list_bytes);
  return held->source();
}

bool Request::reads_player() const {
  const Verb verb = typed.command->verb;
  return verb == Verb::assist || verb == Verb::play || (verb == Verb::solve && operands.empty());
}

void Request::refuse_operands() const {
  if (operands.empty()) return;
  fail("{} is not a clue; {}", quote(operands.front()),
       hint_for_clue(operands.front())
           .value_or("a row looks like SIGNAL:200210, a word list goes after --dict, and a pattern "
                     "with ? needs quotes"));
}

ListSource file_named(const std::string& name) {
  return name == "-" ? ListSource::descriptor(STDIN_FILENO, "(standard input)")
                     : ListSource::file(name);
}

ListSource list_named(const std::string& name) {
  if (name == "fr") return ListSource::built_in(Language::french);
  if (name == "en") return ListSource::built_in(Language::english);
  return file_named(name);
}

std::uint64_t whole_number(std::string_view option, std::string_view value, std::uint64_t least) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  if (error != std::errc() || end != value.data() + value.size() || number < least) {
    fail("{} takes a whole number from {} up, not {}", option, least, quote(value));
  }
  return number;
}

}  // namespace sutomgrep::cli
