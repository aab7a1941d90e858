#pragma once

#include <cstdint>
#include <vector>

#include "lexicon/weigher.hpp"
#include "list/list_reader.hpp"
#include "scan/held_matches.hpp"
#include "scan/judge.hpp"
#include "scan/sieve.hpp"
#include "sutomgrep/search.hpp"

namespace sutomgrep {

/// One thread's search of one chunk at a time: sieve, parse, judge.
class ChunkScanner {
 public:
  ChunkScanner(const Query& query, const ListReader& list, Weigher weigher,
               const SearchOptions& options, Isa isa);

  /// Throws Disagreement, or Error for a bad weight.
  void scan(const Chunk& chunk);

  [[nodiscard]] const HeldMatches& held() const { return held_; }

 private:
  void scan_sifted();
  void scan_inverted();
  /// Parses the line that starts and ends there in the chunk. Returns whether it has a word.
  bool parse(std::size_t start, std::size_t end);
  /// Weighs that word. Returns whether the options of the list keep it.
  bool is_kept();
  /// Whether the breaks of that entry fall where those of the phrase do.
  [[nodiscard, gnu::noinline]] bool has_phrase_breaks() const;
  /// Counts a row that is not a word, if it matters to this search.
  void pass_over(RowKind kind, std::size_t start);
  bool has_run_that_fits(std::string_view row);
  void hold(std::size_t start, std::size_t end);
  void count_lines_up_to(std::size_t end);

  const Clues& clues_;
  const VariableFinder* phrase_;
  const ListReader& list_;
  const SearchOptions& options_;
  bool tells_of_phrases_;
  bool weighs_;
  LineEnds ends_;
  Sieve sieve_;
  RowParser parser_;
  Judge judge_;
  Weigher weigher_;
  LineWeight weight_;  // Of the line that was parsed last.

  const Chunk* chunk_ = nullptr;
  std::vector<std::uint32_t> offsets_;
  HeldMatches held_;
  std::size_t counted_ = 0;
  bool has_invalid_line_ = false;
};

}  // namespace sutomgrep
