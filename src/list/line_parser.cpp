#include "list/line_parser.hpp"

#include "list/cells.hpp"
#include "text/alphabet.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {

bool LineParser::parse(std::string_view line) {
  shown_ = entry_ = spelling_ = composed(line, storage_);
  if (fold_into(spelling_, word_)) return true;

  std::string_view row = trim(shown_);
  row = row.substr(0, std::min(row.find(" #"), row.find("\t#")));
  const std::size_t end = std::min(first_cell_end(row), row.size());
  entry_ = spelling_ = unquote(row.substr(0, end));
  const bool first_cell_is_empty = has_columns_ && delimiter_ == '\t' && shown_.starts_with('\t');
  if (first_cell_is_empty || !fold_into(spelling_, word_)) {
    spelling_ = {};
    word_.clear();
    if (first_cell_is_empty) entry_ = {};
    return false;
  }
  const bool has_columns =
      has_columns_ || row.find_first_not_of("\t;,| \"", end) != std::string_view::npos;
  if (hunspell_ || !has_columns) shown_ = spelling_;
  return true;
}

void LineParser::pass_over(std::string_view line) {
  shown_ = composed(line, storage_);
  entry_ = spelling_ = {};
  word_.clear();
}

std::size_t LineParser::first_cell_end(std::string_view row) const {
  if (hunspell_) return std::min(row.find_first_of("/\t"), row.find(" po:"));
  if (delimiter_ != '\0' && delimiter_ != ' ') {
    const std::size_t end = find_delimiter(row, {&delimiter_, 1});
    if (end != std::string_view::npos) return end;
  }
  // A list may turn into a table below the lines that its layout was judged from.
  if (is_word_and_counts(row)) return row.find(' ');
  const std::size_t end = find_delimiter(row, "\t;,|");
  const bool is_phrase = end != std::string_view::npos && row.substr(end).starts_with(", ") &&
                         !parse_number(trim(row.substr(end + 1)));
  return is_phrase ? std::string_view::npos : end;
}

}  // namespace sutomgrep
