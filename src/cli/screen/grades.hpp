#pragma once

#include <string>
#include <vector>

#include "cli/options/request.hpp"
#include "cli/screen/console.hpp"
#include "sutomgrep/coach.hpp"

namespace sutomgrep::cli {

/// A review, row by row, and then its sums.
std::string grades_screen(const Request& request, const std::vector<Grade>& grades);

Json grade_json(const Grade& grade);

}  // namespace sutomgrep::cli
