// Each command has a file of its own, and returns the exit status.
#pragma once

#include <span>
#include <string>

#include "cli/console.hpp"
#include "cli/request.hpp"

namespace sutomgrep::cli {

/// The whole program, from the words after its name.
int run(std::span<const std::string> words);

int run_search(const Request& request, Output& out);
int run_regex(const Request& request, Output& out);
int run_score(const Request& request, Output& out);
int run_suggest(const Request& request, Output& out);
int run_solve(const Request& request, Output& out);
int run_eval(const Request& request, Output& out);
int run_explain(const Request& request, Output& out);
int run_review(const Request& request, Output& out);
int run_assist(const Request& request, Output& out);
int run_play(const Request& request, Output& out);

}  // namespace sutomgrep::cli
