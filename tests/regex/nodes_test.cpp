// The nodes of the query tree that only equations use: each is printed, or refused.
#include <re2/re2.h>

#include "compile/variables.hpp"
#include "regex/parts.hpp"
#include "regex/plain.hpp"
#include "support/catch.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {

TEST_CASE("a variable or a Boolean form is printed where a regex can hold it") {
  using enum Pattern::Kind;
  const Alphabet alphabet;
  const Pattern star = Pattern::run(all_letters(alphabet));
  const auto letter = [&](std::string_view name) { return Pattern::set(set_of(name, alphabet)); };
  Pattern a = Pattern::around(variable, Pattern::run(all_letters(alphabet), 1));
  a.variable = digit_count;
  Pattern backwards = a;
  backwards.is_backwards = true;
  const Pattern twice = Pattern::of(sequence, {a, a});
  const Pattern k_first = Pattern::of(sequence, {letter("K"), star});
  const Pattern no_last_s = Pattern::around(negation, Pattern::of(sequence, {star, letter("S")}));

  const auto query_for = [&](const Pattern& pattern) {
    return query_of({Clue::length("1-")}, tests_of_word(pattern, {}, 0), alphabet).value();
  };
  const auto printed = [&](const Pattern& pattern, Flavor flavor = Flavor::short_form) {
    const Query query = query_for(pattern);
    const std::vector<regexes::Term> terms = regexes::terms_of(query, flavor);
    const regexes::Facts facts(query);
    std::string text;
    for (const regexes::Part& part :
         flavor == Flavor::pipe
             ? regexes::pipeline_parts(terms, {}, {alphabet, regexes::Syntax::posix}, facts)
             : regexes::regex_parts(terms, {}, {alphabet, regexes::Syntax::perl}, facts)) {
      text += part.text;
    }
    return text;
  };
  CHECK(printed(twice) == R"(^(.+)\1$)");
  CHECK(printed(Pattern::of(all, {twice, no_last_s})) == R"(^(?!.*s$)(.+)\1$)");
  CHECK(printed(Pattern::of(all, {twice, no_last_s}), Flavor::pipe) ==
        R"(grep -ixE '(.+)\1' | grep -iv 's$')");
  const Pattern either = Pattern::of(choice, {k_first, no_last_s});
  CHECK(printed(either) == "^(k.*|(?!.*s$).*)$");
  CHECK(code_of([&] { printed(either, Flavor::pipe); }) == ErrorCode::needs_lookahead);

  for (const Pattern& beyond :
       {Pattern::of(sequence, {a, backwards}), Pattern::of(sequence, {no_last_s, letter("K")}),
        Pattern::of(sequence, {star, Pattern::count(all_letters(alphabet), 0, 1), letter("S")}),
        Pattern::around(misprint, k_first)}) {
    CHECK(code_of([&] { printed(beyond); }) == ErrorCode::no_exact_regex);
  }

  const regexes::Dialect plain{alphabet, regexes::Syntax::posix, true};
  CHECK(code_of([&] { regexes::plain_regex(query_for(twice), plain); }) ==
        ErrorCode::needs_lookahead);
  const RE2 both(regexes::plain_regex(query_for(Pattern::of(all, {k_first, no_last_s})), plain));
  const RE2 one(regexes::plain_regex(query_for(either), plain));
  for (const std::size_t length : {1, 2, 3}) {
    for (const std::string& word : all_strings(length, "kst")) {
      CAPTURE(word);
      CHECK(RE2::FullMatch(word, both) == (word.starts_with('k') && !word.ends_with('s')));
      CHECK(RE2::FullMatch(word, one) == (word.starts_with('k') || !word.ends_with('s')));
    }
  }
}

}  // namespace sutomgrep::test
