#include "list/skipped_rows.hpp"

#include "text/fail.hpp"
#include "text/folding.hpp"
#include "text/prose.hpp"

namespace sutomgrep {
namespace {

NoteCode cause_of(RowKind kind, std::string_view row, Alphabet alphabet) {
  if (kind == RowKind::phrase) return NoteCode::skipped_phrase;
  if (kind == RowKind::swallowed) return NoteCode::skipped_in_quotes;
  if (is_garbled(row)) return NoteCode::doubtful_encoding;
  std::string_view rest = row;
  const std::string_view first = take_cell(rest, any_blank);
  return has_foreign_letter(first, alphabet) ? NoteCode::skipped_other_alphabet
                                             : NoteCode::skipped_several_words;
}

}  // namespace

bool is_garbled(std::string_view row) {
  for (char32_t before = 0; !row.empty();) {
    const char32_t c = take_character(row);
    if (c == U'\uFFFD' || ((before == U'Ã' || before == U'Å') && c >= 0x80)) return true;
    before = c;
  }
  return false;
}

void SkippedRows::add(RowKind kind, std::string_view row, Alphabet alphabet) {
  if (count_++ > 0) return;
  first_ = trim(row);
  cause_ = cause_of(kind, first_, alphabet);
}

void SkippedRows::add_long_line(std::string_view start) {
  if (count_++ > 0) return;
  first_ = start;
  cause_ = NoteCode::skipped_long_lines;
}

void SkippedRows::add_invalid_line(LineNumber line) {
  if (!first_invalid_) first_invalid_ = line;
}

void SkippedRows::add(const SkippedRows& later) {
  if (count_ == 0) {
    first_ = later.first_;
    cause_ = later.cause_;
  }
  count_ += later.count_;
  if (!first_invalid_) first_invalid_ = later.first_invalid_;
}

void SkippedRows::report(const ListNotes& notes) const {
  if (count_ == 1) {
    notes.tell(cause_, "{count} is skipped, as it is not one word: {text}",
               fact<"count">(counted(count_, Noun::row)), fact<"text">(quote(first_)));
  } else if (count_ > 1) {
    notes.tell(cause_, "{count} are skipped, as they are not one word; the first is {text}",
               fact<"count">(counted(count_, Noun::row)), fact<"text">(quote(first_)));
  }
  if (first_invalid_) {
    fail(ErrorCode::not_utf8, "{list}: line {line} is not UTF-8", fact<"list">(notes.name()),
         fact<"line">(first_invalid_->value()));
  }
}

}  // namespace sutomgrep
