"""Has Ghostscript proof IngramSpark's covers through its own press profile, and measures how far the colours are off.

Usage: colour.py GRIDPRESS
"""

import itertools
import math
import subprocess
import sys
import tempfile
from pathlib import Path

Colour = tuple[int, ...]

MOST_DELTA_E = 10
MOST_INK = 2.4
# Each of these is within what the press can print.
GROUNDS = {"black": (0x1C, 0x1C, 0x1E), "green": (0x1F, 0x6B, 0x3D), "teal": (0x0C, 0x6B, 0x70)}
BOOK = "printer = 'ingram'\ntrim = '6x9'\ntemplates = 'templates'\n[cover]\nspine_width = '0.06in'\n"
# Each patch is one point wide and two high, in a row from the sheet's top left corner.
COVER = """#import "cover-setup.typ": *
#set page(width: sheet-width, height: sheet-height, margin: 0pt, fill: colours.ground)
#let pixels = read("patches.rgb", encoding: none)
#let count = calc.quo(pixels.len(), 3)
#image(pixels, format: (encoding: "rgb8", width: count, height: 1), width: count * 1pt, height: 2pt, fit: "stretch")
"""


def proof(file: Path) -> list[Colour]:
    """The pixels of the first page at one a point, row by row."""
    command = ["gs", "-q", "-r72", "-sDEVICE=ppmraw", "-o", str(file.with_suffix(".ppm")), str(file)]
    subprocess.run(command, check=True)
    pixels = file.with_suffix(".ppm").read_bytes().split(b"\n255\n", 1)[1]
    return list(zip(pixels[0::3], pixels[1::3], pixels[2::3]))


def printable_colours(folder: Path) -> list[Colour]:
    """How Ghostscript shows every mixture of inks in quarters that keeps to the limit."""
    mixtures = [inks for inks in itertools.product([0, 0.25, 0.5, 0.75, 1], repeat=4) if sum(inks) <= MOST_INK]
    patches = [f"{c} {m} {y} {k} setcmykcolor {at} 0 1 1 rectfill" for at, (c, m, y, k) in enumerate(mixtures)]
    page = f"<< /PageSize [{len(mixtures)} 1] >> setpagedevice"
    (folder / "inks.ps").write_text("\n".join([page, *patches, "showpage"]))
    return proof(folder / "inks.ps")


def lab(colour: Colour) -> list[float]:
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (part / 255 for part in colour)]
    rows = [(0.4360747, 0.3850649, 0.1430804), (0.2225045, 0.7168786, 0.0606169), (0.0139322, 0.0971045, 0.7141733)]
    shares = [sum(weight * light for weight, light in zip(row, linear)) / sum(row) for row in rows]
    x, y, z = (share ** (1 / 3) if share > 216 / 24389 else (24389 / 27 * share + 16) / 116 for share in shares)
    return [116 * y - 16, 500 * (x - y), 200 * (y - z)]


def is_near(name: str, wanted: list[Colour], proofed: list[Colour]) -> bool:
    differences = [math.dist(lab(one), lab(other)) for one, other in zip(wanted, proofed, strict=True)]
    print(f"{name}: ΔE {sum(differences) / len(differences):.1f} on average, {max(differences):.1f} at most")
    return max(differences) <= MOST_DELTA_E


def main(gridpress: Path, folder: Path) -> bool:
    colours = printable_colours(folder)
    # A template of one's own must carry this release's stamp, which is the first line of a fresh copy.
    subprocess.run([gridpress, "--quiet", "init", ".", "--override", "cover.typ"], cwd=folder, check=True)
    template = folder / "templates/cover.typ"
    template.write_text(template.read_text("utf-8").splitlines()[0] + "\n" + COVER)
    template.with_name("patches.rgb").write_bytes(bytes(itertools.chain(*colours)))
    results = []
    for name, ground in GROUNDS.items():
        (folder / "book.toml").write_text(f"{BOOK}colour = '{name}'\n")
        flags = "--quiet cover book.toml --variant classic --level gentle --count 30 --no-lessons"
        subprocess.run([gridpress, *flags.split()], cwd=folder, check=True)
        pixels = proof(folder / "cover.pdf")
        results.append(is_near(name, [ground], [pixels[len(pixels) // 2]]))
    results.append(is_near(f"a picture of {len(colours)} printable colours", colours, pixels[: len(colours)]))
    return all(results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if not main(Path(sys.argv[1]).resolve(), Path(scratch)):
            sys.exit(f"a colour is more than ΔE {MOST_DELTA_E} off")
