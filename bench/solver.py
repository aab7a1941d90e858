"""Times the solver beside the reference scorer and Alex Selby's. See docs/benchmarks.md."""

import argparse
import json
import re
import shlex
import time
from pathlib import Path

from timing import PROGRAM, Run, peak_megabytes, side_by_side


def report_kernel(program: str) -> None:
    lines = Run([str(Path(program).parent / "bench" / "solver_bench"), "kernel"]).output()
    rows = [line.split() for line in lines.splitlines()]
    reference = float(rows[0][1])
    print("All the pairs of 10 D, on one thread")
    for name, seconds, checksum in rows:
        taken = float(seconds)
        print(f"  {name:10} {taken:6.3f} s, {reference / taken:5.1f}x, sum {checksum}")

    (suggest,) = side_by_side([Run([program, "suggest", "--length", "10", "--first", "D"])], 2)
    print(f"suggest on 10 D: {suggest:.3f} s, {suggest / reference:.3f} of the reference's time")


def race_proofs(args: argparse.Namespace) -> None:
    for mode in ("normal", "hard"):
        our_flags, peer_flags = (["--hard"], ["-H"]) if mode == "hard" else ([], [])
        ours = Run(
            [args.program, "eval", "--game", "wordle", "--strategy", "optimal", "--opener", "salet"]
            + ["--uniform", "--json", "--dict", args.guesses, "--answers", args.answers, *our_flags]
        )
        peer = Run([args.selby, "-a", args.guesses, "-h", args.answers, "-w", "salet", *peer_flags])
        alone = Run([*ours.words, "--threads", "1"])
        our_time, alone_time, peer_time = side_by_side([ours, alone, peer], 1)
        result = json.loads(ours.output())
        peer_total = re.findall(r"score = (\d+)", peer.output())[-1]
        print(
            f"SALET, {mode}: {result['total']} (proven: {result['proven']}) in {our_time:.2f} s, "
            f"{peak_megabytes('{time} ' + shlex.join(ours.words)):.0f} MB; Selby {peer_total} in "
            f"{peer_time:.2f} s: {peer_time / our_time:.1f}x faster, "
            f"{peer_time / alone_time:.1f}x on one thread"
        )


def rank_openers(args: argparse.Namespace, table: Path, flags: list[str]) -> None:
    """Proves as many openers as a published table has, and compares the two."""
    published = [line.split() for line in table.read_text(encoding="utf-8").upper().splitlines()]
    command = ["suggest", "--game", "wordle", "--strategy", "optimal", "--uniform", "--json"]
    command += [*flags, "--dict", args.guesses, "--answers", args.answers]
    for top in (1, len(published)):
        start = time.perf_counter()
        advice = json.loads(Run([args.program, *command, "--top", str(top)]).output())
        seconds = time.perf_counter() - start
        found = [
            [guess["word"], str(round(guess["expected_tries"] * advice["candidates"]))]
            for guess in advice["suggestions"]
        ]
        print(
            f"{table.name}, the best {top}: {seconds:.0f} s, proven: {advice['proven']}, "
            f"as published: {found == published[:top]}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--selby", metavar="PATH", help="the program of GitHub alex1770/wordle")
    parser.add_argument("--guesses", metavar="PATH", help="Wordle's original 12,972 guesses")
    parser.add_argument("--answers", metavar="PATH", help="its 2,315 answers")
    parser.add_argument("--openers", type=Path, help="a table of the best openers and their totals")
    parser.add_argument("--hard-openers", type=Path, help="the same for hard mode")
    args = parser.parse_args()
    if (args.selby or args.openers or args.hard_openers) and not (args.guesses and args.answers):
        parser.error("a proof needs --guesses and --answers")

    report_kernel(args.program)
    if args.selby:
        race_proofs(args)
    if args.openers:
        rank_openers(args, args.openers, [])
    if args.hard_openers:
        rank_openers(args, args.hard_openers, ["--hard"])


if __name__ == "__main__":
    main()
