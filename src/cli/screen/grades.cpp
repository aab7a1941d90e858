#include "cli/screen/grades.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/screen/advice.hpp"
#include "cli/screen/console.hpp"
#include "cli/screen/grid.hpp"
#include "text/prose.hpp"

namespace sutomgrep::cli {
namespace {

std::string grade_lines(const Grade& grade) {
  const std::string labels[] = {say("words"), say("skill"), say("risk"), say("luck")};
  std::size_t column = 0;
  for (const std::string& label : labels) column = std::max(column, display_width(label) + 4);
  const auto line = [&](std::size_t label, const std::string& text) {
    return defined("  " + labels[label], text, column, screen_width());
  };
  std::string text =
      line(0, say("{before} before, {after} after ({expected} expected)", grade.words_before,
                  grade.words_after, decimal(grade.played.expected_left, 1)));
  text += line(1, grade.best.word == grade.row.guess
                      ? say("the best guess")
                      : say("{tries} tries lost against {guess}", decimal(grade.tries_lost, 2),
                            grade.best.word));
  if (grade.played.loss_chance > grade.best.loss_chance.value_or(0) + noticeable_risk) {
    text += line(2, say("{chance} of losing, against {best_chance}",
                        risk(grade.played.loss_chance.value_or(0)),
                        risk(grade.best.loss_chance.value_or(0))));
  }
  const bool is_bad_luck = grade.luck <= -0.005;
  return text + line(3, say("{sign}{tries} tries", is_bad_luck ? '-' : '+',
                            decimal(std::abs(grade.luck), 2)));
}

}  // namespace

Json grade_json(const Grade& grade) {
  return {{"guess", grade.row.guess},
          {"marks", to_string(grade.row.marks)},
          {"before", grade.words_before},
          {"after", grade.words_after},
          {"expected_left", grade.played.expected_left},
          {"best", grade.best.word},
          {"tries_lost", grade.tries_lost},
          {"luck", grade.luck},
          {"loss_chance", grade.played.loss_chance.value_or(0)},
          {"best_loss_chance", grade.best.loss_chance.value_or(0)}};
}

std::string grades_screen(const Request& request, const std::vector<Grade>& grades) {
  std::string text;
  double lost = 0;
  double luck = 0;
  for (const Grade& grade : grades) {
    text += draw_row(request, grade.row) + '\n' + grade_lines(grade);
    lost += grade.tries_lost;
    luck += grade.luck;
  }
  const Message par = decimal(grades.front().best.expected_tries.value_or(0), 2);
  const Message fortune = decimal(std::abs(luck), 2);
  const std::string sums =
      luck < 0 ? say("Par is {par} tries. Choices lost {lost}, and luck lost {luck}.", par,
                     decimal(lost, 2), fortune)
               : say("Par is {par} tries. Choices lost {lost}, and luck saved {luck}.", par,
                     decimal(lost, 2), fortune);
  return text + '\n' + paragraph(sums) + '\n';
}

}  // namespace sutomgrep::cli
