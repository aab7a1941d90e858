// From what a player gives to what the search of sets needs: the letters to use up, and the words
// of the list that they can spell.
#include "sutomgrep/anagram.hpp"

#include <algorithm>
#include <unordered_map>

#include "anagram/likeliest_sets.hpp"
#include "anagram/sets.hpp"
#include "compile/compile.hpp"
#include "sutomgrep/ranking.hpp"
#include "sutomgrep/search.hpp"
#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

LetterCounts letters_to_use(std::string_view text, Alphabet alphabet) {
  std::string letters;
  for (const char32_t character : composed_characters(text)) {
    if (append_folded(character, letters, alphabet) || !is_unicode_letter(character)) continue;
    fail(ErrorCode::bad_letters, "{character} in {text} is not among {alphabet}",
         fact<"character">(quote(to_utf8(character))), fact<"text">(quote(text)),
         fact<"alphabet">(describe_letters(alphabet)));
  }
  if (letters.empty() || letter_count(letters) > max_anagram_letters) {
    fail(ErrorCode::bad_letters, "{text} has {letters}: an anagram takes 1 to {most}",
         fact<"text">(quote(text)), fact<"letters">(counted(letter_count(letters), Noun::letter)),
         fact<"most">(max_anagram_letters));
  }
  return counts_of(letters, alphabet);
}

/// Takes the letters of a word that must be among the others.
Entry set_aside(const std::string& spelling, LetterCounts& letters, Alphabet alphabet) {
  Entry entry{alphabet.parse_word(spelling), spelling};
  const LetterCounts needed = counts_of(entry.word, alphabet);
  if (needed.less(letters).total() > 0) {
    fail(ErrorCode::bad_letters, "{word} needs more than the letters that are left: {missing}",
         fact<"word">(quote(spelling)), fact<"missing">(spell(needed.less(letters), alphabet)));
  }
  letters = letters.less(needed);
  return entry;
}

/// Each word once, the longest first. It is spelled the likeliest way where weights tell, and else
/// the first way that is not a name's.
std::vector<Entry> words_within(const LetterCounts& letters, const ListSource& list,
                                const AnagramOptions& options) {
  const Alphabet alphabet = options.list.alphabet;
  Clues clues = options.clues;
  clues.push_back(Clue::read(Clue::Kind::only, spell(letters, alphabet), alphabet));
  if (!try_compile(clues, alphabet)) return {};

  std::vector<Entry> words;
  std::unordered_map<Word, std::size_t> place_of;
  const auto keep = [&](const Match& match, std::size_t /*source*/) {
    const auto [known, is_new] = place_of.try_emplace(Word(match.word), words.size());
    if (is_new) {
      words.push_back({known->first, std::string(match.spelling), match.weight.value_or(1)});
    } else if (is_name(words[known->second].spelling)) {
      words[known->second].spelling = match.spelling;
    }
  };
  std::optional<Ranking> ranking;
  if (options.rank_by || std::holds_alternative<Language>(list.from)) {
    ranking.emplace(options.rank_by ? *options.rank_by : Lexicon(list, options.list),
                    RankOptions{.alphabet = alphabet, .threads = options.threads});
  }
  const auto take = [&](const Match& match) {
    if (counts_of(match.word, alphabet).less(letters).total() > 0) return true;
    if (words.size() == max_list_words) {
      fail(ErrorCode::list_too_large, "{list} has more than {words}",
           fact<"list">(printable(list.name)), fact<"words">(counted(max_list_words, Noun::word)));
    }
    ranking ? ranking->add(match) : keep(match, 0);
    return true;
  };
  const bool reads_weights = options.rank_by && !options.list.ignore_weights;
  search(clues, list, take,
         {.list = options.list, .weights = reads_weights, .threads = options.threads});
  if (ranking) ranking->replay(keep);
  std::ranges::sort(words, {}, [](const Entry& entry) {
    return std::pair(max_word_length - letter_count(entry.word), std::string_view(entry.word));
  });
  return words;
}

}  // namespace

std::uint64_t find_anagrams(std::string_view letters, const ListSource& list,
                            const AnagramSink& sink, const AnagramOptions& options) {
  AnagramOptions settled = options;
  const Alphabet alphabet = alphabet_of(options.clues, options.list.alphabet);
  settled.list.alphabet = alphabet;
  compile(options.clues, alphabet);  // Their own contradictions are worth naming.

  LetterCounts left = letters_to_use(letters, alphabet);
  std::vector<Entry> given;
  given.reserve(options.with.size());
  for (const std::string& word : options.with) given.push_back(set_aside(word, left, alphabet));
  if (const std::size_t least = given.size() + (left.total() > 0 ? 1 : 0);
      least > options.most_words) {
    fail(ErrorCode::too_few_words, "it takes at least {least}, and at most {most} may be used",
         fact<"least">(counted(least, Noun::word)), fact<"most">(options.most_words));
  }
  if (options.most == 0) return 0;

  const std::vector<Entry> words =
      left.total() > 0 ? words_within(left, list, settled) : std::vector<Entry>();
  std::vector<const Entry*> shown;
  shown.reserve(given.size());
  for (const Entry& entry : given) shown.push_back(&entry);
  std::uint64_t taken = 0;
  const auto show = [&](ChosenWords set) {
    shown.resize(given.size());
    for (const std::uint32_t word : set) shown.push_back(&words[word]);
    ++taken;
    return sink(shown) && taken < options.most;
  };

  const std::size_t most_words = options.most_words - given.size();
  if (left.total() == 0) {
    show({});
  } else if (!options.rank_by) {
    const CostLimit no_limit{std::vector<double>(words.size())};
    for_each_set(left, words, most_words, no_limit, settled, show);
  } else {
    LikeliestSets likeliest(words, options.most);
    for_each_set(left, words, most_words, likeliest.costs(), settled, [&](ChosenWords set) {
      likeliest.add(set);
      return true;
    });
    likeliest.replay(show);
  }
  return taken;
}

}  // namespace sutomgrep
