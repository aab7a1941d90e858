#include <map>
#include <set>

#include "solve/code_table.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {
namespace {

Position random_position(std::mt19937& random, std::size_t length, std::size_t words) {
  std::set<Word> distinct;
  while (words-- > 0) {
    distinct.insert(random_word(random, length, random() % 2 == 0 ? "AZ" : "ABCDEZ"));
  }
  Position position = position_of({distinct.begin(), distinct.end()});
  for (Entry& entry : position.candidates) {
    entry.weight = static_cast<double>(1 + random() % 100'000);
  }
  return position;
}

}  // namespace

TEST_CASE("the kernel marks as the scorer does, at every length and on every instruction set") {
  std::mt19937 random(5);
  for (std::size_t length = 1; length <= max_word_length; ++length) {
    const Board board(random_position(random, length, 150));
    const Secrets secrets(board, board.root());
    for (const Isa isa : available_isas()) {
      std::size_t faults = 0;
      std::vector<Code> codes(secrets.columns().stride);
      for (WordId guess = 0; guess < board.word_count(); guess += 7) {
        for (std::size_t first = 0; first < length; first += places_a_code) {
          SUTOMGREP_KERNEL(isa, mark_secrets)
          (secrets.columns(), board.tiles(guess), first, codes.data());
          for (const WordId secret : board.root().answers) {
            const Marks marks = score(board.word(secret), board.word(guess));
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
  std::mt19937 random(6);
  for (const std::size_t length : {2, 5, 10, 11, 21, 32}) {
    const Board board(random_position(random, length, 70));
    for (const Isa isa : available_isas()) {
      Splitter splitter(board, isa);
      std::vector<Weight> tops;
      CodeTable({&splitter, 1}, board.root(), board.root().answers, isa)
          .sum_tops(board.root().answers, tops);
      for (const WordId guess : board.root().answers) {
        std::map<Marks, Weight> heaviest;
        for (const WordId secret : board.root().answers) {
          heaviest.try_emplace(score(board.word(secret), board.word(guess)), board.weight(secret));
        }
        Weight expected = 0;
        for (const auto& [marks, weight] : heaviest) expected += weight;
        const Split split = splitter.measure(Secrets(board, board.root()), guess);
        CAPTURE(length, to_string(isa), guess);
        REQUIRE(split.groups == heaviest.size());
        REQUIRE(split.tops == expected);
        REQUIRE(tops[guess] == expected);
      }
    }
  }
}

}  // namespace sutomgrep::test
