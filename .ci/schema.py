"""Holds the JSON Schema against gridpress itself: both must take the same book files, and refuse the same slips.

Usage: schema.py GRIDPRESS
"""

import json
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parent.parent
AS_USERS_WRITE = [
    "printer = 'IngramSpark'\nlanguage = ' FRANÇAIS '\nink = 'Standard-Color'\nlarge_print = 'Yes'",
    "year = '2027'\nisbn = 9780306406157\nfrom_seed = '18446744073709551615'\nsymbols = ['a', 'b', 'c', 4]",
    "[[section]]\nvariant = '4×4'\nlevel = 'Easy'\nfirst_date = 2027-01-01\nlast_date = '2027/1/31'",
    "[style]\nmargin = 0.75\ndigit_size = 110\nline_ink = '70 %'\ncolor = 'Navy'\npage_number = 'center'",
    "[style]\nmargin = { top = 1, inside = '20mm' }\n[cover]\ncolor = '#ABC'\nspine_width = 0.31",
    "[words]\ngentle = 'Easy'\nlevel.tough = 'Hard'\n'Contents' = 'Inside'",
    "[edition.large]\nlarge_print = true\n[edition.large.cover]\ncolour = 'red'",
]
SLIPS = [
    "subtitel = 'A'",
    "title = 7",
    "printer = 'kpd'",
    "economy = 'perhaps'",
    "year = 'soon'",
    "per_page = -1",
    "fonts = 'a.ttf'",
    "[[section]]\ncuont = 2",
    "[section]\ncount = 2",
    "[[closing]]\ntext = 'A'",
    "[pages]\nlesons = false",
    "[style]\ndigit_size = 300",
    "[style]\nmargin = { left = 1 }",
    "[cover]\ncolour = 'nvy'",
    "[words]\ngentle = 1",
    "[edition.large]\nfrom_seed = 1",
    "[edition.large.cover]\nblrub = 'A'",
]


def starters(gridpress: Path, folder: Path) -> list[str]:
    """Each as it is written, and with its commented keys in force."""
    names = sorted(path.stem for path in (ROOT / "src/book/file/starters").glob("*.toml"))
    texts = []
    for name in names:
        flags = ["--after", names[0]] if name == "sequel" else ["--kind", name]
        subprocess.run([gridpress, "--quiet", "init", name, *flags], cwd=folder, check=True)
        text = (folder / name / "book.toml").read_text(encoding="utf-8")
        texts += [text, re.sub(r"^# (?=\[|\S+ = )", "", text, flags=re.MULTILINE)]
    return texts


def is_read(gridpress: Path, folder: Path, text: str) -> bool:
    """Starting the next volume reads a book file, and builds nothing."""
    with tempfile.TemporaryDirectory(dir=folder) as trial:
        (Path(trial) / "book.toml").write_text(text, encoding="utf-8")
        command = [str(gridpress), "init", "next", "--after", "book.toml"]
        return subprocess.run(command, cwd=trial, capture_output=True, check=False).returncode == 0


def main(gridpress: Path, folder: Path) -> list[str]:
    schema = json.loads(subprocess.run([gridpress, "schema"], capture_output=True, check=True).stdout)
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)

    def complaints(text: str) -> list[str]:
        # An editor hands a date to the schema as a string.
        document = json.loads(json.dumps(tomllib.loads(text), default=str))
        return [error.message for error in validator.iter_errors(document)]

    examples = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("examples/*/*.toml"))]
    good = examples + starters(gridpress, folder) + AS_USERS_WRITE
    print(f"{len(good)} book files and {len(SLIPS)} slips")
    return [
        *(f"the schema refuses {text[:60]!r}: {complaint}" for text in good for complaint in complaints(text)),
        *(f"gridpress refuses {text!r}" for text in AS_USERS_WRITE if not is_read(gridpress, folder, text)),
        *(f"the schema takes {text!r}" for text in SLIPS if not complaints(text)),
        *(f"gridpress takes {text!r}" for text in SLIPS if is_read(gridpress, folder, text)),
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if faults := main(Path(sys.argv[1]).resolve(), Path(scratch)):
            sys.exit("\n".join(faults))
