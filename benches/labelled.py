#!/usr/bin/env python3
"""Compare gridpress's ratings with the levels that publishers gave; docs/internals/difficulty.md describes the data."""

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
HIGHER_TARGETS = {
    "andoku-jigsaw": 0.88,
    "andoku-diagonal": 0.88,
    "andoku-windoku": 0.88,
    "krazydad": 0.71,
    "menneske": 0.80,
}
# The sets that have the usual target, and whose puzzles must all be rated too.
MUST_BE_RATED = {"unequal5", "unequal7"}
# The sets that have no target, since a model fitted to them cannot tell their levels apart either.
WITHOUT_TARGET = {"dailykiller"}
LEAST_WITHOUT_TRIAL = 0.95
# The sets that must be readable, each with the highest label at which a puzzle should need no trial.
EASY_UP_TO = {"krazydad": 2, "dailykiller": 3}
# By set, a hard label, and the largest share of its puzzles that may need a trial.
HARD_LEVELS = {"krazydad": (4, 0.20)}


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


def meets_targets(name: str, rated: Sequence[Rated]) -> bool:
    """Prints the measures of one set."""
    if not rated:
        print(f"{name}: not all of its puzzles can be rated")
        return name not in {*EASY_UP_TO, *HIGHER_TARGETS, *MUST_BE_RATED}
    spearman = statistics.correlation(ranks([one.rating for one in rated]), ranks([one.label for one in rated]))
    agreement = f"Spearman {spearman:.3f} on {len(rated)} puzzles"
    target = HIGHER_TARGETS.get(name, LEAST_SPEARMAN)
    if name in WITHOUT_TARGET:
        measures = [(f"{agreement} (no target)", True)]
    else:
        measures = [(f"{agreement} (target {target:.2f})", spearman >= target)]
    if name in EASY_UP_TO:
        share = statistics.mean(one.technique != "trial" for one in rated if one.label <= EASY_UP_TO[name])
        measure = f"no trial in {share:.1%} up to level {EASY_UP_TO[name]} (target {LEAST_WITHOUT_TRIAL:.0%})"
        measures.append((measure, share >= LEAST_WITHOUT_TRIAL))
    if name in HARD_LEVELS:
        level, most = HARD_LEVELS[name]
        share = statistics.mean(one.technique == "trial" for one in rated if one.label == level)
        measures.append((f"a trial in {share:.1%} at level {level} (target: at most {most:.0%})", share <= most))
    print(f"{name}: " + "; ".join(measure if is_met else f"{measure}, MISSED" for measure, is_met in measures))
    return all(is_met for _, is_met in measures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridpress", help="the gridpress binary")
    parser.add_argument("labels", type=Path, help="a TSV file with the columns `puzzle`, `label` and `set`")
    arguments = parser.parse_args()

    try:
        sets = read_sets(arguments.labels)
        rated = {name: rate(arguments.gridpress, puzzles) for name, puzzles in sets.items()}
        missed = [name for name in rated if not meets_targets(name, rated[name])]
    except (OSError, ValueError) as error:
        sys.exit(str(error))
    if missed:
        sys.exit(f"the rating misses its target on {' and '.join(missed)}")


if __name__ == "__main__":
    main()
