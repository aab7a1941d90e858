"""Prints the tables of docs/openers.md: the best opener of each of Sutom's boards."""

import argparse
import json
import math
import subprocess
from pathlib import Path

LENGTHS = range(6, 11)
INITIALS = "ABCDEFGHIJLMNOPRSTUV"


def cell(program: Path, seconds: str, length: int, initial: str, uniform: bool) -> str:
    command = [str(program), "eval", "--no-config", "--strategy", "optimal", "--time", seconds]
    command += ["--json", "--length", str(length), "--first", initial]
    if uniform:
        command.append("--uniform")
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    text = f"{result['opener']} {result['weighted_mean']:.4f}"
    if not result["proven"]:
        bound = math.floor(result["lower_bound"] * 1e4) / 1e4
        text += f", not proven: ≥ {bound:.4f}"
    return f"{text} ({result['games']:,})" if uniform else text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    built = Path(__file__).resolve().parent.parent / "build" / "sutomgrep"
    parser.add_argument("--program", type=Path, default=built)
    parser.add_argument("--time", default="300", help="seconds for each proof")
    args = parser.parse_args()

    for title, uniform in (("Weighted", False), ("Uniform, with the number of words", True)):
        print(f"\n## {title}\n")
        print("| First |", " | ".join(f"{length} letters" for length in LENGTHS), "|")
        print("| --- " * (len(LENGTHS) + 1) + "|")
        for initial in INITIALS:
            cells = (cell(args.program, args.time, length, initial, uniform) for length in LENGTHS)
            print(f"| {initial} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
