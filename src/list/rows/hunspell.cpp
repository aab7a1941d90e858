#include "list/rows/hunspell.hpp"

#include <algorithm>
#include <filesystem>

#include "list/rows/cells.hpp"
#include "list/rows/lines.hpp"
#include "text/unicode.hpp"

namespace sutomgrep {
namespace {

std::string_view flags_of(std::string_view row) {
  const std::size_t slash = row.substr(0, row.find('\t')).find('/');
  if (slash == nowhere) return {};
  return row.substr(slash + 1, row.find_first_of(" \t", slash) - slash - 1);
}

/// The first value on each line that opens with this keyword, as in "SET UTF-8".
std::vector<std::string> values_of(std::string_view keyword, std::string_view text) {
  std::vector<std::string> values;
  while (!text.empty()) {
    std::string_view line = LineEnds(false).take(text);
    if (take_cell(line, any_blank) != keyword) continue;
    line = trim(line);
    values.emplace_back(line.substr(0, line.find_first_of(" \t")));
  }
  return values;
}

}  // namespace

bool has_hunspell_flags(std::string_view text) {
  const std::string_view flags = flags_of(text);
  if (flags.empty() || !(has_letter(first_characters(flags, 1)) || is_ascii_digit(flags[0]))) {
    return false;
  }
  const bool are_a_word = is_entry(flags) && (std::ranges::none_of(flags, is_ascii_capital) ||
                                              (is_capitalised(flags) && flags.size() > 2));
  const std::string_view stem = stem_of(text);
  const auto is_small = [](char32_t c) { return c != upper_case(c); };
  return !are_a_word && is_entry(stem) && std::ranges::any_of(characters(stem), is_small);
}

std::string_view stem_of(std::string_view row) {
  // Flags follow a slash. Fields such as "st:foot" follow a tab or a space.
  row = trim(row);
  row = row.substr(0, row.find_first_of("/\t"));
  for (std::size_t space = row.find(' '); space != nowhere; space = row.find(' ', space + 1)) {
    if (space + 3 < row.size() && row[space + 3] == ':') return row.substr(0, space);
  }
  return trim(less_comment(row));
}

Affixes::Affixes(const ListSource& dictionary) {
  const auto* path = std::get_if<std::filesystem::path>(&dictionary.from);
  if (path == nullptr || path->extension() != ".dic") return;
  const auto file = std::filesystem::path(*path).replace_extension(".aff");
  if (std::error_code unknown; !is_regular_file(file, unknown)) return;

  const auto read = [&] {
    return read_text(ListSource::file(file), max_list_bytes, encoding_.value_or("")).value_or("");
  };
  std::string text = read();
  for (std::string& name : values_of("SET", text)) {
    if (name.starts_with("microsoft-")) name.erase(0, name.find('-') + 1);
    encoding_ = name == "UTF-8" ? "" : name;
  }
  text = read();

  for (const std::string& type : values_of("FLAG", text)) flag_type_ = type;
  for (const char* keyword : {"FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"}) {
    for (const std::string& flag : values_of(keyword, text)) excluding_flags_.push_back(flag);
  }
  // The first of these lines has their count, so the aliases are numbered from 1, as in the rows.
  aliases_ = values_of("AF", text);
}

std::optional<std::string_view> Affixes::word_in(std::string_view row) const {
  if (row.starts_with('\t') || has_excluding_flag(flags_of(row))) return std::nullopt;
  return stem_of(row);
}

bool Affixes::has_excluding_flag(std::string_view flags) const {
  if (excluding_flags_.empty()) return false;
  const double alias = aliases_.empty() ? 0 : parse_number(flags).value_or(0);
  if (alias >= 1 && alias < static_cast<double>(aliases_.size())) {
    flags = aliases_[static_cast<std::size_t>(alias)];
  }
  while (!flags.empty()) {
    const std::string_view flag = flag_type_ == "num"
                                      ? take_cell(flags, ',')
                                      : first_characters(flags, flag_type_ == "long" ? 2 : 1);
    if (flag_type_ != "num") flags.remove_prefix(flag.size());
    if (std::ranges::count(excluding_flags_, flag) > 0) return true;
  }
  return false;
}

}  // namespace sutomgrep
