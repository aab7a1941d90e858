"""check.py FOLDER: runs clang-tidy on the build in FOLDER/batches, and compiles each file of the
build in FOLDER/files alone."""

import hashlib
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from jobs import Job, Passes, run_all, run_and_remember
from sources import ROOT, Unit, library_headers, own_files, units

# These checks look only at the file that is compiled, which in a batch is just a list of includes.
MAIN_FILE_CHECKS = ("bugprone-suspicious-include,misc-unused-alias-decls,misc-unused-using-decls,"
                    "readability-duplicate-include,readability-redundant-preprocessor")
# They have nothing to look at in a file with none of these.
MAIN_FILE_SIGNS = re.compile(
    r"^\s*using\s+(?!namespace\b|enum\b)[^=;]*;|\bnamespace\s+\w+\s*=|^\s*#\s*if"
    r'|#\s*include\s*[<"].*\.c(c|pp|xx)?[>"]|^(#\s*include\s*[<"][^>"]+[>"])[\s\S]*^\2',
    re.MULTILINE)
SLOWEST_HEADERS = {"algorithm", "filesystem", "fmt/format.h", "nlohmann/json.hpp", "string",
                   str(ROOT / "tests/support/catch.hpp")}
TIDY = shutil.which("clang-tidy-22") or "clang-tidy"
COMPILE = ("clang++", "-Werror", "-fno-caret-diagnostics")


def tidy(unit: Unit, checks: str) -> Job:
    """The compiler's warnings are left to each file alone, where no other's names are in view."""
    return Job((TIDY, "--quiet", f"--config-file={ROOT}/.clang-tidy", f"--checks={checks}",
                str(unit.file), "--", *unit.flags, "-fno-caret-diagnostics", "-w"),
               own_files(unit.file))


def is_ours(unit: Unit, folder: Path) -> bool:
    return not unit.file.is_relative_to(folder)


def batch_jobs(folder: Path) -> list[Job]:
    """Most of clang-tidy's time goes on the libraries' headers, so it takes a target at once."""
    batches = [tidy(unit, "-bugprone-suspicious-include")
               for unit in units(folder / "batches")
               if unit.file.name.startswith("unity_") or is_ours(unit, folder)]
    return sorted(batches, key=lambda job: -len(job.inputs))


def with_headers(sources: list[Unit], folder: Path) -> Iterator[Unit]:
    """A header is compiled alone too, with the flags of a file that includes it. Otherwise a
    precompiled header could give it what only a later include brings."""
    yield from sources
    flags = {header: unit.flags for unit in reversed(sources) for header in own_files(unit.file)}
    for header in sorted(file for file in flags if file.suffix == ".hpp"):
        stub = folder / "headers" / header.relative_to(ROOT).with_suffix(".cpp")
        stub.parent.mkdir(parents=True, exist_ok=True)
        stub.write_text(f'#include "{header}"\n')
        yield Unit(stub, flags[header])


def precompile(group: list[Unit], folder: Path) -> tuple[tuple[str, ...], Path]:
    """A command and its output. It takes only headers that every file of the group includes by
    itself, and so hides no missing include."""
    common = set.intersection(*(library_headers(unit.file) for unit in group))
    text = "".join(f"#include <{name}>\n" for name in sorted(common))
    header = folder / f"{hashlib.sha1(text.encode()).hexdigest()}.hpp"
    header.write_text(text)
    output = header.with_suffix(".pch")
    system = [word for before, word in zip(("", *group[0].flags), group[0].flags)
              if before == "-isystem" or word.startswith(("-isystem", "-std"))]
    command = (*COMPILE, *system, "-fpch-instantiate-templates", str(header), "-o", str(output))
    return command, output


def compile_alone(unit: Unit) -> Job:
    return Job((*COMPILE, "-fsyntax-only", *unit.flags, str(unit.file)), own_files(unit.file))


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    versions = b"".join(subprocess.check_output([tool, "--version"]) for tool in ("clang++", TIDY))
    passes = Passes(folder / "passed", versions + (ROOT / ".clang-tidy").read_bytes())
    # fmt's own source is slow to parse, and would only lend its includes.
    sources = [Unit(unit.file, (*unit.flags, "-UFMT_HEADER_ONLY"))
               for unit in units(folder / "files") if is_ours(unit, folder)]

    jobs = batch_jobs(folder)
    groups: dict[frozenset[str], list[Unit]] = defaultdict(list)
    for unit in with_headers(sources, folder):
        text = unit.file.read_text()
        if "SUTOMGREP_POSIX" in text:
            posix = Unit(unit.file, (*unit.flags, "-DSUTOMGREP_POSIX"))
            jobs += [tidy(posix, ""), compile_alone(posix)]
        if MAIN_FILE_SIGNS.search(text):
            jobs.append(tidy(unit, f"-*,{MAIN_FILE_CHECKS}"))
        if any(flag.startswith("-m") for flag in unit.flags):
            jobs.append(compile_alone(unit))
        elif not passes.mark(compile_alone(unit)).exists():
            groups[frozenset(library_headers(unit.file) & SLOWEST_HEADERS)].append(unit)
    jobs = [job for job in jobs if not passes.mark(job).exists()]

    with TemporaryDirectory() as scratch:
        commands = []
        for slowest, group in groups.items():
            shortcut: tuple[str, ...] = ()
            if slowest and len(group) > 2:
                command, output = precompile(group, Path(scratch))
                commands.append(command)
                shortcut = ("-include-pch", str(output))
            jobs += [replace(compile_alone(unit), shortcut=shortcut) for unit in group]
        print(f"Clang has {len(jobs)} files and batches to check.", file=sys.stderr)
        if not (run_all(commands) and run_and_remember(jobs, passes)):
            sys.exit(1)


if __name__ == "__main__":
    main()
