#include "scan/cross_check.hpp"

#include <algorithm>

#include "game/referee.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep {

void cross_check(const Chunk& chunk, const ListReader& list, const Clues& clues, const Sieve& sieve,
                 Judge& judge) {
  const auto expect = [&](bool agrees, std::string_view word) {
    if (agrees) return;
    fail(ErrorCode::disagreement,
         "the cross-check failed on {word}: the pattern {pattern} and the scorer disagree. Please "
         "report this bug",
         fact<"word">(quote(word)), fact<"pattern">(judge.pattern()));
  };
  std::vector<std::uint32_t> offsets;
  sieve.sift(chunk.text, offsets);
  RowParser parser(list.syntax());
  WordBatch batch;
  std::vector<bool> verdicts;  // The referee's, for each word of the batch.
  for (std::string_view rest = chunk.text; !rest.empty();) {
    const std::size_t start = chunk.text.size() - rest.size();
    const std::string_view line = list.line_ends().take(rest);
    if (parser.parse(line, chunk.is_heading) != RowKind::word) continue;
    const bool fits = obeys_all(parser.word(), clues);
    expect(judge.fits(parser.word()) == fits, parser.entry());
    const auto sifted = std::ranges::lower_bound(offsets, start);
    if (fits && (sifted == offsets.end() || *sifted > start + line.size())) {
      fail(ErrorCode::disagreement,
           "the cross-check failed on {word}: it fits, and the prefilter would skip it. "
           "Please report this bug",
           fact<"word">(quote(parser.entry())));
    }
    if (!judge.may_fit(parser.word())) continue;
    batch.add(parser.word());
    verdicts.push_back(fits);
  }
  judge.keep_fitting(batch);
  for (std::size_t index = 0; index < batch.size(); ++index) {
    expect(batch.is_out(index) != verdicts[index], batch[index]);
  }
}

}  // namespace sutomgrep
