"""Times whole processes in turns, and holds each figure against its target. benches/run.py says what to measure."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    megabytes: float


@dataclass
class Ratio:
    """The median of first / second over some rounds, and the median of each."""

    value: float
    first: float
    second: float


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    least: float | None = None
    most: float | None = None
    detail: str = ""

    HEADER = "| measure | result | target | |\n|---|---|---|---|"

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


def run(program: str, arguments: str, folder: Path) -> Usage:
    # GNU time measures the memory, since a child of Python starts out counted as large as Python.
    report = folder / "time.txt"
    command = ["time", "--format=%M", f"--output={report}", program, *arguments.split()]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"`{program} {arguments}` failed")
    return Usage(seconds, usage.ru_utime + usage.ru_stime, int(report.read_text()) * 1024 / 1e6)


def in_turns(rounds: int, *runs: Callable[[], Usage]) -> list[list[Usage]]:
    """For each of `runs`, what it used in each round. Taking turns makes a drift in the machine's speed hit all."""
    usages = [[one() for one in runs] for _ in range(rounds)]
    return [list(column) for column in zip(*usages, strict=True)]


def ratio(first: list[Usage], second: list[Usage], measure: Callable[[Usage], float]) -> Ratio:
    firsts, seconds = [measure(usage) for usage in first], [measure(usage) for usage in second]
    ratios = [a / b for a, b in zip(firsts, seconds, strict=True)]
    return Ratio(statistics.median(ratios), statistics.median(firsts), statistics.median(seconds))
