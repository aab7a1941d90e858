#include "sutomgrep/anagram.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands/commands.hpp"
#include "cli/commands/setup.hpp"
#include "cli/options/files.hpp"
#include "cli/screen/search_progress.hpp"
#include "sutomgrep/messages.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"
#include "text/unicode.hpp"

namespace sutomgrep::cli {
namespace {

/// "words.txt" and "./words" do. "Mr.Bean" does not, and nor does "AC/DC" as the only operand.
bool looks_like_a_file(const std::string& operand, bool is_alone) {
  const std::string extension = std::filesystem::path(operand).extension().string();
  const auto is_all = [&](std::string_view letters) {
    return extension.find_first_not_of(letters, 1) == std::string::npos;
  };
  const bool has_extension =
      extension.size() >= 3 && extension.size() <= 6 &&
      (is_all("abcdefghijklmnopqrstuvwxyz") || is_all("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  const std::size_t slash = operand.find('/');
  const bool starts_as_path = slash == operand.find_first_not_of(".~");
  return has_extension || (slash != std::string::npos && (starts_as_path || !is_alone));
}

/// Whether the text has the blank of a rack, as "aeinrs?" and "aeinr.." do. In a sentence such as
/// "Is pity love?", these signs are only punctuation.
bool has_blank(std::string_view text, Alphabet alphabet) {
  const auto is_word = [&](std::string_view part) {
    return std::ranges::count_if(characters(part), [&](char32_t c) {
             return alphabet.fold(to_utf8(c)).has_value();
           }) > 1;
  };
  if (std::ranges::count_if(parts_between(text, ' '), is_word) > 1) return false;
  const bool has_only_last_dots =
      text.ends_with('.') && text.find('.') == text.find_last_not_of('.') + 1;
  return has_only_last_dots || text.find_first_of("?*_") != std::string_view::npos;
}

/// An anagram ignores punctuation. So this first refuses a file's name or a rack's blank, which
/// would otherwise be scrambled in silence.
std::string letters_to_scramble(const Request& request) {
  if (request.operands.empty()) {
    fail(ErrorCode::usage, "give the letters, as in: sutomgrep anagram dormitory --dict en");
  }
  for (const std::string& operand : request.operands) {
    if (!looks_like_a_file(operand, request.operands.size() == 1)) continue;
    fail(ErrorCode::usage,
         "{text} looks like a file: give a word list with --dict, or type only the letters to use",
         fact<"text">(quote(operand)));
  }
  std::string letters = fmt::format("{}", fmt::join(request.operands, " "));
  if (has_blank(letters, request.game.alphabet)) {
    fail(ErrorCode::usage,
         "{text} has a blank, and an anagram takes only letters: for the words of a rack, use "
         "sutomgrep --rack, with a ? for each blank",
         fact<"text">(quote(letters)));
  }
  return letters;
}

/// Any letters have anagrams in French, so the results alone do not show that the list is wrong.
void note_default_list(const Request& request, const ListSource& list) {
  const auto* language = std::get_if<Language>(&list.from);
  if (language == nullptr || *language != Language::french || request.names_game ||
      request.lists.names_dictionary || request.lists.lacks_list || request.switches.quiet ||
      message_language() == "fr" || !user_reads_errors()) {
    return;
  }
  tell(say("no list is named, so the words are French; for English words, add --dict en"));
}

class AnagramRun {
 public:
  AnagramRun(const Request& request, Output& out)
      : request_(request),
        wants_(request.switches),
        out_(out),
        prints_sets_(!wants_.count && !wants_.quiet),
        on_terminal_(out.is_terminal()),
        progress_(out) {}

  std::uint64_t run() {
    const std::string letters = letters_to_scramble(request_);
    AnagramOptions options = request_.anagrams;
    options.clues = request_.clues;
    options.list = request_.lists.options;
    if (request_.printing.order && prints_sets_) options.rank_by = Lexicon(request_.game.language);
    options.most = std::min(request_.printing.max_count, wants_.quiet ? 1 : UINT64_MAX);
    options.threads = request_.threads;
    options.on_progress = [this](std::size_t done, std::size_t steps) {
      progress_.report(done, steps);
    };

    const ListSource list = list_to_search(request_);
    refuse_if_output(list);
    note_default_list(request_, list);
    const AnagramSink sink = [this](std::span<const Entry* const> words) {
      progress_.count_result();
      if (prints_sets_) print(words);
      return true;
    };
    return find_anagrams(letters, list, sink, options);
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

  const Request& request_;
  const Switches& wants_;
  Output& out_;
  bool prints_sets_;
  bool on_terminal_;
  std::string line_;
  SearchProgress progress_;
};

}  // namespace

int run_anagram(const Request& request, Output& out) {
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
