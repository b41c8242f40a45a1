"""Pointing the store at footage that has moved."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from camreid import progress
from camreid.errors import InputError
from camreid.store import audit, videos
from camreid.store.database import Store
from camreid.video.folders import find_videos
from camreid.video.footage import fingerprint


@dataclass(frozen=True)
class Relocation:
    moved: list[tuple[str, str]]  # the old path and the new
    missing: list[str]  # still


def relocate_footage(
    store: Store, folders: str | Path | Sequence[str | Path], *, reason: str | None = None
) -> Relocation:
    """Look in these folders for the videos that are no longer where they were. Only the same SHA-256 counts."""
    roots = [folders] if isinstance(folders, str | Path) else folders
    with store.read() as db:
        stored = videos.find(db)
    lost = [each for each in stored if each.source == "missing"]
    sought = {each.file_sha256: Path(each.path).name for each in lost}
    found = find_by_content(roots, sought, passing_over={each.path for each in stored})
    moved = {each.path: found[each.file_sha256] for each in lost if each.file_sha256 in found}
    if moved:
        with store.write() as db:
            for each in (each for each in lost if each.file_sha256 in found):
                videos.update(db, each.id, path=found[each.file_sha256])
            audit.add(db, "correction", f"{len(moved)} videos found in {', '.join(map(str, roots))}", reason)
    return Relocation(list(moved.items()), list(dict.fromkeys(e.path for e in lost if e.file_sha256 not in found)))


def find_by_content(
    folders: Sequence[str | Path], sought: Mapping[str, str], passing_over: Collection[str] = ()
) -> dict[str, str]:
    """The paths of the videos with these SHA-256s, each of which is given with the name that its file once had."""
    roots = [Path(each).expanduser().resolve() for each in folders]
    if absent := [root for root in roots if not root.exists()]:
        raise InputError(f"{absent[0]}: no such file or folder")
    candidates = [
        path for root in roots if sought for path in find_videos(root).videos if str(path) not in passing_over
    ]
    names, found = set(sought.values()), dict[str, str]()
    with progress.task("Checking files", len(candidates)) as show:
        # Hashing reads whole files, so those that kept their names come first and the rest may be spared.
        for number, path in enumerate(sorted(candidates, key=lambda path: path.name not in names), 1):
            if len(found) == len(sought):
                break
            try:
                if (digest := fingerprint(path)) in sought:
                    found.setdefault(digest, str(path.resolve()))
            except (InputError, OSError) as error:
                progress.log.warning("%s", error)
            show(number)
    return found
