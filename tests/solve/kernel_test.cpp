#include <map>
#include <set>

#include "solve/advice/tile_sums_kernel.hpp"
#include "solve/proof/code_table.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::test {
namespace {

Position random_position(std::mt19937& random, std::size_t length, std::size_t words,
                         Alphabet alphabet) {
  const std::u32string all(alphabet.capitals());
  const std::string ends = to_utf8(std::u32string{all.front(), all.back()});
  const std::string several = ends + to_utf8(all.substr(all.size() / 2 - 1, 4));
  std::set<Word> distinct;
  while (words-- > 0) {
    distinct.insert(random_word(random, length, random() % 2 == 0 ? ends : several));
  }
  Position position = position_of({distinct.begin(), distinct.end()}, alphabet);
  for (Entry& entry : position.candidates) {
    entry.weight = static_cast<double>(1 + random() % 100'000);
  }
  return position;
}

}  // namespace

TEST_CASE("the kernel marks as the scorer does, at every length and on every instruction set") {
  const Alphabet alphabet = GENERATE(Alphabet(), Alphabet("ru"), widest_alphabet());
  std::mt19937 random(5);
  for (std::size_t length = 1; length <= max_word_length; ++length) {
    const Puzzle puzzle(random_position(random, length, 150, alphabet));
    const Secrets secrets(puzzle, puzzle.root());
    for (const Isa isa : available_isas()) {
      std::size_t faults = 0;
      std::vector<Code> codes(secrets.columns().stride);
      for (WordId guess = 0; guess < puzzle.word_count(); guess += 7) {
        for (std::size_t first = 0; first < length; first += places_a_code) {
          SUTOMGREP_KERNEL(isa, mark_secrets)
          (secrets.columns(), puzzle.tiles(guess), first, codes.data());
          for (const WordId secret : puzzle.root().answers) {
            const Marks marks = score(puzzle.word(secret), puzzle.word(guess), alphabet);
            Code expected = 0;
            for (std::size_t place = std::min(length, first + places_a_code); place-- > first;) {
              expected = expected * 3 + static_cast<Code>(marks[place]);
            }
            faults += codes[secret] == expected ? 0 : 1;
          }
        }
      }
      CAPTURE(length, to_string(isa));
      CHECK(faults == 0);
    }
  }
}

TEST_CASE("the splitter and the table find the scorer's groups") {
  const Alphabet alphabet = GENERATE(Alphabet(), Alphabet("ru"), widest_alphabet());
  std::mt19937 random(6);
  const bool uniform = GENERATE(false, true);
  for (const std::size_t length : {2, 4, 5, 10, 11, 21, 32}) {
    // At five letters, there are enough words for the kernel that counts codes.
    Position position = random_position(random, length, length == 5 ? 260 : 70, alphabet);
    for (Entry& entry : position.candidates) entry.weight = uniform ? 1 : entry.weight;
    const Puzzle puzzle(position);
    const Node& root = puzzle.root();
    std::vector<Weight> next_wins;
    std::vector<std::size_t> groups;
    for (const WordId guess : root.answers) {
      std::map<Marks, Weight> heaviest;
      for (const WordId secret : root.answers) {
        heaviest.try_emplace(score(puzzle.word(secret), puzzle.word(guess), alphabet),
                             puzzle.weight(secret));
      }
      groups.push_back(heaviest.size());
      next_wins.push_back(0);
      for (const auto& [marks, weight] : heaviest) next_wins.back() += weight;
    }
    for (const Isa isa : available_isas()) {
      CAPTURE(uniform, length, to_string(isa));
      Splitter splitter(puzzle, nullptr, isa);
      const CodeTable table({&splitter, 1}, root, root.answers, isa);
      CodeTable::Room room;
      const Weight least = next_wins[next_wins.size() / 2];
      std::vector<Weight> found(next_wins.size());
      for (const ColumnWins& one : table.find_next_wins(root, least, false, room)) {
        found[one.column] = one.next_wins;
      }
      for (const WordId guess : root.answers) {
        const Split split = splitter.measure(Secrets(puzzle, root), guess);
        REQUIRE(split.groups == groups[guess]);
        REQUIRE(split.next_wins == next_wins[guess]);
        REQUIRE(found[guess] == (next_wins[guess] >= least ? next_wins[guess] : 0));
      }
      CHECK(table.find_next_wins(root, 0, true, room).back().next_wins ==
            std::ranges::max(next_wins));
    }
  }
}

TEST_CASE("in hard mode, the table rates the legal guesses and no others") {
  std::mt19937 random(7);
  const bool uniform = GENERATE(false, true);
  Position position = random_position(random, 5, 260, Alphabet());
  position.hard = true;
  for (Entry& entry : position.candidates) entry.weight = uniform ? 1 : entry.weight;
  const Puzzle puzzle(position);
  for (const Isa isa : available_isas()) {
    Splitter splitter(puzzle, nullptr, isa);
    const CodeTable table({&splitter, 1}, puzzle.root(), puzzle.root().answers, isa);
    CodeTable::Room room;
    for (Node node : splitter.outcomes(Secrets(puzzle, puzzle.root()), 0)) {
      // With all the answers, the kernel for large sets has its turn.
      if (node.answers.size() % 2 == 0) node.answers = puzzle.root().answers;
      WordIds rated;
      for (const ColumnWins& one : table.find_next_wins(node, 0, false, room)) {
        rated.push_back(table.guesses()[one.column]);
      }
      REQUIRE(rated == puzzle.legal_guesses(node));
    }
  }
}

TEST_CASE("the tiles of each guess add up alike on every instruction set") {
  const std::size_t kinds_of_tile = kinds_a_pass * GENERATE(1U, 2U);
  std::mt19937 random(9);
  constexpr std::size_t guesses = 3 * tiles_a_block;
  constexpr std::size_t places = max_word_length;
  std::vector<std::uint8_t> values(places * kinds_of_tile);
  for (std::uint8_t& value : values) value = static_cast<std::uint8_t>(random());
  std::vector<std::uint8_t> tiles(places * guesses);
  std::vector<std::int16_t> expected(guesses);
  for (std::size_t at = 0; at < tiles.size(); ++at) {
    const auto tile = static_cast<std::uint8_t>(random() % kinds_of_tile);
    tiles[tile_slot(at)] = tile;
    std::int16_t& sum = expected[at % guesses];
    sum = static_cast<std::int16_t>(sum + values[at / guesses * kinds_of_tile + tile]);
  }
  for (const Isa isa : available_isas()) {
    std::vector<std::int16_t> sums(guesses, 1);
    SUTOMGREP_KERNEL(isa, sum_tiles)
    (tiles.data(), guesses, places, values.data(), kinds_of_tile, sums.data());
    CHECK(sums == expected);
  }
}

}  // namespace sutomgrep::test
