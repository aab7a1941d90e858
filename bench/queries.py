"""Races a seeded mix of queries against the greps. docs/benchmarks.md has the method."""

import argparse
import random
import statistics
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from search import finds_any, lines_of, race_options, shuffle_to_100_megabytes
from sweep import marks_of
from timing import Run, side_by_side

# Those that read bytes, which are the quickest: see bench/search.py for the others.
MODES = {"rg": [["--no-unicode"], ["-P", "--no-unicode"]], "ugrep": [["-U"], ["-P", "-U"]]}


@dataclass(frozen=True)
class Query:
    clues: list[str]
    regex: str  # What the greps get: never more work than the clues, and often less.
    has_ties: bool = False


class Maker:
    """Each query is made from a word of the list, so that something fits."""

    def __init__(self, words: list[str]) -> None:
        self.draw = random.Random(24)
        self.words = [word for word in words if word.isascii() and word.isalpha() and len(word) > 4]

    def word(self) -> str:
        return self.draw.choice(self.words)

    def some_letters(self, word: str, count: int) -> str:
        return "".join(word[at] for at in sorted(self.draw.sample(range(len(word)), count)))

    def row(self) -> Query:
        secret = self.word()
        guess = self.draw.choice([word for word in self.words if len(word) == len(secret)])
        marks = marks_of(secret, guess)
        absent = "".join(sorted(set(guess) - set(secret)))
        places = (own if mark == "2" else f"[^{own}{absent}]" for own, mark in zip(guess, marks))
        return Query([f"{guess}:{marks}"], f"^{''.join(places)}$")

    def stars(self) -> Query:
        signs = [self.draw.choice(["*", "*", "*", ".", own, own, "@#"[own not in "aeiouy"]])
                 for own in self.word()]
        pattern = "".join(sign for at, sign in enumerate(signs) if signs[at:at + 2] != ["*", "*"])
        classes = {"*": ".*", "@": "[aeiouy]", "#": "[^aeiouy]"}
        regex = f"^{''.join(classes.get(sign, sign) for sign in pattern)}$"
        return Query(["--pattern", pattern], regex.removeprefix("^.*").removesuffix(".*$"))

    def digits(self) -> Query:
        word = self.word()
        tied = [letter for letter in dict.fromkeys(word) if word.count(letter) > 1][:2]
        if not tied:
            return Query(["--distinct", "--length", str(len(word))],
                         rf"^(?!.*(.).*\1).{{{len(word)}}}$", True)
        pattern = regex = ""
        for letter in word:
            sign = str(1 + tied.index(letter)) if letter in tied else self.draw.choice("*..")
            if sign.isdigit():
                regex += f"\\{sign}" if sign in pattern else "(.)"
            elif not pattern.endswith("*") or sign == ".":
                regex += ".*" if sign == "*" else "."
            pattern += sign
        return Query(["--pattern", pattern], f"^{regex}$", True)

    def letters(self) -> Query:
        word = self.word()
        if self.draw.random() < 0.3:
            letters = "".join(sorted(set(word)))
            return Query(["--only", letters], f"^[{letters}]+$")
        letters = self.some_letters(word, self.draw.randint(2, 5))
        return Query(["--present", letters], ".*".join(letters))

    def rack(self) -> Query:
        tiles = (self.word() + self.word())[:self.draw.randint(7, 10)]
        regex = f"^[{tiles}]{{1,{len(tiles)}}}$"
        return Query(["--rack", tiles + "?" * self.draw.choice([0, 0, 1])], regex)

    def match(self) -> Query:
        word, other = self.word(), self.word()
        start = self.draw.randrange(len(word) - 3)
        regex = self.draw.choice([
            word[start:start + self.draw.randint(2, 4)],
            f"^{word[:2]}.*{word[-2:]}$",
            f"({word[-4:]}|{other[-4:]})$",
            ".*".join(self.some_letters(word, 4)),
            f"{word[start]}[{other[:3]}{word[start + 1]}]+{word[start + 2]}",
        ])
        return Query(["--match", regex], regex)

    def queries(self, count: int) -> Iterator[Query]:
        kinds: list[Callable[[], Query]] = [
            self.row, self.stars, self.digits, self.letters, self.rack, self.match
        ]
        return (kinds[number % len(kinds)]() for number in range(count))


@dataclass(frozen=True)
class Result:
    query: Query
    share: float  # Of the lines, that it selects.
    over_read: float
    speed_up: float
    over_baseline: float | None


def race(args: argparse.Namespace, query: Query, words: Path, lines: int) -> Result:
    ours = Run([args.program, "--no-config", *query.clues, str(words)])
    read = Run([str(Path(args.program).parent / "bench" / "bare_read"), str(words)])
    heats = []
    for peer in args.peers:
        for flags in MODES[Path(peer).name]:
            # Their own engines lack back-references, and ugrep's takes them for octal codes.
            if "-P" in flags or not query.has_ties:
                run = Run([peer, *flags, query.regex, str(words)])
                heats.append((run.seconds(1)[0], run))
    quickest = min(heats, key=lambda heat: heat[0])[1]
    earlier = Run([args.baseline, *ours.words[1:]]) if args.baseline else None
    baseline = [earlier] if earlier and finds_any(earlier) else []
    our_time, read_time, peer_time, *before = side_by_side(
        [ours, read, quickest, *baseline], 1, rounds=3
    )
    over_baseline = our_time / before[0] if before else None
    share = lines_of(ours) / lines
    return Result(query, share, our_time / read_time, peer_time / our_time, over_baseline)


def report(title: str, figures: list[tuple[float, Query]], higher_is_worse: bool) -> None:
    figures.sort(key=lambda figure: figure[0], reverse=higher_is_worse)
    median = statistics.median(figure for figure, _ in figures)
    print(f"{title}: {len(figures)} queries, median {median:.2f}, best {figures[-1][0]:.2f}")
    for figure, query in figures[:3]:
        print(f"  {figure:.2f} for {' '.join(query.clues)}")


def main() -> None:
    parser = race_options(__doc__, list(MODES))
    parser.add_argument("--count", type=int, default=204)
    args = parser.parse_args()

    maker = Maker(args.words.read_text(encoding="utf-8").split())
    with tempfile.TemporaryDirectory() as folder:
        large = shuffle_to_100_megabytes(args.words, Path(folder, "shuffled.txt"))
        lines = large.read_bytes().count(b"\n")
        results = [race(args, query, large, lines) for query in maker.queries(args.count)]

    report("Speed-up, for all", [(one.speed_up, one.query) for one in results], False)
    report("Speed-up, under one line in 10",
           [(one.speed_up, one.query) for one in results if one.share < 0.1], False)
    report("Time over a bare read, under one line in 100 and with no ties",
           [(one.over_read, one.query) for one in results
            if one.share < 0.01 and not one.query.has_ties], True)
    if args.baseline:
        report("Time over the baseline's",
               [(one.over_baseline, one.query) for one in results if one.over_baseline], True)


if __name__ == "__main__":
    main()
