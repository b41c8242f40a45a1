"""The names under which videos' MOTChallenge files are written and looked for."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from camreid.store.videos import StoredVideo


def mot_paths(videos: Sequence[StoredVideo]) -> list[Path]:
    """`<video>.txt`; `<camera>/<video>.txt` where names collide; with the video's id if they still do."""
    paths = [Path(f"{safe_name(video.name)}.txt") for video in videos]
    paths = [
        safe_name(v.camera) / p if clash else p for v, p, clash in zip(videos, paths, _clashes(paths), strict=True)
    ]
    return [
        path.with_name(f"{path.stem}-{video.id}.txt") if clash else path
        for video, path, clash in zip(videos, paths, _clashes(paths), strict=True)
    ]


def _clashes(paths: Sequence[Path]) -> list[bool]:
    counts = Counter(str(path).casefold() for path in paths)  # some file systems ignore case
    return [counts[str(path).casefold()] > 1 for path in paths]


def safe_name(name: str) -> str:
    """A name stays one file name: it cannot lead out of the folder."""
    return re.sub(r'[/\\:*?"<>|]|^\.', "_", name)
