#include "list/columns/weight_column.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "list/columns/columns.hpp"
#include "list/columns/names.hpp"
#include "list/rows/cells.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

/// One column of the sample.
struct Column {
  std::string name;
  Cells values;
  bool says_missing = false;  // Some cell is NA or the like, and not just empty.

  [[nodiscard]] bool is_numeric() const {
    const auto numbers =
        std::ranges::count_if(values, [](auto cell) { return parse_number(cell).has_value(); });
    return numbers * 2 > std::ssize(values);
  }

  /// Whether each value is one more than the last, or each one less.
  [[nodiscard]] bool goes_by(double step) const {
    const auto is_a_leap = [&](std::string_view one, std::string_view next) {
      return parse_number(next).value_or(NAN) - parse_number(one).value_or(NAN) != step;
    };
    return values.size() > 1 && std::ranges::adjacent_find(values, is_a_leap) == values.end();
  }
};

std::vector<Column> sampled_columns(const Layout& layout) {
  std::vector<Column> columns;
  columns.reserve(layout.header.size());
  for (const std::string& name : layout.header) columns.push_back({name});
  for (const std::string& row : layout.sample) {
    const Cells cells = cells_of(row, layout.rows);
    if (cells.size() < 2) continue;
    columns.resize(std::max(columns.size(), cells.size()));
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (!is_missing(cells[at])) columns[at].values.push_back(cells[at]);
      columns[at].says_missing =
          columns[at].says_missing || (is_missing(cells[at]) && !cells[at].empty());
    }
  }
  return columns;
}

/// A few small counts may run 1, 2, 3 by chance, so it takes a place, a name or a long run as well.
bool is_a_numbering(const Column& column, bool is_before_the_word) {
  constexpr std::size_t long_run = 10;
  if (names_weights(column.name)) return false;
  if (may_name_a_numbering(column.name)) return column.goes_by(1) || column.goes_by(-1);
  return column.goes_by(1) && (is_before_the_word || column.values.size() >= long_run);
}

}  // namespace

std::optional<WeightColumn> WeightColumn::find(const ListReader& list, const std::string& asked) {
  const Layout& layout = list.layout();
  const ListNotes& notes = list.notes();
  const std::vector<Column> columns = sampled_columns(layout);
  if (columns.size() < 2) {
    if (!asked.empty()) {
      notes.tell(NoteCode::other, "it has no columns, so none holds the weights");
    }
    return std::nullopt;
  }
  if (!asked.empty()) {
    return WeightColumn(list, column_asked_for(asked, layout, columns.size(), list.name()));
  }

  const std::size_t word_column = layout.rows.word_column.value_or(static_cast<std::size_t>(
      std::ranges::find_if_not(columns, &Column::is_numeric) - columns.begin()));
  std::vector<std::size_t> named;
  std::vector<std::size_t> numeric;
  std::vector<std::size_t> still_missing;  // Their first value is below the sample.
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const Column& column = columns[at];
    if (at == word_column || names_another_number(column.name)) continue;
    if (is_a_numbering(column, at < word_column)) {
      if (at < word_column || !column.name.empty()) continue;
      notes.tell(NoteCode::read_as_numbering, "column {column} is read as a numbering",
                 fact<"column">(at + 1));
    } else if (column.is_numeric() || (column.values.empty() && names_weights(column.name))) {
      (names_weights(column.name) ? named : numeric).push_back(at);
    } else if (column.values.empty() && column.says_missing &&
               layout.sample.size() > head_rows / 2) {
      still_missing.push_back(at);
    }
  }
  // A number that never changes, such as a length, gives way to one that does.
  const auto is_constant = [&](std::size_t at) {
    const Cells& values = columns[at].values;
    return values.size() > 1 && std::ranges::count(values, values[0]) == std::ssize(values);
  };
  if (!std::ranges::all_of(numeric, is_constant)) std::erase_if(numeric, is_constant);
  const std::vector<std::size_t>& plausible = named.empty() ? numeric : named;
  if (plausible.size() > 1) {
    fail(ErrorCode::ambiguous_weights, "{list}: columns {columns} could each be the weights",
         fact<"list">(list.name()), fact<"columns">(describe_columns(layout, plausible)));
  }
  if (!plausible.empty()) return WeightColumn(list, plausible[0]);
  if (still_missing.size() != 1) return std::nullopt;
  WeightColumn guessed(list, still_missing[0]);
  guessed.may_hold_text_ = true;
  return guessed;
}

WeightColumn::WeightColumn(const ListReader& list, std::size_t column)
    : list_name_(list.name()), syntax_(list.layout().rows), column_(column) {
  const Cells values = sampled_columns(list.layout())[column].values;
  for (const std::string_view value : values) {
    if (const std::optional<char> sign = decimal_sign(value)) {
      decimal_sign_ = *sign;
      return;
    }
  }
  const auto unclear = std::ranges::find_if(values, [](auto v) { return v.find(',') != v.npos; });
  if (unclear != values.end()) {
    decimal_sign_ = ',';
    list.notes().tell(
        NoteCode::other,
        "{number} is read with a decimal comma; if the comma groups thousands, remove it",
        fact<"number">(quote(*unclear)));
  }
}

double WeightColumn::read(std::string_view row) const {
  const Cells cells = cells_of(row, syntax_);
  if (cells.size() < 2 || column_ >= cells.size() || is_missing(cells[column_])) return 0;
  const std::optional<double> weight = parse_number(cells[column_], decimal_sign_);
  if (!weight && may_hold_text_) return 0;
  constexpr double heaviest = 1e100;  // Sums of weights stay finite.
  if (!weight || *weight < 0 || *weight > heaviest) {
    fail(ErrorCode::bad_weight,
         "{list}: {cell} in the row {row} is not a weight, which is a number from 0 up",
         fact<"list">(list_name_), fact<"cell">(quote(cells[column_])), fact<"row">(quote(row)));
  }
  return *weight;
}

}  // namespace sutomgrep
