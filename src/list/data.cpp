#include "list/data.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <span>

#include "list/column_names.hpp"
#include "list/columns.hpp"
#include "list/data_json.hpp"
#include "list/data_source.hpp"
#include "list/data_tables.hpp"
#include "list/sample.hpp"
#include "list/source_lexer.hpp"
#include "list/split.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

/// A table, and roughly how many different words it has.
struct Contender {
  const DataTable* table;
  std::size_t words;
  bool is_named;  // As a list of words is, or by a field such as "word".
};

std::vector<Cells> first_rows(const DataTree& tree, const DataTable& table, std::size_t most) {
  std::vector<Cells> rows;
  for (const DataTree::Id row : std::span(table.rows).first(std::min(table.rows.size(), most))) {
    rows.push_back(table.cells(tree, row));
  }
  return rows;
}

std::vector<Contender> contenders_among(const DataTree& tree, const std::vector<DataTable>& tables,
                                        Alphabet alphabet) {
  std::vector<Contender> contenders;
  for (const DataTable& table : tables) {
    const std::vector<Cells> rows = first_rows(tree, table, 10 * sample_lines);
    const std::vector<std::size_t> words = different_words(rows, alphabet);
    // Names such as __all__ are Python's own.
    if (words.empty() || std::ranges::max(words) == 0 || table.name.starts_with("__")) continue;
    contenders.push_back(
        {&table, std::ranges::max(words) * table.rows.size() / rows.size(),
         names_a_word_list(table.name) || std::ranges::any_of(table.header, may_name_the_words)});
  }
  std::ranges::stable_sort(contenders, std::greater(), &Contender::words);
  return contenders;
}

Message names_of(std::span<const Contender> contenders) {
  constexpr std::size_t most_shown = 4;
  std::vector<Message> names;
  for (const Contender& one : contenders.first(std::min(contenders.size(), most_shown))) {
    names.push_back(one.table->name.empty() ? phrase("a list with no name")
                                            : quote(one.table->name));
  }
  if (contenders.size() > most_shown) {
    names.push_back(counted(contenders.size() - most_shown, Noun::other));
  }
  return listed(std::move(names));
}

/// Puts the tables to read first, and returns how many they are. Answers and guesses are often two
/// lists of one file, so all those that are like the main one are read. A list with under a tenth
/// of the main one's words, or with no name of a word list where the main one has, is part of the
/// code.
std::size_t choose_tables(std::vector<Contender>& all, std::vector<Message>& notes) {
  const auto is_named_and_large = [&](const Contender& one) {
    return one.is_named && one.words * 10 >= all[0].words;
  };
  const auto named = std::ranges::find_if(all, is_named_and_large);
  Contender main = named != all.end() ? *named : all[0];
  // Keys are the words if they outnumber those of their values.
  const auto is_keys = [](const Contender& one) {
    return one.table->shape == DataTable::Shape::keys;
  };
  if (const auto keys = std::ranges::find_if(all, is_keys);
      keys != all.end() && named == all.end()) {
    std::size_t others = 0;
    for (const Contender& one : all) others += is_keys(one) ? 0 : one.words;
    main = keys->words >= others ? *keys : *std::ranges::find_if_not(all, is_keys);
  }
  const auto left_out = std::stable_partition(all.begin(), all.end(), [&](const Contender& one) {
    return one.table->shape == main.table->shape && one.table->header == main.table->header &&
           (main.is_named ? one.is_named : one.words * 10 >= main.words);
  });
  const std::span<const Contender> taken(all.begin(), left_out);
  if (left_out != all.end()) {
    notes.push_back(phrase(
        "the words are read from {lists}, not from {others}; --word-column names the list to read",
        names_of(taken), names_of({left_out, all.end()})));
  } else if (taken.size() > 1) {
    notes.push_back(phrase("{lists} are read as one list; --word-column names one to read alone",
                           names_of(taken)));
  }
  return taken.size();
}

/// A set is often written as an object whose values are all 1, which are no weights.
bool is_a_set(const DataTree& tree, const DataTable& table, Alphabet alphabet) {
  return table.shape == DataTable::Shape::map && table.rows.size() > 1 &&
         alphabet.fold(tree.key(table.rows.back())) &&
         std::ranges::all_of(table.rows, [&](DataTree::Id row) {
           return tree.text(row) == tree.text(table.rows[0]);
         });
}

