#include "cli/screen/advice.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "sutomgrep/lexicon.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {
namespace {

std::string percent(double chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : fmt::format("{:.0f}%", 100 * chance);
}

std::string tries_of(const Suggestion& guess, int decimals) {
  return guess.expected_tries ? fmt::format("{:.{}f}", *guess.expected_tries, decimals) : "-";
}

}  // namespace

std::string risk(double chance) {
  if (chance == 0 || chance == 1) return chance == 0 ? "0" : "100%";
  // Two digits that count, however small the chance: they may be what orders two guesses.
  const int decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(100 * chance))), 1, 6);
  return fmt::format("{:.{}f}%", std::clamp(100 * chance, 1e-6, 99.9), decimals);
}

std::string advice_table(const Advice& advice) {
  if (advice.suggestions.empty()) return "";
  const std::size_t width = std::max<std::size_t>(5, advice.suggestions.front().word.size());
  constexpr std::string_view layout = "  {:<{}}  {:>9}  {:>5}  {:>5}  {:>10}  {:>8}  {:>4}\n";
  std::string table = fmt::format(layout, "guess", width, "loses", "tries", "bits", "words left",
                                  "at worst", "wins");
  for (const Suggestion& guess : advice.suggestions) {
    table += fmt::format(
        layout, guess.word, width, guess.loss_chance ? risk(*guess.loss_chance) : "-",
        tries_of(guess, 2), fmt::format("{:.2f}", guess.bits),
        fmt::format("{:.2f}", guess.expected_left), guess.worst_left, percent(guess.win_chance));
  }
  // A quicker guess that ranks lower needs its reason.
  const auto is_quicker = [](const Suggestion& above, const Suggestion& below) {
    return below.expected_tries && below.expected_tries < above.expected_tries;
  };
  if (std::ranges::adjacent_find(advice.suggestions, is_quicker) == advice.suggestions.end()) {
    return table;
  }
  return table + (advice.lower_bound
                      ? "  The least chance of losing comes first.\n"
                      : fmt::format("  A {}% chance of losing weighs as much as one more try.\n",
                                    100.0 / tries_a_loss));
}

std::string advice_rows(const Advice& advice) {
  std::string rows;
  for (const Suggestion& guess : advice.suggestions) {
    rows += fmt::format("{}\t{:.3f}\t{:.2f}\t{:.4f}\t{}\n", guess.word, guess.bits,
                        guess.expected_left, guess.win_chance, tries_of(guess, 4));
  }
  return rows;
}

Json advice_json(const Advice& advice, const Position& position) {
  Json object{{"candidates", position.candidates.size()}, {"proven", advice.proven}};
  if (advice.lower_bound) object["lower_bound"] = *advice.lower_bound;
  Json& suggestions = object["suggestions"] = Json::array();
  for (const Suggestion& guess : advice.suggestions) {
    suggestions.push_back(
        {{"word", guess.word},
         {"bits", guess.bits},
         {"expected_left", guess.expected_left},
         {"win_chance", guess.win_chance},
         {"groups", guess.groups},
         {"worst_left", guess.worst_left},
         {"expected_tries", guess.expected_tries ? Json(*guess.expected_tries) : Json()},
         {"loss_chance", guess.loss_chance ? Json(*guess.loss_chance) : Json()}});
  }
  object["tries_left"] = position.tries_left();
  if (advice.stopped) object["stopped"] = true;
  return object;
}

std::string words_left(const std::vector<Entry>& candidates) {
  constexpr std::size_t shown = 5;
  std::vector<Entry> likeliest = likeliest_first(candidates);
  const double total = total_weight(likeliest);
  likeliest.resize(std::min(shown, likeliest.size()));
  std::vector<std::string> chances;
  for (const Entry& entry : likeliest) {
    const double chance =
        total > 0 ? entry.weight / total : 1 / static_cast<double>(candidates.size());
    chances.push_back(fmt::format("{} {}", entry.word, percent(chance)));
  }
  if (candidates.size() > shown) chances.emplace_back("…");
  return wrapped(
      fmt::format("{} left: {}", counted(candidates.size(), Noun::word), fmt::join(chances, ", ")));
}

std::string proof_status(bool proven, std::optional<double> lower_bound, bool stopped) {
  if (proven) return "proven optimal";
  if (!lower_bound) return stopped ? "stopped early" : "";
  // Rounded down, so that it is still a bound.
  return fmt::format("stopped early; no play averages under {:.4f}",
                     std::floor(*lower_bound * 1e4) / 1e4);
}

}  // namespace sutomgrep::cli
