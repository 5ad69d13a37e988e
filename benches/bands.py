#!/usr/bin/env python3
"""Survey the ratings of each level, from which the bands in src/model/rows.rs are set, and what a count keeps."""

import argparse
import csv
import statistics
import subprocess
import sys
import time

LEVELS = "gentle,standard,tough,expert"


def export(gridpress: str, variant: str, level: str, *pick: str) -> list[dict[str, str]]:
    command = [gridpress, "export", "--variant", variant, "--level", level, *pick]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return list(csv.DictReader(result.stdout.splitlines()))


def choose(gridpress: str, variant: str, level: str, count: int) -> str:
    start = time.perf_counter()
    rows = export(gridpress, variant, level, "--count", str(count))
    seconds = time.perf_counter() - start
    median = statistics.median(int(row["rating"]) for row in rows)
    return f"kept {count / int(rows[-1]['seed']):4.0%}, median {median:5.0f}, {count} in {seconds:4.1f} s"


def survey(gridpress: str, variant: str, level: str, seeds: int) -> str:
    rows = export(gridpress, variant, level, "--seeds", f"1..{seeds}")
    ratings = [int(row["rating"]) for row in rows if row["technique"] != "trial"]
    if len(ratings) < 2:
        return "too few puzzles without a trial; raise --seeds"
    deciles = " ".join(f"{decile:5.0f}" for decile in statistics.quantiles(ratings, n=10, method="inclusive"))
    return f"offered {len(rows) / seeds:4.0%}, no trial {len(ratings) / len(rows):4.0%}, deciles {deciles}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridpress", help="the gridpress binary")
    parser.add_argument("variants", nargs="+")
    parser.add_argument("--levels", default=LEVELS, help=f"with commas (default: {LEVELS})")
    parser.add_argument("--seeds", type=int, default=500, help="how many for each level (default: 500)")
    parser.add_argument("--count", type=int, default=100, help="the puzzles to choose at each level (default: 100)")
    arguments = parser.parse_args()

    for variant in arguments.variants:
        for level in arguments.levels.split(","):
            chosen = choose(arguments.gridpress, variant, level, arguments.count)
            print(f"{variant:10} {level:8} {chosen}; {survey(arguments.gridpress, variant, level, arguments.seeds)}")


if __name__ == "__main__":
    main()
