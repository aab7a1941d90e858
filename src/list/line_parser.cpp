#include "list/line_parser.hpp"

#include <algorithm>

#include "list/columns/header.hpp"
#include "list/columns/names.hpp"
#include "text/folding.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {

bool LineParser::parse(std::string_view line) {
  if (syntax_.word_column.value_or(0) == 0 && fold_plain_into(line, word_, syntax_.alphabet)) {
    row_ = shown_ = entry_ = spelling_ = line;
    return true;
  }
  row_ = shown_ = composed(line, storage_);
  entry_ = spelling_ = entry_in(row_, syntax_);
  if (!syntax_.fold_entry(spelling_, word_) || is_a_header()) {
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

bool LineParser::is_a_header() const {
  // Nearly every row of a large table has a digit, which spares it the look at its names.
  return syntax_.kind == RowSyntax::Kind::cells && syntax_.may_have_headers &&
         spelling_.size() < row_.size() && std::ranges::none_of(row_, is_digit) &&
         is_usual_column_name(word_) && is_all_names(cells_of(row_, syntax_));
}

/// Other cells are worth showing, and quotes, markers, flags and comments are not.
bool LineParser::shows_its_row() const {
  if (syntax_.kind != RowSyntax::Kind::cells || spelling_.size() == row_.size()) return false;
  if (syntax_.has_columns || less_origin(row_, syntax_).size() < row_.size()) return true;
  const Cells cells = cells_of(row_, syntax_);
  return std::ranges::count_if(cells, has_content) > 1;
}

}  // namespace sutomgrep
