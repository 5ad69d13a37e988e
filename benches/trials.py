#!/usr/bin/env python3
"""Count the hard puzzles on which gridpress's techniques stall; docs/internals/difficulty.md has the figures."""

import argparse
import csv
import subprocess
import sys
from pathlib import Path

# By variant, how many expert seeds are tried, and the largest share of their puzzles that may need a trial.
EXPERTS = {"classic": (3000, 0.05), "windmill": (500, 0.15), "killer": (1000, 0.15)}
MOST_PUBLISHED_SANDWICHES = 1


def hardest_techniques(command: list[str], codes: str = "") -> list[str]:
    """Of each puzzle that the command rates. A puzzle with several solutions is not rated."""
    output = subprocess.run([*command, "--format", "csv"], input=codes, capture_output=True, text=True, check=False)
    techniques = [row["technique"] for row in csv.DictReader(output.stdout.splitlines()) if row["technique"]]
    if not techniques:
        sys.exit(f"`{' '.join(command)}` rated no puzzle: {output.stderr}")
    return techniques


def meets_target(name: str, techniques: list[str], most: int) -> bool:
    """Prints the measure of one set."""
    trials, count = techniques.count("trial"), len(techniques)
    print(f"{name}: {trials} of {count} need a trial, or {trials / count:.1%} (target: at most {most})")
    return trials <= most


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gridpress", help="the gridpress binary")
    parser.add_argument("published", type=Path, help="a TSV file with codes in the column `puzzle`")
    arguments = parser.parse_args()

    met = []
    for variant, (seeds, share) in EXPERTS.items():
        export = [arguments.gridpress, "export", "--variant", variant, "--level", "expert", "--seeds", f"1..{seeds}"]
        techniques = hardest_techniques(export)
        met.append(meets_target(f"{variant} expert", techniques, int(share * len(techniques))))
    rows = csv.DictReader(arguments.published.read_text("utf-8").splitlines(), delimiter="\t")
    codes = [row["puzzle"] for row in rows]
    # Only a sandwich's code has clues, after a colon.
    sandwiches = "\n".join(code for code in codes if ":" in code)
    techniques = hardest_techniques([arguments.gridpress, "check", "-"], sandwiches)
    met.append(meets_target("published sandwiches", techniques, MOST_PUBLISHED_SANDWICHES))
    if not all(met):
        sys.exit("too many puzzles need a trial")


if __name__ == "__main__":
    main()
