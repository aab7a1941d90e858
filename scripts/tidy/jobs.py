"""Runs commands on all cores, but for those that have passed on the same files before."""

import hashlib
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    command: tuple[str, ...]
    inputs: frozenset[Path]
    shortcut: tuple[str, ...] = ()  # arguments that change only how long it takes


class Passes:
    """The jobs that have passed, each as an empty file that is named after all that it read."""

    def __init__(self, folder: Path, setting: bytes) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.setting = setting

    def mark(self, job: Job) -> Path:
        digest = hashlib.sha256(self.setting + repr(job.command).encode())
        for file in sorted(job.inputs):
            digest.update(hashlib.sha256(file.read_bytes()).digest())
        return self.folder / digest.hexdigest()


def succeeds(command: tuple[str, ...]) -> bool:
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    if result.returncode != 0:
        print(result.stdout.decode(errors="replace") or f"Failed: {command}", file=sys.stderr)
    return result.returncode == 0


def run_all(commands: list[tuple[str, ...]]) -> bool:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(succeeds, commands)))


def run_and_remember(jobs: list[Job], passes: Passes) -> bool:
    def run(job: Job) -> bool:
        mark = passes.mark(job)
        passed = succeeds(job.command + job.shortcut)
        # A file may have been edited meanwhile.
        if passed and mark == passes.mark(job):
            mark.touch()
        return passed

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(run, jobs)))
