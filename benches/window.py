"""How soon the window shows a change to a book of 1,000 puzzles, and whether its memory grows.

Usage: benches/window.py GRIDPRESS. It exits with 1 if a target is missed. docs/internals/performance.md has the method.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import Figure, run

BOOK = 'title = "One"\n\n[[section]]\nlevel = "standard"\ncount = 1000\n'
ROUNDS = 5
# A page of a spread at 1366×768, and the cover.
PAGE_PIXELS, COVER_PIXELS = 470, 940
# Each change has two values to alternate between, and its share of the time of `gridpress book`.
CHANGES: dict[str, tuple[list[str], list[Any], float]] = {
    "words (the title)": (["title"], ["Two", "One"], 1 / 3),
    "words (a level's name)": (["words", "level.standard"], ["Medium", "Middling"], 1 / 3),
    "style (the digits)": (["style", "digit_size"], ["120%", "90%"], 1 / 3),
    "style (the margins)": (["style", "margin"], ["0.7in", "0.6in"], 1 / 3),
    "style (the theme)": (["theme"], ["classic", "modern"], 1 / 3),
    "cover (its colour)": (["cover", "colour"], ["red", "teal"], 1 / 3),
    "layout (the count a page)": (["per_page"], [4, 2], 1),
    "layout (the trim)": (["trim"], ["8x10", "letter"], 1),
    "layout (hints)": (["pages", "hints"], [True, False], 1),
}


class Window:
    """Asks what the page asks."""

    def __init__(self, gridpress: str, folder: Path) -> None:
        environment = {**os.environ, "HOME": str(folder), "XDG_DATA_HOME": str(folder)}
        command = [gridpress, "open", "book.toml", "--no-browser"]
        self.process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout is not None
        origin, fragment = self.process.stdout.readline().strip().split("/#token=")
        self.token, book = fragment.split("&book=")
        self.address = f"{origin}/api/books/{book}"
        self.state: Any = json.loads(self.ask(""))

    def ask(self, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, {"Authorization": f"Bearer {self.token}"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return bytes(answer.read())

    def wait_for(self, fact: str) -> None:
        self.state = json.loads(self.ask(""))
        while not ((preview := self.state["preview"]) and preview["is_current"] and preview[fact]):
            if self.state["work"] is None:
                raise SystemExit(f"the book has no pages: {self.state['findings']}")
            self.state = json.loads(self.ask(f"?after={self.state['seq']}"))

    def show_change(self, path: list[str], value: object) -> float:
        """The seconds from a change until the pictures of a spread of puzzles, or of the cover, have come."""
        was = self.state["stated"]
        for name in path:
            was = (was or {}).get(name)
        pictures = [f"/pages/{page}?width={PAGE_PIXELS}" for page in (100, 101)]
        start = time.perf_counter()
        change = {"op": "set", "path": path, "value": value, "was": was}
        self.ask("/changes", {"revision": self.state["revision"], "changes": [change]})
        self.wait_for("is_current")
        with ThreadPoolExecutor() as pool:
            list(pool.map(self.ask, [f"/pages/cover?width={COVER_PIXELS}"] if path[0] == "cover" else pictures))
        return time.perf_counter() - start

    def megabytes(self) -> float:
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def opened(gridpress: str, folder: Path) -> Window:
    folder.mkdir()
    (folder / "book.toml").write_text(BOOK)
    window = Window(gridpress, folder)
    window.ask("/view", {"edition": None, "page": 100})
    window.wait_for("is_checked")
    return window


def times(gridpress: str, scratch: Path) -> Iterator[Figure]:
    for number, (name, (path, values, most)) in enumerate(CHANGES.items()):
        window, shown, built = opened(gridpress, scratch / f"window-{number}"), [], []
        try:
            for turn in range(ROUNDS):
                shown.append(window.show_change(path, values[turn % 2]))
                window.wait_for("is_checked")
                with tempfile.TemporaryDirectory(dir=scratch) as folder:
                    Path(folder, "book.toml").write_text(BOOK)
                    built.append(run(gridpress, "--quiet book book.toml", Path(folder)).seconds)
        finally:
            window.process.kill()
        value = statistics.median(a / b for a, b in zip(shown, built, strict=True))
        detail = f"{statistics.median(shown):.2f} s against {statistics.median(built):.2f} s"
        yield Figure(f"a change of {name}", value, "× `book`", most=most, detail=detail)


def memory(gridpress: str, scratch: Path) -> Figure:
    """Every change is new, so none finds its pages in a cache. Every tenth is left to be checked whole."""
    window, sizes = opened(gridpress, scratch / "memory"), {}
    try:
        for number in range(1, 201):
            changes = [(["title"], f"Title {number}"), (["style", "margin"], f"{0.6 + number / 1000}in")]
            window.show_change(*changes[number % 2])
            if number % 10 == 0:
                window.wait_for("is_checked")
                sizes[number] = window.megabytes()
    finally:
        window.process.kill()
    detail = f"{sizes[200]:.0f} MB against {sizes[10]:.0f} MB"
    return Figure("memory after 200 changes", sizes[200] / sizes[10], "× after 10", most=1.5, detail=detail)


def main() -> int:
    gridpress, figures = str(Path(sys.argv[1]).resolve()), []
    print(Figure.HEADER)
    with tempfile.TemporaryDirectory() as scratch:
        for figure in times(gridpress, Path(scratch)):
            figures.append(figure)
            print(figure.row(), flush=True)
        figures.append(memory(gridpress, Path(scratch)))
        print(figures[-1].row())
    return int(not all(figure.is_met() for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
