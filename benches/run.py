#!/usr/bin/env python3
"""Measures gridpress beside its yardsticks, prints a Markdown table, and exits with 1 if a target is missed.

It needs cargo, qqwing, GNU time and an otherwise idle machine. docs/performance.md describes the method.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
YARDSTICK_PUZZLES = 8000

# The variant, level and format, how many seeds to time, and the least multiple of the yardstick.
EXPORTS = [
    ("classic", "expert", "txt", 20000, 1.5),
    ("sandwich", "standard", "txt", 20000, 1.5),
    ("sandwich", "expert", "txt", 12000, 0.4),
    ("windmill", "standard", "txt", 6000, 1 / 6),
    ("samurai", "standard", "txt", 6000, 1 / 6),
    ("classic", "standard", "csv", 6000, 0.4),
    ("sandwich", "standard", "csv", 6000, 0.4),
    ("windmill", "standard", "csv", 1000, 0.05),
    ("samurai", "standard", "csv", 1000, 0.05),
]


@dataclass
class Usage:
    seconds: float
    megabytes: float


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None
    detail: str = ""

    def is_met(self) -> bool:
        return (self.least is None or self.value >= self.least) and (self.most is None or self.value <= self.most)

    def row(self) -> str:
        target = f"at least {self.least:.3g}" if self.least is not None else f"at most {self.most:.5g}"
        value = f"{self.value:.2f}" if self.value < 10 else f"{self.value:.0f}"
        missed = "" if self.is_met() else " **missed**"
        return f"| {self.name} | {value} {self.unit}{missed} | {target} | {self.detail} |"


def build(manifest: Path) -> str:
    """Builds a package for release, and returns the path of its program."""
    command = ["cargo", "build", "--release", "--locked", "--message-format=json", f"--manifest-path={manifest}"]
    messages = map(json.loads, subprocess.check_output(command, text=True).splitlines())
    return str(next(message["executable"] for message in messages if message.get("executable")))


class Bench:
    def __init__(self, folder: Path, rounds: int) -> None:
        self.folder = folder
        self.rounds = rounds
        self.gridpress = build(ROOT / "Cargo.toml")
        self.yardstick = build(ROOT / "benches/yardstick/Cargo.toml")

    def run(self, program: str, arguments: str) -> Usage:
        # GNU time measures the memory, since a child of Python starts out counted as large as Python.
        report = self.folder / "time.txt"
        command = ["time", "--format=%M", f"--output={report}", program, *arguments.split()]
        start = time.perf_counter()
        subprocess.run(command, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)
        return Usage(time.perf_counter() - start, int(report.read_text()) * 1024 / 1e6)

    def ours(self, arguments: str) -> Usage:
        return self.run(self.gridpress, f"--quiet {arguments}")

    def compare(self, first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float, float]:
        """The median of first / second over rounds in which they take turns, and the median of each."""
        pairs = [(first(), second()) for _ in range(self.rounds)]
        median = statistics.median
        return median(a / b for a, b in pairs), median(a for a, _ in pairs), median(b for _, b in pairs)

    def against(self, first: str, second: str) -> tuple[float, float, float]:
        return self.compare(lambda: self.ours(first).seconds, lambda: self.ours(second).seconds)

    def export_speed(self, variant: str, level: str, form: str, seeds: int, least: float) -> Figure:
        export = f"export --jobs 1 --variant {variant} --level {level} --format {form} --seeds 1..{seeds}"
        ratio, theirs, ours = self.compare(
            lambda: self.run(self.yardstick, str(YARDSTICK_PUZZLES)).seconds / YARDSTICK_PUZZLES,
            lambda: self.ours(export).seconds / seeds,
        )
        detail = f"{ours * 1e6:.0f} µs a seed against {theirs * 1e6:.0f} µs"
        return Figure(f"{variant} {level}, {form}, one thread", ratio, "× yardstick", least=least, detail=detail)

    def bulk(self) -> Iterator[Figure]:
        yield from (self.export_speed(*export) for export in EXPORTS)
        export = "export --level standard --seeds 1..60000 --format txt"
        ratio, *_ = self.against(f"{export} --jobs 1", f"{export} --jobs 2")
        yield Figure("two threads", ratio, "× one", least=1.8)
        export = "export --level standard --seeds 1..15000 -o rows.csv"
        self.ours(export)
        yield Figure("`verify`", self.against("verify rows.csv", export)[0], "× its export", most=1.2)

    def memory(self) -> Iterator[Figure]:
        def peaks(seeds: int) -> list[float]:
            commands = [f"export --level standard --seeds 1..{seeds} -o rows.csv", "verify rows.csv"]
            return [self.ours(command).megabytes for command in commands]

        for name, small, large in zip(["export", "verify"], peaks(100_000), peaks(1_000_000), strict=True):
            yield Figure(f"`{name}` of 1,000,000 seeds", large, "MB", most=50)
            yield Figure("the same, against 100,000", large / small, "×", most=1.1)
        text, image = (self.ours(f"show sandwich-tough-7 {flags}").megabytes for flags in ["", "-o one.svg"])
        yield Figure("memory of `show` as text", text / image, "× as an image", most=0.6, detail=f"{text:.0f} MB")

    def steps(self) -> Iterator[Figure]:
        test = ["cargo", "test", "--quiet", "--lib", "slowest_samurai_search", "--", "--ignored", "--nocapture"]
        found = re.search(r"(\d+) steps", subprocess.check_output(test, cwd=ROOT, text=True))
        assert found, "the test printed no count"
        yield Figure("slowest search, samurai expert 1..5000", int(found[1]), "steps", most=20000)

    def books(self) -> Iterator[Figure]:
        book = "book --level standard --count 1000"
        ratio, ours, theirs = self.compare(
            lambda: self.ours(book).seconds,
            lambda: self.run("qqwing", "--generate 1000 --symmetry rotate180").seconds,
        )
        detail = f"{ours:.1f} s against {theirs:.1f} s"
        yield Figure("book of 1,000 sandwich puzzles", ratio, "× qqwing", most=0.333, detail=detail)
        yield Figure("its memory", self.ours(book).megabytes, "MB", most=500)
        yield Figure("its PDF", (self.folder / "book.pdf").stat().st_size / 1e6, "MB", most=4)
        ratio, *_ = self.against("book --count 1000", "book --count 100")
        yield Figure("time a puzzle in a book of 3,000", ratio / 10, "× that in 300", most=1.3)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ["bulk", "memory", "steps", "books"]
    parser.add_argument("--only", choices=parts, action="append", help="run this part alone; may be repeated")
    parser.add_argument("--rounds", type=int, default=5, help="turns that each comparison takes (default: 5)")
    options = parser.parse_args()

    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.rounds)
        print("| measure | result | target | |\n|---|---|---|---|")
        for part in options.only or parts:
            for figure in getattr(bench, part)():
                print(figure.row(), flush=True)
                all_met &= figure.is_met()
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
