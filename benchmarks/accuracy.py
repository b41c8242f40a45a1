"""Scoring camreid's stores and the peers' boxes in one way."""

from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

import camreid
from benchmarks.data import data_folder, truth_of
from benchmarks.quiet_footage import Visit
from camreid.appearance.embedder import load_embedder
from camreid.appearance.vectors import unit
from camreid.evaluation.track_scores import LabelledBoxes, join_sequences, score_tracks
from camreid.geometry.boxes import interpolate, iou
from camreid.store import videos as stored_videos
from camreid.store.boxes import boxes_of_video
from camreid.video.footage import open_video
from camreid.video.pictures import crop


def our_scores(db: Path, name: str) -> str:
    with camreid.Store(db) as store:
        if name == "terrace":
            return f"people IDF1 {camreid.evaluate_tracks(store, data_folder() / name, 'person').overall.idf1:.1f}"
        scores = camreid.evaluate_tracks(store, data_folder() / name).overall
    return f"HOTA {scores.hota:.1f}, IDF1 {scores.idf1:.1f}"


def our_boxes(db: Path) -> LabelledBoxes:
    """Of a store's one video."""
    with camreid.Store(db) as store, store.read() as connection:
        found = boxes_of_video(connection, stored_videos.find(connection)[0])
    return LabelledBoxes(found.frames + 1, found.tracks, found.boxes)


def peer_scores(name: str, videos: list[Path], found: list[LabelledBoxes]) -> str:
    if name == "terrace":
        return f"people IDF1 {_peer_people_idf1(videos, found):.1f}"
    truth = truth_of(videos[0])
    scores = score_tracks(truth.scored, truth.without_distractors(found[0]))
    return f"HOTA {scores.hota:.1f}, IDF1 {scores.idf1:.1f}"


def visits_found(visits: list[Visit], found: LabelledBoxes) -> str:
    """Found means boxed on half of its frames."""

    def share(visit: Visit) -> float:
        frames = enumerate(np.array(visit.boxes), visit.first_frame + 1)
        return np.mean(
            [iou(box[None], found.boxes[found.frames == frame]).max(initial=0) > 0.3 for frame, box in frames]
        )

    return f"{sum(share(visit) >= 0.5 for visit in visits)} of {len(visits)} visits, {len(set(found.ids))} tracks"


def filled_in(table: np.ndarray, stride: int) -> LabelledBoxes:
    """From rows of frame, track and box, with the frames that a stride skipped interpolated."""
    rows = [np.empty((0, 6))]
    for track in np.unique(table[:, 1]):
        own = table[table[:, 1] == track]
        for run in np.split(own, np.flatnonzero(np.diff(own[:, 0]) > stride) + 1):
            frames = np.arange(run[0, 0], run[-1, 0] + 1)
            rows.append(
                np.column_stack([frames, np.full(len(frames), track), interpolate(frames, run[:, 0], run[:, 2:])])
            )
    filled = np.vstack(rows)
    return LabelledBoxes(*filled[:, :2].astype(int).T, filled[:, 2:])


def _peer_people_idf1(videos: list[Path], found: list[LabelledBoxes]) -> float:
    """The peer has no people, so its tracks are clustered with camreid's embedder, at the best threshold."""
    embedder, vectors, spans = load_embedder(canonical=False), [], []
    for camera, (video, boxes) in enumerate(zip(videos, found, strict=True)):
        tracks = [np.flatnonzero(boxes.ids == track) for track in np.unique(boxes.ids)]
        picks = np.concatenate([rows[np.linspace(0, len(rows) - 1, 8).astype(int)] for rows in tracks])
        crops = {}
        for frame in open_video(video).read(np.unique(boxes.frames[picks]) - 1):
            crops |= {
                row: crop(frame.picture, boxes.boxes[row]).copy()
                for row in picks[boxes.frames[picks] == frame.index + 1]
            }
        vectors += list(unit(embedder.embed(crops[row] for row in picks).reshape(len(tracks), 8, -1).mean(axis=1)))
        spans += [(camera, *boxes.frames[rows[[0, -1]]]) for rows in tracks]
    cameras, firsts, lasts = np.array(spans).T
    at_once = (cameras[:, None] == cameras) & (firsts[:, None] <= lasts) & (firsts <= lasts[:, None])
    tree = linkage(squareform(np.where(at_once, 1e3, 1 - np.inner(vectors, vectors)), checks=False), "average")

    def idf1(threshold: float) -> float:
        people, pairs = fcluster(tree, threshold, "distance"), []
        for camera, (video, boxes) in enumerate(zip(videos, found, strict=True)):
            ids = people[cameras == camera][np.unique(boxes.ids, return_inverse=True)[1]]
            pairs.append((truth_of(video).scored, LabelledBoxes(boxes.frames, ids, boxes.boxes)))
        return score_tracks(*join_sequences(pairs, ids_are_shared=True), 0.3).idf1

    return max(map(idf1, np.arange(0.3, 0.71, 0.05)))
