#include "list/format.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <filesystem>

#include "list/bytes/decoding.hpp"
#include "list/columns/names.hpp"
#include "list/documents/lists.hpp"
#include "list/rows/split.hpp"
#include "text/fail.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::optional<ListFormat> format_by_extension(const ListSource& source) {
  constexpr std::pair<std::string_view, ListFormat> known[] = {
      {" .csv .tsv .tab ", ListFormat::table},
      {" .dic ", ListFormat::hunspell},
      {" .json .jsonl .ndjson ", ListFormat::json},
      {" .c .cc .cpp .cjs .cs .dart .ex .go .h .hpp .hs .java .jl .js .jsx .kt .lua .mjs .php .pl"
       " .py .r .rb .rs .scala .swift .ts .tsx ",
       ListFormat::code}};
  const std::string extension = std::filesystem::path(source.name).extension().string();
  for (const auto& [extensions, format] : known) {
    if (extensions.find(' ' + lower_cased(extension) + ' ') != extensions.npos) return format;
  }
  return std::nullopt;
}

/// A first word that may be a title ("Animals", "A", or one in another script) or a header ("word")
/// waits for more rows.
bool opens_with_bare_word(Head& head, Alphabet alphabet) {
  const auto word_in = [&](std::size_t row) { return unquote(less_comment(head.rows()[row])); };
  if (!head.read(1)) return true;
  if (head.is_cut() || !is_entry(word_in(0)) || names_the_words(word_in(0))) return false;
  if (has_foreign_letter(word_in(0), alphabet)) return false;
  const bool is_initial = word_in(0).size() == 1 && is_ascii_capital(word_in(0)[0]);
  return !(is_initial || is_capitalised(word_in(0))) || !head.read(2) || is_entry(word_in(1));
}

/// Whether a line opens a list of strings as JSON does, or assigns one as source code does.
bool looks_like_document(std::string_view head) {
  if (head.find_first_of("[{(`=") == nowhere) return false;
  // What may stand before a list: `const words: Set<string> =`, and then `new Set(`.
  static const std::string start = R"((?:^|[\r\n])[ \t]*)";
  static const std::string names = R"((?:[\w$.:<>&*'!+\[\] ]|, )*)";
  static const std::string first_item = R"((?:\s|[\[{(]|(?:#|//).*)*(?:\w?["'`]|[\w$]+\s*(?::|=)))";
  static const RE2 opening(
      start + R"((?:[\[{][\s\[{\d,]*["'])" +  // ["crane"
          "|" + names + "(?:=|<-|return|default)" + names + R"([\[{(])" +
          first_item +                                                          // w = ["crane"
          "|" + names + R"(\w\{\s*")" +                                         // w{"crane"
          "|" + names + R"(=\s*(?:"""|\x27{3}|`|"[^"]*"\s*\.|'[^']*'\s*\.)))",  // w = "a b".split()
      RE2::Latin1);
  return RE2::PartialMatch({head.data(), head.size()}, opening);
}

bool is_count(std::string_view row) { return std::ranges::all_of(trim(row), is_ascii_digit); }

bool has_flags_or_fields(std::string_view row) {
  return row.find_first_of("/:") != nowhere && stem_of(row) != trim(row);
}

/// Word's own .dic files are plain lists, and a table may open with a number.
bool looks_like_hunspell(const std::vector<std::string>& rows, bool has_extension) {
  if (rows.empty()) return false;
  if (!is_count(rows[0])) return has_extension && std::ranges::any_of(rows, has_flags_or_fields);
  const auto is_stem = [](std::string_view row) { return is_entry(stem_of(row), true); };
  return has_extension || std::ranges::any_of(rows, has_flags_or_fields) ||
         std::ranges::count_if(rows, is_stem) * 2 >= std::ssize(rows);
}

}  // namespace

Layout read_format(std::unique_ptr<ByteStream>& text, const ListSource& source, Affixes affixes,
                   const ListOptions& options, const ListNotes& notes) {
  using enum ListFormat;
  const std::optional<ListFormat> format =
      options.format ? options.format : format_by_extension(source);
  const auto layout_of = [&](RowSyntax::Kind kind) {
    if (kind == RowSyntax::Kind::split) text = split_words(std::move(text));
    return Layout{
        .rows = {.kind = kind, .has_phrases = options.phrases, .alphabet = options.alphabet}};
  };
  Head head(*text);
  if (format == lines && !options.split) {
    Layout layout = layout_of(RowSyntax::Kind::lines);
    if (options.has_header == true && head.read(1)) layout.heading_bytes = head.end_of(0);
    return layout;
  }
  const bool asks_for_columns = options.has_header == true || !options.word_column.empty();
  if (!format && !asks_for_columns && opens_with_bare_word(head, options.alphabet)) {
    if (options.split) return layout_of(RowSyntax::Kind::split);
    // With no weights to find, a plain list is answered line by line.
    if (options.ignore_weights) return layout_of(RowSyntax::Kind::cells);
    head.read();
    return table_layout(head, ListShape::plain, options, notes);
  }

  head.read();
  refuse_binary(head.text(), notes.name());
  if (format ? format == json || format == code : looks_like_document(head.text())) {
    if (std::optional<Layout> layout = read_document(text, options, notes)) return *layout;
    if (options.format) {
      fail(ErrorCode::no_words, "{list} has no list of quoted words", fact<"list">(notes.name()));
    }
  }
  if (options.split) return layout_of(RowSyntax::Kind::split);
  const std::vector<std::string>& rows = head.rows();
  if (options.format ? format == hunspell
                     : format != table && looks_like_hunspell(rows, format == hunspell)) {
    if (std::ranges::any_of(rows, has_flags_or_fields)) {
      notes.tell(NoteCode::other,
                 "a hunspell dictionary holds stems only: no plurals or verb forms");
    }
    Layout layout = layout_of(RowSyntax::Kind::hunspell);
    layout.rows.affixes = std::move(affixes);
    if (!rows.empty() && is_count(rows[0])) layout.heading_bytes = head.end_of(0);
    return layout;
  }
  const bool is_table = format == table || !options.word_column.empty();
  const Layout layout =
      table_layout(head, is_table ? ListShape::table : ListShape::unknown, options, notes);
  return layout.rows.kind == RowSyntax::Kind::split ? layout_of(RowSyntax::Kind::split) : layout;
}

}  // namespace sutomgrep
