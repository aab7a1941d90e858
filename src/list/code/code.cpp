#include "list/code/code.hpp"

#include <algorithm>
#include <span>

#include "list/code/lexer.hpp"
#include "list/code/tables.hpp"
#include "list/columns/columns.hpp"
#include "list/columns/header.hpp"
#include "list/columns/names.hpp"
#include "list/rows/format.hpp"
#include "list/rows/split.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
#include "text/quote.hpp"

namespace sutomgrep {
namespace {

/// With this many strings, a call is a list like any other.
constexpr std::size_t fewest_of_a_call = 5;

/// A table, and roughly how many different words it has.
struct Contender {
  const TableInCode* table;
  std::size_t words;
  bool is_named;  // As a list of words is, or by a field such as "word".
};

std::vector<Cells> first_rows(const CodeTree& tree, const TableInCode& table, std::size_t most) {
  std::vector<Cells> rows;
  for (const CodeTree::Id row : std::span(table.rows).first(std::min(table.rows.size(), most))) {
    rows.push_back(table.cells(tree, row));
  }
  return rows;
}

std::vector<Contender> contenders_among(const CodeTree& tree,
                                        const std::vector<TableInCode>& tables,
                                        const RowSyntax& syntax) {
  std::vector<Contender> contenders;
  for (const TableInCode& table : tables) {
    const std::vector<Cells> rows = first_rows(tree, table, 10 * head_rows);
    const std::size_t words = most_different_words(rows, syntax);
    // Names such as __all__ are Python's own.
    if (words == 0 || table.name.starts_with("__")) continue;
    contenders.push_back(
        {&table, words * table.rows.size() / rows.size(),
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
std::size_t choose_tables(std::vector<Contender>& all, const ListNotes& notes) {
  // The few arguments of a call are a list only if they are named so, or if nothing else is one.
  const std::size_t most = all[0].words;
  const auto is_large = [&](const Contender& one) { return one.words * 10 >= most; };
  const auto is_sure = [&](const Contender& one) { return one.is_named || !one.table->is_a_call; };
  if (std::ranges::any_of(all, [&](auto& one) { return is_sure(one) && is_large(one); })) {
    std::erase_if(all, [&](auto& one) { return !is_sure(one) && one.words < fewest_of_a_call; });
  }
  const auto named =
      std::ranges::find_if(all, [&](auto& one) { return one.is_named && is_large(one); });
  Contender main = named != all.end() ? *named : all[0];
  // Keys are the words if they outnumber those of their values.
  const auto is_keys = [](const Contender& one) {
    return one.table->shape == TableInCode::Shape::keys;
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
    notes.tell(NoteCode::list_chosen, "the words are read from {lists}, not from {others}",
               fact<"lists">(names_of(taken)), fact<"others">(names_of({left_out, all.end()})));
  } else if (taken.size() > 1) {
    notes.tell(NoteCode::lists_joined, "{lists} are read as one list",
               fact<"lists">(names_of(taken)));
  }
  return taken.size();
}

/// A set is often written as an object whose values are all 1, which are no weights.
bool is_a_set(const CodeTree& tree, const TableInCode& table, Alphabet alphabet) {
  return table.shape == TableInCode::Shape::map && table.rows.size() > 1 &&
         alphabet.fold(tree.key(table.rows.back())) &&
         std::ranges::all_of(table.rows, [&](CodeTree::Id row) {
           return tree.text(row) == tree.text(table.rows[0]);
         });
}

/// Several tables of one shape, in the order of the file.
TableInCode merged_tables(const CodeTree& tree, std::span<const Contender> taken,
                          Alphabet alphabet) {
  TableInCode all{"", taken[0].table->shape, {}, taken[0].table->header};
  for (const Contender& one : taken) {
    if (one.table->is_cut_short) {
      fail(ErrorCode::bad_list, "{list} ends before its list does: the file is cut short",
           fact<"list">(tree.name()));
    }
    all.rows.insert(all.rows.end(), one.table->rows.begin(), one.table->rows.end());
  }
  std::ranges::sort(all.rows);
  if (is_a_set(tree, all, alphabet)) all.shape = TableInCode::Shape::keys;
  return all;
}

void write_rows(const CodeTree& tree, const TableInCode& table, CodeRows& data) {
  std::uint32_t line = 1;
  for (const CodeTree::Id row : table.rows) {
    for (; line < tree.line(row); ++line) data.text += '\n';
    const std::size_t start = data.text.size();
    const Cells cells = table.cells(tree, row);
    for (const std::string_view& cell : cells) {
      if (&cell != cells.data()) data.text += '\t';
      // A cell must not end itself, its row or its line. Around a word, these are only spaces.
      for (const char c : cell) data.text += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    if (data.layout.sample.size() < head_rows) {
      data.layout.sample.push_back(data.text.substr(start));
    }
    data.text += word_separator;
  }
}

/// Whether a token opens a line that is a row with a word.
bool opens_plain_row(const CodeToken& token, const CodeLexer& lexer) {
  if (!token.opens_line || token.kind == CodeToken::Kind::sign) return false;
  const std::string_view rest = lexer.from_last_token();
  return is_plain_row(rest.substr(0, rest.find_first_of("\r\n")));
}

/// Words on lines of their own, outside all brackets, are a list that is not being read.
void note_words_beside(std::string_view text, const ListNotes& notes) {
  CodeLexer lexer(text.substr(0, head_bytes));
  std::ptrdiff_t depth = 0;
  for (CodeToken token = lexer.next(); token.kind != CodeToken::Kind::end; token = lexer.next()) {
    depth += token.is_sign_among("([{") ? 1 : token.is_sign_among(")]}") ? -1 : 0;
    if (depth == 0 && token.text != "end" && opens_plain_row(token, lexer)) {
      return notes.tell(NoteCode::skipped_beside_code,
                        "it is read as source code, so lines such as {text} are skipped",
                        fact<"text">(quote(token.text)));
    }
  }
}

}  // namespace

Opening opening_of(std::string_view source) {
  using enum CodeToken::Kind;
  CodeLexer lexer(source);
  CodeToken before;
  for (CodeToken token = lexer.next(); token.kind != end; token = lexer.next()) {
    const bool opens_list =
        (token.kind == text && before.is_sign_among("[{(=")) ||
        (token.is_sign_among("[{(") && (before.is_sign_among("=") || before.text == "return")) ||
        (token.is_sign_among("[{") && before.kind == end) ||
        (token.is_sign_among("{") && before.kind == name) ||
        (token.text == "dict" && before.is_sign_among("=")) ||
        (token.is_sign_among(".") && before.kind == text);
    if (opens_list) return Opening::list_in_code;
    if (opens_plain_row(token, lexer)) return Opening::plain_row;
    before = std::move(token);
  }
  return Opening::neither;
}

std::optional<CodeRows> read_code(std::string_view text, const ListOptions& options,
                                  const ListNotes& notes) {
  const std::string& name = notes.name();
  const CodeTree tree = parse_code(text, name);
  const std::vector<TableInCode> tables = tables_in(tree, options.alphabet);
  const RowSyntax syntax{
      .kind = RowSyntax::Kind::code, .has_phrases = options.phrases, .alphabet = options.alphabet};
  std::vector<Contender> contenders = contenders_among(tree, tables, syntax);
  if (contenders.empty()) return std::nullopt;

  note_words_beside(text, notes);

  CodeRows data{.layout = {.rows = syntax}};
  // The column that is asked for is a list, or else a field of its records.
  std::string column = options.word_column;
  const auto is_other_list = [&](const Contender& one) {
    return !is_same_name(column, one.table->name);
  };
  if (!column.empty() && !std::ranges::all_of(contenders, is_other_list)) {
    std::erase_if(contenders, is_other_list);
    column.clear();
  } else if (!column_key(column).empty() && contenders.size() > 1 &&
             contenders[0].table->header.empty()) {
    fail(ErrorCode::unknown_column, "{list} has no list {name}: choose among {lists}",
         fact<"list">(name), fact<"name">(quote(column)), fact<"lists">(names_of(contenders)));
  }
  contenders.resize(choose_tables(contenders, notes));

  TableInCode table = merged_tables(tree, contenders, options.alphabet);
  data.layout.header = table.header;
  std::vector<Cells> rows = first_rows(tree, table, head_rows);
  const Header header =
      table.shape == TableInCode::Shape::tuples ? find_header(rows, options.alphabet) : Header();
  if (header.rows == 1 && options.has_header.value_or(header.is_certain)) {
    data.layout.header.assign(rows[0].begin(), rows[0].end());
    rows.erase(rows.begin());
    table.rows.erase(table.rows.begin());
  }
  choose_word_column(data.layout, rows, column, notes);
  write_rows(tree, table, data);
  return data;
}

}  // namespace sutomgrep
