#!/usr/bin/env python3
"""Survey the ratings of each level, from which the bands in src/model/rows.rs are set."""

import argparse
import csv
import statistics
import subprocess
import sys

LEVELS = "gentle,standard,tough,expert"


def survey(gridpress: str, variant: str, level: str, seeds: int) -> str:
    command = [gridpress, "export", "--variant", variant, "--level", level, "--seeds", f"1..{seeds}"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)
    rows = list(csv.DictReader(result.stdout.splitlines()))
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
    arguments = parser.parse_args()

    for variant in arguments.variants:
        for level in arguments.levels.split(","):
            print(f"{variant:10} {level:8} {survey(arguments.gridpress, variant, level, arguments.seeds)}")


if __name__ == "__main__":
    main()
