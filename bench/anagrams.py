"""Holds `anagram` against Debian's `an`, in its sets and in its speed."""

import argparse
import random
import re
import shutil
import tempfile
from pathlib import Path

from timing import PROGRAM, Run, peak_megabytes, side_by_side

AN = shutil.which("an") or "/usr/games/an"


def rivals(program: str, words: Path, letters: str, most: int, shortest: int) -> list[Run]:
    ours = ["--no-config", "--dict", str(words), "--words", str(most), "--length", f"{shortest}-"]
    return [
        Run([program, "anagram", letters, *ours]),
        Run([AN, "--dict", str(words), "--length", str(most), "--minimum", str(shortest), letters]),
    ]


def sets_of(run: Run) -> list[list[str]]:
    return sorted(sorted(line.split()) for line in run.output().splitlines())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--words", type=Path, default=Path("/usr/share/dict/american-english"))
    args = parser.parse_args()

    plain = re.findall("^[a-z]+$", args.words.read_text(encoding="utf-8"), re.MULTILINE)
    with tempfile.TemporaryDirectory() as folder:
        words = Path(folder, "words")
        words.write_text("".join(f"{word}\n" for word in plain))
        draw = random.Random(23)
        found = 0
        for _ in range(100):
            letters = "".join(draw.sample(plain, 2))[:14]
            limits = draw.randint(1, 4), draw.randint(1, 3)
            ours, theirs = rivals(args.program, words, letters, *limits)
            sets = sets_of(ours)
            if sets != sets_of(theirs):
                raise SystemExit(f"The sets differ for {' '.join(ours.words)}")
            found += len(sets)
        print(f"100 seeded phrases give the same {found:,} sets")

        for most, shortest in ((3, 1), (4, 3)):
            runs = rivals(args.program, words, "williamshakespeare", most, shortest)
            sets = sets_of(runs[0])
            our_time, their_time = side_by_side(runs, 1)
            peak = peak_megabytes("{time} " + " ".join(runs[0].words))
            print(
                f"{most} words of {shortest} letters or more: {len(sets):,} sets, "
                f"{'the same' if sets == sets_of(runs[1]) else 'NOT the same'}; "
                f"{our_time * 1e3:.0f} ms in {peak:.0f} MB, {their_time / our_time:.0f}x faster"
            )


if __name__ == "__main__":
    main()
