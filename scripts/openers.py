"""Prints the table of docs/openers.md: the best opener of each of Sutom's boards."""

import argparse
import json
import math
import subprocess
from pathlib import Path

LENGTHS = range(6, 11)
INITIALS = "ABCDEFGHIJLMNOPRSTUV"


def cells(program: Path, seconds: str, board: list[str]) -> tuple[int, str]:
    command = [str(program), "eval", "--no-config", "--strategy", "optimal", "--time", seconds]
    command += ["--json", *board]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    bound = math.floor(result["lower_bound"] * 1e4) / 1e4
    status = "proven" if result["proven"] else f"≥ {bound:.4f}"
    return result["games"], f"{result['opener']} | {result['weighted_mean']:.4f} | {status}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    built = Path(__file__).resolve().parent.parent / "build" / "sutomgrep"
    parser.add_argument("--program", type=Path, default=built)
    parser.add_argument("--time", default="300", help="seconds for each proof")
    args = parser.parse_args()

    print("| Board | Words | Uniform opener | Mean | Status | Weighted opener | Mean | Status |")
    print("| --- | ---: | --- | ---: | --- | --- | ---: | --- |")
    for length in LENGTHS:
        for initial in INITIALS:
            board = ["--length", str(length), "--first", initial]
            words, uniform = cells(args.program, args.time, [*board, "--uniform"])
            _, weighted = cells(args.program, args.time, board)
            print(f"| {length} {initial} | {words:,} | {uniform} | {weighted} |", flush=True)


if __name__ == "__main__":
    main()
