"""`eval tracks`: a store against MOTChallenge ground truth."""

import tempfile
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from camreid.errors import InputError
from camreid.evaluation.mot_truth import read_truth
from camreid.evaluation.track_scores import LabelledBoxes, TrackScores, join_sequences, score_tracks
from camreid.progress import log
from camreid.store import videos
from camreid.store.boxes import boxes_of_video
from camreid.store.database import Store
from camreid.store.file_names import mot_paths

_MAX_UNPACKED_BYTES = 512 * 2**20
_WHOLLY_LABELLED = 0.9  # share of the boxes found; a few outside the labels are just wrong


@dataclass(frozen=True)
class TrackEvaluation:
    videos: dict[str, TrackScores]
    overall: TrackScores
    iou: float  # the overlap at which IDF1 counts a box as right


def evaluate_tracks(
    store: Store, truth: str | Path, ids: Literal["track", "person"] = "track", iou: float | None = None
) -> TrackEvaluation:
    """With `ids="person"`, an id must mean the same person in every file, and all are scored as one sequence."""
    truth = Path(truth)
    iou = iou or (0.3 if ids == "person" else 0.5)
    if not truth.exists():
        raise InputError(f"{truth}: no such folder")
    if truth.is_file() and zipfile.is_zipfile(truth):
        with tempfile.TemporaryDirectory() as folder:
            return evaluate_tracks(store, _unpacked(truth, Path(folder, truth.stem)), ids, iou)
    pairs, unlabelled = {}, []
    with store.read() as db:
        stored = videos.find(db)
        if truth.is_file() and len(stored) > 1 and not any(truth.stem == video.name for video in stored):
            raise InputError(f"{truth}: the store has several videos, and none has this file's name")
        for video, name in zip(stored, mot_paths(stored), strict=True):
            path = _truth_file(truth, name, is_only_video=len(stored) == 1)
            if path is None:
                unlabelled.append(str(name))
                continue
            known, found = read_truth(path), boxes_of_video(db, video)
            labelled = LabelledBoxes(found.frames + 1, found.people if ids == "person" else found.tracks, found.boxes)
            pairs[str(name.with_suffix(""))] = _on_shared_frames(
                path, known.scored, known.without_distractors(labelled), video.frame_count
            )
    if not pairs:
        raise InputError(f"{truth}: has no ground truth for the store's videos ({', '.join(unlabelled[:5])})")
    if unlabelled:
        log.warning("Not scored, for want of ground truth: %s", ", ".join(unlabelled))
    overall = score_tracks(*join_sequences(list(pairs.values()), ids_are_shared=ids == "person"), iou)
    return TrackEvaluation({name: score_tracks(*pair, iou) for name, pair in pairs.items()}, overall, iou)


def _truth_file(root: Path, name: Path, is_only_video: bool) -> Path | None:
    if root.is_file():
        return root if is_only_video or root.stem == name.stem else None
    places = [root / name, root / "gt" / name, root / name.with_suffix("") / "gt" / "gt.txt"]
    if is_only_video or name.stem in (root.resolve().name, root.resolve().parent.name):
        places += [root / "gt" / "gt.txt", root / "gt.txt"]
    return next((place for place in places if place.is_file()), None)


def _unpacked(archive: Path, folder: Path) -> Path:
    """Only its text files: an export may hold every frame as well."""
    try:
        with zipfile.ZipFile(archive) as opened:
            texts = [each for each in opened.infolist() if each.filename.endswith(".txt")]
            if sum(each.file_size for each in texts) > _MAX_UNPACKED_BYTES:
                raise InputError(f"{archive}: unpacks to more than the limit of {_MAX_UNPACKED_BYTES // 2**20} MiB")
            folder.mkdir()
            opened.extractall(folder, texts)
    except (zipfile.BadZipFile, RuntimeError) as error:
        raise InputError(f"{archive}: cannot be unpacked ({error})") from error
    return folder


def _on_shared_frames(
    path: Path, truth: LabelledBoxes, found: LabelledBoxes, frame_count: int
) -> tuple[LabelledBoxes, LabelledBoxes]:
    """A frame that nobody labelled says nothing about the boxes found in it."""
    if truth.frames.max() > frame_count:
        log.warning(
            "%s runs to frame %d, and the video to %d; only those are scored", path, truth.frames.max(), frame_count
        )
        truth = truth.select(truth.frames <= frame_count)
    if not len(labelled := np.unique(truth.frames)):
        raise InputError(f"{path}: labels none of the video's frames")
    is_sparse = len(labelled) > 1 and np.median(np.diff(labelled)) > 1
    is_covered = (
        np.isin(found.frames, labelled) if is_sparse else (found.frames >= labelled[0]) & (found.frames <= labelled[-1])
    )
    if len(is_covered) and is_covered.mean() < _WHOLLY_LABELLED:
        part = f"{len(labelled)} frames from {labelled[0]} to {labelled[-1]}"
        log.warning("%s labels only %s, of the video's %d; only those are scored", path, part, frame_count)
        found = found.select(is_covered)
    return truth, found
