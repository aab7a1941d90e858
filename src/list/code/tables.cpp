#include "list/code/tables.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

#include "list/columns/names.hpp"
#include "list/rows/cells.hpp"
#include "sutomgrep/word.hpp"

namespace sutomgrep {
namespace {

class TableFinder {
 public:
  TableFinder(const CodeTree& tree, Alphabet alphabet) : tree_(tree), alphabet_(alphabet) {}

  std::vector<TableInCode> find() && {
    search(0, "", false);
    for (TableInCode& table : tables_) {
      std::ranges::sort(table.rows);
      if (table.shape == Shape::records) name_the_fields(table);
    }
    return std::move(tables_);
  }

 private:
  using Id = CodeTree::Id;
  using Ids = std::vector<Id>;
  using Kind = CodeTree::Kind;
  using Shape = TableInCode::Shape;

  /// A container goes by its key, unless that only sorts the words, as a length or an initial does.
  void search(Id container, std::string_view outer_name, bool keeps_name) {
    const std::string_view key = tree_.key(container);
    const bool sorts = tree_.has_key(container) && column_key(key).size() < 2;
    const std::string_view name = keeps_name || sorts || key.empty() ? outer_name : key;
    Ids scalars;
    Ids inner;
    for (const Id item : tree_.items(container)) {
      (tree_.is_scalar(item) ? scalars : inner).push_back(item);
    }
    const bool is_call = tree_.kind(container) == Kind::call;
    const auto add = [&](Shape shape, const Ids& rows, std::string_view as,
                         bool is_a_call = false) {
      if (rows.empty()) return;
      const auto [known, is_new] =
          index_.try_emplace({std::string(as), shape, is_a_call}, tables_.size());
      if (is_new) {
        tables_.push_back({.name = std::string(as), .shape = shape, .is_a_call = is_a_call});
      }
      TableInCode& table = tables_[known->second];
      table.rows.insert(table.rows.end(), rows.begin(), rows.end());
      table.is_cut_short = table.is_cut_short || tree_.is_cut_short(container);
    };

    const bool is_object = is_keyed(scalars) || (scalars.empty() && is_keyed(inner));
    // Beside a container, the few other fields of an object describe the file.
    if ((!is_object || scalars.size() >= 9 * inner.size()) && (!is_call || scalars.size() > 1)) {
      add(is_object ? Shape::map : Shape::list, scalars, name, is_call);
    }
    if (const Ids strings = wrapped_strings(inner); container != 0 && strings.size() > 1) {
      return add(Shape::list, strings, name, true);
    }
    if (!is_call && !inner.empty()) {
      if (!is_object && std::ranges::any_of(inner, [&](Id item) { return is_tuple(item); })) {
        return add(Shape::tuples, inner, name);
      }
      if (are_records(inner, is_object)) {
        add(Shape::records, inner, name);
        if (has_word_field(inner[0]) || (is_object && are_words(inner))) return;
        // The words may yet be in a list within each record.
        inner = containers_within(inner);
      } else if (is_object && scalars.empty() && are_words(inner)) {
        add(Shape::keys, inner, "keys");
        // So many keys are an index or a thesaurus, and not the names of lists.
        constexpr std::size_t most_lists = 20;
        if (inner.size() > most_lists) {
          for (const Id item : inner) search(item, "values", true);
          return;
        }
      }
    }
    for (const Id item : inner) search(item, name, keeps_name);
  }

  /// The strings of [String::from("crane"), String::from("moist")], if every item is such a call.
  [[nodiscard]] Ids wrapped_strings(const Ids& items) const {
    Ids strings;
    for (const Id item : items) {
      const Ids arguments = tree_.kind(item) == Kind::call ? tree_.items(item) : Ids();
      if (arguments.size() != 1 || tree_.kind(arguments[0]) != Kind::text) return {};
      strings.push_back(arguments[0]);
    }
    return strings;
  }

  [[nodiscard]] Ids containers_within(const Ids& records) const {
    Ids containers;
    for (const Id record : records) {
      std::ranges::copy_if(tree_.items(record), std::back_inserter(containers),
                           [&](Id field) { return !tree_.is_scalar(field); });
    }
    return containers;
  }

