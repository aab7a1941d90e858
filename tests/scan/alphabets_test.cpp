// The whole path in other alphabets, on lists with all that can trip it up.
#include <fmt/format.h>

#include "game/referee.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::test {
namespace {

struct Script {
  Alphabet alphabet;
  std::string letters;  // A few, so that clues bite.
  std::string others;   // Capitals, accents, ligatures, signs and foreign letters.
};

std::vector<Script> scripts() {
  return {{Alphabet("es"), "anño", "AÑáóœ-я"},     {Alphabet("de"), "sßöo", "SẞÖéæ'"},
          {Alphabet("pl"), "oółeę", "ÓŁĘéœ-"},     {Alphabet("tr"), "ıişs", "IİŞîß-"},
          {Alphabet("ru"), "еийс", "ЕЙСёЁc-ї"},    {Alphabet("el"), "σαωι", "ΣςάΏΐa-"},
          {widest_alphabet(), "aяßḃñ", "AЯẞḂéё-ω"}};
}

Words awkward_words(std::mt19937& random, const Script& script) {
  Words lines;
  while (lines.size() < 3000) {
    lines.push_back(
        random_word(random, 1, script.letters) +
        random_word(random, 1 + random() % 4, script.letters + script.letters + script.others));
  }
  return lines;
}

Clues some_clues(std::mt19937& random, const Script& script, int round) {
  const Alphabet alphabet = script.alphabet;
  const auto word = [&](std::size_t length) {
    return alphabet.parse_word(random_word(random, length, script.letters));
  };
  const auto read = [&](Clue::Kind kind, const std::string& text) {
    return Clue::read(kind, text, alphabet);
  };
  using enum Clue::Kind;
  if (round == 0) return {read(length, "3-5"), read(present, word(2))};
  if (round == 1) return {read(pattern, fmt::format("{}[^{}].", word(1), word(1)))};
  if (round == 2) return {read(rack, word(5)), read(length, "3")};
  const Word guess = word(4);
  return {Clue::row({guess, score(word(4), guess, alphabet)}, alphabet)};
}

Words refereed(const Words& lines, const Clues& clues, Alphabet alphabet) {
  Words fitting;
  for (const std::string& line : lines) {
    const std::optional<Word> word = alphabet.fold(line);
    if (word && obeys_all(*word, clues)) fitting.push_back(line);
  }
  return fitting;
}

}  // namespace

TEST_CASE("in any alphabet, the search selects the scorer's words on every instruction set") {
  std::mt19937 random(11);
  for (const Script& script : scripts()) {
    const Words lines = awkward_words(random, script);
    for (int round = 0; round < 7; ++round) {
      Clues clues = some_clues(random, script, round);
      if (round == 6) {
        clues = {Clue::read(Clue::Kind::match, random_word(random, 2, script.letters) + "\\w$",
                            script.alphabet)};
      }
      CAPTURE(script.alphabet.name(), to_string(clues[0]));
      CHECK(search_every_way(clues, one_a_line(lines), {.list = {.alphabet = script.alphabet}}) ==
            refereed(lines, clues, script.alphabet));
    }
  }
}

TEST_CASE_METHOD(Shell, "in any alphabet, each flavour selects the scorer's words in grep") {
  std::mt19937 random(12);
  for (Script script : scripts()) {
    for (const Flavor flavor : {Flavor::short_form, Flavor::pipe, Flavor::plain, Flavor::pcre}) {
      // Only a regex for one list takes a ligature for two letters.
      if (flavor == Flavor::plain) {
        std::u32string others = characters(script.others);
        std::erase_if(others, [&](char32_t c) {
          return letter_count(script.alphabet.fold(to_utf8(c)).value_or("")) > 1;
        });
        script.others = to_utf8(others);
      }
      const Words lines = awkward_words(random, script);
      const std::string list = one_a_line(lines);
      write("list", list);
      for (int round = 0; round < 4; ++round) {
        const Clues clues = some_clues(random, script, round);
        const Regex regex = write_regex(clues, {.flavor = flavor, .list = ListSource::text(list)});
        const std::string command =
            flavor == Flavor::pipe
                ? regex.text
                : fmt::format("grep {} -{} {}", regex.ignores_case ? "-i" : "",
                              flavor == Flavor::plain ? 'E' : 'P', single_quoted(regex.text));
        CAPTURE(script.alphabet.name(), command);
        CHECK(run("export LC_ALL=C.UTF-8; cat list | " + command).out ==
              one_a_line(refereed(lines, clues, script.alphabet)));
      }
    }
  }
}

TEST_CASE(
    "a player's regex tells the two Turkish i apart, and takes ranges of an alphabet's own "
    "letters") {
  const auto matching = [](std::string_view name, std::string_view regex, std::string_view list) {
    const Alphabet alphabet(name);
    return search_every_way({Clue::read(Clue::Kind::match, regex, alphabet)}, list,
                            {.list = {.alphabet = alphabet}});
  };
  CHECK(matching("tr", "^i", "ılık\nilik\nILIK\nİLİK\n") == Words{"ilik", "İLİK"});
  CHECK(matching("tr", "^I", "ılık\nilik\nILIK\nİLİK\n") == Words{"ılık", "ILIK"});
  CHECK(matching("ru", "^[а-в]..$", "бок\nдом\nВЁЛ\nвода\n") == Words{"бок", "ВЁЛ"});
  CHECK_THROWS_WITH(matching("ru", "\\bдом", "дом"), says("Use ^ and $"));
}

TEST_CASE("clues and lists of different alphabets are refused") {
  const Clue spanish = Clue::read(Clue::Kind::present, "ñ", Alphabet("es"));
  CHECK(code_of([&] {
          return Matcher({spanish, Clue::absent("N")});
        }) == ErrorCode::other_alphabet);
  CHECK(Matcher({Clue::length("5"), spanish}).fits("señor"));
  Game game = find_game("wordle");
  CHECK(code_of([&] { return candidates(Setup(game), {spanish}); }) == ErrorCode::other_alphabet);
  game.alphabet = Alphabet("es");
  CHECK(code_of([&] { return candidates(Setup(game), {spanish}); }) == ErrorCode::other_alphabet);
}

}  // namespace sutomgrep::test
