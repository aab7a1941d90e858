// Reading word lists through the program.
#include "support/catch.hpp"
#include "support/command_line.hpp"
#include "support/shell.hpp"

namespace sutomgrep::test {

TEST_CASE_METHOD(Shell, "a list of another alphabet is read as people save it") {
  write("ru.txt", "слово\nсловарь\nёжики\nслава\nолово\nмойка\nмоика\n");
  for (const char* encoding : {"CP1251", "KOI8-R", "CP866", "UTF-16"}) {
    CAPTURE(encoding);
    CHECK(run(std::string("iconv -f UTF-8 -t ") + encoding +
              " ru.txt | sutomgrep --alphabet ru -p .ЛОВО --encoding " + encoding)
              .out == "слово\nолово\n");
  }
  for (const char* encoding : {"CP1250", "ISO-8859-2"}) {
    CAPTURE(encoding);
    CHECK(run(std::string("printf 'ręka\\nreka\\nmąka\\n' | iconv -f UTF-8 -t ") + encoding +
              " | sutomgrep --alphabet pl -p '.[ĘĄ]KA' --encoding " + encoding)
              .out == "ręka\nmąka\n");
  }
  write("table.csv", "english,слово,частота\nword,слово,5\ntin,олово,9\nglory,слава,1\n");
  CHECK(run("sutomgrep --alphabet ru -p ..ОВО --rank --normalize table.csv").out ==
        "ОЛОВО\nСЛОВО\n");
  write("words.json", R"({"слово": 5, "олово": 9})");
  CHECK(run("sutomgrep --alphabet ru -p ..ОВО --rank -m 1 words.json").out == "олово\n");
}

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

TEST_CASE_METHOD(Shell, "when a phrase fits, a person is told of --phrases") {
  write("list", "on the mend;50\nENDGAME;60\n");
  const auto screen = [&](const std::string& command) {
    return Terminal(*this, "sh -c '" + command + "; echo finished'").read_until("finished");
  };
  CHECK_THAT(screen("cat list | sutomgrep -p ON.HEM.ND"), says("mend;50'") && says("--phrases"));
  CHECK_THAT(screen("sutomgrep --match end list"), says("ENDGAME") && says("--phrases"));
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

TEST_CASE_METHOD(Shell, "words are sorted by their tile values, with blanks at 0") {
  // W is worth 4 in English and 10 in French, and Z is worth 10 in both.
  write("list", "wow\nthe\nzoo\nwho\n");
  CHECK(run("cat list | sutomgrep --sort score").out == "zoo\nwho\nwow\nthe\n");
  CHECK(run("sutomgrep --sort score --game sutom -m 2 list").out == "wow\nwho\n");
  CHECK(run("sutomgrep --sort score --rack 'OOWH?' list").out == "who\nwow\nzoo\n");
  CHECK(run("sutomgrep --sort score --alphabet es list").status == 2);
}

TEST_CASE_METHOD(Shell, "a list in other letters names --alphabet") {
  write("ru.txt", "слово\nслава\nолово\n");
  CHECK_THAT(run("sutomgrep --length 5 ru.txt").err, says("--alphabet"));
}

TEST_CASE_METHOD(Shell, "a list past a limit is refused under a cap on memory and time") {
  const auto refusal = [&](const std::string& command) {
    const Outcome outcome = run_capped(command, 200, 10);
    return outcome.status == 2 ? outcome.err : "status " + std::to_string(outcome.status);
  };
  CHECK_THAT(refusal("yes salade | sutomgrep suggest --dict -"), says("4,000,000 words"));
  CHECK_THAT(refusal("sutomgrep suggest --dict /dev/zero"), says("binary"));
  CHECK_THAT(refusal("yes | tr -d '\\n' | sutomgrep suggest --dict -"), says("256 MiB"));
}

TEST_CASE_METHOD(Shell, "memory stays flat on long input") {
  const auto count = [&](const std::string& input, const std::string& options) {
    return run_capped(input + " | sutomgrep -c -p S..... " + options, 48, 60).out;
  };
  CHECK(count("yes 'salade;1' | head -c 63000000", "--absent D") == "0\n");
  CHECK(count("{ head -c 60000000 /dev/zero | tr '\\0' a; printf '\\nsalade'; }", "") == "1\n");
  CHECK(count("{ echo [; yes '\"tomate, sans sel, ni poivre, ni huile, ni herbes\",' | head -n "
              "1000000 | tr -d '\\n'; echo '\"salade\"]'; }",
              "--split") == "1\n");
}

TEST_CASE_METHOD(Shell, "long lists are ranked, loaded and refused in little memory") {
  REQUIRE(run("python3 -c \"import itertools as i, string as s\n"
              "words = i.islice(i.product(s.ascii_lowercase, repeat=5), 1_500_000)\n"
              "print(chr(10).join(map(''.join, words)))\" > big")
              .status == 0);
  CHECK(run_capped("sutomgrep --rank -m 2 --threads 1 big", 64, 60).out ==
        run("sutomgrep --rank big | head -n 2").out);
  CHECK_THAT(run_capped("sutomgrep suggest --game motus --dict big", 120, 60).err,
             says("250,000 words"));
  // Reading the list for each secret would take minutes.
  CHECK(run_capped(
            "head -n 2000 big | sed 's/^./z/' | sutomgrep solve --dict big 2>&1 | grep -c 'not in'",
            120, 20)
            .out == "2000\n");
}

}  // namespace sutomgrep::test
