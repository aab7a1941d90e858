#include "cli/screen/match_printer.hpp"

#include <nlohmann/json.hpp>

#include "text/quote.hpp"

namespace sutomgrep::cli {
namespace {

// GNU grep's own colours.
constexpr std::string_view match_color = "01;31";
constexpr std::string_view file_color = "35";
constexpr std::string_view number_color = "32";

}  // namespace

MatchPrinter::MatchPrinter(const Request& request, Output& out, bool several_files)
    : request_(request),
      out_(out),
      with_filename_((several_files || request.switches.with_filename) &&
                     !request.switches.no_filename),
      on_terminal_(out.is_terminal()) {}

void MatchPrinter::print_match(std::string_view file, const Match& match) {
  const Switches& wants = request_.switches;
  if (wants.json) {
    Json object{{"word", match.word.empty() ? Json() : Json(match.word)}, {"line", match.line}};
    if (with_filename_) object["file"] = file;
    if (wants.line_number) object["line_number"] = match.line_number;
    if (match.weight) object["weight"] = *match.weight;
    out_.write(to_json_line(object));
    return end_line();
  }
  if (with_filename_) write_prefix(file, file_color);
  if (wants.line_number) write_prefix(std::to_string(match.line_number), number_color);
  const std::string_view line = wants.normalize ? match.word : match.line;
  if (request_.color && !wants.invert) {
    const std::string_view word = wants.normalize ? match.word : match.spelling;
    const std::size_t start = line.find(word);
    write(line.substr(0, start));
    write(word, match_color);
    write(line.substr(start + word.size()));
  } else {
    write(line);
  }
  end_line();
}

void MatchPrinter::print_count(std::string_view file, std::uint64_t count) {
  if (request_.switches.json) {
    Json object{{"count", count}};
    if (with_filename_) object["file"] = file;
    out_.write(to_json_line(object));
  } else {
    if (with_filename_) write_prefix(file, file_color);
    write(std::to_string(count));
  }
  end_line();
}

void MatchPrinter::print_file(std::string_view file) {
  if (request_.switches.json) {
    out_.write(to_json_line({{"file", file}}));
  } else {
    write(file, file_color);
  }
  end_line();
}

void MatchPrinter::write(std::string_view text, std::string_view color) {
  const bool colored = request_.color && !color.empty();
  if (colored) out_.write(fmt::format("\x1b[{}m", color));
  if (on_terminal_) {
    out_.write(printable(text, U"\t"));
  } else {
    out_.write(text);
  }
  if (colored) out_.write("\x1b[m");
}

void MatchPrinter::write_prefix(std::string_view text, std::string_view color) {
  write(text, color);
  out_.write(":");
}

void MatchPrinter::end_line() {
  out_.write("\n");
  if (on_terminal_ || request_.switches.line_buffered) out_.flush();
}

}  // namespace sutomgrep::cli
