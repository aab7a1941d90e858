#include "text/typos.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sutomgrep {
namespace {

bool are_one_swap_apart(std::string_view from, std::string_view to) {
  const auto at = static_cast<std::size_t>(std::ranges::mismatch(from, to).in1 - from.begin());
  return from.size() == to.size() && at + 1 < from.size() && from[at] == to[at + 1] &&
         from[at + 1] == to[at] && from.substr(at + 2) == to.substr(at + 2);
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  if (are_one_swap_apart(from, to)) return 1;
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (c == to[at - 1] ? 0 : 1);
      diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::string> did_you_mean(std::string_view typo,
                                        const std::vector<std::string>& known) {
  std::optional<std::string> closest;
  std::size_t least = typo.size() > 4 ? 3 : 2;
  for (const std::string& name : known) {
    if (const std::size_t distance = edit_distance(typo, name); distance < least) {
      least = distance;
      closest = name;
    }
  }
  return closest;
}

}  // namespace sutomgrep
