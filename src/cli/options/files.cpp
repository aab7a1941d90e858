#include "cli/options/files.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/files.hpp"
#include "text/fail.hpp"
#include "text/prose.hpp"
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
  if (!output) return;
  // A hunspell dictionary is read with the .aff file beside it.
  if (std::filesystem::path path = list.name; path.extension() == ".dic") {
    refuse_if_same(ListSource::file(path.replace_extension(".aff")), output);
  }
  if (file_of(list) != output) return;
  fail(ErrorCode::input_is_output, "{file}: input file is also the output; write to another file",
       fact<"file">(printable(list.name)));
}

bool reads_operands(const Arguments& typed) {
  return typed.command->habits.reads_operands && typed.operands.empty();
}

/// Everything that would read standard input.
std::vector<Message> readers_of_input(const Arguments& typed) {
  bool is_word_list = std::ranges::count(typed.operands, "-") > 0;
  std::vector<Message> single;
  std::vector<Message> repeated;
  for (const Option& option : options()) {
    if (!option.takes_file() || option.traits.path == Path::output) continue;
    const auto count = std::ranges::count(typed.values(option.name), "-");
    if (option.traits.path == Path::words) {
      is_word_list = is_word_list || count > 0;
    } else {
      std::vector<Message>& flags = option.is(is::repeatable) ? repeated : single;
      flags.insert(flags.end(), count, fmt::format("--{}", option.name));
    }
  }
  std::vector<Message> readers;
  if (typed.command->habits.converses || reads_operands(typed)) {
    readers.push_back(phrase("this command"));
  }
  if (is_word_list) readers.push_back(phrase("the word list"));
  readers.insert(readers.end(), single.begin(), single.end());
  readers.insert(readers.end(), repeated.begin(), repeated.end());
  return readers;
}

}  // namespace

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool looks_like_a_file(const std::string& operand, bool is_alone) {
  const std::string extension = std::filesystem::path(operand).extension().string();
  const auto is_all = [&](std::string_view letters) {
    return extension.find_first_not_of(letters, 1) == std::string::npos;
  };
  const bool has_extension =
      extension.size() >= 3 && extension.size() <= 6 &&
      (is_all("abcdefghijklmnopqrstuvwxyz") || is_all("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  const std::size_t slash = operand.find('/');
  const bool starts_as_path = slash == operand.find_first_not_of(".~");
  return has_extension || (slash != std::string::npos && (starts_as_path || !is_alone));
}

bool is_built_in(const std::string& name) {
  return std::holds_alternative<Language>(list_named(name).from);
}

ListSource file_named(const std::string& name) {
  return name == "-" ? ListSource::descriptor(STDIN_FILENO, "(standard input)")
                     : ListSource::file(name);
}

ListSource list_named(const std::string& name) {
  if (name == "fr") return ListSource::built_in(Language::french);
  if (name == "en") return ListSource::built_in(Language::english);
  return file_named(name);
}

std::string name_of(const ListSource& list) {
  const auto* language = std::get_if<Language>(&list.from);
  if (language == nullptr) return list.name;
  return *language == Language::french ? "fr" : "en";
}

bool claims_input(const Arguments& typed) {
  const std::vector<Message> readers = readers_of_input(typed);
  if (readers.size() > 1) {
    fail(ErrorCode::usage, "only one of {readers} can read standard input: put the rest in a file",
         fact<"readers">(listed(readers)));
  }
  return !readers.empty();
}

bool has_own_list(const Arguments& typed) {
  const auto is_a_file = [](const std::string& name) { return name == "-" || exists(name); };
  const bool is_piped = typed.command->habits.searches_input && !typed.has_own("dict") &&
                        readers_of_input(typed).empty() && is_file_or_pipe(STDIN_FILENO);
  return is_piped || typed.has("answers") ||
         !std::ranges::all_of(typed.values("dict"), is_built_in) ||
         (typed.command->is_search() && std::ranges::any_of(typed.operands, is_a_file));
}

std::optional<Error> open_for_rereading(ListSource& list) {
  try {
    list = list.rereadable();
  } catch (const Error& error) {
    if (error.code() != ErrorCode::unreadable) throw;
    return error;
  }
  return std::nullopt;
}

void refuse_if_output(const ListSource& list) {
  refuse_if_same(list, regular_file_at(STDOUT_FILENO));
}

void refuse_overwriting(const Arguments& typed) {
  std::vector<ListSource> inputs;
  std::vector<std::string> outputs;
  for (const Option& option : options()) {
    const Path path = option.traits.path;
    // A search checks each of its own lists as it comes to it, and skips just that one, as grep
    // does.
    if (path == Path::none || (path == Path::words && typed.command->is_search())) continue;
    for (const std::string& name : typed.values(option.name)) {
      if (path == Path::output) {
        if (name != "-") outputs.push_back(name);
        continue;
      }
      inputs.push_back(list_named(name));
    }
  }
  if (!typed.settings_file.empty()) inputs.push_back(ListSource::file(typed.settings_file));
  if (reads_operands(typed)) inputs.push_back(file_named("-"));
  for (const ListSource& input : inputs) {
    refuse_if_output(input);
    for (const std::string& output : outputs) refuse_if_same(input, regular_file_at(output));
  }
}

}  // namespace sutomgrep::cli
