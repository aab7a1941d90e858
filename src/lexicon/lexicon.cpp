#include "sutomgrep/lexicon.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "base/fail.hpp"
#include "lexicon/built_in.hpp"
#include "list/line_parser.hpp"
#include "list/weight_column.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

/// One entry for each word, under its heaviest spelling. With no weights, a word counts once.
/// In a sorted list, the spellings of a word stand together and need no table to be found.
std::vector<Entry> merge_spellings(std::vector<Entry> spellings, bool weighted, bool is_sorted) {
  std::unordered_map<Word, std::size_t> index_of_word(is_sorted ? 0 : spellings.size());
  std::vector<Entry> entries;
  entries.reserve(spellings.size());
  std::vector<double> heaviest;
  for (Entry& next : spellings) {
    const bool repeats_last = !entries.empty() && entries.back().word == next.word;
    const std::size_t index =
        is_sorted ? entries.size() - (repeats_last ? 1 : 0)
                  : index_of_word.try_emplace(next.word, entries.size()).first->second;
    if (index == entries.size()) {
      heaviest.push_back(next.weight);
      entries.push_back(std::move(next));
    } else if (weighted) {
      Entry& entry = entries[index];
      entry.weight += next.weight;
      entry.is_doubtful = entry.is_doubtful && next.is_doubtful;
      if (next.weight > heaviest[index]) {
        heaviest[index] = next.weight;
        entry.spelling = std::move(next.spelling);
      }
    }
  }
  return entries;
}

}  // namespace

/// Packed, since a list may have millions of words and a game needs one board of them.
struct Lexicon::Loaded {
  struct Length {
    std::string spellings;  // One a line.
    std::string initials;
    std::vector<double> weights;
  };
  std::array<Length, max_word_length + 1> by_length;
  bool weighted = false;
  double rarest = HUGE_VAL;
};

Lexicon::Lexicon(Language language) : language_(language) {}

Lexicon::Lexicon(const ListSource& source, const ListOptions& options) {
  if (const auto* language = std::get_if<Language>(&source.from)) {
    language_ = *language;
    return;
  }
  ListReader list(source, options);
  const std::string too_large = fmt::format(
      "{} is too large to load: the limits are {} and {} MiB. A plain search has none, and can "
      "cut it down to one --length first",
      list.name(), counted(max_list_words, "word"), max_list_bytes >> 20);
  list.refuse_beyond(max_list_bytes, too_large);
  const std::optional<WeightColumn> weights =
      options.ignore_weights ? std::nullopt : WeightColumn::find(list, options.weight_column);
  LineParser parser(list.layout());
  auto loaded = std::make_shared<Loaded>();
  loaded->weighted = weights.has_value();
  std::size_t count = 0;
  while (const std::optional<Chunk> chunk = list.next()) {
    for (std::string_view lines = chunk->text; !lines.empty() && !chunk->is_preamble;) {
      if (!parser.parse(list.line_ends().take(lines))) continue;
      if (++count > max_list_words) throw Error(too_large);
      Loaded::Length& listed = loaded->by_length[parser.word().size()];
      listed.spellings.append(parser.spelling()) += '\n';
      listed.initials += parser.word().front();
      listed.weights.push_back(weights ? weights->read(parser.shown()) : 1);
      loaded->rarest = std::min(loaded->rarest, listed.weights.back());
    }
  }
  if (count == 0) fail("{} holds no word: give a list with one word a line", list.name());
  loaded_ = std::move(loaded);
}

std::vector<Entry> Lexicon::words(std::size_t length, std::string_view prefix) const {
  const std::optional<Word> folded = prefix.empty() ? Word() : fold(prefix);
  if (!folded) return {};
  std::vector<Entry> entries = own_words(length, *folded);
  if (!weights_) return entries;
  const std::vector<Entry> weighed = weights_->words(length, prefix);
  std::unordered_map<std::string_view, double> weight_of(weighed.size());
  for (const Entry& entry : weighed) weight_of.emplace(entry.word, entry.weight);
  const double rarest = weights_->loaded_ ? weights_->loaded_->rarest : 1;
  for (Entry& entry : entries) {
    const auto known = weight_of.find(entry.word);
    entry.weight = known != weight_of.end() ? known->second : rarest;
  }
  return entries;
}

std::vector<Entry> Lexicon::own_words(std::size_t length, std::string_view prefix) const {
  std::vector<Entry> spellings;
  const auto add = [&](std::string_view spelling, double weight, bool is_doubtful) {
    Word word = fold(spelling).value_or("");
    if (word.starts_with(prefix)) {
      spellings.push_back({std::move(word), std::string(spelling), weight, is_doubtful});
    }
  };
  if (!loaded_) {
    for_each_built_in(language_, length, prefix, add);
  } else if (length <= max_word_length) {
    const Loaded::Length& listed = loaded_->by_length[length];
    std::string_view lines = listed.spellings;
    for (std::size_t index = 0; !lines.empty(); ++index) {
      const std::string_view spelling = LineEnds(false).take(lines);
      if (prefix.empty() || listed.initials[index] == prefix[0]) {
        add(spelling, listed.weights[index], false);
      }
    }
  }
  return merge_spellings(std::move(spellings), !loaded_ || loaded_->weighted, !loaded_);
}

bool Lexicon::contains(std::string_view word) const {
  const std::optional<Word> folded = fold(word);
  return folded && !own_words(folded->size(), *folded).empty();
}

bool Lexicon::has_weights() const {
  return weights_ ? weights_->has_weights() : !loaded_ || loaded_->weighted;
}

Lexicon Lexicon::weighed_by(const Lexicon& other) const {
  Lexicon weighed = *this;
  weighed.weights_ = other.weights_ ? other.weights_ : std::make_shared<const Lexicon>(other);
  return weighed;
}

}  // namespace sutomgrep
