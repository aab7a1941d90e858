"""Plays seeded games on Debian's lists in other alphabets. See docs/benchmarks.md.

The scorer and the folding here are written afresh, so that they share nothing with the program.
"""

import argparse
import random
import sys
import unicodedata
from collections import Counter
from pathlib import Path

from timing import PROGRAM, Run

LATIN = "abcdefghijklmnopqrstuvwxyz"
LISTS = {
    "spanish": ("es", LATIN + "ñ"),
    "ngerman": ("de", LATIN + "äöüß"),
    "polish": ("pl", LATIN + "ąćęłńóśźż"),
    "ukrainian": ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
}
# Each runs the regex in $1 over the list in $2.
ENGINES = {
    "plain": 'grep -iE -e "$1" "$2"',
    "pcre": 'grep -iP -e "$1" "$2"',
    "short": 'grep -iP -e "$1" "$2"',
    "pipe": 'eval "{ $1\n}" <"$2"',
}


def fold(line: str, letters: str) -> str | None:
    word = "".join(
        letter if letter in letters else unicodedata.normalize("NFD", letter)[0]
        for letter in line.lower().replace("ø", "o")
    )
    return word if set(word) <= set(letters) else None


def score(secret: str, guess: str) -> str:
    spare = Counter(held for held, played in zip(secret, guess) if held != played)
    marks = ""
    for held, played in zip(secret, guess):
        if held == played:
            marks += "2"
        else:
            marks += "1" if spare[played] > 0 else "0"
            spare[played] -= 1
    return marks


def count_faults(program: str, name: str, games: int) -> int:
    alphabet, letters = LISTS[name]
    path = f"/usr/share/dict/{name}"
    boards: dict[int, list[tuple[str, str]]] = {5: [], 6: [], 7: []}
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        if len(line) in boards and (word := fold(line, letters)):
            boards[len(line)].append((line, word))

    draw = random.Random(1)
    wrong: Counter[str] = Counter()
    for _ in range(games):
        board = boards[draw.choice(list(boards))]
        # The secret and the first guess have a letter that A to Z lacks.
        special = [word for _, word in board if not word.isascii()]
        secret = draw.choice(special)
        guesses = [draw.choice(special), draw.choice(board)[1]][: draw.randint(1, 2)]
        rows = [(guess, score(secret, guess)) for guess in guesses]
        expected = [
            line for line, word in board if all(score(word, guess) == got for guess, got in rows)
        ]
        clues = [f"{guess}:{marks}" for guess, marks in rows]
        clues += ["--no-config", "--alphabet", alphabet, "--dict", path]
        found = {"search": Run([program, *clues]).output()}
        for flavor, engine in ENGINES.items():
            regex = Run([program, "regex", *clues, "--flavor", flavor]).output().strip()
            script = f"PATH=/usr/bin:/bin; {engine}"
            found[flavor] = Run(["/bin/sh", "-c", script, "sh", regex, path]).output()
        for form, lines in found.items():
            if lines.splitlines() != expected:
                wrong[form] += 1
                print(f"  wrong in {form}: {' '.join(clues)}")
    print(f"{name}: {games} games, wrong: {dict(wrong) or 'none'}", flush=True)
    return wrong.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--games", type=int, default=10, help="on each list")
    args = parser.parse_args()
    sys.exit(any([count_faults(args.program, name, args.games) for name in LISTS]))


if __name__ == "__main__":
    main()
