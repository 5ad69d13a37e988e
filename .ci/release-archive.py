"""Packs a built program with its README and every licence, and writes SHA256SUMS beside the archive."""

import argparse
import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile
import textwrap
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import Any

Crate = dict[str, Any]

SYSTEMS = {
    "x86_64-unknown-linux-gnu": "linux-x86_64",
    "x86_64-pc-windows-gnu": "windows-x86_64",
    "x86_64-apple-darwin": "macos-intel",
    "aarch64-apple-darwin": "macos-apple-silicon",
}

HOW_TO_START = {
    "linux": """\
Open a terminal in this folder, and type:

    ./gridpress open

gridpress opens in your browser. Leave the terminal open while you work.""",
    "macos": """\
Open Terminal, drag the file gridpress into it, type the word open, and press
Return. gridpress opens in your browser. Leave Terminal open while you work.

The program is not signed, so macOS may refuse it the first time. Then go to
System Settings, Privacy & Security, choose Open Anyway, and start it again.""",
    "windows": """\
Take this folder out of the zip file (right-click it, and choose Extract All).
Then double-click gridpress.exe, or drop a book file on it. gridpress opens in
your browser. Leave its black window open while you work: closing that stops it.

The program is not signed, so Windows may say that it has protected your PC.
Choose More info, and then Run anyway.""",
}

README = """\
gridpress {version} makes print-ready books of sudoku and its variants.

{how_to_start}

Choose a book to start from, make it your own, and press Finish. That writes the
files for your printer, and says what to upload where. There is nothing to
install, and gridpress needs no network. For its commands, run it with --help.

You may sell the books that you make. gridpress is under the MIT or the Apache
2.0 licence, at your choice. The folder licences has those of its parts.
"""

CRATES_PREFACE = """\
gridpress is built with the Rust crates below. The source of each is published under its name and version in Rust's
crate registry. Where a crate comes with no text of its licence, the standard text holds, as given here for others.

This software is based in part on the work of the Independent JPEG Group.
"""

LICENCE_NAME = re.compile("licen[sc]e|copying|copyright|notice", re.IGNORECASE)
UNSHIPPED_FOLDERS = {"tests", "benches", "examples", "scripts"}


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(target: str) -> dict[str, Crate]:
    """By name and version. The metadata alone would also count what only tests, macros and build scripts use."""
    tree = output_of("cargo", "tree", "--locked", f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = output_of("cargo", "metadata", "--locked", "--format-version=1", f"--filter-platform={target}")
    crates = {f"{crate['name']} v{crate['version']}": crate for crate in json.loads(metadata)["packages"]}
    return {name: crates[name] for name in sorted(linked)}


def folder_of(crate: Crate) -> Path:
    return Path(crate["manifest_path"]).parent


def licence_texts(crate: Crate) -> list[str]:
    """Also those of the data within it, such as fonts and colour profiles."""
    folder = folder_of(crate)
    files = [path for path in sorted(folder.rglob("*")) if LICENCE_NAME.search(path.name) and path.is_file()]
    shipped = [path for path in files if path.relative_to(folder).parts[0] not in UNSHIPPED_FOLDERS]
    return [path.read_text(encoding="utf-8", errors="replace").strip() for path in shipped if path.suffix != ".rs"]


def crate_licences(crates: dict[str, Crate]) -> str:
    """A list of the crates, and then each text once, under the names of all that have it."""
    lines, holders = [CRATES_PREFACE], defaultdict(list)
    for name, crate in crates.items():
        texts = licence_texts(crate)
        if not texts and not crate["license"]:
            sys.exit(f"error: {name} states no licence, so it cannot be shipped")
        authors = "" if texts or not crate["authors"] else ", by " + ", ".join(crate["authors"])
        lines.append(f"{name}: {crate['license'] or 'see below'}{authors}")
        for text in texts:
            holders[text].append(name)
    for text, names in holders.items():
        lines += ["", "=" * 100, textwrap.fill(", ".join(names), 100, break_on_hyphens=False), "-" * 100, text]
    return "\n".join(lines) + "\n"


def licences(target: str, crates: dict[str, Crate]) -> dict[str, bytes]:
    files = {f"{name}.txt": Path(name).read_bytes() for name in ["LICENSE-MIT", "LICENSE-APACHE"]}
    for path in sorted(Path("fonts").rglob("OFL.txt")):
        family = "inter" if path.parent.name == "fonts" else path.parent.name
        files[f"licences/font-{family}.txt"] = path.read_bytes()
    # Typst carries the press's profile without its licence. This crate has the same profile, with it.
    hayro = next(crate for crate in crates.values() if crate["name"] == "hayro-interpret")
    profile = b"The colour profile of CGATS TR 001 is from the Compact ICC Profiles, under this licence.\n\n"
    files["licences/colour-profile.txt"] = profile + (folder_of(hayro) / "assets/CGATS_LICENSE.txt").read_bytes()
    files["licences/crates.txt"] = crate_licences(crates).encode()
    rust = Path(output_of("rustc", "--print", "sysroot").strip())
    files["licences/rust-standard-library.html"] = (rust / "share/doc/rust/COPYRIGHT-library.html").read_bytes()
    if "windows" in target:
        files["licences/mingw-w64-runtime.txt"] = Path("/usr/share/doc/mingw-w64-common/copyright").read_bytes()
    return files


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents, zipfile.ZIP_DEFLATED)


def write_tar(path: Path, files: dict[str, bytes], program: str, time: int) -> None:
    """Its entries name no owner, which would be a user of this machine."""
    with tarfile.open(path, "w:gz") as archive:
        for name, contents in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mtime, entry.mode = len(contents), time, 0o755 if name == program else 0o644
            archive.addfile(entry, io.BytesIO(contents))


def write_checksums(folder: Path) -> None:
    archives = sorted(folder.glob("gridpress-*"))
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in archives]
    (folder / "SHA256SUMS").write_text("".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=SYSTEMS)
    parser.add_argument("program", type=Path)
    parser.add_argument("folder", type=Path, help="where the archive goes")
    parser.add_argument("--private", nargs="+", required=True, help="folders that no packed file may name")
    args = parser.parse_args()

    crates = linked_crates(args.target)
    version = crates.pop(next(name for name in crates if name.startswith("gridpress ")))["version"]
    system = SYSTEMS[args.target]
    files = {
        args.program.name: args.program.read_bytes(),
        "README.txt": README.format(version=version, how_to_start=HOW_TO_START[system.split("-")[0]]).encode(),
        **licences(args.target, crates),
    }
    for name, contents in files.items():
        for private in args.private:
            if f"{private}/".encode() in contents:
                sys.exit(f"error: {name} names this machine's folder {private}")

    stem = f"gridpress-{version}-{system}"
    files = {f"{stem}/{name}": contents for name, contents in files.items()}
    args.folder.mkdir(parents=True, exist_ok=True)
    if system.startswith("windows"):
        write_zip(archive := args.folder / f"{stem}.zip", files)
    else:
        built = int(args.program.stat().st_mtime)
        write_tar(archive := args.folder / f"{stem}.tar.gz", files, f"{stem}/{args.program.name}", built)
    write_checksums(args.folder)
    print(f"wrote {archive}, with the licences of {len(crates)} crates")


if __name__ == "__main__":
    main()
