#include "regex/parts.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "compile/compile.hpp"
#include "regex/pattern_parts.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

Message sign_named(char32_t sign) {
  if (sign == '-') return phrase("hyphen");
  if (sign == '\'') return phrase("apostrophe");
  if (sign == '.') return phrase("dot");
  return sign == ' ' ? phrase("space") : quote(to_utf8(sign));
}

/// "é or è", for the extras that are letters; or, for the others, "hyphen or '7'".
Message extras_named(const std::u32string& extras, bool letters, Alphabet alphabet) {
  std::vector<Message> names;
  for (const char32_t extra : extras) {
    if (is_part_of_words(extra, alphabet) != letters) continue;
    names.push_back(letters ? Message(to_utf8(extra)) : sign_named(extra));
  }
  return either(std::move(names));
}

Message places_named(const Run& run) {
  const Message first = ordinal(run.place);
  if (run.most == 1) return run.least == 0 ? phrase("{place}, if any", first) : first;
  if (run.least < run.most) {
    return run.place == 0 ? phrase("every place") : phrase("the other places");
  }
  const Message last = ordinal(run.place + run.most - 1);
  return run.most == 2 ? listed(std::vector{first, last})
                       : phrase("{first} to {last}", first, last);
}

Message with_accents(const Message& fact, const Symbol& symbol, Alphabet alphabet) {
  if (symbol.extras.empty()) return fact;
  return phrase("{fact}, also as {letters}", fact, extras_named(symbol.extras, true, alphabet));
}

Message letters_named(const Symbol& symbol, LetterSet barred, Alphabet alphabet) {
  if (!symbol.negated && is_few(symbol.letters, alphabet)) {
    return with_accents(any_of_letters(symbol.letters, alphabet), symbol, alphabet);
  }
  if (!symbol.negated || symbol.extras.empty()) {
    return barred == 0 ? phrase("any letter")
                       : phrase("not {letters}", any_of_letters(barred, alphabet));
  }
  const Message extras = extras_named(symbol.extras, true, alphabet);
  return barred == 0
             ? phrase("any letter but {letters}", extras)
             : phrase("not {letters}, nor {others}", any_of_letters(barred, alphabet), extras);
}

/// Finds the clues behind each fact, by asking what each clue states alone.
class Narrator {
 public:
  Narrator(const Shape& shape, const Clues& clues)
      : shape_(shape),
        alphabet_(shape.alphabet),
        clues_(clues),
        stated_(stated_by(clues, clues, alphabet_)) {
    for (const Clue& clue : clues) {
      Constraints& alone = alone_.emplace_back(stated_by({clue}, clues, alphabet_));
      if (stated_.min_length < stated_.max_length) continue;
      // Another clue may have given the length that places a pattern's tail.
      Constraints laid = alone;
      laid.max_length = stated_.max_length;
      lay_ends(laid, Wildcards(clue));
      alone.allowed = laid.allowed;
    }
  }

  [[nodiscard]] Message fact_of(const LineTest& test) const {
    switch (test.kind) {
      case LineTest::Kind::distinct:
        return phrase(
            "no letter comes twice, as \\1 refers back to the letter in the group ({clue})",
            name_of(Clue::Kind::distinct));
      case LineTest::Kind::count:
        return count_fact(shape_.counts[test.index]);
      case LineTest::Kind::barred:
        return barred_fact();
      case LineTest::Kind::spelled_with:
        return phrase("it has only letters, as some lines of the list do not");
      case LineTest::Kind::match:
        return phrase("it matches your regex ({clue})",
                      to_string(clues_[shape_.matches[test.index].clue]));
      case LineTest::Kind::barred_lines:
        break;
    }
    return with_clues(phrase("it is not one of these"),
                      [&](std::size_t clue) { return clues_[clue].is_list(); });
  }

  [[nodiscard]] Message fact_of(const Run& run) const {
    const Symbol& symbol = run.symbol;
    const LetterSet barred =
        symbol.negated ? symbol.letters : all_letters(alphabet_) & ~symbol.letters;
    return with_clues_of_places(
        phrase("{places}: {letters}", places_named(run), letters_named(symbol, barred, alphabet_)),
        run, barred);
  }

