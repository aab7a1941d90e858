"""Runs the short, explained, piped and pcre regexes in real engines, against the search.

docs/benchmarks.md has the method.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

from timing import PROGRAM, Run, side_by_side

DICTS = Path(__file__).resolve().parent.parent / "dicts"

# Each reads a regex a line, in JSON, and answers with the lines that match it.
JAVASCRIPT = """
const lines = require("fs").readFileSync(process.argv[1], "utf8").split("\\n");
require("readline").createInterface({input: process.stdin}).on("line", text => {
  const regex = new RegExp(JSON.parse(text), "iu");
  console.log(JSON.stringify(lines.filter(line => regex.test(line))));
});
"""
PERL = """
use JSON::PP; $| = 1; open my $list, "<:utf8", shift; chomp(my @lines = <$list>);
while (<STDIN>) {
  my $regex = decode_json("[$_]")->[0];
  $regex = qr/$regex/ixaa;
  print encode_json([grep { $_ =~ $regex } @lines]), "\\n";
}
"""

Engine = Callable[[str], list[str]]


def output(*words: str) -> str:
    return Run([PROGRAM, *words]).output()


def shell_lines(command: str, *arguments: str) -> list[str]:
    script = f"PATH=/usr/bin:/bin; {command}"
    return Run(["/bin/sh", "-c", script, "sh", *arguments]).output().splitlines()


def boards_of(words: list[str], by_initial: bool) -> list[list[str]]:
    boards: dict[tuple[int, str], list[str]] = defaultdict(list)
    for word in words:
        boards[len(word), word[0] if by_initial else ""].append(word)
    return [board for (length, _), board in boards.items() if 5 <= length <= 10 and len(board) > 4]


def draw_rows(draw: random.Random, secret: str, board: list[str]) -> list[str]:
    guesses = [word for word in draw.sample(board, 4) if word != secret]
    return output("score", secret, *guesses[: draw.randint(1, 3)]).split()


def check_exactness(name: str, path: Path, games: int) -> int:
    lines = path.read_text(encoding="utf-8").splitlines()
    words = output("--normalize", str(path)).split()
    # A tenth of the secrets have a ligature, where the list has any.
    odd = [line.replace("œ", "oe").replace("æ", "ae") for line in lines if re.search("[œæ]", line)]
    odd = [re.sub("[^A-Z]", "", unicodedata.normalize("NFD", word.upper())) for word in odd]
    odd = [word for word in odd if 5 <= len(word) <= 10]
    boards = {by_initial: boards_of(words, by_initial) for by_initial in (False, True)}
    servers: list[subprocess.Popen[str]] = []

    def served(*command: str) -> Engine:
        server = subprocess.Popen(
            [*command, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        servers.append(server)

        def select(regex: str) -> list[str]:
            assert server.stdin and server.stdout
            print(json.dumps(regex.strip()), file=server.stdin, flush=True)
            return [str(line) for line in json.loads(server.stdout.readline())]

        return select

    def python(flags: re.RegexFlag) -> Engine:
        return lambda regex: list(filter(re.compile(regex.strip(), flags).search, lines))

    def in_shell(command: str) -> Engine:
        return lambda regex: shell_lines(command, regex.strip(), str(path))

    pipe = in_shell('eval "{ $1\n}" <"$2"')
    trials: dict[str, dict[str, Engine]] = {
        "--flavor short": {
            "grep -P": in_shell('grep -iP -e "$1" "$2"'),
            "Python": python(re.IGNORECASE),
            "JavaScript": served("node", "-e", JAVASCRIPT),
        },
        "--explain": {"Python": python(re.I | re.VERBOSE), "Perl": served("perl", "-e", PERL)},
        "--flavor pipe": {"sh": pipe},
        "--flavor pcre": {"grep -P": in_shell('grep -iP -e "$1" "$2"')},
    }
    draw = random.Random(1)
    wrong: Counter[str] = Counter()
    for game in range(games):
        choices = boards[game % 2 == 0]
        board = draw.choices(choices, [len(board) for board in choices])[0]
        secret = draw.choice(board)
        if odd and game % 10 == 1:
            secret = draw.choice(odd)
            board = next(board for board in choices if len(board[0]) == len(secret))
        clues = [*draw_rows(draw, secret, board), "--dict", name]
        expected = output(*clues, "--sort", "none").splitlines()
        for form, engines in trials.items():
            regex = output("regex", *clues, *form.split())
            for engine, select in engines.items():
                if select(regex) != expected:
                    wrong[f"{form} in {engine}"] += 1
                    print(f"  wrong in {engine}: regex {' '.join(clues)} {form}")
    for server in servers:
        server.communicate()
    print(f"{name}: {games} games, wrong: {dict(wrong) or 'none'}")
    return wrong.total()


def report_lengths(answers: Path, words: Path) -> None:
    draw = random.Random(1)
    sizes: dict[str, list[int]] = defaultdict(list)
    for secret in answers.read_text(encoding="utf-8").upper().split():
        board = ["--length", str(len(secret)), "--first", secret[0], "--dict", str(words)]
        rows = draw_rows(draw, secret, output(*board, "--normalize").split())
        for flavor in ("short", "pipe", "pcre", "plain"):
            regex = output("regex", *rows, "--dict", str(words), "--flavor", flavor)
            sizes[flavor].append(len(regex.strip()))
    for flavor, found in sizes.items():
        print(
            f"{flavor:5}: median {statistics.median(found):.0f} characters, nine in ten within "
            f"{sorted(found)[-1 - len(found) // 10]}, at most {max(found)}"
        )


def report_speed(words: Path) -> None:
    for name in (str(words), "fr"):
        for clues in ("SIGNAL:200210", "TARIE:01001", "CHIMPANZES:0010010011", "--length 7-"):
            search = [*clues.split(), "--dict", name]
            short = ["regex", *search, "--flavor", "short"]
            unranked = Run([PROGRAM, *search, "--sort", "none"])
            slow, quick = side_by_side([Run([PROGRAM, *short]), unranked], 10)
            print(f"{clues} on {name}: {slow * 1e3:.1f} ms, {slow / quick:.1f}x the search")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=Path, default=Path("/usr/share/dict/french"))
    parser.add_argument("--answers", type=Path, help="real answers, for the regexes' lengths")
    parser.add_argument("--games", type=int, default=1000, help="in all, over the three lists")
    args = parser.parse_args()

    report_speed(args.words)
    if args.answers:
        report_lengths(args.answers, args.words)
    lists = {"fr": DICTS / "french.txt", "en": DICTS / "english.txt", str(args.words): args.words}
    each = -(-args.games // len(lists))
    with ProcessPoolExecutor(len(lists)) as pool:
        sys.exit(any(list(pool.map(check_exactness, lists, lists.values(), repeat(each)))))


if __name__ == "__main__":
    main()