  [[nodiscard]] bool is_keyed(const Ids& items) const {
    return std::ranges::count_if(items, [&](Id item) { return tree_.has_key(item); }) * 2 >
           std::ssize(items);
  }

  /// Whether the keys are words, and not the names of lists or the initials of their words.
  [[nodiscard]] bool are_words(const Ids& items) const {
    const auto is_plain_word = [&](Id item) {
      return letter_count(alphabet_.fold(tree_.key(item)).value_or("")) > 1 &&
             !names_a_word_list(tree_.key(item));
    };
    return items.size() > 1 && std::ranges::count_if(items, is_plain_word) * 2 > std::ssize(items);
  }

  [[nodiscard]] bool is_tuple(Id item) const {
    const Ids cells = tree_.items(item);
    const auto has = [&](Kind kind) {
      return std::ranges::any_of(cells, [&](Id cell) { return tree_.kind(cell) == kind; });
    };
    constexpr std::size_t widest = 12;
    return tree_.kind(item) == Kind::container && cells.size() <= widest && !is_keyed(cells) &&
           has(Kind::text) && has(Kind::number);
  }

  [[nodiscard]] bool has_word_field(Id record) const {
    return std::ranges::any_of(tree_.items(record), [&](Id field) {
      return tree_.kind(field) == Kind::text && may_name_the_words(tree_.key(field));
    });
  }

  /// Records have a field in common. One alone is a record only if it says which field is its word.
  [[nodiscard]] bool are_records(const Ids& items, bool have_keys) const {
    const Ids first = tree_.items(items[0]);
    if (!is_keyed(first) || first.size() > max_columns) return false;
    if (items.size() == 1) {
      const auto is_gloss = [&](Id field) {
        return tree_.kind(field) == Kind::text && !is_usual_column_name(tree_.key(field));
      };
      const auto has_no_list = [&](Id field) {
        return tree_.is_scalar(field) || !names_a_word_list(tree_.key(field));
      };
      return has_word_field(items[0]) && std::ranges::all_of(first, has_no_list) &&
             std::ranges::count_if(first, is_gloss) * 2 < std::ssize(first);
    }
    const auto names_a_list = [&](Id item) { return names_a_word_list(tree_.key(item)); };
    if (have_keys && std::ranges::all_of(items, names_a_list)) return false;
    const Ids second = tree_.items(items[1]);
    return std::ranges::any_of(
        std::span(second).first(std::min(second.size(), max_columns)), [&](Id field) {
          return std::ranges::any_of(
              first, [&](Id other) { return tree_.key(other) == tree_.key(field); });
        });
  }

  void name_the_fields(TableInCode& table) const {
    if (tree_.has_key(table.rows[0])) table.header.emplace_back();
    for (const Id record : table.rows) {
      for (const Id field : tree_.items(record)) {
        const std::string_view key = tree_.key(field);
        if (!tree_.is_scalar(field) || key.empty() || table.header.size() == max_columns) continue;
        if (std::ranges::count(table.header, key) == 0) table.header.emplace_back(key);
      }
    }
  }

  const CodeTree& tree_;
  Alphabet alphabet_;
  std::vector<TableInCode> tables_;
  std::map<std::tuple<std::string, Shape, bool>, std::size_t> index_;
};

}  // namespace

Cells TableInCode::cells(const CodeTree& tree, CodeTree::Id row) const {
  if (shape == Shape::list) return {tree.kind(row) == CodeTree::Kind::text ? tree.text(row) : ""};
  if (shape == Shape::map) return {tree.key(row), tree.text(row)};
  if (shape == Shape::keys) return {tree.key(row)};
  Cells cells(header.size());
  if (!header.empty() && header[0].empty()) cells[0] = tree.key(row);
  for (const CodeTree::Id field : tree.items(row)) {
    if (shape == Shape::tuples) {
      cells.push_back(tree.text(field));
    } else if (const auto column = std::ranges::find(header, tree.key(field));
               column != header.end() && tree.has_key(field)) {
      cells[static_cast<std::size_t>(column - header.begin())] = tree.text(field);
    }
  }
  return cells;
}

std::vector<TableInCode> tables_in(const CodeTree& tree, Alphabet alphabet) {
  return TableFinder(tree, alphabet).find();
}

}  // namespace sutomgrep
