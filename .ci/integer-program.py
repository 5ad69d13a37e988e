#!/usr/bin/env python3
"""Has CBC confirm a gridpress binary's answers and their uniqueness, and GLPK read the same models.

Usage: integer-program.py BINARY
"""

import subprocess
import sys
import tempfile
from pathlib import Path

SAMPLE = [
    "sandwich-gentle-1",
    "sandwich-tough-7",
    "sandwich-expert-1",
    "classic-gentle-1",
    "classic-tough-1",
    "windmill-gentle-1",
    "windmill-tough-1",
    "samurai-gentle-1",
    "samurai-tough-1",
    "killer-gentle-1",
    "killer-standard-1",
    "killer6x6-tough-1",
    "killerx-gentle-1",
    "killerjigsaw-gentle-1",
    "jigsaw-tough-1",
    "jigsaw6x6-tough-1",
    "diagonal-tough-1",
    "windoku-tough-1",
    "greaterthan-gentle-1",
    "greaterthan6x6-tough-1",
    "consecutive-gentle-1",
    "consecutive6x6-tough-1",
    "kropki-gentle-1",
    "kropki6x6-tough-1",
    "thermo-tough-1",
    "thermo6x6-tough-1",
    "oddeven-tough-1",
    "oddeven6x6-tough-1",
    "4x4-tough-1",
    "6x6-standard-1",
    "12x12-standard-1",
    "16x16-standard-1",
    "twodoku-standard-1",
    "butterfly-standard-1",
    "flower-standard-1",
    "sohei-standard-1",
    "calcudoku4x4-tough-1",
    "calcudoku6x6-standard-1",
    "calcudoku9x9-gentle-1",
    "futoshiki5x5-standard-1",
    "futoshiki7x7-gentle-1",
    "kakuro6x6-tough-1",
    "kakuro9x9-standard-1",
    "kakuro15x15-gentle-1",
]
# The character of each digit in a code, from 1.
SYMBOLS = "123456789ABCDEFG"


def run(*command: str | Path) -> str:
    result = subprocess.run(command, check=False, capture_output=True, encoding="utf-8", timeout=600)
    require(result.returncode == 0, f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(fault)


def solve(puzzle: str, *flags: str) -> str | None:
    """CBC's solution as digits in reading order, or None if it proves that there is none."""
    with tempfile.TemporaryDirectory() as folder:
        model, answer = Path(folder, "model.lp"), Path(folder, "answer.txt")
        model.write_text(run(sys.argv[1], "show", puzzle, "--format", "lp", *flags))
        run("glpsol", "--lp", model, "--check")
        run("cbc", model, "solve", "solution", answer)
        status, *lines = answer.read_text().splitlines()
    if status.startswith(("Infeasible", "Integer infeasible")):
        return None
    require(status.startswith("Optimal"), f"{puzzle}: CBC says {status}")
    chosen = [name for _, name, value, _ in map(str.split, lines) if name.startswith("x_") and float(value) > 0.5]
    return "".join(SYMBOLS[digit - 1] for _, _, digit in sorted(tuple(map(int, name.split("_")[1:])) for name in chosen))


def confirm_unique(puzzle_id: str) -> str:
    """Returns the solution."""
    variant, level, seed = puzzle_id.split("-")
    flags = ["--variant", variant, "--level", level, "--seeds", f"{seed}..{seed}", "--format", "txt"]
    _, _, solution = run(sys.argv[1], "export", *flags).split()
    require(solve(puzzle_id) == solution, f"{puzzle_id}: CBC does not find our answer")
    require(solve(puzzle_id, "--other-solution") is None, f"{puzzle_id}: CBC finds a second solution")
    print(f"{puzzle_id}: CBC finds our answer and no other")
    return solution


def confirm_second_solution(puzzle_id: str, solution: str) -> None:
    """With every 1 and 9 blanked there are other solutions: the two can change places, and no clue notices."""
    _, colon, clues = run(sys.argv[1], "show", puzzle_id, "--format", "code").strip().partition(":")
    cells = solution.replace("1", ".").replace("9", ".")
    other = solve(cells + colon + clues, "--other-solution")
    require(other is not None, f"{puzzle_id} without 1 and 9: CBC finds no second solution")
    run(sys.argv[1], "check", f"{other}{colon}{clues}")
    require(str(other).replace("1", ".").replace("9", ".") == cells, f"{puzzle_id}: CBC's solution changes a given")
    print(f"{puzzle_id} without 1 and 9: CBC finds a second solution")


def confirm_cages_matter(puzzle_id: str, solution: str) -> None:
    """Without their sums the cages allow other solutions, and with one sum raised they allow none."""
    front, _, listed = run(sys.argv[1], "show", puzzle_id, "--format", "code").strip().rpartition("~")
    first, *sums = listed.split(",")
    require(solve(f"{front}~{','.join([str(int(first) + 1), *sums])}") is None, f"{puzzle_id}: CBC ignores a sum")
    name, _, labels = front.split("~")
    cages = f"{labels}~{','.join('-' for _ in [first, *sums])}"
    other = solve(f"{name}~{solution.replace('1', '.').replace('9', '.')}~{cages}", "--other-solution")
    require(other is not None, f"{puzzle_id} without sums, 1 and 9: CBC finds no second solution")
    run(sys.argv[1], "check", f"{name}~{other}~{cages}")
    print(f"{puzzle_id}: CBC finds no solution with a wrong sum, and a second with no sums")


def main() -> None:
    require(len(sys.argv) == 2, str(__doc__))
    for puzzle_id in SAMPLE:
        solution = confirm_unique(puzzle_id)
        if puzzle_id.startswith("killer-gentle"):
            confirm_cages_matter(puzzle_id, solution)
        elif puzzle_id.startswith(("sandwich-gentle", "classic-gentle", "windmill-gentle", "samurai-gentle")):
            confirm_second_solution(puzzle_id, solution)


if __name__ == "__main__":
    main()
