"""Writes the word lists and their weights; dicts/README.md describes both."""

import argparse
import json
import random
from dataclasses import dataclass
from pathlib import Path

import model
from words import Word, english_words, fold, french_words, read_words

COEFFICIENTS = Path(__file__).with_name("coefficients.json")
HEAVIEST = 100_000
FOLDS = 5

HEAD = """\
# How likely each word of {language}.txt is to be an answer of {game}, whether games surely accept
# it, and whether people know it. A spelling that is not here weighs 1, and is neither.
# Frequencies: pyspellchecker 0.8.0, by Tyler Barrus, MIT, from OpenSubtitles (Lison and Tiedemann).
# {credits}
# The words keep their own licence. Full notices: README.md.
word\tweight\taccepted\tfamiliar
"""

CREDITS = {
    "french": "Words and their classes: Grammalecte 7.0, by Olivier R. and others, MPL-2.0.",
    "english": "Words: SCOWL, by Kevin Atkinson and others; word-list, by Sindre Sorhus, MIT.",
}


@dataclass(frozen=True)
class Game:
    title: str
    language: str
    lengths: range  # Of its answers.
    file: str  # One that is named for a language weighs the words of every length.


GAMES = {
    "sutom": Game("Sutom", "french", range(6, 11), "french"),
    "lemot": Game("Le Mot", "french", range(5, 6), "lemot"),
    "wordle": Game("Wordle", "english", range(5, 6), "english"),
}


def in_order(spelling: str) -> tuple[int, str, str]:
    """The program finds a board by bisection, so this order is part of the format."""
    return len(fold(spelling)), fold(spelling), spelling


def write_weights(path: Path, game: Game, words: list[Word], fitted: model.Coefficients) -> None:
    """A word's weight goes to its most used spelling."""
    chances = [model.chance(fitted, word.features) for word in words]
    scale = HEAVIEST / max(chances)
    rows = {}
    for word, chance in zip(words, chances):
        weight = 0 if word.is_symbol else max(round(chance * scale), 1)
        if weight != 1 or word.is_accepted or word.is_familiar:
            flags = "\t".join("ny"[flag] for flag in (word.is_accepted, word.is_familiar))
            rows[word.spellings[0]] = f"{weight}\t{flags}"
    head = HEAD.format(language=game.language, game=game.title, credits=CREDITS[game.language])
    body = "".join(f"{spelling}\t{rows[spelling]}\n" for spelling in sorted(rows, key=in_order))
    path.write_text(head + body, encoding="utf-8")


def write_folds(folder: Path, name: str, words: list[Word], answers: set[str]) -> None:
    """For each fold of the words, its answers, and weights that were fitted to the other folds."""
    dealt = sorted(words, key=lambda word: word.folded)
    random.Random(1).shuffle(dealt)
    for number in range(FOLDS):
        held_out = {word.folded for word in dealt[number::FOLDS]}
        fitted = model.fit((word for word in words if word.folded not in held_out), answers)
        write_weights(folder / f"{name}-{number}.tsv", GAMES[name], words, fitted)
        secrets = "".join(f"{answer}\n" for answer in sorted(answers & held_out))
        (folder / f"{name}-{number}.txt").write_text(secrets)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("share", type=Path, help="usr/share of the unpacked Debian packages")
    parser.add_argument("word_list", type=Path, help="words.txt of the npm package word-list")
    parser.add_argument("output", type=Path)
    for name in GAMES:
        parser.add_argument(f"--{name}", type=Path, metavar="ANSWERS", help="fit its model again")
    parser.add_argument("--folds", type=Path, help="a folder for what bench/play.py validates with")
    args = parser.parse_args()

    lists = {
        "french": french_words(args.share),
        "english": english_words(args.share, args.word_list),
    }
    for language, words in lists.items():
        spellings = sorted((one for word in words for one in word.spellings), key=in_order)
        text = "".join(f"{spelling}\n" for spelling in spellings)
        (args.output / f"{language}.txt").write_text(text, encoding="utf-8")

    models: dict[str, model.Coefficients] = json.loads(COEFFICIENTS.read_text())
    for name, game in GAMES.items():
        in_game = [word for word in lists[game.language] if len(word.folded) in game.lengths]
        if path := getattr(args, name):
            answers = {answer.lower() for answer in read_words([path])}
            models[name] = model.fit(in_game, answers)
            if args.folds:
                args.folds.mkdir(parents=True, exist_ok=True)
                write_folds(args.folds, name, in_game, answers)
        weighed = lists.get(game.file, in_game)
        write_weights(args.output / f"{game.file}-weights.tsv", game, weighed, models[name])
    COEFFICIENTS.write_text(json.dumps(models, indent=2) + "\n")


if __name__ == "__main__":
    main()
