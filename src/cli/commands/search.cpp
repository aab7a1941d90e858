#include "sutomgrep/search.hpp"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/commands/commands.hpp"
#include "cli/commands/equation.hpp"
#include "cli/commands/setup.hpp"
#include "cli/options/files.hpp"
#include "cli/options/slips.hpp"
#include "cli/options/values.hpp"
#include "cli/screen/advice.hpp"
#include "cli/screen/diagnosis.hpp"
#include "cli/screen/match_printer.hpp"
#include "cli/screen/remedy.hpp"
#include "sutomgrep/error.hpp"
#include "sutomgrep/grid.hpp"
#include "sutomgrep/ranking.hpp"
#include "text/fail.hpp"
#include "text/typos.hpp"
#include "text/word_set.hpp"

namespace sutomgrep::cli {
namespace {

std::vector<ListSource> lists_to_search(const Request& request) {
  const std::vector<ListSource>& named = request.lists.searched;
  return named.empty() ? std::vector{list_to_search(request)} : named;
}

/// A missing file is often a mistyped command or clue.
std::string with_hint(const Error& error, const ListSource& list, const Request& request) {
  const auto* path = std::get_if<std::filesystem::path>(&list.from);
  if (path == nullptr || exists(path->string())) return with_remedy(error);
  std::vector<std::string> names;
  for (const Command& command : commands().subspan(1)) names.emplace_back(command.name);
  const std::optional<std::string> meant = did_you_mean(list.name, names);
  std::optional<Message> hint;
  // What follows --dict was meant as a list.
  if (!request.operands.empty()) {
    hint = meant ? phrase("did you mean the command {command}?", *meant)
                 : hint_for_clue(list.name, request.game.alphabet);
  }
  return say("{problem}; {hint}", with_remedy(error),
             hint.value_or(
                 phrase("check the path, or use the built-in list with --dict fr or --dict en")));
}

/// For a list that the search leaves out, before it goes on to the next.
void report_list(const Error& error, const ListSource& list, const Request& request, Output& out) {
  out.flush();
  if (request.switches.no_messages) return;
  const std::string problem = with_hint(error, list, request);
  if (request.switches.json && !request.switches.quiet) out.json(error_json(error, problem));
  tell(problem);
}

/// A pipe cannot be read again, nor several files as one list: the built-in list stands in.
void suggest_repairs(const Request& request, const std::vector<ListSource>& lists) {
  const int* fd = std::get_if<int>(&lists[0].from);
  const auto* path = std::get_if<std::filesystem::path>(&lists[0].from);
  const bool can_reread = lists.size() == 1 && (fd == nullptr || lseek(*fd, 0, SEEK_SET) == 0) &&
                          (path == nullptr || std::filesystem::is_regular_file(*path));
  Setup setup(request.game);
  ListOptions quiet = request.lists.options;
  quiet.on_note = nullptr;
  bool was_reread = false;
  try {
    if (can_reread) {
      setup.answers = setup.guesses = Lexicon(lists[0], quiet);
      was_reread = true;
    }
  } catch (const Error&) {
    // Too large to load, or empty: the search has had its say about the file.
  }
  if (!was_reread && !request.game.alphabet.is_a_to_z()) return;
  const auto tell = [&](const Message& text) { cli::tell(about_board(request.board, text)); };
  if (const std::vector<Entry> words = candidates(setup, request.clues); !words.empty()) {
    tell(say("nothing in the input fits, but the built-in list has {words}", sample_of(words)));
    return;
  }
  if (!contradiction_in(request.clues)) {
    tell(was_reread ? say("no word fits") : say("no word fits, even in the built-in list"));
  }
  write_aside(describe(diagnose(setup, request.clues), request));
}

/// For --sort score. Unless a game is named, the tiles are those of the list's own language, and
/// the list is then made rereadable to find that out.
std::function<int(std::string_view)> tile_score(const Request& request, ListSource& list) {
  if (!request.game.alphabet.is_a_to_z()) {
    fail(ErrorCode::usage, "--sort score knows the tiles of French and English only, from A to Z");
  }
  const ListOptions& options = request.lists.options;
  if (!options.language) list = list.rereadable();
  const Language language = options.language ? *options.language : language_of(list, options);
  return [language, rack = DetailFinder(without_breaks(request.clues), Lexicon(language))](
             std::string_view word) {
    return word_score(word, language) - word_score(rack.blanks_in(word), language);
  };
}

class SearchRun {
 public:
  /// `told` has the files that the search of another board has named, as a match or in an error.
  SearchRun(const Request& request, Output& out, std::size_t files, std::set<std::size_t>& told)
      : request_(request),
        told_(told),
        wants_(request.switches),
        out_(out),
        printer_(request, out, files > 1),
        prints_matches_(!wants_.count && !wants_.files_with_matches && !wants_.quiet),
        most_(request.printing.max_count) {
    if (wants_.quiet || wants_.files_with_matches) most_ = std::min<std::uint64_t>(most_, 1);
  }

