// Phrases, names, orders and details, as a puzzler meets them.
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {

TEST_CASE("a phrase is the word that its letters spell, in any layout") {
  const SearchOptions phrases{.list = {.phrases = true}};
  const auto found = [&](std::string_view clues, std::string_view list) {
    return search_every_way(clues_of(clues), list, phrases);
  };
  CHECK(found("-p ON.HEM.ND", "on the mend;50\nENDGAME;60\n") == Words{"on the mend;50"});
  CHECK(found("--match enciel", "arc\narc-en-ciel\nciel\n") == Words{"arc-en-ciel"});
  CHECK(found("--length 10", "aujourd’hui\naujourd'hui\n") == Words{"aujourd’hui", "aujourd'hui"});
  CHECK(found("-p ......", "big top\nhot  dog\nred eye\n") ==
        Words{"big top", "hot  dog", "red eye"});
  CHECK(found("-p b*", "a cat and mouse\nbe all ears\ncut it out\n") == Words{"be all ears"});
  CHECK(found("-p hot*", "big top\tcircus\nhot dog\tfood\n") == Words{"hot dog\tfood"});
  CHECK(found("-p hot*", R"(["big top", "hot dog"])") == Words{"hot dog"});
  CHECK(found("--length 3", "- tis\n'tis\n") == Words{"tis", "'tis"});
}

TEST_CASE_METHOD(Shell, "when only a phrase fits, a person is told of --phrases") {
  write("list", "on the mend;50\nENDGAME;60\n");
  const auto screen = [&](const std::string& command) {
    return Terminal(*this, "sh -c '" + command + "; echo finished'").read_until("finished");
  };
  CHECK_THAT(screen("cat list | sutomgrep -p ON.HEM.ND"),
             says("'on the mend'") && says("--phrases"));
  CHECK_THAT(screen("sutomgrep --match end list"), says("ENDGAME") && !says("--phrases"));
  CHECK_THAT(screen("sutomgrep -p OFF...... list"), !says("--phrases"));
  CHECK(run("sutomgrep -p ON.HEM.ND list").err.empty());
  CHECK(run("sutomgrep --phrases --sort length --normalize list").out == "ONTHEMEND\nENDGAME\n");
}

TEST_CASE_METHOD(Shell, "names are left out of searches and of advice, and capitals are no names") {
  write("list", "Texas\ntaxes\nTOXAS\nÉcole\n");
  CHECK(run("sutomgrep --length 5 --no-names --verify list").out == "taxes\nTOXAS\n");
  CHECK(run("sutomgrep --length 5 --no-names -v list").out == "Texas\nÉcole\n");
  CHECK_THAT(run("sutomgrep suggest -p T.X.S --no-names --dict list").out,
             says("TAXES") && !says("TEXAS"));
}

TEST_CASE_METHOD(Shell, "an order gives the longest, the likeliest or the alphabet's order") {
  write("list", "word,count\nño,5\nnube,1\nola,9\nnada,2\n");
  const auto sorted = [&](const std::string& options) {
    return words_of(run("sutomgrep --alphabet es --normalize list " + options).out);
  };
  CHECK(sorted("--sort length") == Words{"NADA", "NUBE", "OLA", "ÑO"});
  CHECK(sorted("--sort weight") == Words{"OLA", "ÑO", "NADA", "NUBE"});
  CHECK(sorted("--sort alpha") == Words{"NADA", "NUBE", "ÑO", "OLA"});
  CHECK(sorted("--sort alpha --rank -m 1") == Words{"OLA"});
  CHECK(run("sutomgrep --length 9- --sort length -m 3 --dict en").out ==
        run("sutomgrep --length 9- --sort length --dict en | head -3").out);
  CHECK(words_of(run("sutomgrep --rack RETAINQ --rank --dict en -m 1").out).at(0).size() > 1);
}

TEST_CASE("the details tell the blanks, the tiles left, and the letters that extend a word") {
  const Lexicon list(ListSource::text("rain\nbrain\ntrain\nrains\nrainy\nrainbow\n"));
  CHECK(DetailFinder(clues_of("--rack RAINQE?"), list).of("rain") ==
        Details{"", "EQ?", "BT", "SY"});
  CHECK(DetailFinder(clues_of("--rack RAQ??"), list).of("rain") == Details{"IN", "Q", "BT", "SY"});
  CHECK(DetailFinder(clues_of("--rack RAINT -p *n"), list).of("train") == Details{"", "N", "", ""});
  CHECK(DetailFinder({}, list).of("Rain") == Details{"", "", "BT", "SY"});
}

TEST_CASE_METHOD(Shell, "the details follow each line, from a pipe too") {
  const std::string search =
      "printf 'rain\\ntrain\\nrains\\n' | sutomgrep --rack 'RAIQ?' --details";
  CHECK(run(search).out == "rain\tN\tQ\tT\tS\n");
  const nlohmann::json object = run(search + " --json --sort length").json();
  CHECK(object["blanks"] == "N");
  CHECK(object["left"] == "Q");
  CHECK(object["before"] == "T");
  CHECK(object["after"] == "S");
}

TEST_CASE_METHOD(Shell, "a game with the new clues is saved, and resumes") {
  write("list", "sirop\nsalsa\nsucre\nSonia\n");
  Terminal first(
      *this, "sutomgrep assist --dict list --uniform --no-names --distinct -p 's@#*' --length 5");
  first.read_screen();
  first.answer("sirop 20100");
  first.type("\x04");
  first.wait();
  CHECK_THAT(run("echo command | sutomgrep assist --resume").out,
             says("--no-names") && says("--distinct") && says("--pattern 'S@#*'"));
}

TEST_CASE_METHOD(Shell, "a pattern of C and V is told of the signs for them") {
  CHECK_THAT(Terminal(*this, "sh -c 'sutomgrep -p CVCVCV; echo finished'").read_until("finished"),
             says("#") && says("@"));
  const std::string first_letter = run("sutomgrep explain -p C.... --present QWZ 2>&1").out;
  CHECK_THAT(first_letter, says("drop") && !says("consonant"));
}

TEST_CASE_METHOD(Shell, "the natural phrase comes first, whether or not the others are held") {
  const std::string ranked = "sutomgrep anagram 'Dormi-tory!' --dict en --rank ";
  CHECK_THAT(run(ranked + "--words 2 --length 3-5").out,
             Catch::Matchers::StartsWith("dirty room\n"));
  CHECK(run(ranked + "--words 4 -m 7").out == run(ranked + "--words 4 | head -7").out);
  write("counts", "word,count\nmoor,90\nroom,2\ndirty,5\n");
  CHECK(run("sutomgrep anagram dormitory --rank <counts").out == "dirty moor\ndirty room\n");
}

TEST_CASE_METHOD(Shell, "anagram takes a search's flags, and gives its exit statuses") {
  write("list", "Moor\nRoom\nroom\ndirty\ndormitory\n");
  write("used", "Dormitory\n");
  const std::string anagram = "sutomgrep anagram dormi tory --dict list ";
  CHECK(run(anagram).out == "dormitory\ndirty Moor\ndirty room\n");
  CHECK(run(anagram + "--no-names --exclude used").out == "dirty room\n");
  CHECK(run(anagram + "-c").out == "3\n");
  CHECK(run(anagram + "--with room --json").json()["words"] == Words{"ROOM", "DIRTY"});
  CHECK(run(anagram + "-q").out.empty());
  CHECK(run(anagram + "-q").status == 0);
  CHECK(run(anagram + "--length 6-8").status == 1);
  CHECK(run("sutomgrep anagram").status == 2);
  write("anagram", "chat\n");
  CHECK(run("sutomgrep anagram -p c...").out == "chat\n");
}

TEST_CASE_METHOD(Shell, "an endless anagram streams, and stops with its reader") {
  const std::string endless =
      "sutomgrep anagram the quick brown fox jumps over the lazy dog again --dict en --words 20 ";
  CHECK(words_of(run_capped(endless + "--with quick -m 1 --length 2-3", 2000, 60).out).size() > 10);
  CHECK(run_capped(endless + "--length 2-3 | head -2 | wc -l", 2000, 60).out == "2\n");
  // Here nothing is ever written, so no write can fail.
  CHECK(run_capped(endless + "-c | true; echo ${PIPESTATUS[0]}", 2000, 60).out == "141\n");
  Terminal terminal(*this, endless + "-c");
  CHECK_THAT(terminal.read_until("/"), says("searching: "));
  terminal.interrupt();
}

}  // namespace sutomgrep::test
