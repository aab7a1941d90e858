// A program written against the names that release 1.1.0 added, with the results that it had there.
// It fills structs by position too, as such a program may. Add to it, and change nothing in it.
#include <functional>
#include <sutomgrep/sutomgrep.hpp>

#include "support/catch.hpp"

namespace sutomgrep::test {
namespace {

constexpr std::string_view list_of_1_1 = "sable 5\nsalle 3\ntable 2\nfâble 1\ncarte 1\n";

Setup setup_of_1_1(std::size_t boards) {
  Setup setup(with_boards(find_game("motus"), boards));
  setup.answers = setup.guesses = Lexicon(ListSource::text(list_of_1_1));
  return setup;
}

}  // namespace

TEST_CASE("release 1.1.0: alphabets, clues, boards and errors") {
  const Alphabet spanish("es");
  CHECK((spanish.name() == "es" && spanish.size() == 27 && !spanish.is_a_to_z()));
  CHECK((spanish.fold("cañón") == "CAÑON" && letter_count(spanish.parse_word("ñu")) == 2));
  CHECK((Alphabet::names().size() > 8 && spanish.capitals().find(U'Ñ') < max_alphabet_size));
  CHECK(to_string(checked({"cañon", score("CANON", "CAÑON", spanish)}, spanish)) == "CAÑON:22022");

  const Clue pattern = Clue::read(Clue::Kind::pattern, "ñ[ao].", spanish);
  CHECK((pattern.wide_letters()[0] == U'Ñ' && pattern.set_at(1) == "AO"));
  CHECK((alphabet_of({pattern}) == spanish && name_of(pattern.kind()) == "--pattern"));
  CHECK((value_of(pattern) == "Ñ[AO]." && placed_letters({Clue::first("s")}, 2) == "S."));
  const std::vector<std::string> used{"sable"};
  CHECK(Clue::exclude(used, "used").excluded()[0] == "SABLE");
  CHECK((Clue::match("^s").text() == "^s" && separate_tiles("🟩🟨 ab").beside == "ab"));

  const Board board = Board::of(find_game("sutom"), "séance");
  CHECK((board == Board(find_game("sutom"), 6, "s") && board.first() == "S"));
  CHECK((board.holds("signal") && board.checked("signal") == "SIGNAL" && board.length() == 6));
  CHECK((board.is_set_by(find_game("sutom")) && board.clues().size() == 2));
  CHECK_FALSE(board.can_show({"SIGNAL", parse_marks("000000")}));
  try {
    static_cast<void>(board.checked("table"));
    FAIL("a word of five letters was taken");
  } catch (const Error& error) {
    CHECK((error.code() == ErrorCode::wrong_length && to_string(error.code()) == "wrong_length"));
    CHECK((error.message() == error.what() && error.facts().at(0) == Fact{"guess", "TABLE"}));
    CHECK(error.fact("length") == "6");
  }
  CHECK((message_languages().at(0) == "en" && message_language() == "en"));
  CHECK((tries_limit == 64 && max_boards == 32 && max_undos == 32 && tries_a_loss == 125));
}

TEST_CASE("release 1.1.0: lists, ranking and regexes") {
  std::string notes;
  const std::function<void(const std::string&)> hear = [&](const auto& note) { notes += note; };
  ListOptions options{false, "", false, hear, "", std::nullopt, Alphabet()};
  const ListSource pairs = ListSource::text("chat,cat\nchien,dog\n").rereadable();
  CHECK(read_entries(pairs, options) == std::vector<std::string>{"chat", "chien"});
  CHECK(notes.starts_with("(text): the words are read from column 1"));
  options.on_note = [&](std::string_view note) { notes = note; };
  options.on_note("told");
  CHECK(notes == "told");
  CHECK(read_text(ListSource::text(std::string_view("\xFF\xFEo\0k\0", 6)), 9) == "ok");

  const Lexicon list(ListSource::text(list_of_1_1));
  CHECK((list.has_weights() && list.has_more_than(1, 5, "SA") && list.alphabet().is_a_to_z()));
  CHECK((total_weight(list.words(5)) == 12 && likeliest_first(list.words(5))[0].word == "SABLE"));
  CHECK(Lexicon(ListSource::text("table\n")).weighed_by(list).words(5).at(0).weight == 2);
  Ranking ranking(list, RankOptions{1, true, Alphabet()});
  ranking.add({"table", "table", "TABLE"}, 1);
  ranking.add({"salle", "salle", "SALLE"}, 2);
  ranking.replay([&](const Match& match, std::size_t source) {
    notes = std::string(match.word) + std::to_string(source);
  });
  CHECK(notes == "SALLE2");

  const RegexOptions fitted{Flavor::short_form, true, "", ListSource::text(list_of_1_1), {}};
  const Clues clues{Clue::row("TABLE:02022")};
  const Regex regex = write_regex(clues, fitted);
  CHECK(
      (regex.text == "^(?!.*[bt]).a.le$" && regex.ignores_case && !regex.parts.at(0).fact.empty()));
  CHECK((explained(regex).starts_with("^ ") &&
         explained(regex, 40).size() > explained(regex).size()));
  CHECK(regex_samples(clues, fitted).at(0) == "SALLE");
}

TEST_CASE("release 1.1.0: sessions, tallies and the coach") {
  const Setup setup = setup_of_1_1(1);
  const Clues row{Clue::row("CARTE:02002")};
  CHECK((is_listed(setup, "sable") && checked_secret(setup, "sable") == "SABLE"));
  CHECK(draw_secret(setup, {Clue::first("c")}, 1).word == "CARTE");
  CHECK(with_board_of(setup.game, {}, "sable").size() == 1);
  CHECK((!contradiction_in(row) && narrow_down(setup, row).together.at(0) == 3));

  const Position position = solvable_position(setup, row);
  Tally tally;
  const Evaluation evaluation = evaluate(position, {Strategy::optimal});
  tally.add(position, evaluation);
  CHECK((tally.games() == 3 && tally.total_tries() == 8 && tally.worst() == 3 && tally.proven()));
  CHECK((tally.histogram().at(2) == 1 && tally.openers().at(0) == "SABLE" && tally.failed() == 0));
  CHECK((whole_games(position, evaluation).at(0).at(0) == "CARTE" && position.tries_left() == 5));

  Session session(setup);
  session.start(Board(setup.game, 5));
  session.play({"CARTE", parse_marks("02002")});
  session.strike("salle");
  CHECK((session.position().candidates.size() == 2 && session.struck().at(0) == "SALLE"));
  session.undo();
  session.correct(0, {"TABLE", parse_marks("02220")});
  CHECK((session.has_dead_end() && !session.diagnosis().repairs.at(0).board));
  session.repair(0);
  CHECK((session.rows().size() == 1 && session.clues().size() == session.known().size() + 1));
  CHECK(session.advise().suggestions.at(0).word == session.legal_guess("sable"));
  session.play({"SABLE", parse_marks("22222")});
  CHECK((session.is_won() && !session.is_lost() && session.tries_left() == 4));
  CHECK((session.review().size() == 2 && session.share_text().starts_with("Motus 2/6")));
}

TEST_CASE("release 1.1.0: several boards") {
  const Setup setup = setup_of_1_1(2);
  const Deal deal{"SABLE", "CARTE"};
  const WideRow row = score_across(deal, "CARTE");
  CHECK((to_string(row) == "CARTE:02002,22222" && to_string(row.marks) == "02002,22222"));
  CHECK(row == WideRow{"CARTE", parse_marks_across("02002,22222")});
  CHECK(cut_into_boards({parse_marks("0200222222")}, 5) == row.marks);
  const std::vector<WideRow> rows =
      checked_across(parse_rows_across(std::vector{to_string(row)}), setup.game);
  CHECK((is_open(rows, 0) && !is_open(rows, 1) && rows_on(rows, 1).at(0).wins()));
  const std::string shared = share_text_across(find_game("dordle"), rows);
  CHECK(parse_shared_result(shared, std::vector<std::string>{"carte"}).wide_rows == rows);

  const std::vector<Position> boards(2, position_after(setup, clues_on({}, 0)));
  CHECK(suggest_across(boards, 1, {Strategy::entropy}).suggestions.at(0).word == "SABLE");
  CHECK(suggest_worst_across(boards, 1, {Strategy::entropy}).suggestions.at(0).word == "CARTE");
  const auto games = solve_across(boards, std::vector<Deal>{deal}, {Strategy::entropy});
  Tally tally;
  tally.add_drawn(boards[0], games);
  CHECK((tally.mean() == 2 && draw_deals(boards, 3, 1).size() == 3));

  Session session(setup);
  session.start({Clue::length("5")}, rows);
  session.correct_across(0, row);
  CHECK((session.wide_rows() == rows && session.open_boards() == std::vector<std::size_t>{0}));
  CHECK((session.open_positions().size() == 1 && session.rows(1).size() == 1));
  session.play_across({"SABLE", {parse_marks("22222"), {}}});
  CHECK(session.is_won());
}

}  // namespace sutomgrep::test
