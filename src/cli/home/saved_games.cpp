#include "cli/home/saved_games.hpp"

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "cli/home/folders.hpp"
#include "sutomgrep/list.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

namespace fs = std::filesystem;

/// Far more than a hundred clues take.
constexpr std::size_t most_saved_bytes = 1 << 20;

/// Games that are given up would otherwise pile up for ever.
constexpr std::size_t most_saved_games = 20;

std::optional<std::string> saved_text(const fs::path& file) {
  try {
    return regular_file_at(file) ? read_text(ListSource::file(file), most_saved_bytes)
                                 : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

OptionValues parse_saved_game(std::string_view text) {
  const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < 4; };
  const nlohmann::json saved = nlohmann::json::parse(text, shallow, false);
  const bool has_format =
      saved.is_object() && saved.value("format", nlohmann::json()).is_number_unsigned();
  if (has_format && saved["format"] > saved_game_format) {
    fail(ErrorCode::bad_saved_game, "it is from a later version of sutomgrep");
  }
  const auto is_list_of_strings = [](const nlohmann::json& values) {
    return values.is_array() &&
           std::all_of(values.begin(), values.end(), [](auto& value) { return value.is_string(); });
  };
  const nlohmann::json options =
      has_format ? saved.value("options", nlohmann::json()) : nlohmann::json();
  if (!options.is_object() || !std::all_of(options.begin(), options.end(), is_list_of_strings) ||
      options.value("game", nlohmann::json()).size() != 1 ||
      options.value("length", nlohmann::json()).empty()) {
    fail(ErrorCode::bad_saved_game, "it is damaged");
  }
  return options.get<OptionValues>();
}

std::vector<SavedGame> saved_games(GameCheck check,
                                   const std::function<void(const std::string&)>& on_note) {
  std::vector<SavedGame> games;
  std::error_code error;
  for (fs::directory_iterator entry(state_folder().value_or(""), error);
       !error && entry != end(entry); entry.increment(error)) {
    const fs::path& file = entry->path();
    if (!file.filename().string().starts_with("game-") || file.extension() != ".json") continue;
    std::error_code gone;
    SavedGame game{file, saved_text(file).value_or(""), {}, last_write_time(file, gone)};
    try {
      game.options = parse_saved_game(game.text);
      check(game.options);
      games.push_back(std::move(game));
    } catch (const Error& problem) {
      if (on_note && !gone) {
        on_note(say("the saved game {file} is left as it is: {cause}", printable(file.string()),
                    message_of(problem)));
      }
    }
  }
  std::ranges::sort(games, std::greater(),
                    [](const SavedGame& game) { return std::tie(game.saved, game.file); });
  return games;
}

bool GameFile::is_still_ours() const { return !file_.empty() && saved_text(file_) == text_; }

void GameFile::save(const OptionValues& options, GameCheck check) {
  const nlohmann::json saved{{"format", saved_game_format}, {"options", options}};
  std::string text = saved.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
  const StateWriter writer;
  if (!is_still_ours()) {
    const std::vector<SavedGame> others = saved_games(check, nullptr);
    for (std::size_t old = most_saved_games - 1; old < others.size(); ++old) {
      writer.remove(others[old].file);
    }
    auto number =
        std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    std::error_code unknown;
    do {
      file_ = writer.folder() / fmt::format("game-{}.json", number++);
    } while (exists(file_, unknown));
  }
  writer.replace(file_, text);
  text_ = std::move(text);
}

void GameFile::discard() {
  if (file_.empty()) return;
  const StateWriter writer;
  if (is_still_ours()) writer.remove(file_);
  file_.clear();
}

}  // namespace sutomgrep::cli
