#include "sutomgrep/anagram.hpp"

#include <fmt/ranges.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/options/files.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {
namespace {

class AnagramRun {
 public:
  AnagramRun(const Request& request, Output& out)
      : request_(request),
        wants_(request.switches),
        out_(out),
        prints_sets_(!wants_.count && !wants_.quiet),
        on_terminal_(out.is_terminal()) {}

  std::uint64_t run() {
    AnagramOptions options = request_.anagrams;
    options.clues = request_.clues;
    options.list = request_.lists.options;
    options.list.ignore_weights = request_.lists.weights.has_value();
    if (request_.printing.order && prints_sets_) options.rank_by = weights_for_ranking(request_);
    options.most = std::min(request_.printing.max_count, wants_.quiet ? 1 : UINT64_MAX);
    options.threads = request_.threads;
    options.on_progress = [this](std::size_t done, std::size_t steps) { report(done, steps); };

    const ListSource list = list_to_search(request_);
    refuse_if_output(list);
    const AnagramSink sink = [this](std::span<const Entry* const> words) {
      ++found_;
      if (prints_sets_) print(words);
      return true;
    };
    return find_anagrams(fmt::format("{}", fmt::join(request_.operands, " ")), list, sink, options);
  }

 private:
  void print(std::span<const Entry* const> words) {
    progress_.wipe();
    line_.clear();
    for (const Entry* word : words) (line_ += word->spelling) += ' ';
    line_.pop_back();
    if (wants_.json) {
      Json folded = Json::array();
      for (const Entry* word : words) folded.push_back(word->word);
      line_ = to_json_line({{"words", std::move(folded)}, {"line", line_}});
    }
    out_.write(line_ += '\n');
    if (on_terminal_ || wants_.line_buffered) out_.flush();
  }

  /// The sets may be few and far between, so neither they nor the end of their reader must wait.
  void report(std::size_t done, std::size_t steps) {
    out_.flush();
    out_.check_reader();
    const bool is_long = std::chrono::steady_clock::now() >
                         request_.solving.started + std::chrono::milliseconds(500);
    if (!is_long || !user_reads_errors()) return;
    progress_.show(found_ == 0 ? phrase("searching: {done}/{all}", done, steps)
                               : phrase("searching: {done}/{all}, {count} found", done, steps,
                                        grouped(found_)));
  }

  const Request& request_;
  const Switches& wants_;
  Output& out_;
  bool prints_sets_;
  bool on_terminal_;
  std::uint64_t found_ = 0;
  std::string line_;
  ProgressLine progress_;
};

}  // namespace

int run_anagram(const Request& request, Output& out) {
  if (request.operands.empty()) {
    fail(ErrorCode::usage, "give the letters, as in: sutomgrep anagram dormitory --dict en");
  }
  const Switches& wants = request.switches;
  const std::uint64_t count = AnagramRun(request, out).run();
  if (wants.count && !wants.quiet) {
    wants.json ? out.json({{"count", count}}) : out.line("{}", count);
  } else if (count == 0 && !wants.quiet && request.printing.max_count > 0 && user_reads_errors()) {
    tell(say("no set of at most {words} uses just these letters; --words allows more",
             counted(request.anagrams.most_words, Noun::word)));
  }
  return count > 0 ? found : nothing_fits;
}

}  // namespace sutomgrep::cli
