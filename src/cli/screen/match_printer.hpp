#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"
#include "cli/screen/grep_colors.hpp"
#include "sutomgrep/search.hpp"

namespace sutomgrep::cli {

/// Prints a search's results as grep would, or as JSON.
class MatchPrinter {
 public:
  MatchPrinter(const Request& request, Output& out, bool several_files);

  void print_match(std::string_view file, const Match& match);
  void print_count(std::string_view file, std::uint64_t count);
  void print_file(std::string_view file);

 private:
  void write(std::string_view text, const std::string& color = {});
  void write_prefix(std::string_view text, const std::string& color);
  void write_board();
  void write_with_match(std::string_view line, std::string_view word);
  void end_line();

  const Request& request_;
  Output& out_;
  bool with_filename_;
  bool on_terminal_;
  GrepColors colors_;
};

}  // namespace sutomgrep::cli
