"""Measures play on real answers, and the repair of mistyped tiles. See docs/benchmarks.md."""

import argparse
import json
import statistics
import subprocess
from pathlib import Path

from timing import PROGRAM, Run

GAMES = ("sutom", "wordle", "lemot")


def report_tries(program: str, game: str, answers: Path, accepted: Path) -> None:
    secrets = answers.read_bytes()
    # An answer that the list lacks gets a message and exit status 2; the others are still played.
    done = subprocess.run(
        [program, "solve", "--no-config", "--json", "--game", game],
        input=secrets,
        stdout=subprocess.PIPE,
    )
    games = [json.loads(line)["guesses"] for line in done.stdout.splitlines()]
    tries = [len(guesses) for guesses in games]
    known = set(accepted.read_text(encoding="utf-8").upper().split())
    refused = sum(not known.issuperset(guesses) for guesses in games)
    print(
        f"{game}: {len(tries)} of {len(secrets.split())} answers played, "
        f"mean {statistics.mean(tries):.4f}, worst {max(tries)}, "
        f"{refused / len(games):.2%} with a refused word"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    for game in GAMES:
        parser.add_argument(
            f"--{game}",
            type=Path,
            nargs=2,
            metavar=("ANSWERS", "GUESSES"),
            help="its real answers, and the guesses that it accepts",
        )
    args = parser.parse_args()

    for game in GAMES:
        if lists := getattr(args, game):
            report_tries(args.program, game, *lists)
    bench = Path(args.program).parent / "bench" / "solver_bench"
    print(Run([str(bench), "repairs"]).output(), end="")


if __name__ == "__main__":
    main()
