// When nothing fits, each repair is as likely as the slip that it undoes, times the weight of the
// words that it lets in.
#include <algorithm>

#include "coach/word_finder.hpp"
#include "sutomgrep/coach.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

/// A repair that has yet to be tried, and how likely its slip is next to one mistyped tile.
struct Slip {
  Repair repair;
  double odds;
};

Message name_of(Mark mark) {
  if (mark == Mark::absent) return phrase("absent");
  return mark == Mark::placed ? phrase("placed") : phrase("misplaced");
}

void add_changed_tiles(std::size_t index, const Clue& clue, std::vector<Slip>& slips) {
  for (std::size_t place = 0; place < clue.marks().size(); ++place) {
    for (const Mark mark : {Mark::absent, Mark::misplaced, Mark::placed}) {
      if (mark == clue.marks()[place]) continue;
      Row row{clue.letters(), clue.marks()};
      row.marks[place] = mark;
      const std::string description =
          say("{row} (the {place} tile, {letter}, is {mark}, not {typed_mark})", to_string(row),
              ordinal(place), to_utf8(clue.code_points()[place]), name_of(mark),
              name_of(clue.marks()[place]));
      slips.push_back({{index, Clue::row(row, clue.alphabet()), description, {}}, 1});
    }
  }
}

/// Each letter of --absent stands for a tile too.
void add_spared_letters(std::size_t index, const Clue& clue, std::vector<Slip>& slips) {
  const Alphabet alphabet = clue.alphabet();
  for (const Letter letter : letters_of(set_of(clue.letters(), alphabet))) {
    std::u32string others(clue.code_points());
    std::erase(others, capital_of(letter, alphabet));
    if (others.empty()) continue;
    const Clue replacement = Clue::read(Clue::Kind::absent, to_utf8(others), alphabet);
    slips.push_back(
        {{index,
          replacement,
          say("{clue} ({letter} is not absent)", to_string(replacement), spell(letter, alphabet)),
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
    // The odds are a judgement: a tenth of those of one wrong tile, shared among all such clues.
    double odds = 0.1;
    const double choices =
        clue.kind() == Clue::Kind::row ? 3 : static_cast<double>(clue.alphabet().size());
    for (const char32_t letter : clue.code_points()) odds /= letter == Clue::open ? 1 : choices;
    // With no other clue, dropping this one would offer the whole dictionary.
    if (clues.size() > 1) {
      slips.push_back({{index, std::nullopt, say("drop {clue}", to_string(clue)), {}}, odds});
    }
  }
  return slips;
}

double likelihood(const Setup& setup, const std::vector<Row>& rows, const Slip& slip) {
  double sum = 0;
  for (const Entry& entry : slip.repair.words) {
    // Where the first letter is given, the guesses tell it whatever their marks say.
    const Frame frame = Frame::of(setup.game, entry.word);
    const auto starts_alike = [&](const Row& row) { return row.guess.starts_with(frame.first()); };
    // So this word would mean that another game was played: it comes after any other repair.
    constexpr double wrong_game = 1e-6;
    sum += entry.weight * (std::ranges::all_of(rows, starts_alike) ? 1 : wrong_game);
  }
  return sum * slip.odds;
}

}  // namespace

Clues Repair::applied_to(Clues clues) const {
  if (clue >= clues.size()) return clues;
  if (replacement) {
    clues[clue] = *replacement;
  } else {
    clues.erase(clues.begin() + static_cast<std::ptrdiff_t>(clue));
  }
  return clues;
}

Diagnosis diagnose(const Setup& setup, const Clues& clues) {
  WordFinder finder(setup);
  return diagnose(finder, clues);
}

Diagnosis diagnose(WordFinder& finder, const Clues& clues) {
  const Setup& setup = finder.setup();
  Diagnosis diagnosis;
  if (setup.guesses != setup.answers) {
    diagnosis.beyond_answers = likeliest_first(finder.fitting(setup.guesses, clues));
  }
  const std::vector<Row> rows = rows_of(clues);
  std::vector<std::pair<double, Repair>> repairs;
  for (Slip& slip : possible_slips(clues)) {
    slip.repair.words =
        likeliest_first(finder.fitting(setup.answers, slip.repair.applied_to(clues)));
    // A player may mistype every mark of a row, but knows that it did not win.
    if (const Clue& clue = clues[slip.repair.clue]; clue.kind() == Clue::Kind::row &&
                                                    !slip.repair.replacement &&
                                                    !Row{"", clue.marks()}.wins()) {
      std::erase_if(slip.repair.words,
                    [&](const Entry& entry) { return entry.word == clue.letters(); });
    }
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
