#include "list/columns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <set>

#include "list/cells.hpp"
#include "list/column_names.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

/// What no column is called: a number, a date, or a yes or no.
bool is_a_value(std::string_view cell) { return is_number_or_date(cell) || is_yes_or_no(cell); }

bool holds_values(std::span<const Cells> rows, std::size_t column) {
  std::size_t filled = 0;
  std::size_t values = 0;
  for (const Cells& row : rows) {
    if (column >= row.size() || is_missing(row[column])) continue;
    ++filled;
    values += is_a_value(row[column]) ? 1 : 0;
  }
  return values * 2 > filled;
}

/// Nothing for a row that is no header, as one with a value never is. A header is certain when it
/// has the usual names, or when "Word" has the only capital of its column. It is only likely when
/// it has other text above a column of values.
std::optional<bool> is_certain_header(const Cells& row, std::span<const Cells> below) {
  const auto is_unnamed_value = [](std::string_view cell) {
    return is_a_value(cell) && !is_usual_column_name(cell);
  };
  if (row.size() < 2 || std::ranges::any_of(row, is_unnamed_value)) return std::nullopt;
  const bool names_words = std::ranges::any_of(row, may_name_the_words);
  bool is_above_values = false;
  bool recurs = false;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const std::string_view cell = row[column];
    if (is_missing(cell) || (is_yes_or_no(cell) && below.empty())) continue;
    const auto has_it = [&](const Cells& other) {
      return column < other.size() && other[column] == cell && other != row;
    };
    const auto has_capital = [&](const Cells& other) {
      return column < other.size() && starts_with_capital(other[column]);
    };
    if (names_the_words(cell) && has_capital(row) && below.size() > 1 &&
        std::ranges::none_of(below, has_capital)) {
      return true;
    }
    const bool is_repeated = std::ranges::any_of(below, has_it);
    recurs = recurs || (is_repeated && !may_name_the_words(cell));
    if (is_repeated || !holds_values(below, column)) continue;
    if (names_words || is_usual_column_name(cell) || names_weights(cell)) return true;
    is_above_values = true;
  }
  if (recurs) return std::nullopt;
  const auto is_name = [](std::string_view cell) {
    return cell.empty() || is_usual_column_name(cell) || names_weights(cell);
  };
  const auto is_one_token = [](std::string_view cell) {
    return cell.empty() || (!is_missing(cell) && cell.find(' ') == cell.npos) ||
           is_usual_column_name(cell);
  };
  if (names_words && std::ranges::all_of(row, is_name) && std::ranges::all_of(row, is_one_token)) {
    return true;
  }
  if (is_above_values || (names_words && std::ranges::all_of(row, is_one_token))) return false;
  return std::nullopt;
}

/// A title is narrower than the table, or lacks a value where the rows below have one.
bool may_be_a_title(const Cells& row, const Cells& header, std::span<const Cells> below,
                    Alphabet alphabet) {
  if (row.size() != header.size()) return true;
  for (std::size_t column = 0; column < row.size(); ++column) {
    const auto has_number = [&](const Cells& other) {
      return column < other.size() && parse_number(other[column]);
    };
    const bool is_numeric = std::ranges::count_if(below, has_number) * 2 > std::ssize(below);
    if (is_numeric && !is_missing(row[column]) && !has_number(row)) return true;
  }
  return std::ranges::any_of(row, [](std::string_view cell) { return cell.ends_with(':'); }) ||
         std::ranges::none_of(
             row, [&](std::string_view cell) { return alphabet.fold(cell).has_value(); });
}

/// The columns that might hold the words, the likeliest first.
std::vector<std::size_t> plausible_columns(const Layout& layout,
                                           const std::vector<std::size_t>& words) {
  const std::size_t most = words.empty() ? 0 : std::ranges::max(words);
  const auto columns_where = [&](auto holds) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < std::max(words.size(), layout.header.size()); ++column) {
      if (holds(column < layout.header.size() ? layout.header[column] : "",
                column < words.size() ? words[column] : 0, column)) {
        columns.push_back(column);
      }
    }
    return columns;
  };
  // A sorted list may open with a hundred entries that are not words, so a name goes before a
  // count.
  std::vector<std::size_t> named =
      columns_where([&](std::string_view name, std::size_t count, std::size_t column) {
        return (column == 0 ? may_name_the_words(name) : names_the_words(name)) &&
               (count > 0 || most < 10);
      });
  if (named.empty()) {
    named = columns_where([](std::string_view name, std::size_t count, auto) {
      return may_name_the_words(name) && count > 0;
    });
  }
  // Parts of speech and the like are words too, but few different ones.
  return named.empty() ? columns_where([&](std::string_view, std::size_t count, auto) {
    return count > 0 && count * 2 >= most;
  })
                       : named;
}

}  // namespace

