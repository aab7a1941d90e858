"""Looks for the slowest `suggest`. docs/benchmarks.md has the method."""

import argparse
import string
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from timing import PROGRAM, Run, side_by_side

OPENERS = ["SALET", "CRANE", "ADIEU", "AUDIO", "RAISE"]
LENGTHS = range(3, 13)


def second_turns(program: str) -> Iterator[list[str]]:
    words = Run([program, "--game", "wordle", "--length", "5", "--normalize"]).output().split()
    for opener in OPENERS:
        for row in sorted({f"{opener}:{marks_of(word, opener)}" for word in words}):
            yield ["--game", "wordle", row]
            yield ["--game", "wordle", "--hard", row]


def marks_of(secret: str, guess: str) -> str:
    spare = [letter for letter, guessed in zip(secret, guess) if letter != guessed]
    marks = ""
    for letter, guessed in zip(secret, guess):
        marks += "2" if letter == guessed else "1" if guessed in spare else "0"
        if marks[-1] == "1":
            spare.remove(guessed)
    return marks


def first_turns() -> Iterator[list[str]]:
    for length in map(str, LENGTHS):
        for game in ("motus", "lemot", "wordle"):
            yield ["--game", game, "--length", length]
            yield ["--game", game, "--length", length, "--hard"]
        # Tusmo has the same boards as Sutom.
        for first in string.ascii_uppercase:
            yield ["--length", length, "--first", first]


def families(folder: Path) -> Iterator[list[str]]:
    for size in range(3, 27):
        words = folder / f"family-of-{size}"
        words.write_text("".join(f"S{letter}LADE\n" for letter in string.ascii_uppercase[:size]))
        for flags in ("", "--hard", "--tries 26"):
            for role in ("--dict", "--answers"):
                yield ["--pattern", "S.....", role, str(words), *flags.split()]


def seconds_for(run: Run) -> float:
    start = time.perf_counter()
    done = subprocess.run(run.words, capture_output=True, stdin=subprocess.DEVNULL)
    if done.returncode > 1:
        raise RuntimeError(f"{run.words}: {done.stderr.decode()}")
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--baseline", default=PROGRAM, help="the program to compare with")
    args = parser.parse_args()

    yardstick = Run([args.baseline, "suggest", "--game", "wordle"])
    with tempfile.TemporaryDirectory() as folder:
        sweeps = {
            "second turns": second_turns(args.program),
            "first turns": first_turns(),
            "families": families(Path(folder)),
        }
        for name, positions in sweeps.items():
            runs = [Run([args.program, "suggest", *position]) for position in positions]
            # One timing of each is noisy, so the slowest few are timed again.
            slowest = sorted(runs, key=seconds_for)[-3:]
            base, *times = side_by_side([yardstick, *slowest], 1, rounds=3)
            worst = max(times)
            print(
                f"{len(runs)} {name}: at worst {worst:.2f} s, {worst / base:.2f}x the baseline's "
                f"first turn of Wordle, for {' '.join(slowest[times.index(worst)].words[2:])}",
                flush=True,
            )


if __name__ == "__main__":
    main()
