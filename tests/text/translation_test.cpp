#include "text/translation.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"
#include "text/prose.hpp"

namespace sutomgrep::test {
namespace {

std::set<std::string_view> names_in(std::string_view wording) {
  const std::vector<std::string_view> names = placeholders_in(wording);
  return {names.begin(), names.end()};
}

struct InFrench {
  InFrench() { set_message_language("fr"); }
  ~InFrench() { set_message_language("en"); }
};

}  // namespace

TEST_CASE_METHOD(Shell, "every message has each translation, with the same placeholders") {
  REQUIRE(run("'" SUTOMGREP_SOURCE "/scripts/messages' >source.pot").status == 0);
  for (const Translation& translation : translations()) {
    const std::string file =
        fmt::format(" '{}/src/text/translations/{}.po' ", SUTOMGREP_SOURCE, translation.code);
    CAPTURE(translation.code);
    // It fails for a message with no translation, and warns of a translation that nothing uses.
    CHECK(run("msgcmp --no-fuzzy-matching" + file + "source.pot").err.empty());
    CHECK(translation.forms.size() > 500);
    for (const Translation::Form& form : translation.forms) {
      CAPTURE(form.english);
      CHECK(names_in(form.text) == names_in(form.english));
    }
  }
}

TEST_CASE("a translation keeps its quotes, and has one form for any count unless it is a plural") {
  const Translation& french = *translation_named("fr");
  CHECK(french.find("\"{field}\" must be a string", 5) == "\"{field}\" doit être une chaîne");
  CHECK(french.find("{count} word", 1) == "{count} mot");
  CHECK(french.find("{count} word", 2) == "{count} mots");
  CHECK(french.find("no such wording", 1).empty());
}

TEST_CASE("French has its own plurals, ordinals and numbers, and what() stays English") {
  const Error error = error_of([] { return Frame(find_game("wordle"), 5).checked("a"); });
  const InFrench for_this_test;
  CHECK(counted(0, Noun::word).text() == "0 mot");
  CHECK(counted(1124, Noun::word).text() == "1\u00A0124 mots");
  CHECK(listed(std::vector{ordinal(0), ordinal(1), ordinal(20)}).text() == "1re, 2e et 21e");
  CHECK(decimal(2.5, 2).text() == "2,50");
  CHECK(objections("salade", clues_of("SIGNAL:200210")) ==
        Words{"d'après SIGNAL, il y a un N en 4e position"});
  CHECK(error.message() == "A a 1 lettre, et il en faut 5");
  CHECK_THROWS_WITH(parse_word("a1"), says("is not a letter"));
  CHECK_THROWS_AS(set_message_language("xx"), Error);
}

TEST_CASE("a line breaks neither within an item nor before a French sign") {
  CHECK(wrapped("abc def : ghi « j »", 0, 9) == "abc\ndef :\nghi\n« j »\n");
  CHECK(wrapped("ab " + unbroken("cd 12%"), 0, 8) == "ab\ncd 12%\n");
}

TEST_CASE_METHOD(Shell, "the language comes from --lang, the settings or the locale") {
  const auto is_french = [&](const std::string& before, const std::string& flags = "") {
    return run("env -u LC_ALL " + before + " sutomgrep --nope " + flags).err.find("inconnue") !=
           std::string::npos;
  };
  CHECK(is_french("LANG=fr_CA.UTF-8"));
  CHECK(is_french("LANGUAGE=de:fr LANG=en_US"));
  CHECK(is_french("LC_MESSAGES=fr_FR LANG=en_US"));
  CHECK_FALSE(is_french("LC_ALL=C LANG=fr_FR"));
  CHECK_FALSE(is_french("LANGUAGE=fr LC_ALL=C"));
  CHECK_FALSE(is_french("LANGUAGE=fr LANG=POSIX"));
  CHECK(is_french("LANGUAGE=fr LC_MESSAGES=en_US LANG=C"));
  CHECK_FALSE(is_french("LANGUAGE=en:fr LANG=fr_FR"));
  CHECK_FALSE(is_french("LANG=fr_FR", "--lang=en"));
  CHECK(is_french("", "--lang fr"));
  CHECK_THAT(run("mkdir -p .config/sutomgrep; echo 'lang = \"fr\"' > "
                 ".config/sutomgrep/config.toml; sutomgrep no-file")
                 .err,
             says("Aucun fichier"));
}

TEST_CASE_METHOD(Shell, "what a program reads is the same in every locale") {
  for (const std::string command :
       {"SIGNAL:200210 --rank -H -n --dict fr", "-Hc < lesson.txt", "regex SIGNAL:200210",
        "regex SIGNAL:200210 --explain", "regex SIGNAL:200210 --parts", "score paris rares",
        "suggest SIGNAL:200210", "solve séance", "explain salade SIGNAL:200210 --json",
        "suggest SIGNAL:200210 STANDS:200200 --json", "assist --json <<< '{\"op\":\"undo\"}'"}) {
    CAPTURE(command);
    const Outcome english = run("sutomgrep " + command);
    const Outcome french = run("LANGUAGE=fr LC_ALL= LANG=fr_FR.UTF-8 sutomgrep " + command);
    CHECK_FALSE(english.out.empty());
    CHECK(french.out == english.out);
    CHECK(french.status == english.status);
  }
  CHECK_THAT(run("sutomgrep explain salade SIGNAL:200210 --json --lang fr").out,
             says("d'après SIGNAL"));
}

}  // namespace sutomgrep::test
