#!/usr/bin/env python3
"""Times the README's first two commands from an empty target directory, against those of the first release.

It prints a Markdown table of CPU time, and exits with 1 if a target is missed. It needs cargo and this repository's
history, and takes about half an hour on two cores. docs/internals/performance.md describes the method.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FIRST_RELEASE = "5179c6e"


class Minutes(NamedTuple):
    """CPU time."""

    first_book: float
    building_tests: float
    running_tests: float


def cpu_minutes(command: list[str], folder: Path) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (usage.ru_utime + usage.ru_stime) / 60

    before = spent()
    environment = {**os.environ, "CARGO_TARGET_DIR": str(folder / "target")}
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    minutes = spent() - before
    print(f"{' '.join(command)}: {minutes:.1f} CPU minutes", file=sys.stderr)
    return minutes


def measure(commit: str) -> Minutes:
    """Runs the commands as that commit's own README gives them."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        subprocess.run(["cargo", "fetch"], cwd=folder, check=True)
        lines = (folder / "README.md").read_text(encoding="utf-8").splitlines()
        book, tests = [line.partition("#")[0].split() for line in lines if line.startswith("cargo ")][:2]
        return Minutes(*(cpu_minutes(command, folder) for command in (book, [*tests, "--no-run"], tests)))


def main() -> int:
    then, now = measure(FIRST_RELEASE), measure("HEAD")
    rows = [
        ("the first command", then.first_book, now.first_book, 0.6),
        ("that, and building the tests", sum(then[:2]), sum(now[:2]), None),
        ("both commands whole", sum(then), sum(now), 0.5),
    ]
    print("| CPU minutes | first release | now | ratio | target |\n|---|--:|--:|--:|--:|")
    missed = [name for name, old, new, most in rows if most is not None and new / old > most]
    for name, old, new, most in rows:
        print(f"| {name} | {old:.1f} | {new:.1f} | {new / old:.2f}{' **missed**' * (name in missed)} | {most or ''} |")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
