#include "list/weight_column.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "list/cells.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

using Column = std::vector<std::string_view>;

/// The values in the sample, column by column.
std::vector<Column> sampled_columns(const Layout& layout) {
  std::vector<Column> columns(layout.header.size());
  if (layout.delimiter == '\0') return columns;
  for (const std::string& row : layout.sample) {
    // Between spaces, a phrase would shift its count into a later column.
    if (layout.delimiter == ' ' && !is_word_and_counts(row)) continue;
    const std::vector<std::string_view> cells = split_cells(row, layout.delimiter);
    columns.resize(std::max(columns.size(), cells.size()));
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (!is_missing(cells[at])) columns[at].push_back(cells[at]);
    }
  }
  return columns;
}

bool is_numeric(const Column& column) {
  const auto numbers = std::ranges::count_if(column, [](auto c) { return bool(parse_number(c)); });
  return numbers * 2 > std::ssize(column);
}

std::string column_name(const Layout& layout, std::size_t column) {
  return column < layout.header.size() ? layout.header[column] : std::string();
}

bool mentions(const std::string& key, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return key.find(part) != key.npos; });
}

Message describe_columns(const Layout& layout, const std::vector<std::size_t>& columns) {
  std::vector<std::string> names;
  for (const std::size_t column : columns) {
    const std::string name = column_name(layout, column);
    names.push_back(std::to_string(column + 1) +
                    (name.empty() ? "" : " (" + quote(name).text() + ")"));
  }
  return listed(names);
}

}  // namespace

std::optional<WeightColumn> WeightColumn::find(const ListReader& list, const std::string& asked) {
  const Layout& layout = list.layout();
  const std::vector<Column> columns = sampled_columns(layout);
  std::vector<std::size_t> all;
  std::vector<std::size_t> named;
  std::vector<std::size_t> numeric;
  for (std::size_t column = 1; column < columns.size(); ++column) {
    const std::string name = column_name(layout, column);
    const std::string key = column_key(name);
    const bool same_name = name == asked || (!key.empty() && key == column_key(asked) &&
                                             std::ranges::count(layout.header, asked) == 0);
    if (!asked.empty() && (same_name || asked == std::to_string(column + 1))) {
      return WeightColumn(list, column);
    }
    all.push_back(column);
    // A rank or a length is a number too, but says nothing of how common a word is.
    if (!is_numeric(columns[column]) || key == "ID" ||
        mentions(key, {"RANK", "RANG", "INDEX", "LENGTH", "LONGUEUR", "LETTER", "LETTRE"})) {
      continue;
    }
    numeric.push_back(column);
    if (mentions(key, {"FREQ", "COUNT", "WEIGHT", "POIDS", "OCCUR", "PROB"})) {
      named.push_back(column);
    }
  }
  if (!asked.empty() && !all.empty()) {
    fail(ErrorCode::unknown_column, "{list} has no column {column}: choose among {columns}",
         list.name(), quote(asked), describe_columns(layout, all));
  }
  const std::vector<std::size_t>& plausible = named.empty() ? numeric : named;
  if (plausible.size() > 1) {
    fail(ErrorCode::ambiguous_weights, "{list}: columns {columns} could each be the weights",
         list.name(), describe_columns(layout, plausible));
  }
  if (!plausible.empty()) return WeightColumn(list, plausible[0]);
  if (!asked.empty()) list.note("it has no columns, so --weight-column does not apply");
  return std::nullopt;
}

WeightColumn::WeightColumn(const ListReader& list, std::size_t column)
    : list_name_(list.name()), delimiter_(list.layout().delimiter), column_(column) {
  const Column values = sampled_columns(list.layout())[column];
  for (const std::string_view value : values) {
    if (const std::optional<char> sign = decimal_sign(value)) {
      decimal_sign_ = *sign;
      return;
    }
  }
  const auto unclear = std::ranges::find_if(values, [](auto v) { return v.find(',') != v.npos; });
  if (unclear != values.end()) {
    decimal_sign_ = ',';
    list.note(
        fmt::format("{} is read with a decimal comma; if the comma groups thousands, remove it",
                    quote(*unclear)));
  }
}

double WeightColumn::read(std::string_view row) const {
  const std::vector<std::string_view> cells = split_cells(row, delimiter_);
  if (column_ >= cells.size() || is_missing(cells[column_])) return 0;
  const std::optional<double> weight = parse_number(cells[column_], decimal_sign_);
  constexpr double heaviest = 1e100;  // Sums of weights stay finite.
  if (!weight || *weight < 0 || *weight > heaviest) {
    fail(ErrorCode::bad_weight,
         "{list}: {cell} in the row {row} is not a weight, which is a number from 0 up", list_name_,
         quote(cells[column_]), quote(row));
  }
  return *weight;
}

}  // namespace sutomgrep
