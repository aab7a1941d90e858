"""Measures play on real answers, and the repair of mistyped tiles. See docs/benchmarks.md."""

import argparse
import json
import statistics
import subprocess
from pathlib import Path

from timing import PROGRAM, Run

GAMES = ("sutom", "wordle", "lemot")


def play(program: str, game: str, secrets: Path, options: list[str]) -> list[list[str]]:
    # An answer that the list lacks gets a message and exit status 2; the others are still played.
    done = subprocess.run(
        [program, "solve", "--no-config", "--json", "--game", game, *options],
        input=secrets.read_bytes(),
        stdout=subprocess.PIPE,
    )
    return [json.loads(line)["guesses"] for line in done.stdout.splitlines()]


def words_of(path: Path) -> set[str]:
    """As the program folds them."""
    search = Run([PROGRAM, "--no-config", "--no-names", "--normalize", str(path)])
    return set(search.output().split())


def report_tries(args: argparse.Namespace, game: str, answers: Path, accepted: Path) -> None:
    games = []
    for secrets in sorted(args.folds.glob(f"{game}-*.txt")) if args.folds else [answers]:
        options = ["--weights", str(secrets.with_suffix(".tsv"))] if args.folds else []
        games += play(args.program, game, secrets, options)
    tries = [len(guesses) for guesses in games]
    known = words_of(accepted)
    refused = sum(not known.issuperset(guesses) for guesses in games)
    report = (
        f"{game}: {len(tries)} of {len(answers.read_bytes().split())} answers played, "
        f"mean {statistics.mean(tries):.4f}, worst {max(tries)}, {refused} with a refused word"
    )
    if path := args.english if game == "wordle" else args.french:
        familiar = words_of(path)
        misses = [guess for guesses in games for guess in guesses[:-1]]
        share = sum(guess not in familiar for guess in misses) / len(misses)
        report += f", {share:.1%} of the misses outside {path.name}"
    print(report, flush=True)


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
    parser.add_argument("--folds", type=Path, help="cross-validate, with those of make-dicts")
    parser.add_argument("--english", type=Path, help="the English words that people know")
    parser.add_argument("--french", type=Path, help="the French ones")
    args = parser.parse_args()

    for game in GAMES:
        if lists := getattr(args, game):
            report_tries(args, game, *lists)
    bench = Path(args.program).parent / "bench" / "solver_bench"
    print(Run([str(bench), "repairs"]).output(), end="")


if __name__ == "__main__":
    main()