  int run(std::vector<ListSource> lists) {
    if (request_.printing.order && prints_matches_) {
      RankOptions options{most_, wants_.normalize, request_.game.alphabet,
                          *request_.printing.order};
      options.threads = request_.threads;
      if (options.order == Order::score) options.score = tile_score(request_, lists[0]);
      ranking_.emplace(Lexicon(request_.game.language, request_.lists.options.weighing),
                       std::move(options));
    }
    bool failed = false;
    for (std::size_t index = 0; index < lists.size(); ++index) {
      try {
        search_list(lists[index], index);
      } catch (const Error& error) {
        // These are no fault of one file, and would make the rest of the output wrong.
        if (error.code() == ErrorCode::disagreement || error.code() == ErrorCode::contradiction ||
            error.code() == ErrorCode::too_many_matches ||
            error.code() == ErrorCode::too_much_work) {
          throw;
        }
        if (told_.insert(index).second) report_list(error, lists[index], request_, out_);
        failed = true;
      }
      if (wants_.quiet && found_any_) return found;
    }
    if (ranking_) {
      std::uint64_t total = 0;
      ranking_->replay([&](const Match& match, std::size_t index) {
        if (!printer_.is_screen_full()) print(lists[index], index, match);
        found_any_ = true;
        ++total;
      });
      printer_.finish_ranking(total);
    }
    return failed ? trouble : found_any_ ? found : nothing_fits;
  }

 private:
  void search_list(ListSource list, std::size_t index) {
    // With one match at most, the search cannot feed on its own output.
    if (prints_matches_ && most_ > 1) refuse_if_output(list);
    if (wants_.details && prints_matches_) list = list.rereadable();
    selected_ = 0;
    if (!prints_matches_) seen_ = {};
    const MatchSink sink = [&](const Match& match) {
      if (wants_.details && prints_matches_) load_details(list, index);
      if (!ranking_) return select(list, index, match);
      ranking_->add(match, index);
      return true;
    };
    const bool is_weighed = ranking_ && request_.printing.order != Order::alpha;
    const SearchOptions options{.list = request_.lists.options,
                                .invert = wants_.invert,
                                .verify = wants_.verify,
                                .line_numbers = wants_.line_number && prints_matches_,
                                .weights = is_weighed,
                                .threads = request_.threads};
    try {
      search(request_.clues, list, sink, options);
    } catch (const Error& error) {
      // The search went on past the invalid lines, so what it found is worth printing.
      if (error.code() == ErrorCode::not_utf8) print_summary(list, index);
      throw;
    }
    print_summary(list, index);
  }

  /// What -l and -c print for a file.
  void print_summary(const ListSource& list, std::size_t index) {
    if (wants_.quiet) return;
    if (wants_.files_with_matches) {
      if (selected_ > 0 && told_.insert(index).second) printer_.print_file(list.name);
    } else if (wants_.count) {
      printer_.print_count(list.name, selected_);
    }
  }