  [[nodiscard]] Message length_fact() const {
    const std::size_t least = stated_.min_length;
    const std::size_t most = stated_.max_length;
    if (least == 1 && most == max_word_length) return phrase("any length");
    const Message length = least == most ? counted(most, Noun::letter)
                           : most == max_word_length
                               ? phrase("{least} letters or more", least)
                               : phrase("{least} to {most} letters", least, most);
    bool has_least = least == 1;
    bool has_most = most == max_word_length;
    return with_clues(length, [&](std::size_t clue) {
      const bool gives_least = !has_least && alone_[clue].min_length == least;
      const bool gives_most = !has_most && alone_[clue].max_length == most;
      has_least = has_least || gives_least;
      has_most = has_most || gives_most;
      return gives_least || gives_most;
    });
  }

 private:
  /// The fact and then " (SIGNAL:200210)", for the clues that pass a test.
  template <typename Test>
  [[nodiscard]] Message with_clues(const Message& fact, const Test& is_behind) const {
    std::vector<std::string> names;
    for (std::size_t clue = 0; clue < clues_.size(); ++clue) {
      if (is_behind(clue)) names.push_back(to_string(clues_[clue]));
    }
    return names.empty() ? fact
                         : Message::joined({fact, fmt::format(" ({})", fmt::join(names, ", "))});
  }

  /// The letters that a clue keeps out of a place, by name or because their copies are all used.
  [[nodiscard]] LetterSet barred_by(std::size_t clue, std::size_t place) const {
    LetterSet barred = all_letters(alphabet_) & ~alone_[clue].allowed[place];
    for (const Letter letter : letters_of(alphabet_)) {
      if (alone_[clue].at_most[letter] <= stated_.placed(letter)) barred |= set_of(letter);
    }
    return barred;
  }

  [[nodiscard]] Message with_clues_of_places(const Message& fact, const Run& run,
                                             LetterSet barred) const {
    std::vector<LetterSet> untold(std::min(run.most, max_word_length - run.place), barred);
    return with_clues(fact, [&](std::size_t clue) {
      bool tells = false;
      for (std::size_t at = 0; at < untold.size(); ++at) {
        // A placed letter is owed to the clue that placed it, and not to those that barred others.
        const std::size_t place = run.place + at;
        if (is_single(stated_.allowed[place]) && !is_single(alone_[clue].allowed[place])) continue;
        const LetterSet told = untold[at] & barred_by(clue, place);
        untold[at] &= ~told;
        tells = tells || told != 0;
      }
      return tells;
    });
  }

  [[nodiscard]] Message count_fact(const CountTest& count) const {
    const Letter letter = count.letter;
    const std::size_t copies = count.is_wanted ? count.copies : count.copies - 1;
    const Message some = copies_of(copies, spell(letter, alphabet_));
    const Message bound = count.is_wanted ? phrase("it has at least {copies}", some)
                                          : phrase("it has at most {copies}", some);
    bool is_told = false;
    return with_clues(with_accents(bound, count.symbol, alphabet_), [&](std::size_t clue) {
      const bool tells = count.is_wanted ? alone_[clue].at_least[letter] >= copies
                                         : alone_[clue].at_most[letter] <= copies;
      return tells && !std::exchange(is_told, true);
    });
  }

  [[nodiscard]] Message barred_fact() const {
    std::vector<Message> facts;
    LetterSet untold = shape_.barred.letters;
    for (std::size_t clue = 0; clue < clues_.size(); ++clue) {
      LetterSet told = 0;
      for (const Letter letter : letters_of(untold)) {
        if (alone_[clue].at_most[letter] == 0) told |= set_of(letter);
      }
      untold &= ~told;
      if (told != 0) {
        facts.push_back(with_clues(any_of_letters(told, alphabet_),
                                   [&](std::size_t other) { return other == clue; }));
      }
    }
    const std::u32string& extras = shape_.barred.extras;
    for (const bool letters : {true, false}) {
      const auto is_of_the_kind = [&](char32_t extra) {
        return is_part_of_words(extra, alphabet_) == letters;
      };
      if (std::ranges::any_of(extras, is_of_the_kind)) {
        facts.push_back(extras_named(extras, letters, alphabet_));
      }
    }
    Message fact;
    for (std::size_t at = 0; at < facts.size(); ++at) {
      fact = at == 0 ? phrase("it has no {letters}", facts[at])
                     : phrase("{fact}, no {letters}", fact, facts[at]);
    }
    return fact;
  }

  const Shape& shape_;
  Alphabet alphabet_;
  const Clues& clues_;
  Constraints stated_;
  std::vector<Constraints> alone_;
};

