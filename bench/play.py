"""Measures play on real answers, and the repair of mistyped tiles. See docs/benchmarks.md."""

import argparse
import json
import statistics
import subprocess
from pathlib import Path

from timing import PROGRAM, Run


def report_tries(program: str, game: str, answers: Path) -> None:
    secrets = answers.read_bytes()
    # An answer that the list lacks gets a message and exit status 2; the others are still played.
    done = subprocess.run(
        [program, "solve", "--json", "--game", game], input=secrets, stdout=subprocess.PIPE
    )
    tries = [len(json.loads(line)["guesses"]) for line in done.stdout.splitlines()]
    print(
        f"{game}: {len(tries)} of {len(secrets.split())} answers played, "
        f"mean {statistics.mean(tries):.4f}, worst {max(tries)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--sutom", type=Path, metavar="PATH", help="real Sutom answers")
    parser.add_argument("--wordle", type=Path, metavar="PATH", help="real Wordle answers")
    args = parser.parse_args()

    for game, answers in (("sutom", args.sutom), ("wordle", args.wordle)):
        if answers:
            report_tries(args.program, game, answers)
    bench = Path(args.program).parent / "bench" / "solver_bench"
    print(Run([str(bench), "repairs"]).output(), end="")


if __name__ == "__main__":
    main()