/// Several tables of one shape, in the order of the file.
DataTable merged_tables(const DataTree& tree, std::span<const Contender> taken, Alphabet alphabet) {
  DataTable all{"", taken[0].table->shape, {}, taken[0].table->header};
  for (const Contender& one : taken) {
    if (one.table->is_cut_short) {
      fail(ErrorCode::bad_list, "{list} ends before its list does: the file is cut short",
           tree.name());
    }
    all.rows.insert(all.rows.end(), one.table->rows.begin(), one.table->rows.end());
  }
  std::ranges::sort(all.rows);
  if (is_a_set(tree, all, alphabet)) all.shape = DataTable::Shape::keys;
  return all;
}

void write_rows(const DataTree& tree, const DataTable& table, DataRows& data) {
  std::uint32_t line = 1;
  for (const DataTree::Id row : table.rows) {
    for (; line < tree.line(row); ++line) data.text += '\n';
    const std::size_t start = data.text.size();
    const Cells cells = table.cells(tree, row);
    for (const std::string_view& cell : cells) {
      if (&cell != cells.data()) data.text += '\t';
      // A cell must not end itself, its row or its line. Around a word, these are only spaces.
      for (const char c : cell) data.text += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    if (data.layout.sample.size() < sample_lines) {
      data.layout.sample.push_back(data.text.substr(start));
    }
    data.text += word_separator;
  }
}

/// A bracket and then a string, a key or the end of an empty list.
bool opens_with_literal(std::string_view head) {
  using enum SourceToken::Kind;
  SourceLexer lexer(head);
  SourceToken token = lexer.next();
  if (!token.is_sign_among("[{(")) return false;
  const bool is_round = token.is_sign_among("(");
  while (token.is_sign_among("[{(")) token = lexer.next();
  // A slow pipe may have sent no more than the bracket.
  return token.kind == text || token.kind == end ||
         (!is_round && (token.is_sign_among("]}") ||
                        lexer.next().is_sign_among(token.kind == name ? ":" : ":,")));
}

}  // namespace

DataSign sign_of_data(std::string_view head) {
  if (opens_with_literal(head)) return DataSign::opening;
  if (head.find_first_of("=[{(") == head.npos) return DataSign::none;
  // An assignment, export or return; any calls that wrap the list; and its bracket. Or a string
  // that is long or is split.
  static const RE2 assignment(
      R"((=>?|\breturn|\bdefault)[\s\\]*(new\s+|<[\w\[\]<>]+>\s*)?([\w.<>]+\(\s*)*[\[{(]|=\s*(dict\(|"{3}|'{3}|`)|["'`]\s*\.(split|trim|strip))",
      RE2::Latin1);
  return RE2::PartialMatch({head.data(), head.size()}, assignment) ? DataSign::inside
                                                                   : DataSign::none;
}

std::optional<DataRows> read_data(std::string_view text, const ListOptions& options,
                                  const std::string& name) {
  std::optional<DataTree> tree = parse_json(text, name);
  if (!tree) tree = parse_source(text, name);
  const std::vector<DataTable> tables = tables_in(*tree, options.alphabet);
  std::vector<Contender> contenders = contenders_among(*tree, tables, options.alphabet);
  if (contenders.empty()) return std::nullopt;

  DataRows data{
      .layout = {
          .rows = {.format = ListFormat::data, .delimiter = '\t', .alphabet = options.alphabet}}};
  // --word-column names a list, or else a field of its records.
  std::string column = options.word_column;
  const auto is_other_list = [&](const Contender& one) {
    return !is_same_name(column, one.table->name);
  };
  if (!column.empty() && !std::ranges::all_of(contenders, is_other_list)) {
    std::erase_if(contenders, is_other_list);
    column.clear();
  } else if (!column_key(column).empty() && contenders.size() > 1 &&
             contenders[0].table->header.empty()) {
    fail(ErrorCode::unknown_column, "{list} has no list {name}: choose among {lists}", name,
         quote(column), names_of(contenders));
  }
  contenders.resize(choose_tables(contenders, data.layout.notes));
  for (const Contender& one : contenders) data.words += one.words;

  DataTable table = merged_tables(*tree, contenders, options.alphabet);
  data.layout.header = table.header;
  std::vector<Cells> rows = first_rows(*tree, table, sample_lines);
  const Header header =
      table.shape == DataTable::Shape::tuples ? find_header(rows, options.alphabet) : Header();
  if (header.rows == 1 && options.has_header.value_or(header.is_certain)) {
    data.layout.header.assign(rows[0].begin(), rows[0].end());
    rows.erase(rows.begin());
    table.rows.erase(table.rows.begin());
  }
  choose_word_column(data.layout, rows, column, name);
  write_rows(*tree, table, data);
  return data;
}

}  // namespace sutomgrep
