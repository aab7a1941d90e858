// When nothing fits, each repair is as likely as the slip that it undoes, times the weight of the
// words that it lets in.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coach/word_finder.hpp"
#include "sutomgrep/coach.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

/// A repair that has yet to be tried, and how likely its slip is next to one mistyped tile.
struct Slip {
  Repair repair;
  double odds;
};

void add_changed_tiles(std::size_t index, const Clue& clue, std::vector<Slip>& slips) {
  constexpr std::array names{"absent", "misplaced", "placed"};
  for (std::size_t place = 0; place < clue.marks().size(); ++place) {
    for (const Mark mark : {Mark::absent, Mark::misplaced, Mark::placed}) {
      if (mark == clue.marks()[place]) continue;
      Row row{clue.letters(), clue.marks()};
      row.marks[place] = mark;
      const std::string description =
          fmt::format("{} (the {} tile, {}, is {}, not {})", to_string(row), ordinal(place),
                      row.guess[place], names[static_cast<std::size_t>(mark)],
                      names[static_cast<std::size_t>(clue.marks()[place])]);
      slips.push_back({{index, Clue::row(row), description, {}}, 1});
    }
  }
}

/// Each letter of --absent stands for a tile too.
void add_spared_letters(std::size_t index, const Clue& clue, std::vector<Slip>& slips) {
  for (const char letter : letters_of(set_of(clue.letters()))) {
    std::string others = clue.letters();
    std::erase(others, letter);
    if (others.empty()) continue;
    const Clue replacement = Clue::absent(others);
    slips.push_back({{index,
                      replacement,
                      fmt::format("{} ({} is not absent)", to_string(replacement), letter),
                      {}},
                     1});
  }
}

std::vector<Slip> possible_slips(const Clues& clues) {
  std::vector<Slip> slips;
  for (std::size_t index = 0; index < clues.size(); ++index) {
    const Clue& clue = clues[index];
    if (clue.kind() == Clue::Kind::row) add_changed_tiles(index, clue, slips);
    if (clue.kind() == Clue::Kind::absent) add_spared_letters(index, clue, slips);
    // A clue that is wrong throughout is rare, and had to come out as just this one.
    double odds = 0.1;
    const double choices = clue.kind() == Clue::Kind::row ? 3 : alphabet_size;
    for (const char letter : clue.letters()) odds /= letter == Clue::open ? 1 : choices;
    // With no other clue, dropping this one would offer the whole dictionary.
    if (clues.size() > 1) {
      slips.push_back({{index, std::nullopt, "drop " + to_string(clue), {}}, odds});
    }
  }
  return slips;
}

double likelihood(const Setup& setup, const std::vector<Row>& rows, const Slip& slip) {
  double sum = 0;
  for (const Entry& entry : slip.repair.words) {
    // Where the first letter is given, the guesses tell it whatever their marks say.
    const auto starts_alike = [&](const Row& row) { return row.guess[0] == entry.word[0]; };
    const bool is_on_board =
        !setup.game.gives_first_letter || std::ranges::all_of(rows, starts_alike);
    sum += entry.weight * (is_on_board ? 1 : 1e-6);
  }
  return sum * slip.odds;
}

}  // namespace

Clues Repair::applied_to(Clues clues) const {
  if (replacement) {
    clues.at(clue) = *replacement;
  } else if (clue < clues.size()) {
    clues.erase(clues.begin() + static_cast<std::ptrdiff_t>(clue));
  }
  return clues;
}

Diagnosis diagnose(const Setup& setup, const Clues& clues) {
  Diagnosis diagnosis;
  if (setup.guesses != setup.answers) {
    diagnosis.beyond_answers = likeliest_first(WordFinder(setup, setup.guesses).fitting(clues));
  }
  WordFinder finder(setup, setup.answers);
  const std::vector<Row> rows = rows_of(clues);
  std::vector<std::pair<double, Repair>> repairs;
  for (Slip& slip : possible_slips(clues)) {
    slip.repair.words = likeliest_first(finder.fitting(slip.repair.applied_to(clues)));
    if (slip.repair.words.empty()) continue;
    const double odds = likelihood(setup, rows, slip);
    repairs.emplace_back(odds, std::move(slip.repair));
  }
  std::ranges::stable_sort(repairs, std::greater(),
                           [](const auto& repair) { return repair.first; });
  for (auto& [odds, repair] : repairs) diagnosis.repairs.push_back(std::move(repair));
  return diagnosis;
}

}  // namespace sutomgrep
