#include "sutomgrep/across.hpp"
#include "sutomgrep/board.hpp"
#include "sutomgrep/wide_rows.hpp"

#include "support/catch.hpp"
#include "support/words.hpp"

namespace sutomgrep::test {

TEST_CASE("the former names of frames work") {
  const Game& sutom = find_game("sutom");
  CHECK(board_of(sutom, "été") == Board(sutom, 3, "E").clues());
  CHECK(with_board_of(sutom, {Clue::first("S")}, "été") ==
        Clues{Clue::first("S"), Clue::length("3")});
  CHECK(boards(sutom, {Clue::first("S")}).size() == 5);
  CHECK(boards(sutom, {Clue::read(Clue::Kind::first, "ñ", Alphabet("es"))}).size() == 5);
  CHECK((sutom.has_board(6, 's') && !sutom.has_board(6, 'k')));
  CHECK(Clue::pattern("s.c").wide_letters() == U"S.C");
}

TEST_CASE("the former names of moves work") {
  const Game& dordle = find_game("dordle");
  const Deal deal{"CRANE", "MOIST"};
  const WideRow row = score_across(deal, "CRANE");
  CHECK(row.marks == parse_marks_across("22222,00000"));
  CHECK(checked_across(parse_rows_across(words_of("crane:22222,00000")), dordle).at(0) == row);

  Session session{Setup(dordle)};
  session.start(Board(dordle, 5));
  session.play_across(score_across(deal, "SALET"));
  session.correct_across(0, row);
  CHECK(session.wide_rows() == std::vector{row});
  CHECK(session.board().length() == 5);
  CHECK(share_text_across(dordle, session.wide_rows()) == session.share_text());

  const std::vector boards(2, position_of(words_of("AB AC DE")));
  CHECK(suggest_worst_across(boards, 1).suggestions.at(0).word == "DE");
}

TEST_CASE("a row is still played as a move on one board") {
  Session session{Setup(find_game("wordle"))};
  session.start(Clues());
  session.play({"salet", parse_marks("00000")});
  session.correct(0, {"crane", parse_marks("00120")});
  CHECK(to_string(session.moves().at(0)) == "CRANE:00120");
}

}  // namespace sutomgrep::test
