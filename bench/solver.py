"""Times the solver beside the reference scorer and Alex Selby's. See docs/benchmarks.md."""

import argparse
import json
import re
import shlex
from pathlib import Path

from timing import PROGRAM, Run, peak_megabytes, side_by_side


def report_kernel(program: str) -> None:
    lines = Run([str(Path(program).parent / "bench" / "solver_bench"), "kernel"]).output()
    rows = [line.split() for line in lines.splitlines()]
    reference = float(rows[0][1])
    print("All the pairs of 10 D, on one thread")
    for name, seconds, checksum in rows:
        time = float(seconds)
        print(f"  {name:10} {time:6.3f} s, {reference / time:5.1f}x, sum {checksum}")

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM)
    parser.add_argument("--selby", metavar="PATH", help="the program of GitHub alex1770/wordle")
    parser.add_argument("--guesses", metavar="PATH", help="Wordle's original 12,972 guesses")
    parser.add_argument("--answers", metavar="PATH", help="its 2,315 answers")
    args = parser.parse_args()
    if args.selby and not (args.guesses and args.answers):
        parser.error("--selby needs --guesses and --answers")

    report_kernel(args.program)
    if args.selby:
        race_proofs(args)


if __name__ == "__main__":
    main()
