#include <map>
#include <nlohmann/json.hpp>

#include "base/fail.hpp"
#include "cli/commands.hpp"
#include "cli/grid.hpp"
#include "cli/solving.hpp"
#include "list/line_parser.hpp"
#include "list/list_reader.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

using Games = std::map<Word, std::vector<Row>>;

/// Every line with content, word or not, so that none is passed over in silence.
std::vector<std::string> read_secrets(const Request& request) {
  std::vector<std::string> secrets;
  ListReader list(file_named("-"), request.list_options);
  const std::string too_many = fmt::format("too many secrets: the limits are {} and {} MiB",
                                           counted(max_list_words, "word"), max_list_bytes >> 20);
  list.refuse_beyond(max_list_bytes, too_many);
  LineParser parser(list.layout());
  while (const std::optional<Chunk> chunk = list.next()) {
    for (std::string_view lines = chunk->text; !lines.empty() && !chunk->is_preamble;) {
      const bool is_word = parser.parse(list.line_ends().take(lines));
      const std::string_view text = is_word ? parser.spelling() : trim(parser.shown());
      if (!text.empty() && !text.starts_with('#')) secrets.emplace_back(text);
    }
    if (secrets.size() > max_list_words) throw Error(too_many);
  }
  if (secrets.empty()) {
    fail("there is no secret to solve: give some as arguments, or one a line on standard input");
  }
  return secrets;
}

/// Secrets of one board share their first moves, and so are solved together.
Games solve_by_board(const Request& request, const Setup& setup, const std::vector<Word>& secrets) {
  std::map<std::pair<std::size_t, char>, std::vector<Word>> boards;
  for (const Word& secret : secrets) {
    boards[{secret.size(), setup.game.gives_first_letter ? secret.front() : '\0'}].push_back(
        secret);
  }
  Thinking thinking(request, boards.size());
  Games games;
  for (const auto& [board, words] : boards) {
    const Position position = position_after(setup, board_of(setup.game, words.front()));
    note_unusual_board(request, position);
    std::vector<std::vector<Row>> played = solve(position, words, thinking.next_board());
    for (std::size_t index = 0; index < words.size(); ++index) {
      games[words[index]] = std::move(played[index]);
    }
  }
  return games;
}

void print_game(const Request& request, const Word& secret, const std::vector<Row>& rows,
                Output& out) {
  if (request.typed.json) {
    Json object{{"secret", secret}};
    add_to_json(rows, object);
    out.json(object);
    return;
  }
  for (const Row& row : rows) {
    if (request.typed.emoji) {
      out.line("{}  {}", request.game().draw(row.marks), row.guess);
    } else {
      out.line("{}", out.is_terminal() || request.color ? draw_row(request, row) : to_string(row));
    }
  }
}

}  // namespace

int run_solve(const Request& request, Output& out) {
  const Setup setup = load_setup(request);
  int status = found;
  std::vector<Word> secrets;
  for (const std::string& text :
       request.operands.empty() ? read_secrets(request) : request.operands) {
    try {
      const Word secret = parse_word(text);
      check_is_answer(setup, secret);
      secrets.push_back(secret);
    } catch (const Error& error) {
      tell(error.what());
      status = trouble;
    }
  }
  const Games games = solve_by_board(request, setup, secrets);
  for (const Word& secret : secrets) {
    if (&secret != secrets.data() && !request.typed.json) out.write("\n");
    print_game(request, secret, games.at(secret), out);
  }
  return status;
}

}  // namespace sutomgrep::cli
