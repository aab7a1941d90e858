#include "list/line_parser.hpp"

#include <algorithm>

#include "list/cells.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {

bool LineParser::parse(std::string_view line) {
  row_ = shown_ = entry_ = spelling_ = composed(line, storage_);
  if (syntax_.word_column == 0 && fold_into(spelling_, word_, syntax_.alphabet)) {
    return true;
  }

  entry_ = spelling_ = entry_in(row_, syntax_);
  if (!fold_into(spelling_, word_, syntax_.alphabet)) {
    spelling_ = {};
    word_.clear();
    return false;
  }
  if (!shows_its_row()) shown_ = spelling_;
  return true;
}

void LineParser::pass_over(std::string_view line) {
  row_ = shown_ = composed(line, storage_);
  entry_ = spelling_ = {};
  word_.clear();
}

/// Other cells are worth showing, and quotes, flags and comments are not.
bool LineParser::shows_its_row() const {
  if (syntax_.format == ListFormat::hunspell || syntax_.format == ListFormat::data) return false;
  if (syntax_.has_columns) return true;
  std::string_view rest =
      row_.substr(static_cast<std::size_t>(entry_.data() - row_.data()) + entry_.size());
  rest = rest.substr(0, rest.find('#'));
  const std::size_t gap = rest.find_first_of("\t;,| ");
  return gap != rest.npos &&
         !unquote(rest.substr(std::min(rest.find_first_not_of("\t;,| \"»", gap), rest.size())))
              .empty();
}

}  // namespace sutomgrep
