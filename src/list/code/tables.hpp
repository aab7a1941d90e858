// Seeing the containers of a tree as tables, any of which may hold the words.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "list/code/tree.hpp"
#include "list/rows/row.hpp"

namespace sutomgrep {

/// The rows of all the containers that have one name and one shape.
struct TableInCode {
  enum class Shape {
    list,     ///< ["crane", "moist"]
    map,      ///< {"crane": 9, "moist": 2}
    tuples,   ///< [["crane", 9], ["moist", 2]]
    records,  ///< [{"word": "crane", "freq": 9}], or {"crane": {"freq": 9}} with its key first
    keys,     ///< the keys alone of {"crane": ["a bird"], "moist": ["damp"]}
  };

  std::string name;  ///< the key or the variable that holds it
  Shape shape;
  std::vector<CodeTree::Id> rows;
  std::vector<std::string> header;
  bool is_cut_short = false;
  bool is_a_call = false;  ///< its strings may be mere arguments

  [[nodiscard]] Cells cells(const CodeTree& tree, CodeTree::Id row) const;
};

std::vector<TableInCode> tables_in(const CodeTree& tree, Alphabet alphabet);

}  // namespace sutomgrep
