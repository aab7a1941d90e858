#include "cli/commands/equation.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands/setup.hpp"
#include "cli/options/files.hpp"
#include "cli/screen/match_printer.hpp"
#include "cli/screen/search_progress.hpp"
#include "sutomgrep/equation.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// These options are about the lines of a list, and a solution is not one.
void refuse_options_of_lines(const Request& request) {
  request.require_one_board(phrase("an equation of several words"));
  const Switches& wants = request.switches;
  const std::pair<bool, std::string_view> of_lines[] = {
      {wants.invert, "-v"},
      {wants.line_number, "-n"},
      {wants.with_filename, "-H"},
      {wants.files_with_matches, "-l"},
      {request.printing.order.value_or(Order::weight) != Order::weight, "--sort"}};
  for (const auto& [is_given, flag] : of_lines) {
    if (!is_given) continue;
    fail(ErrorCode::usage, "{option} does not go with an equation of several words",
         fact<"option">(flag));
  }
}

class EquationRun {
 public:
  EquationRun(const Request& request, Output& out)
      : request_(request),
        wants_(request.switches),
        out_(out),
        prints_solutions_(!wants_.count && !wants_.quiet),
        on_terminal_(out.is_terminal()),
        progress_(out) {}

  std::uint64_t run(std::span<const ListSource> lists) {
    const EquationOptions options{.clues = request_.clues,
                                  .list = request_.lists.options,
                                  .rank = request_.printing.order && prints_solutions_,
                                  .most = wants_.quiet ? 1 : request_.printing.max_count,
                                  .variables = wants_.details && prints_solutions_,
                                  .verify = wants_.verify,
                                  .threads = request_.threads,
                                  .on_progress = [this](std::size_t done, std::size_t steps) {
                                    progress_.report(done, steps);
                                  }};
    const SolutionSink sink = [this](const Solution& solution) {
      progress_.count_result();
      if (prints_solutions_) print(solution);
      return true;
    };
    return solve_equation(request_.equation.value(), lists, sink, options);
  }

 private:
  void print(const Solution& solution) {
    progress_.wipe();
    line_.clear();
    for (const std::string& word : wants_.normalize ? solution.words : solution.spellings) {
      (line_ += word) += '\t';
    }
    line_.pop_back();
    if (wants_.json) {
      Json object{{"words", solution.words}, {"line", line_}};
      if (wants_.details) object["variables"] = variables_json(solution.variables);
      line_ = to_json_line(object);
    } else if (wants_.details) {
      (line_ += '\t') += variables_text(solution.variables);
    }
    out_.write(line_ += '\n');
    if (on_terminal_ || wants_.line_buffered) out_.flush();
  }

  const Request& request_;
  const Switches& wants_;
  Output& out_;
  bool prints_solutions_;
  bool on_terminal_;
  std::string line_;
  SearchProgress progress_;
};

}  // namespace

void prepare_equations(Request& request) {
  for (const std::string& reading : request.equation_readings) {
    if (user_reads_errors()) tell(reading);
  }
  if (std::ranges::none_of(request.clues, &Clue::needs_list)) return;
  // The list of `grid` depends on the grid, so that command gives the words itself.
  if ((request.command->groups & takes::grids) != 0) return;
  Lists& lists = request.lists;
  // The command will read the lists again, so a pipe must be kept.
  std::vector<ListSource> sources;
  if (request.command->habits.searches_input) {
    if (lists.searched.empty()) lists.searched.push_back(list_to_search(request));
    for (ListSource& list : lists.searched) sources.push_back(list = list.rereadable());
  } else {
    lists.make_rereadable();
    sources.push_back(lists.dictionary);
    if (lists.answers) sources.push_back(*lists.answers);
  }
  request.clues = with_list(std::move(request.clues), sources, lists.options);
}

int run_equation(const Request& request, std::span<const ListSource> lists, Output& out) {
  refuse_options_of_lines(request);
  for (const ListSource& list : lists) refuse_if_output(list);
  const Switches& wants = request.switches;
  const std::uint64_t count = EquationRun(request, out).run(lists);
  if (wants.count && !wants.quiet) {
    wants.json ? out.json({{"count", count}}) : out.line("{}", count);
  } else if (count == 0 && !wants.quiet && !wants.no_messages && user_reads_errors()) {
    tell(
        std::ranges::all_of(request.clues, &Clue::is_list)
            ? say("no words of the list solve this equation")
            : say("no words solve this equation and each fit the other clues. For a clue about one "
                  "word, write it in the equation, as in 7:sunA;A"));
  }
  return count > 0 ? found : nothing_fits;
}

std::string marked_slip(const Error& error) {
  const std::optional<std::string> equation = error.fact("equation");
  if (!equation) return "";
  const std::u32string signs = characters(*equation);
  const std::size_t at = std::stoul(error.fact("column").value()) - 1;
  // A line that wrapped would put the mark under the wrong place.
  const std::size_t reach = std::max<std::size_t>(screen_width() / 2, 8) - 4;
  const std::size_t start = at - std::min(at, reach);
  const std::size_t end = std::min(signs.size(), start + 2 * reach);
  const std::string before =
      (start > 0 ? "  …" : "  ") + printable(to_utf8(signs.substr(start, at - start)));
  return fmt::format("{}{}{}\n{}^\n", before, printable(to_utf8(signs.substr(at, end - at))),
                     end < signs.size() ? "…" : "", std::string(display_width(before), ' '));
}

}  // namespace sutomgrep::cli
