#!/usr/bin/env python3
"""Measures gridpress beside its peers, prints a Markdown table, and exits with 1 if a target is missed.

It needs cargo, qqwing, sgt-puzzles, GNU time and an otherwise idle machine. docs/internals/performance.md describes the method.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import cached_property, partial
from operator import attrgetter
from pathlib import Path

from measure import Figure, Ratio, Usage, build, in_turns, ratio, run

ROOT = Path(__file__).resolve().parent.parent
PARTS = ["yardstick", "tatham", "kakuro", "bulk", "memory", "steps", "books", "long_books"]
WALL, CPU, MEMORY = attrgetter("seconds"), attrgetter("cpu_seconds"), attrgetter("megabytes")

YARDSTICK_PUZZLES = 5000
# The variant, level and format, how many seeds to time, and the least multiple of the yardstick's speed.
# For `txt` that is nine tenths of what release 1 reached.
AGAINST_YARDSTICK = [
    ("classic", "expert", "txt", 12000, 0.9 * 2.47),
    ("sandwich", "standard", "txt", 15000, 0.9 * 3.20),
    ("sandwich", "expert", "txt", 8000, 0.9 * 1.67),
    ("windmill", "standard", "txt", 4000, 0.9 * 0.90),
    ("samurai", "standard", "txt", 4000, 0.9 * 0.81),
    ("classic", "standard", "csv", 6000, 1.0),
    ("sandwich", "standard", "csv", 5000, 1.0),
    ("windmill", "standard", "csv", 700, 0.05),
    ("samurai", "standard", "csv", 700, 0.05),
]

# The variant and how many seeds to time, the one of Simon Tatham's puzzles that makes the like, its parameters and how
# many puzzles, and the least multiple of its speed.
AGAINST_TATHAM = [
    ("killer", 300, "Solo", "3x3kadi", 60, 5),
    ("jigsaw", 700, "Solo", "9jdb", 80, 10),
    ("diagonal", 2000, "Solo", "3x3xdb", 800, 1.5),
    ("6x6", 8000, "Solo", "2x3db", 1000, 5),
    ("16x16", 400, "Solo", "4x4db", 50, 3),
    ("calcudoku6x6", 2000, "Keen", "6dn", 300, 5),
    ("calcudoku9x9", 300, "Keen", "9dn", 30, 5),
    ("futoshiki5x5", 2000, "Unequal", "5dk", 200, 5),
    ("futoshiki7x7", 600, "Unequal", "7dk", 80, 5),
]

# We found no kakuro generator to run. Each size has its seeds, and the greatest multiple of a killer's time.
KILLER_SEEDS = 300
AGAINST_KILLER = [("kakuro9x9", 150, 10), ("kakuro15x15", 30, 100)]

# A round of all the books takes most of a minute.
MOST_BOOK_ROUNDS = 3


def book_file(*sections: str, keys: str = "") -> str:
    return "\n[[section]]\n".join([keys, *sections])


THOUSAND, PAIR = 'level = "standard"\ncount = 1000', 'level = "standard"\ncount = 2'
BOOKS = {
    "plain": book_file(THOUSAND),
    "hints": book_file(THOUSAND, keys="[pages]\nhints = true"),
    "QR codes": book_file(THOUSAND, keys='play_url = "https://example.com/play/"'),
    "killers": book_file(f'variant = "killer"\n{THOUSAND}'),
    "50 sections": book_file(*[PAIR] * 50),
    "500 sections": book_file(*[PAIR] * 500),
    "300 puzzles": book_file(*(f'level = "{level}"\ncount = 100' for level in ["gentle", "standard", "tough"])),
    "3,000 puzzles": book_file(*(f'level = "{level}"\ncount = 1000' for level in ["gentle", "standard", "tough"])),
}
# A book, the one that it is set against, what is measured, and the greatest ratio.
BOOK_RATIOS = [
    ("hints", "plain", "CPU time", 1.3),
    ("hints", "plain", "memory", 1.3),
    ("QR codes", "plain", "memory", 1.5),
    ("killers", "plain", "CPU time", 4),
    ("killers", "plain", "memory", 2),
    ("500 sections", "50 sections", "CPU time", 12),
    ("3,000 puzzles", "300 puzzles", "CPU time", 13),
]

# The variant and the other settings of a book, and two counts of puzzles. The longest book that can be made has 5,000.
HINTS_AND_CODES = 'play_url = "https://example.com/play/"\n[pages]\nhints = true'
GROWING_BOOKS = [
    ("sandwich", "", 500, 5000),
    ("16x16", HINTS_AND_CODES, 200, 2000),
    ("16x16", HINTS_AND_CODES, 500, 5000),
    ("killer", HINTS_AND_CODES, 500, 5000),
    ("samurai", HINTS_AND_CODES, 500, 5000),
]
MEASURES = {"CPU time": (CPU, "s"), "memory": (MEMORY, "MB")}


def installed(program: str, package: str) -> str:
    """The path of a program. Debian keeps Tatham's puzzles among the games, which are not on everyone's path."""
    found = shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    return found or sys.exit(f"{program} is missing; install Debian's {package}")


class Bench:
    """It has a method for each of the `PARTS`."""

    def __init__(self, folder: Path, rounds: int, binary: Path | None) -> None:
        self.folder = folder
        self.rounds = rounds
        self.binary = binary

    @cached_property
    def gridpress(self) -> str:
        return str(self.binary.resolve()) if self.binary else build(ROOT / "Cargo.toml")

    def ours(self, arguments: str) -> Usage:
        return run(self.gridpress, f"--quiet {arguments}", self.folder)

    def against(self, first: str, second: str) -> float:
        firsts, seconds = in_turns(self.rounds, partial(self.ours, first), partial(self.ours, second))
        return ratio(firsts, seconds, WALL).value

    def export_against(self, peer: str, arguments: str, export: str) -> Ratio:
        """The CPU time of a peer, against that of an export on one thread."""
        runs = partial(run, peer, arguments, self.folder), partial(self.ours, f"export --jobs 1 {export}")
        theirs, ours = in_turns(self.rounds, *runs)
        return ratio(theirs, ours, CPU)

    def yardstick(self) -> Iterator[Figure]:
        peer, puzzles = build(ROOT / "benches/yardstick/Cargo.toml"), YARDSTICK_PUZZLES
        for variant, level, form, seeds, least in AGAINST_YARDSTICK:
            export = f"--variant {variant} --level {level} --format {form} --seeds 1..{seeds}"
            times = self.export_against(peer, str(puzzles), export)
            detail = f"{times.second / seeds * 1e6:.0f} µs a seed against {times.first / puzzles * 1e6:.0f} µs"
            speed = times.value * seeds / puzzles
            yield Figure(f"{variant} {level}, {form}", speed, "× yardstick", least=least, detail=detail)

    def standard_export(self, variant: str, seeds: int) -> tuple[str, int]:
        """The arguments that export some standard seeds with their ratings, and how many puzzles they deliver."""
        export = f"--variant {variant} --level standard --format csv --seeds 1..{seeds}"
        self.ours(f"export {export} -o {variant}.csv")
        return export, len((self.folder / f"{variant}.csv").read_text().splitlines()) - 1

    def tatham(self) -> Iterator[Figure]:
        for variant, seeds, game, parameters, puzzles, least in AGAINST_TATHAM:
            peer = installed(f"sgt-{game.lower()}", "sgt-puzzles")
            export, delivered = self.standard_export(variant, seeds)
            times = self.export_against(peer, f"--generate {puzzles} {parameters}", export)
            detail = f"{times.second / delivered * 1e3:.2g} ms a puzzle against {times.first / puzzles * 1e3:.2g} ms"
            speed = times.value * delivered / puzzles
            yield Figure(f"{variant} standard, csv", speed, f"× {game}'s `{parameters}`", least=least, detail=detail)

    def kakuro(self) -> Iterator[Figure]:
        killer_export, killers = self.standard_export("killer", KILLER_SEEDS)
        for variant, seeds, most in AGAINST_KILLER:
            export, delivered = self.standard_export(variant, seeds)
            times = self.export_against(self.gridpress, f"--quiet export --jobs 1 {killer_export}", export)
            detail = f"{times.second / delivered * 1e3:.3g} ms a puzzle against {times.first / killers * 1e3:.2g} ms"
            slowness = killers / delivered / times.value
            yield Figure(f"{variant} standard, csv", slowness, "× a killer's time", most=most, detail=detail)

    def bulk(self) -> Iterator[Figure]:
        export = "export --level standard --seeds 1..50000 --format txt"
        yield Figure("two threads", self.against(f"{export} --jobs 1", f"{export} --jobs 2"), "× one", least=1.8)
        export = "export --level standard --seeds 1..15000 -o rows.csv"
        self.ours(export)
        yield Figure("`verify`", self.against("verify rows.csv", export), "× its export", most=1.2)

    def memory(self) -> Iterator[Figure]:
        def peaks(seeds: int) -> list[float]:
            commands = [f"export --variant classic --level gentle --seeds 1..{seeds} -o many.csv", "verify many.csv"]
            return [self.ours(command).megabytes for command in commands]

        for name, small, large in zip(["export", "verify"], peaks(100_000), peaks(1_000_000), strict=True):
            yield Figure(f"`{name}` of 1,000,000 seeds", large, "MB", most=50)
            yield Figure("the same, against 100,000", large / small, "×", most=1.1)
        text, image = (self.ours(f"show sandwich-tough-7 {flags}").megabytes for flags in ["", "-o one.svg"])
        yield Figure("memory of `show` as text", text / image, "× as an image", most=0.6, detail=f"{text:.0f} MB")

    def steps(self) -> Iterator[Figure]:
        test = "cargo test --quiet --lib --no-default-features slowest_samurai_search -- --ignored --nocapture"
        found = re.search(r"(\d+) steps", subprocess.check_output(test.split(), cwd=ROOT, text=True))
        assert found, "the test printed no count"
        yield Figure("slowest search, samurai expert 1..5000", int(found[1]), "steps", most=20000)

    def book(self, name: str, text: str) -> Usage:
        """Builds the book whose file has this text in an empty folder, where no earlier manifest spares it the choosing."""
        folder = self.folder / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / "book.toml").write_text(text)
        return run(self.gridpress, "--quiet book book.toml", folder)

    def books(self) -> Iterator[Figure]:
        peer = partial(run, installed("qqwing", "qqwing"), "--generate 1000 --symmetry rotate180", self.folder)
        rounds = min(self.rounds, MOST_BOOK_ROUNDS)
        qqwing, *usages = in_turns(rounds, peer, *(partial(self.book, *book) for book in BOOKS.items()))
        books = dict(zip(BOOKS, usages, strict=True))

        times = ratio(books["plain"], qqwing, WALL)
        detail = f"{times.first:.1f} s against {times.second:.1f} s"
        yield Figure("plain book of 1,000 sandwich puzzles", times.value, "× qqwing", most=0.2, detail=detail)
        yield Figure("its memory", max(map(MEMORY, books["plain"])), "MB", most=400)
        yield Figure("its PDF", (self.folder / "plain/book.pdf").stat().st_size / 1e6, "MB", most=4)
        for name, other, what, most in BOOK_RATIOS:
            measure, unit = MEASURES[what]
            found = ratio(books[name], books[other], measure)
            detail = f"{found.first:.1f} {unit} against {found.second:.1f} {unit}"
            yield Figure(f"{what} of a book with {name}", found.value, f"× {other}", most=most, detail=detail)
        for command in ["cover", "listing"]:
            runs = [run(self.gridpress, f"--quiet {command} book.toml", self.folder / "plain") for _ in range(rounds)]
            share = ratio(runs, books["plain"], CPU).value
            yield Figure(f"CPU time of `{command}` of the plain book", share, "× its build", most=0.333)

    def long_books(self) -> Iterator[Figure]:
        for variant, keys, *counts in GROWING_BOOKS:
            sections = (f'variant = "{variant}"\nlevel = "standard"\ncount = {count}' for count in counts)
            short, long = (self.book("long", book_file(section, keys=keys)) for section in sections)
            name = f"memory of {counts[1]:,} {variant}{' with hints and QR codes' if keys else ''}"
            detail = f"{long.megabytes:.0f} MB against {short.megabytes:.0f} MB, in {long.seconds:.0f} s"
            yield Figure(name, long.megabytes / short.megabytes, f"× {counts[0]}", most=3, detail=detail)
            yield Figure("the same", long.megabytes, "MB", most=2000)
        variants = re.findall(r"^(\w+) ", subprocess.check_output([self.gridpress, "variants"], text=True), re.MULTILINE)
        sections = (f'variant = "{variant}"\nlevel = "tough"\ncount = 20' for variant in variants)
        usage = self.book("long", book_file(*sections, keys=HINTS_AND_CODES))
        yield Figure(f"memory of a book that teaches {len(variants)} variants", usage.megabytes, "MB", most=2000)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, metavar="PATH", help="the gridpress to measure (default: build one)")
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone; may be repeated")
    rounds = f"turns that each comparison takes; books take at most {MOST_BOOK_ROUNDS} (default: 5)"
    parser.add_argument("--rounds", type=int, default=5, help=rounds)
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if options.binary and not options.binary.is_file():
        parser.error(f"--binary: there is no file {options.binary}")

    all_met = True
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), options.rounds, options.binary)
        print(Figure.HEADER)
        for part in options.only or PARTS:
            for figure in getattr(bench, part)():
                print(figure.row(), flush=True)
                all_met &= figure.is_met()
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