std::vector<std::size_t> different_words(std::span<const Cells> rows, Alphabet alphabet) {
  std::vector<std::set<Word>> words;
  for (const Cells& row : rows) {
    words.resize(std::max(words.size(), std::min(row.size(), max_columns)));
    for (std::size_t column = 0; column < std::min(row.size(), max_columns); ++column) {
      if (const std::optional<Word> word = alphabet.fold(row[column])) words[column].insert(*word);
    }
  }
  std::vector<std::size_t> counts;
  counts.reserve(words.size());
  for (const std::set<Word>& column : words) {
    const auto is_filler = [](const Word& word) { return is_yes_or_no(word) || word == "NA"; };
    counts.push_back(std::ranges::all_of(column, is_filler) ? 0 : column.size());
  }
  return counts;
}

Header find_header(std::span<const Cells> rows, Alphabet alphabet) {
  constexpr std::size_t longest_title = 10;
  Header likely;
  for (std::size_t at = 0; at < std::min(rows.size(), longest_title); ++at) {
    const std::span<const Cells> below = rows.subspan(at + 1);
    const std::optional<bool> is_certain = is_certain_header(rows[at], below);
    const auto is_title = [&](const Cells& row) {
      return is_certain == true ? may_be_a_title(row, rows[at], below, alphabet) : row.size() < 2;
    };
    if (!is_certain || !std::ranges::all_of(rows.first(at), is_title)) continue;
    if (*is_certain) return {at + 1, true};
    likely = {at + 1, false};
  }
  return likely;
}

bool ends_with_sum(std::span<const Cells> rows) {
  const Cells& last = rows.back();
  if (rows.size() < 3 || last.empty() || !names_a_sum(last[0])) return false;
  for (std::size_t column = 1; column < last.size(); ++column) {
    double sum = 0;
    for (const Cells& row : rows.first(rows.size() - 1)) {
      if (column < row.size()) sum += parse_number(row[column]).value_or(0);
    }
    constexpr double rounding = 1e-4;
    if (std::abs(parse_number(last[column]).value_or(NAN) - sum) <= rounding * sum) return true;
  }
  return false;
}

Message describe_columns(const Layout& layout, const std::vector<std::size_t>& columns) {
  constexpr std::size_t most_shown = 12;
  std::vector<Message> names;
  for (const std::size_t column : std::span(columns).first(std::min(columns.size(), most_shown))) {
    const bool is_named = column < layout.header.size() && !layout.header[column].empty();
    names.push_back(is_named
                        ? Message::joined({column + 1, " (", quote(layout.header[column]), ")"})
                        : Message(column + 1));
  }
  if (columns.size() > most_shown) {
    names.push_back(counted(columns.size() - most_shown, Noun::other));
  }
  return listed(std::move(names));
}

std::size_t column_asked_for(const std::string& asked, const Layout& layout, std::size_t width,
                             const std::string& list_name) {
  std::vector<std::size_t> all(std::max(width, layout.header.size()));
  std::iota(all.begin(), all.end(), 0);
  auto named = std::ranges::find(layout.header, asked);
  for (const std::size_t column : all) {
    if (named == layout.header.end() && asked == std::to_string(column + 1)) return column;
  }
  if (named == layout.header.end()) {
    named =
        std::ranges::find_if(layout.header, [&](auto& name) { return is_same_name(asked, name); });
  }
  if (named == layout.header.end()) {
    fail(ErrorCode::unknown_column, "{list} has no column {column}: choose among {columns}",
         list_name, quote(asked), describe_columns(layout, all));
  }
  return static_cast<std::size_t>(named - layout.header.begin());
}

void choose_word_column(Layout& layout, std::span<const Cells> rows, const std::string& asked,
                        const std::string& list_name) {
  const std::vector<std::size_t> words = different_words(rows, layout.rows.alphabet);
  if (!asked.empty()) {
    layout.rows.word_column = column_asked_for(asked, layout, words.size(), list_name);
    return;
  }
  const std::vector<std::size_t> plausible = plausible_columns(layout, words);
  if (plausible.empty()) return;
  layout.rows.word_column = plausible[0];
  // Beside a first column of words, a second is a rival only if it is nothing but words, all
  // different.
  std::vector<std::size_t> rivals(plausible.begin() + 1, plausible.end());
  std::erase_if(rivals, [&](std::size_t column) {
    return plausible[0] == 0 &&
           (column >= words.size() || words[column] < words[0] || rows.size() < 2);
  });
  if (rivals.empty()) return;
  layout.notes.push_back(
      phrase("the words are read from column {column}, not from {others}; --word-column chooses, "
             "and --split reads them all",
             describe_columns(layout, {plausible[0]}), describe_columns(layout, rivals)));
}

}  // namespace sutomgrep
