#!/usr/bin/env python3
"""Compare gridpress's ratings with the times that people took; docs/internals/difficulty.md describes the data."""

import argparse
import csv
import statistics
import subprocess
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path

TARGET = 0.84
PUZZLE, TIME = "Sudoku Puzzle", "D_TO"


def read_times(path: Path) -> tuple[list[str], list[float]]:
    """The puzzle codes, and each one's difficulty by solving time."""
    with path.open(newline="", encoding="utf-8-sig") as file:
        reader = csv.DictReader(file)
        if not {PUZZLE, TIME} <= set(reader.fieldnames or []):
            sys.exit(f"{path} needs the columns `{PUZZLE}` and `{TIME}`")
        rows = list(reader)
    return [row[PUZZLE] for row in rows], [float(row[TIME]) for row in rows]


def rate(gridpress: str, codes: Sequence[str]) -> list[int]:
    """The rating of each puzzle, in order."""
    command = [gridpress, "check", "-", "--format", "csv"]
    output = subprocess.run(command, input="\n".join(codes), stdout=subprocess.PIPE, text=True, check=True).stdout
    ratings = [int(row["rating"]) for row in csv.DictReader(output.splitlines()) if row["rating"]]
    if len(ratings) != len(codes):
        sys.exit(f"{gridpress} rated {len(ratings)} of {len(codes)} puzzles")
    return ratings


def ranks(values: Sequence[float]) -> list[float]:
    """Ranks from 1; tied values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + 1 + bisect_right(ordered, value)) / 2 for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridpress", help="the gridpress binary")
    parser.add_argument("times", type=Path, help=f"a CSV file with the columns `{PUZZLE}` and `{TIME}`")
    arguments = parser.parse_args()

    try:
        codes, times = read_times(arguments.times)
        spearman = statistics.correlation(ranks(rate(arguments.gridpress, codes)), ranks(times))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
    print(f"Spearman {spearman:.3f} between rating and {TIME} on {len(codes)} puzzles (target {TARGET})")
    if spearman < TARGET:
        sys.exit("the rating misses its target")


if __name__ == "__main__":
    main()
