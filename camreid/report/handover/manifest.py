"""What a hand-over holds, where it came from, and checking that it is still so."""

import hashlib
import json
import re
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from camreid.errors import InputError, first_line
from camreid.files import require_file, sha256_of
from camreid.site.relocation import find_by_content

REPORT, ROUTE, TABLE, MANIFEST, SUMS = "report.html", "route.mp4", "sightings.csv", "manifest.json", "SHA256SUMS"
FORMAT = 1

_LARGEST_LIST = 64 * 2**20  # bytes
_SUM = re.compile(r"([0-9a-fA-F]{64}) [ *](.+)")
_DESKTOP_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", "__MACOSX"}

type Entry = Path | zipfile.Path


@dataclass(frozen=True)
class Verification:
    problems: list[str]  # none, if it is intact
    files: list[str]  # that are as they were
    sources: list[str]  # that were found unchanged in the footage given
    sha256: str | None  # of the zip file; the store's audit log has the true one


def write_manifest(folder: Path, facts: dict[str, Any]) -> None:
    """Of the files that are in the folder. The list for `sha256sum` covers the manifest too."""
    files = {path.name: sha256_of(path) for path in sorted(folder.iterdir())}
    content = json.dumps({"format": FORMAT, **facts, "files": files}, indent=2, ensure_ascii=False)
    (folder / MANIFEST).write_bytes(f"{content}\n".encode())
    files[MANIFEST] = sha256_of(folder / MANIFEST)
    (folder / SUMS).write_bytes("".join(f"{digest}  {name}\n" for name, digest in files.items()).encode())


def verify_handover(path: str | Path, footage: Sequence[str | Path] = ()) -> Verification:
    """Check a hand-over, zipped or unpacked, against its manifest; and its sources, if folders of them are given."""
    path = Path(path).expanduser()
    if not path.is_dir():
        require_file(path)
    try:
        with ExitStack() as stack:
            archive = None if path.is_dir() else stack.enter_context(zipfile.ZipFile(path))
            problems, files, manifest = _check(zipfile.Path(archive) if archive else path)
            names = archive.namelist() if archive else []
            problems += [f"{name} is in the zip file twice." for name in sorted(set(names)) if names.count(name) > 1]
    except (zipfile.BadZipFile, NotImplementedError, RuntimeError) as error:
        raise InputError(f"{path}: not a zip file that can be read ({first_line(error)})") from error
    if manifest is None:
        raise InputError(f"{path}: not a hand-over; it has neither {MANIFEST} nor {SUMS}")
    sources = {each["sha256"]: each["file"] for each in manifest.get("sources", []) if footage and each["sha256"]}
    found = find_by_content(footage, sources)
    problems += [
        f"The source {name} is not in that footage unchanged." for key, name in sources.items() if key not in found
    ]
    return Verification(problems, files, list(found.values()), None if path.is_dir() else sha256_of(path))


def _check(root: Entry) -> tuple[list[str], list[str], dict[str, Any] | None]:
    entries: dict[str, Entry] = {each.name: each for each in root.iterdir() if each.name not in _DESKTOP_LITTER}
    if len(entries) == 1 and (only := next(iter(entries.values()))).is_dir():  # zipped again, with its folder
        entries = {each.name: each for each in only.iterdir() if each.name not in _DESKTOP_LITTER}
    if not entries.keys() & {MANIFEST, SUMS}:
        return [], [], None
    problems, lines = [], (_SUM.fullmatch(line) for line in _text(entries.get(SUMS)).splitlines())
    sums = {found[2]: found[1].lower() for found in lines if found}
    try:
        manifest = json.loads(_text(entries.get(MANIFEST)))
        listed = dict(manifest["files"])
        manifest["sources"] = [
            {key: each[key] and str(each[key]) for key in ("file", "sha256")} for each in manifest["sources"]
        ]
    except ValueError, KeyError, TypeError, RecursionError:
        manifest, listed = {}, sums
        problems += [f"{MANIFEST} cannot be read."] * (MANIFEST in entries)
    if not sums:
        problems.append(f"{SUMS} is missing or cannot be read.")
    intact = []
    for name in sorted({REPORT, ROUTE, TABLE, MANIFEST, *sums, *listed, *entries} - {SUMS}):
        claims = {each.get(name) for each in (sums, {} if name == MANIFEST else listed) if each}
        if name not in entries:
            problems.append(f"{name} is missing.")
        elif name not in sums | listed and name != MANIFEST:
            problems.append(f"{name} was added afterwards.")
        elif claims - {_digest(entries[name])}:
            problems.append(f"{name} has changed.")
        elif claims:
            intact.append(name)
    return problems, intact, manifest


def _text(entry: Entry | None) -> str:
    if entry is None or not entry.is_file():
        return ""
    try:
        with entry.open("rb") as file:
            return file.read(_LARGEST_LIST).decode("utf-8-sig", errors="replace")
    except zipfile.BadZipFile, zlib.error, EOFError:
        return ""


def _digest(entry: Entry) -> str:
    if not entry.is_file():
        return ""
    try:
        with entry.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]
    except zipfile.BadZipFile, zlib.error, EOFError:
        return ""