  /// At the first match, as the search has by then said what it had to about the list.
  void load_details(const ListSource& list, std::size_t index) {
    if (details_.contains(index)) return;
    ListOptions quiet = request_.lists.options;
    quiet.on_note = nullptr;
    quiet.ignore_weights = true;
    quiet.borrows_weights = false;
    details_.try_emplace(index, wants_.invert ? Clues() : without_breaks(request_.clues),
                         Lexicon(list, quiet));
  }

  void print(const ListSource& list, std::size_t index, const Match& match) {
    if (!wants_.details) return printer_.print_match(list.name, match, nullptr);
    const Details details = match.word.empty() ? Details() : details_.at(index).of(match.word);
    printer_.print_match(list.name, match, &details);
  }

  /// Returns whether more are wanted.
  bool select(const ListSource& list, std::size_t index, const Match& match) {
    if (wants_.normalize && (match.word.empty() || !seen_.insert(match.word).second)) return true;
    if (prints_matches_) print(list, index, match);
    found_any_ = true;
    return ++selected_ < most_;
  }

  const Request& request_;
  std::set<std::size_t>& told_;
  const Switches& wants_;
  Output& out_;
  MatchPrinter printer_;
  bool prints_matches_;
  std::uint64_t most_;
  std::optional<Ranking> ranking_;
  std::map<std::size_t, DetailFinder> details_;  // By file.
  WordSet seen_;
  std::uint64_t selected_ = 0;
  bool found_any_ = false;
};

int search_board(const Request& request, const std::vector<ListSource>& lists, Output& out,
                 std::set<std::size_t>& told) {
  const Switches& wants = request.switches;
  const bool is_phrase = std::ranges::any_of(request.clues, &Clue::has_breaks);
  const bool explains = !is_phrase && !wants.quiet && !wants.invert && !wants.no_messages &&
                        request.printing.max_count > 0;
  int status = trouble;
  if (const std::optional<Contradiction> contradiction =
          contradiction_in(without_breaks(request.clues))) {
    out.flush();
    tell(about_board(request.board, with_remedy(*contradiction)));
  } else {
    if (request.printing.max_count == 0) return nothing_fits;
    status = SearchRun(request, out, lists.size(), told).run(lists);
    if (status != nothing_fits) return status;
  }
  if (explains && user_reads_errors()) {
    out.flush();
    suggest_repairs(request, lists);
  }
  return status;
}

/// The files are read as one list. As in any search, one that cannot be opened is named and left
/// out.
int search_for_several_words(const Request& request, std::vector<ListSource> lists, Output& out) {
  std::vector<ListSource> readable;
  for (ListSource& list : lists) {
    refuse_if_output(list);
    if (const std::optional<Error> error = open_for_rereading(list); !error) {
      readable.push_back(list);
    } else {
      report_list(*error, list, request, out);
    }
  }
  if (readable.empty()) return trouble;
  const int status =
      request.equation ? run_equation(request, readable, out) : run_phrases(request, readable, out);
  const bool is_settled = request.switches.quiet && status == found;
  return readable.size() < lists.size() && !is_settled ? trouble : status;
}

}  // namespace

int run_search(const Request& request, Output& out) {
  // As in grep, nothing is even opened.
  if (request.printing.max_count == 0 &&
      (request.has_results_of_words() || !contradiction_in(without_breaks(request.clues)))) {
    return nothing_fits;
  }
  if (report_if_all_won(request)) return nothing_fits;
  std::vector<ListSource> lists = lists_to_search(request);
  if (request.has_results_of_words()) {
    return search_for_several_words(request, std::move(lists), out);
  }
  std::set<std::size_t> told;
  if (request.game.boards == 1) return search_board(request, lists, out, told);

  for (ListSource& list : lists) {
    refuse_if_output(list);
    open_for_rereading(list);  // If it fails, the search will say so, and go on to the next file.
  }
  int status = nothing_fits;
  for (const Request& board : request.each_open_board()) {
    const int its_status = search_board(board, lists, out, told);
    if (its_status == found && request.switches.quiet) return found;
    status = status_of_both(status, its_status);
  }
  return status;
}

}  // namespace sutomgrep::cli
