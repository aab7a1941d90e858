#include "cli/assist_json.hpp"

#include <nlohmann/json.hpp>

#include "base/fail.hpp"
#include "cli/advice.hpp"
#include "cli/diagnosis.hpp"
#include "cli/grid.hpp"
#include "cli/prompt.hpp"
#include "cli/regex_report.hpp"
#include "coach/word_finder.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

std::string text_field(const Json& request, const char* key) {
  if (!request.contains(key) || !request[key].is_string()) fail("\"{}\" must be a string", key);
  return request[key].get<std::string>();
}

std::size_t number_field(const Json& request, const char* key) {
  if (!request.contains(key) || !request[key].is_number_unsigned() || request[key] == 0) {
    fail("\"{}\" must be a whole number from 1 up", key);
  }
  return request[key].get<std::size_t>();
}

Json parse_request(std::string_view line) {
  // Copying or comparing a value takes as much stack as it is deep.
  const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > 8) fail("the request is nested too deep");
    return true;
  };
  Json request = Json::parse(line, shallow, false);
  if (!request.is_object()) {
    fail(R"(a request is one JSON object on a line, such as {{"op":"suggest"}})");
  }
  return request;
}

Json state_json(const LiveGame& game) {
  Json state{{"candidates", game.position().candidates.size()}, {"won", game.is_won()}};
  add_to_json(game.position().rows, state);
  state["tries_left"] = game.position().tries_left();
  if (game.position().candidates.empty()) add_to_json(game.diagnosis(), state);
  return state;
}

Json start_game(LiveGame& game, const Json& request) {
  Clues board;
  if (request.contains("length")) {
    board.push_back(Clue::length(std::to_string(number_field(request, "length"))));
  }
  if (request.contains("first") && !request["first"].is_null()) {
    board.push_back(Clue::first(text_field(request, "first")));
  }
  game.start(board);
  return state_json(game);
}

Json make_move(LiveGame& game, const Game& rules, const Json& request) {
  game.move({parse_word(text_field(request, "guess")),
             parse_marks(text_field(request, "marks"), &rules)});
  const std::optional<std::string> contradiction = contradiction_in(game.clues());
  if (!contradiction) return state_json(game);
  Json refusal{{"error", *contradiction}};
  add_to_json(game.diagnosis(), refusal);
  game.undo();
  return refusal;
}

Json list_words(const LiveGame& game) {
  Json words = Json::array();
  for (const Entry& entry : likeliest_first(game.position().candidates)) {
    words.push_back(entry.word);
  }
  return {{"candidates", words.size()}, {"words", words}};
}

Json give_regex(const LiveGame& game, const Json& request) {
  const Regex regex = game.regex(
      request.contains("flavor") ? flavor_named(text_field(request, "flavor")) : Flavor::plain);
  Json answer{{"regex", regex.text}};
  if (!regex.notes.empty()) answer["notes"] = regex.notes;
  return answer;
}

Json carry_out(LiveGame& game, const Game& rules, std::size_t top, const Json& request) {
  const std::string op = text_field(request, "op");
  if (op == "new") return start_game(game, request);
  if (op == "move") return make_move(game, rules, request);
  if (op == "list") return list_words(game);
  if (op == "regex") return give_regex(game, request);
  if (op == "command") return {{"command", game.command()}};
  if (op == "suggest") {
    if (request.contains("top")) top = number_field(request, "top");
    Json answer = advice_json(game.advice(top), game.position());
    if (game.position().candidates.empty()) add_to_json(game.diagnosis(), answer);
    return answer;
  }
  if (op == "undo") {
    game.undo();
  } else if (op == "strike") {
    game.strike(parse_word(text_field(request, "word")));
  } else if (op == "fix") {
    game.fix(number_field(request, "repair"));
  } else {
    fail("unknown op {}: use new, move, undo, suggest, strike, fix, list, regex or command",
         quote(op));
  }
  return state_json(game);
}

}  // namespace

Json answer_request(LiveGame& game, const Game& rules, std::size_t top, std::string_view line) {
  try {
    return carry_out(game, rules, top, parse_request(line));
  } catch (const Error& error) {
    return {{"error", error.what()}};
  }
}

void serve_requests(LiveGame& game, const Game& rules, std::size_t top, Output& out) {
  Prompt prompt(out, true);
  while (true) {
    try {
      const std::optional<std::string> line = prompt.ask("");
      if (!line) return;
      out.json(answer_request(game, rules, top, *line));
    } catch (const Error& too_long) {
      out.json({{"error", too_long.what()}});
    }
  }
}

}  // namespace sutomgrep::cli
