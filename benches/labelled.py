#!/usr/bin/env python3
"""Compare gridpress's ratings with the levels that publishers gave; docs/difficulty.md describes the data."""

import argparse
import csv
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from human_times import ranks

COLUMNS = {"puzzle", "label", "set"}
LEAST_SPEARMAN = 0.70
# The sets that must do better.
HIGHER_TARGETS = {"andoku-jigsaw": 0.88, "andoku-diagonal": 0.88, "andoku-windoku": 0.88, "menneske": 0.80}
# The sets that have the usual target, and whose puzzles must all be rated too.
MUST_BE_RATED = {"unequal5", "unequal7"}
LEAST_WITHOUT_TRIAL = 0.95
# The sets that must be readable, each with the highest label at which a puzzle should need no trial.
EASY_UP_TO = {"krazydad": 2, "dailykiller": 3}


class Rated(NamedTuple):
    label: int
    rating: int
    technique: str


def read_sets(path: Path) -> dict[str, list[tuple[str, int]]]:
    """By set, each puzzle's code and label."""
    sets: dict[str, list[tuple[str, int]]] = {}
    with path.open(newline="", encoding="utf-8-sig") as file:
        reader = csv.DictReader(file, delimiter="\t")
        if not COLUMNS <= set(reader.fieldnames or []):
            sys.exit(f"{path} needs the columns {', '.join(sorted(COLUMNS))}")
        for row in reader:
            sets.setdefault(row["set"], []).append((row["puzzle"], int(row["label"])))
    return sets


def rate(gridpress: str, puzzles: Sequence[tuple[str, int]]) -> list[Rated]:
    """Nothing, unless the binary rates every puzzle."""
    command = [gridpress, "check", "-", "--format", "csv"]
    codes = "\n".join(code for code, _ in puzzles)
    output = subprocess.run(command, input=codes, capture_output=True, text=True, check=False).stdout
    rows = [row for row in csv.DictReader(output.splitlines()) if row["rating"]]
    if len(rows) != len(puzzles):
        return []
    return [Rated(label, int(row["rating"]), row["technique"]) for (_, label), row in zip(puzzles, rows)]


def meets_targets(name: str, rated: Sequence[Rated], floor: float | None) -> bool:
    """Prints the measures of one set. One with a `floor` is known to miss its Spearman target, and must not fall."""
    if not rated:
        print(f"{name}: not all of its puzzles can be rated")
        return name not in {*EASY_UP_TO, *HIGHER_TARGETS, *MUST_BE_RATED}
    target = HIGHER_TARGETS.get(name, LEAST_SPEARMAN)
    spearman = statistics.correlation(ranks([one.rating for one in rated]), ranks([one.label for one in rated]))
    measured = f"{name}: Spearman {spearman:.3f} on {len(rated)} puzzles (target {target:.2f})"
    if spearman < target:
        measured += ", MISSED" if floor is None else f", MISSED as is known (must not fall below {floor:.2f})"
    is_enough = spearman >= (target if floor is None else floor)
    if name not in EASY_UP_TO:
        print(measured)
        return is_enough
    share = statistics.mean(one.technique != "trial" for one in rated if one.label <= EASY_UP_TO[name])
    print(f"{measured}; no trial in {share:.1%} up to level {EASY_UP_TO[name]} (target {LEAST_WITHOUT_TRIAL:.0%})")
    return is_enough and share >= LEAST_WITHOUT_TRIAL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridpress", help="the gridpress binary")
    parser.add_argument("labels", type=Path, help="a TSV file with the columns `puzzle`, `label` and `set`")
    parser.add_argument(
        "--known-miss",
        nargs=2,
        action="append",
        default=[],
        metavar=("SET", "FLOOR"),
        help="report that this set misses its target, but fail only if it falls below the floor",
    )
    arguments = parser.parse_args()

    try:
        floors = {name: float(floor) for name, floor in arguments.known_miss}
        sets = read_sets(arguments.labels)
        rated = {name: rate(arguments.gridpress, puzzles) for name, puzzles in sets.items()}
        missed = [name for name in rated if not meets_targets(name, rated[name], floors.get(name))]
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    if missed:
        sys.exit(f"the rating misses its target on {' and '.join(missed)}")


if __name__ == "__main__":
    main()
