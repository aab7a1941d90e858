#include "cli/options/files.hpp"

#include <unistd.h>

#include "base/files.hpp"
#include "cli/options/values.hpp"
#include "text/fail.hpp"
#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

std::optional<FileId> file_of(const ListSource& list) {
  if (const auto* path = std::get_if<std::filesystem::path>(&list.from)) {
    return regular_file_at(*path);
  }
  const int* fd = std::get_if<int>(&list.from);
  return fd != nullptr ? regular_file_at(*fd) : std::nullopt;
}

void refuse_if_same(const ListSource& list, const std::optional<FileId>& output) {
  if (!output || file_of(list) != output) return;
  fail(ErrorCode::input_is_output, "{file}: input file is also the output; write to another file",
       printable(list.name));
}

}  // namespace

void refuse_if_output(const ListSource& list) {
  refuse_if_same(list, regular_file_at(STDOUT_FILENO));
}

void refuse_overwriting(const Arguments& typed) {
  std::vector<ListSource> inputs;
  // A search sees to its own lists, and goes on to the next as grep does.
  if (typed.dict && typed.command->verb != Verb::search) inputs.push_back(list_named(*typed.dict));
  for (const Arguments::Value& name : {typed.answers, typed.weights}) {
    if (name) inputs.push_back(list_named(*name));
  }
  for (const std::string& name : typed.exclude) inputs.push_back(list_named(name));
  if (typed.share) inputs.push_back(file_named(*typed.share));
  if (typed.command->verb == Verb::solve && typed.operands.empty()) {
    inputs.push_back(file_named("-"));
  }
  for (const ListSource& input : inputs) {
    refuse_if_output(input);
    if (typed.tree && typed.tree != "-") refuse_if_same(input, regular_file_at(*typed.tree));
  }
}

}  // namespace sutomgrep::cli
