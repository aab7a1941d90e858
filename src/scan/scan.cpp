// The search of one list, on several threads.
//
// Each thread takes the next chunk from the reader, and with it a turn number. Chunks are searched
// side by side, but their matches reach the sink in the order of their turns, one at a time.
//
// One lock guards the reader, and another the order and the sink. No thread holds both. Once the
// sink says stop, or a thread throws, nothing more reaches the sink.
#include "scan/scan.hpp"

#include <cassert>
#include <condition_variable>
#include <map>
#include <mutex>

#include "base/parallel.hpp"
#include "compile/compile.hpp"
#include "compile/match_hints.hpp"
#include "lexicon/built_in.hpp"
#include "list/columns/weight_column.hpp"
#include "scan/chunk_scanner.hpp"

namespace sutomgrep {
namespace {

/// With no weights to find, the reader answers a stream of bare words line by line.
ListOptions reading_for(const SearchOptions& options) {
  ListOptions reading = options.list;
  reading.ignore_weights = !options.weights;
  return reading;
}

class ListScan {
 public:
  ListScan(const ListSource& list, const MatchSink& sink, const SearchOptions& options,
           const Tuning& tuning)
      : reader_(list, reading_for(options), tuning.chunk_bytes), sink_(sink), options_(options) {
    if (options.weights) weights_ = WeightColumn::find(reader_, options.list.weight_column);
  }

  [[nodiscard]] const ListReader& reader() const { return reader_; }
  [[nodiscard]] const std::optional<WeightColumn>& weights() const { return weights_; }

  /// Once the threads have ended. Returns how many matches the sink took.
  [[nodiscard]] std::uint64_t finish() const {
    if (last_end_) reader_.seek_past_line(*last_end_);
    return taken_;
  }

  void work(ChunkScanner& scanner) {
    try {
      std::size_t turn = 0;
      while (std::optional<Chunk> chunk = next_chunk(turn)) {
        reader_.finish(*chunk);
        scanner.scan(*chunk);
        hand_over(scanner, turn);
      }
    } catch (...) {
      const std::lock_guard lock(order_mutex_);
      stopped_ = true;
      turn_passed_.notify_all();
      throw;
    }
  }

 private:
  std::optional<Chunk> next_chunk(std::size_t& turn) {
    const std::lock_guard lock(reader_mutex_);
    if (stopped_ || ended_) return std::nullopt;
    ended_ = true;  // Unless the reader returns a chunk.
    std::optional<Chunk> chunk = reader_.next_unfinished();
    ended_ = !chunk;
    turn = chunks_read_++;
    return chunk;
  }

  void hand_over(const ChunkScanner& scanner, std::size_t turn) {
    std::unique_lock lock(order_mutex_);
    if (turn != next_turn_ && waiting_.size() < most_waiting && scanner.held().is_small()) {
      waiting_.emplace(turn, scanner.held());
      return;
    }
    turn_passed_.wait(lock, [&] { return turn == next_turn_ || stopped_; });
    assert(stopped_ || waiting_.empty() || waiting_.begin()->first > turn);
    deliver(scanner.held());
    while (const auto held = waiting_.extract(next_turn_)) deliver(held.mapped());
    turn_passed_.notify_all();
  }

  void deliver(const HeldMatches& held) {
    for (std::size_t index = 0; index < held.size() && !stopped_; ++index) {
      Match match = held[index];
      match.line_number = options_.line_numbers ? match.line_number + lines_ : 0;
      ++taken_;
      if (sink_(match)) continue;
      stopped_ = true;
      last_end_ = held.end_of(index);
    }
    lines_ += held.lines;
    ++next_turn_;
  }

  /// A thread that is ahead leaves its matches in `waiting_` and goes on, since to sleep and be
  /// woken takes longer than a chunk does. This many small sets of matches hold at most 8 MiB.
  static constexpr std::size_t most_waiting = 32;

  ListReader reader_;
  const MatchSink& sink_;
  const SearchOptions& options_;
  std::optional<WeightColumn> weights_;
  std::atomic<bool> stopped_ = false;

  std::mutex reader_mutex_;
  std::size_t chunks_read_ = 0;
  bool ended_ = false;

  std::mutex order_mutex_;
  std::condition_variable turn_passed_;
  std::map<std::size_t, HeldMatches> waiting_;
  std::size_t next_turn_ = 0;
  std::uint64_t lines_ = 0;
  std::uint64_t taken_ = 0;
  std::optional<std::uint64_t> last_end_;  // Of the match at which the sink said stop.
};

std::uint64_t scan_built_in(const Constraints& constraints, const Clues& clues,
                            const ListSource& list, const MatchSink& sink, SearchOptions options,
                            const Tuning& tuning) {
  options.list = {.alphabet = constraints.alphabet, .format = ListFormat::lines};
  const std::string_view all = built_in_words(std::get<Language>(list.from));
  // The list is sorted by its words in A to Z.
  if (options.invert || options.verify || options.line_numbers ||
      !constraints.alphabet.is_a_to_z()) {
    return scan(constraints, clues, ListSource::text(all, list.name), sink, options, tuning);
  }
  std::uint64_t taken = 0;
  bool wanted = true;
  const MatchSink watched = [&](const Match& match) { return wanted = sink(match); };
  const Constraints known = match_hints(constraints, clues).constraints;
  for (std::size_t length = known.min_length; length <= known.max_length && wanted; ++length) {
    const std::string_view board = lines_starting(all, length, known.initial());
    if (board.empty()) continue;
    taken += scan(constraints, clues, ListSource::text(board, list.name), watched, options, tuning);
  }
  return taken;
}

}  // namespace

std::uint64_t scan(const Constraints& constraints, const Clues& clues, const ListSource& list,
                   const MatchSink& sink, const SearchOptions& options, const Tuning& tuning) {
  assert(constraints.alphabet == options.list.alphabet);
  if (std::holds_alternative<Language>(list.from)) {
    return scan_built_in(constraints, clues, list, sink, options, tuning);
  }
  ListScan list_scan(list, sink, options, tuning);
  const std::size_t worthwhile = list_scan.reader().bytes_in_memory() / tuning.bytes_worth_a_thread;
  const auto threads =
      worthwhile < 2 ? 1 : std::min<std::size_t>(thread_count(options.threads), worthwhile);
  run_workers(static_cast<unsigned>(threads), [&](unsigned /*worker*/) {
    ChunkScanner scanner(constraints, clues, list_scan.reader(), list_scan.weights(), options,
                         tuning.isa);
    list_scan.work(scanner);
  });
  return list_scan.finish();
}

std::uint64_t search(const Clues& clues, const ListSource& list, const MatchSink& sink,
                     const SearchOptions& options) {
  SearchOptions settled = options;
  settled.list.alphabet = alphabet_of(clues, options.list.alphabet);
  return scan(compile(clues, settled.list.alphabet), clues, list, sink, settled);
}

}  // namespace sutomgrep
