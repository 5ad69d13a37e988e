#!/usr/bin/env python3
"""Holds a gridpress binary to other people's puzzles, files and links, and to every frozen vector.

Usage: outside-data.py BINARY DATA_DIR
"""

import csv
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

Row = dict[str, str]
# What was looked at, what was found, and what was expected.
Comparison = tuple[str, object, object]
# Rules that links.tsv lists as unsupported, with the variant that now holds each.
SUPPORTED = {"killercage": "killer", "size=6,killercage": "killer6x6", "thermometer": "thermo"}
ROW_COUNTS = {"variants.tsv": 91, "more-variants.tsv": 340}
# The least share of published kakuros that our techniques must solve without a guess.
KAKUROS_WITHOUT_TRIAL = 0.9


def run(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.argv[1], *arguments], check=False, capture_output=True, encoding="utf-8", timeout=600)


def check(source: str) -> tuple[list[Row], subprocess.CompletedProcess[str]]:
    result = run("check", source, "--format", "csv")
    return list(csv.DictReader(result.stdout.splitlines())), result


def table(path: Path) -> list[Row]:
    return list(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))


def words(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def statuses(path: Path, expected: list[tuple[str, str]]) -> Iterator[Comparison]:
    rows, result = check(str(path))
    all_unique = all(status == "unique" for _, status in expected)
    yield "rows and exit code", (len(rows), result.returncode), (len(expected), 0 if all_unique else 1)
    for row, (code, status) in zip(rows, expected):
        yield code, (row["puzzle"], row["status"], bool(row["solution"])), (code, status, status == "unique")


def counted(path: Path) -> Iterator[Comparison]:
    return statuses(path, [(code, status) for code, status in words(path)])


def published(path: Path) -> Iterator[Comparison]:
    return statuses(path, [(row["puzzle"], row["status"]) for row in table(path)])


def variants(path: Path) -> Iterator[Comparison]:
    expected = table(path)
    yield "rows in the table", len(expected), ROW_COUNTS[path.name]
    with tempfile.TemporaryDirectory() as folder:
        codes = Path(folder, "codes.txt")
        codes.write_text("".join(row["puzzle"] + "\n" for row in expected))
        rows, result = check(str(codes))
    all_unique = all(row["status"] == "unique" for row in expected)
    yield "rows and exit code", (len(rows), result.returncode), (len(expected), 0 if all_unique else 1)
    columns = ["puzzle", "status", "solution"]
    for row, truth in zip(rows, expected):
        yield truth["source"], [row[column] for column in columns], [truth[column] for column in columns]
    if kakuros := [row["technique"] for row in rows if row["puzzle"].startswith("kakuro")]:
        solved = len(kakuros) - kakuros.count("trial")
        yield f"{solved} of {len(kakuros)} kakuros need no trial", solved >= KAKUROS_WITHOUT_TRIAL * len(kakuros), True


def links(path: Path) -> Iterator[Comparison]:
    for link in table(path):
        rows, result = check(link["link"])
        if link["unsupported"] == "-":
            yield link["source"], ([row["puzzle"] for row in rows], result.returncode), ([link["puzzle"]], 0)
        elif link["unsupported"] in SUPPORTED:
            # The table has the givens only of a 9×9 grid.
            start = SUPPORTED[link["unsupported"]] + "~" + link["puzzle"].removeprefix("-")
            yield link["source"], [row["puzzle"][: len(start)] for row in rows], [start]
        else:
            rules = [rule for rule in link["unsupported"].split(",") if rule not in SUPPORTED]
            named = [rule for rule in rules if rule in result.stderr]
            yield link["source"], (rows, result.returncode, named), ([], 2, rules)


def files(path: Path) -> Iterator[Comparison]:
    for file in table(path):
        rows, result = check(str(path.with_name(file["file"])))
        found = (len(rows), [row["puzzle"] for row in rows[:1]], result.returncode)
        yield file["file"], found, (int(file["puzzles"]), [file["first puzzle"]], 0)


def vectors(path: Path) -> Iterator[Comparison]:
    for line in words(path):
        variant, level, seed = line[0].split("-")
        result = run("export", "--variant", variant, "--level", level, "--seeds", f"{seed}..{seed}", "--format", "txt")
        yield line[0], (result.stdout.split(), result.returncode), ([], 2) if line[1] == "not-offered" else (line, 0)


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    checks = {
        "counted.txt": counted,
        "published.tsv": published,
        "variants.tsv": variants,
        "more-variants.tsv": variants,
        "links.tsv": links,
        "files/expected.tsv": files,
        "vectors.txt": vectors,
    }
    failed = False
    for name, compare in checks.items():
        comparisons = list(compare(Path(sys.argv[2], name)))
        faults = [f"{what}: found {found}, not {expected}" for what, found, expected in comparisons if found != expected]
        print(f"{name}: {len(comparisons) - len(faults)} of {len(comparisons)} checks pass", *faults, sep="\n  ")
        failed |= bool(faults) or not comparisons
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
