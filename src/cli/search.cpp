#include "sutomgrep/search.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/diagnosis.hpp"
#include "cli/match_printer.hpp"
#include "cli/operands.hpp"
#include "cli/ranking.hpp"
#include "cli/solving.hpp"
#include "compile/compile.hpp"
#include "scan/scan.hpp"
#include "sutomgrep/error.hpp"

namespace sutomgrep::cli {
namespace {

bool standard_input_is_a_list() {
  struct stat status {};
  return fstat(STDIN_FILENO, &status) == 0 &&
         (S_ISREG(status.st_mode) || S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode) ||
          S_ISDIR(status.st_mode));
}

std::vector<ListSource> lists_to_search(const Request& request) {
  std::vector<ListSource> lists;
  for (const std::string& operand : request.operands) lists.push_back(file_named(operand));
  if (lists.empty()) {
    const bool piped = !request.typed.dict && std::ranges::count(request.typed.exclude, "-") == 0 &&
                       standard_input_is_a_list();
    lists.push_back(piped ? file_named("-") : request.dictionary());
  }
  return lists;
}

/// A missing file is often a mistyped command or clue.
std::string hint_for_missing(const ListSource& list) {
  const auto* path = std::get_if<std::filesystem::path>(&list.from);
  if (path == nullptr || exists(path->string())) return "";
  std::vector<std::string> names;
  for (const Command& command : commands().subspan(1)) names.emplace_back(command.name);
  if (const auto meant = did_you_mean(list.name, names)) {
    return fmt::format("; did you mean the command {}?", *meant);
  }
  if (const auto hint = hint_for_clue(list.name)) return "; " + *hint;
  return "; check the path, or use the built-in list with --dict fr or --dict en";
}

/// A pipe cannot be read again, nor several files as one list: the built-in list stands in.
void suggest_repairs(const Request& request, const std::vector<ListSource>& lists) {
  const int* fd = std::get_if<int>(&lists[0].from);
  const auto* path = std::get_if<std::filesystem::path>(&lists[0].from);
  const bool can_reread = lists.size() == 1 && (fd == nullptr || lseek(*fd, 0, SEEK_SET) == 0) &&
                          (path == nullptr || std::filesystem::is_regular_file(*path));
  Setup setup(request.game());
  bool was_reread = false;
  try {
    if (can_reread) {
      setup.answers = setup.guesses =
          Lexicon(lists[0], {request.typed.split, request.list_options.weight_column});
      was_reread = true;
    }
  } catch (const Error&) {
    // Too large to load, or empty: the search has had its say about the file.
  }
  if (const std::vector<Entry> words = candidates(setup, request.clues); !words.empty()) {
    tell(fmt::format("nothing in the input fits, but the built-in list has {}", sample_of(words)));
    return;
  }
  if (!contradiction_in(request.clues)) {
    tell(was_reread ? "no word fits" : "no word fits, even in the built-in list");
  }
  write_aside(describe(diagnose(setup, request.clues), request.typed));
}

class SearchRun {
 public:
  SearchRun(const Request& request, Output& out, std::size_t files)
      : request_(request),
        typed_(request.typed),
        out_(out),
        constraints_(compile(request.clues)),
        printer_(request, out, files > 1),
        prints_matches_(!typed_.count && !typed_.files_with_matches && !typed_.quiet) {
    if (typed_.max_count) most_ = whole_number("--max-count", *typed_.max_count, 0);
    if (typed_.quiet || typed_.files_with_matches) most_ = std::min<std::uint64_t>(most_, 1);
    if (typed_.rank && prints_matches_) {
      const Language language = typed_.dict == "en"   ? Language::english
                                : typed_.dict == "fr" ? Language::french
                                                      : request.game().language;
      ranking_.emplace(typed_.weights ? load_weights(request) : Lexicon(language));
    }
  }

  int run(const std::vector<ListSource>& lists) {
    bool failed = false;
    for (const ListSource& list : lists) {
      try {
        search_list(list);
      } catch (const Disagreement&) {
        throw;
      } catch (const Error& error) {
        out_.flush();
        if (!typed_.no_messages) tell(error.what() + hint_for_missing(list));
        failed = true;
      }
      if (typed_.quiet && found_any_) return found;
    }
    if (ranking_) {
      selected_ = 0;
      ranking_->replay(
          [&](std::string_view file, const Match& match) { return select(file, match); });
    }
    return failed ? trouble : found_any_ ? found : nothing_fits;
  }

 private:
  void search_list(const ListSource& list) {
    selected_ = 0;
    if (!prints_matches_) seen_.clear();
    const MatchSink sink = [&](const Match& match) {
      if (!ranking_) return select(list.name, match);
      ranking_->add(list.name, match);
      return true;
    };
    const SearchOptions options{.list = request_.list_options,
                                .invert = typed_.invert,
                                .verify = typed_.verify,
                                .line_numbers = typed_.line_number && prints_matches_,
                                .weights = ranking_ && !typed_.weights,
                                .threads = request_.threads};
    if (most_ > 0) scan(constraints_, request_.clues, list, sink, options);
    if (typed_.quiet) return;
    if (typed_.files_with_matches) {
      if (selected_ > 0) printer_.print_file(list.name);
    } else if (typed_.count) {
      printer_.print_count(list.name, selected_);
    }
  }

  /// Returns whether more are wanted.
  bool select(std::string_view file, const Match& match) {
    if (typed_.normalize && (match.word.empty() || !seen_.emplace(match.word).second)) return true;
    if (prints_matches_) printer_.print_match(file, match);
    found_any_ = true;
    return ++selected_ < most_;
  }

  const Request& request_;
  const Arguments& typed_;
  Output& out_;
  Constraints constraints_;
  MatchPrinter printer_;
  bool prints_matches_;
  std::uint64_t most_ = std::numeric_limits<std::uint64_t>::max();
  std::optional<Ranking> ranking_;
  std::unordered_set<Word> seen_;
  std::uint64_t selected_ = 0;
  bool found_any_ = false;
};

}  // namespace

int run_search(const Request& request, Output& out) {
  const std::vector<ListSource> lists = lists_to_search(request);
  const Arguments& typed = request.typed;
  const bool explains =
      !typed.quiet && !typed.invert && !typed.no_messages && typed.max_count != "0";
  int status = trouble;
  try {
    status = SearchRun(request, out, lists.size()).run(lists);
    if (status != nothing_fits) return status;
  } catch (const Contradiction& contradiction) {
    tell(contradiction.what());
  }
  if (explains && user_reads_errors()) {
    out.flush();
    suggest_repairs(request, lists);
  }
  return status;
}

}  // namespace sutomgrep::cli
