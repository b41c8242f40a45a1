"""`eval tracks`: a store against MOTChallenge ground truth."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from camreid.errors import InputError
from camreid.evaluation.mot_truth import read_truth
from camreid.evaluation.track_scores import LabelledBoxes, TrackScores, join_sequences, score_tracks
from camreid.progress import log
from camreid.store import videos
from camreid.store.boxes import boxes_of_video
from camreid.store.database import Store
from camreid.store.file_names import mot_paths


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
            pairs[str(name.with_suffix(""))] = known.scored, known.without_distractors(labelled)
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
