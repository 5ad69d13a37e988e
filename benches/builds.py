#!/usr/bin/env python3
"""Times the README's first command from an empty target directory, against that of release 2.

It prints a Markdown table of CPU time, and exits with 1 if the target is missed. It needs cargo and this repository's
history, and takes about a quarter of an hour on two cores. docs/internals/performance.md describes the method.
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import Figure

ROOT = Path(__file__).resolve().parent.parent
RELEASE_2 = "0506d61"
MOST_GROWTH = 1.2


def cpu_minutes(command: list[str], folder: Path) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return (usage.ru_utime + usage.ru_stime) / 60

    before = spent()
    environment = {**os.environ, "CARGO_TARGET_DIR": str(folder / "target")}
    subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=True)
    return spent() - before


def first_command(commit: str) -> float:
    """The CPU minutes of the command as that commit's own README gives it."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
        subprocess.run(["cargo", "fetch"], cwd=folder, check=True)
        lines = (folder / "README.md").read_text(encoding="utf-8").splitlines()
        return cpu_minutes(next(line.partition("#")[0].split() for line in lines if line.startswith("cargo ")), folder)


def main() -> int:
    then, now = first_command(RELEASE_2), first_command("HEAD")
    detail = f"{now:.1f} CPU minutes against {then:.1f}"
    figure = Figure("the README's first command", now / then, "× release 2", most=MOST_GROWTH, detail=detail)
    print(Figure.HEADER, figure.row(), sep="\n")
    return 0 if figure.is_met() else 1


if __name__ == "__main__":
    sys.exit(main())
