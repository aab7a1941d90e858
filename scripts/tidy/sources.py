"""What CMake would compile, and what each file includes."""

import json
import re
import shlex
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
FOLDERS = [ROOT / folder for folder in ("include", "src", "tests")]
DIRECTIVE = re.compile(r'^#\s*(if|endif|include\s*([<"])([^>"]+))', re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    file: Path
    flags: tuple[str, ...]


def units(build: Path) -> list[Unit]:
    """Of the flags, only those that the parser needs."""
    found = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = [word for before, word in zip(words, words[1:])
                 if before == "-isystem" or re.match("-([DIWm]|isystem|std)", word)]
        found.append(Unit(Path(entry["file"]), (*flags, "-Wno-unknown-warning-option")))
    return found


@cache
def includes(file: Path) -> tuple[list[Path], list[str]]:
    """Our own files that it may include, and the libraries' headers that it surely does."""
    own, foreign, depth = [], [], 0
    for directive, bracket, name in DIRECTIVE.findall(file.read_text()):
        depth += {"if": 1, "endif": -1}.get(directive, 0)
        paths = [folder / name for folder in (file.parent, *FOLDERS) if (folder / name).is_file()]
        if paths:
            own.append(paths[0])
        elif bracket == "<" and depth == 0:
            foreign.append(name)
    return own, foreign


@cache
def own_files(file: Path) -> frozenset[Path]:
    """The file, and all of ours that it leads to."""
    return frozenset({file}).union(*map(own_files, includes(file)[0]))


def library_headers(file: Path) -> set[str]:
    headers = {name for own in own_files(file) for name in includes(own)[1]}
    # This one only chooses between the headers of two versions of Catch2.
    catch = ROOT / "tests/support/catch.hpp"
    return headers | {str(catch)} if catch in own_files(file) - {file} else headers