Message ligature_fact(const PlaceLayout& layout, Alphabet alphabet) {
  std::vector<Message> facts;
  for (const Run& run : layout) {
    if (run.symbol.negated || run.symbol.letters != 0) continue;
    const std::string letters = spelled_letters(run.symbol.extras[0], alphabet);
    facts.push_back(letters.empty()
                        ? phrase("a loose accent")
                        : phrase("{ligature} for {letters} from the {place}",
                                 to_utf8(run.symbol.extras), letters, ordinal(run.place)));
  }
  return phrase("or the same, with {ligatures}", listed(facts));
}

Part stage_of_places(const Shape& shape, const Narrator& narrator) {
  std::vector<Message> facts{narrator.length_fact()};
  for (const Run& run : merged(shape.layouts.front())) {
    if (!run.symbol.names_nothing()) facts.push_back(narrator.fact_of(run));
  }
  for (const PlaceLayout& layout : std::span(shape.layouts).subspan(1)) {
    facts.push_back(ligature_fact(layout, shape.alphabet));
  }
  return {grep_command(shape), Message::joined(facts, "; ")};
}

std::vector<Part> pipeline_parts(const Shape& shape, const Clues& clues, const Narrator& narrator) {
  // The places go first, since they leave the fewest lines for the rest.
  std::vector<Part> parts;
  if (!shape.ends_with_pattern) parts.push_back(stage_of_places(shape, narrator));
  for (const PatternTest& test : shape.patterns) {
    std::ranges::move(pattern_stages(test, to_string(clues[test.clue]), shape.alphabet),
                      std::back_inserter(parts));
  }
  for (const LineTest& test : line_tests(shape, Syntax::grep)) {
    parts.push_back({grep_command(test, shape.alphabet), narrator.fact_of(test)});
  }
  for (Part& part : std::span(parts).first(parts.size() - 1)) part.text += " | ";
  return parts;
}

}  // namespace

std::vector<Part> parts_of(const Shape& shape, const Clues& clues, Syntax syntax) {
  const Narrator narrator(shape, clues);
  if (syntax == Syntax::grep) return pipeline_parts(shape, clues, narrator);

  std::vector<Part> parts{{"^", phrase("the start of the line")}};
  for (const LineTest& test : line_tests(shape, syntax)) {
    parts.push_back({lookahead(test), phrase("look ahead: {fact}", narrator.fact_of(test))});
  }
  for (const PatternTest& test : shape.patterns) {
    const bool is_lookahead = !shape.ends_with_pattern || &test != &shape.patterns.back();
    add_pattern_parts(test, to_string(clues[test.clue]), is_lookahead, {syntax, shape.alphabet},
                      parts);
  }
  if (shape.ends_with_pattern) return parts;
  const bool has_choices = shape.layouts.size() > 1;
  if (has_choices) parts.push_back({"(", phrase("either a character for each place")});
  for (const Run& run : merged(shape.layouts.front())) {
    parts.push_back({run_text(run, {syntax, shape.alphabet}), narrator.fact_of(run)});
  }
  for (const PlaceLayout& layout : std::span(shape.layouts).subspan(1)) {
    parts.push_back({'|' + layout_text(layout, {syntax, shape.alphabet}),
                     ligature_fact(layout, shape.alphabet)});
  }
  parts.push_back({has_choices ? ")$" : "$", phrase("the end: {length}", narrator.length_fact())});
  return parts;
}

std::string explained(const Regex& regex) { return explained(regex, usual_columns); }

std::string explained(const Regex& regex, std::size_t columns) {
  if (regex.parts.empty()) {
    fail(ErrorCode::nothing_to_explain,
         "the plain flavour has no part that states one fact, and so cannot be explained");
  }
  // A part that is wider than this has its fact on the next line.
  constexpr std::size_t widest_column = 30;
  std::size_t column = 0;
  for (const RegexPart& part : regex.parts) {
    const std::size_t width = display_width(part.text) + 2;
    if (width <= widest_column) column = std::max(column, width);
  }
  std::string text;
  for (const RegexPart& part : regex.parts) {
    const std::size_t width = display_width(part.text);
    const std::string comment = wrapped(part.fact, column + 2, columns);
    text += part.text;
    if (width >= column) text += '\n';
    std::size_t taken = width >= column ? 0 : width;
    for (std::size_t start = 0; start < comment.size(); taken = 0) {
      const std::size_t end = comment.find('\n', start) + 1;
      text += std::string(column - taken, ' ') + "# " +
              comment.substr(start + column + 2, end - start - column - 2);
      start = end;
    }
  }
  return text;
}

}  // namespace sutomgrep
