#include <fmt/format.h>
#include <re2/re2.h>

#include "regex/tailor.hpp"
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::test {
namespace {

std::string short_for(std::string_view clues, std::string_view list,
                      Flavor flavor = Flavor::short_form) {
  return to_regex(clues_of(clues), {.flavor = flavor, .list = ListSource::text(list)});
}

/// Lines over few letters, so that clues bite, with all that can trip a regex up.
Words awkward_lines(std::mt19937& random, bool with_many_signs) {
  Words pieces = words_of("a a e e o s s t A E é è É à ş œ æ ß İ i - '");
  if (with_many_signs) {
    for (const std::string& sign : words_of("] [ ^ \\ / . 7 я 字 😀 $ * &")) pieces.push_back(sign);
  } else {
    pieces.push_back(pick(random, words_of("] [ ^ \\ / . # * ( +")));
  }
  Words lines;
  while (lines.size() < 1500) {
    std::string line(1, "aeost"[random() % 5]);
    for (std::size_t more = 1 + random() % 4; more > 0; --more) line += pick(random, pieces);
    lines.push_back(line);
  }
  return lines;
}

std::string awkward_clues(std::mt19937& random) {
  const std::size_t length = 3 + random() % 3;
  const Word secret = random_word(random, length, "AEOST");
  const Word guess = random_word(random, length, "AEOSTI");
  switch (random() % 6) {
    case 0:
      return fmt::format("--length 3-{} --present {} --absent {}", length, secret.substr(0, 2),
                         guess[0]);
    case 1:
      return fmt::format("--length {}- --first {}", length, secret[0]);
    case 2:
      return fmt::format("--rack {}ES --length {}", secret, length);
    case 3:
      return fmt::format("-p '[{}O][^{}]{}'", secret[0], guess[1], std::string(length - 2, '.'));
    default:
      return to_string(Row{guess, score(secret, guess)});
  }
}

}  // namespace

TEST_CASE("the short form states each fact, and only the accents and signs that the list needs") {
  const std::string clues = "-p S..N.. --present A --absent IGL";
  CHECK(short_for(clues, "seance\n") == "^(?=.*a)(?!.*[gil])s..n..$");
  CHECK(short_for(clues, "séance\nsonnât\nsoîndé\n") == "^(?=.*[aâ])(?!.*[gil])s..n..$");
  CHECK(short_for(clues, "saînte\nsa-ne2\n") == "^(?=.*a)(?!.*[gilî-])s..n..$");
  CHECK(short_for("SEASE:11110", "x\n") ==
        "^(?=.*a)(?=.*e)(?!.*e.*e)(?=.*s.*s)[^s][^e][^a][^s][^e]$");
  CHECK(short_for("-p S[AE].N[^AI].", "x\n") == "^s[ae].n[^ai].$");
}

TEST_CASE("a ligature takes two places in the short form") {
  CHECK(short_for("-p S.....", "sœurs\nsœuret\n") == "^(s[^œ]....|sœ...)$");
  CHECK(short_for("-p S....", "sœurs\n") == "^(?!.*œ)s....$");
  CHECK(short_for("--present SS --length 5", "maße\n") == "^(?=.*s.*s|.*ß)(.{5}|..ß.)$");
  CHECK(short_for("--first S", "sœurs\n") == "^s.*$");
}

TEST_CASE("the short form bounds the length only where a line is too long to be a word") {
  CHECK(short_for("--length 7-", "salades\n") == "^.{7,}$");
  CHECK(short_for("--length 7-", "salades\n" + std::string(33, 'a')) == "^.{7,32}$");
}

TEST_CASE("the short form is the same however the list is saved, with a note if grep would trip") {
  const auto regex_for = [](std::string_view list) {
    return write_regex(clues_of("-p S..N.. --present A"),
                       {.flavor = Flavor::short_form, .list = ListSource::text(list)});
  };
  const Regex clean = regex_for("sonnât\nsa-ne2\nseance\n");
  CHECK(clean.notes.empty());
  for (const std::string_view list :
       {"sonnât\r\nsa-ne2\r\nseance\r\n", "sonna\u0302t\nsa-ne2\nseance",
        "sonn\xE2t\nsa-ne2\nseance", "\uFEFFsonnât\nsa-ne2\nseance",
        "word,count\nsonnât,1\nsa-ne2,2\nseance,3\n", "sonnât  \nsa-ne2\nseance # the answer\n"}) {
    CAPTURE(list);
    const Regex regex = regex_for(list);
    CHECK(regex.text == clean.text);
    REQUIRE(regex.notes.size() == 1);
    CHECK(regex.caveats == std::vector{Caveat::list_not_bare});
    CHECK_THAT(regex.notes[0], says("not one bare word a line") && !says("--"));
  }
}

TEST_CASE("the facts of a regex may have a language of their own") {
  const Regex regex =
      write_regex(clues_of("SIGNAL:200210"), {.flavor = Flavor::short_form,
                                              .list = ListSource::text("séance,1\nsonnât,2\n"),
                                              .facts_language = "fr"});
  CHECK(regex.parts.at(0).fact == "le début de la ligne");
  CHECK_THAT(regex.notes.at(0), says("not one bare word a line"));
}

TEST_CASE("on the built-in English list the short form has no accent") {
  std::mt19937 random(3);
  const std::vector<Entry> board = Lexicon(Language::english).words(5);
  for (int game = 0; game < 20; ++game) {
    const Clues clues = random_rows(random, pick(random, board).word, board, 1);
    CHECK(is_ascii(to_regex(
        clues, {.flavor = Flavor::short_form, .list = ListSource::built_in(Language::english)})));
  }
}

TEST_CASE_METHOD(Shell, "each engine selects the search's lines with the forms that are for it") {
  const bool with_many_signs = GENERATE(false, true);
  std::mt19937 random(with_many_signs ? 4 : 5);
  write("select.py",
        "import re, sys\nfor line in open('words', encoding='utf-8').read().splitlines():\n"
        "    if re.search(sys.argv[1], line, re.I | re.X): print(line)\n");
  for (int game = 0; game < 14; ++game) {
    write("words", one_a_line(awkward_lines(random, with_many_signs)));
    const std::string clues = awkward_clues(random) + " --format lines --dict words";
    CAPTURE(game, clues);
    const Outcome search = run("sutomgrep " + clues);
    if (search.status == 2) continue;
    const auto with = [&](std::string_view engine, std::string_view form) {
      return run(fmt::format("{} \"$(sutomgrep regex {} {})\" <words", engine, clues, form)).out;
    };
    CHECK(with("grep -iP", "--flavor short") == search.out);
    CHECK(with("python3 select.py", "--explain") == search.out);
    CHECK(with("sh -c", "--flavor pipe") == search.out);
    CHECK(with("sh -c", "--flavor pipe --explain") == search.out);
  }
}

TEST_CASE_METHOD(Shell, "the short form is exact on the built-in French list") {
  for (const std::string clues :
       {"SIGNAL:200210", "--length 5 --absent A", "-p M..O.....", "--length 4-5 --first O",
        "--match 'ee$' -p M....", "--match 'q[^u]'", "-p S.... --exclude lesson.txt"}) {
    CAPTURE(clues);
    CHECK(run("grep -iP \"$(sutomgrep regex --flavor short " + clues + ")\" " +
              shell_quote(SUTOMGREP_SOURCE "/dicts/french.txt"))
              .out == run("sutomgrep " + clues).out);
  }
}

TEST_CASE("the check refuses a regex that the search disagrees with") {
  const Shape shape = stated_shape(clues_of("-p S..N.."), {});
  CHECK_NOTHROW(check_against_search(shape, {"séance\n", {"salade"}}));
  CHECK_THROWS_AS(check_against_search(shape, {"şeance\n", {}}), Disagreement);
  CHECK_THROWS_AS(check_against_search(shape, {"", {"sa-ne2"}}), Disagreement);
}

TEST_CASE("each part names its fact and the clue behind it") {
  const Regex regex = write_regex(clues_of("SIGNAL:200210 SOUTES:200010"),
                                  {.flavor = Flavor::short_form, .list = ListSource::text("x")});
  const std::string lesson = explained(regex);
  CHECK_THAT(lesson, says("it has at least one E (SOUTES:200010)"));
  CHECK_THAT(lesson, says("no G, I or L (SIGNAL:200210), no O,"));
  CHECK_THAT(lesson, says("# 4th: N (SIGNAL:200210)\n"));
  std::string bare = lesson;
  RE2::GlobalReplace(&bare, "#.*|\\s", "");
  CHECK(bare == regex.text);
}

TEST_CASE("a form that cannot hold a clue says so, and names one that can") {
  const Clue exclusion = Clue::exclude(Words{"séance"}, "used.txt");
  CHECK_THAT(REFUSAL(to_regex({Clue::match("q")})), says("cannot hold --match q") && says("short"));
  CHECK_THROWS_WITH(to_regex({exclusion}, {.flavor = Flavor::pcre}), says("--exclude used.txt"));
  CHECK_THROWS_WITH(to_regex({Clue::match("oeu")}, {.flavor = Flavor::pipe}), says("ligatures"));
  CHECK_THAT(REFUSAL(to_regex({Clue::match("\\Bq")}, {.flavor = Flavor::pcre})), says("--parts"));
  CHECK_THAT(REFUSAL(explained(write_regex({}))), says("--flavor short"));
}

TEST_CASE_METHOD(Shell,
                 "a terminal gets the short form and its lesson, and a pipe the portable one") {
  Terminal terminal(*this, "sutomgrep regex SIGNAL:200210 --dict lesson.txt");
  const std::string screen = terminal.read_until("plain greps.");
  CHECK(screen.starts_with("^(?=.*a)(?!.*[gil])s..n[^a].$"));
  CHECK_THAT(screen, says("5th: not A") && says("exact on lesson.txt") && says("--flavor plain"));
  CHECK(run("sutomgrep regex SIGNAL:200210").out == to_regex(clues_of("SIGNAL:200210")) + '\n');
}

TEST_CASE_METHOD(Shell, "a list that comes down a pipe serves the regex and its link") {
  CHECK_THAT(run("printf 'sonnât\\n' | sutomgrep regex -p S..N.. --present A --dict - --url").out,
             says("%5Ba%C3%A2%5D") && says("testString=sonn%C3%A2t"));
  CHECK_THAT(
      run("echo 'regex short' | sutomgrep assist -p S..N.. --present A --dict <(echo sonnât)").out,
      says("[aâ]"));
}

}  // namespace sutomgrep::test
