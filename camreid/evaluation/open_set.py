"""Searches in which the person sought may be absent: measuring a threshold, and the errors at one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from camreid.appearance.impostors import FEWEST_RIVALS, Impostors, Reference
from camreid.errors import InputError
from camreid.evaluation.features import camera_means
from camreid.scoring.pool import Pool
from camreid.scoring.scorer import NO_CAMERA, Scorer, ShotSets
from camreid.types import Floats, Ints

GALLERY_SIZES = 10, 100, 500
# The promise is 5%. A pretrained network has probably seen the people that it is measured on, hence the margin.
_MEASURED_FALSE_MATCH_RATE = 0.03
_DRAWS = 10
_MOST_PHOTOS = 3500


@dataclass(frozen=True)
class OpenSet:
    gallery_people: int
    threshold: float
    false_matches: float  # percent of queries for an absent person in which someone is called a match
    misses: float  # percent of queries for a present person in which they are not called a match
    absent_queries: int
    present_queries: int


@dataclass(frozen=True)
class Searches:
    """A stored person is all their gallery pictures from other cameras; a query is a photo with no camera."""

    shots: ShotSets
    people: np.ndarray  # of each shot
    queries: Ints
    gallery: Ints
    pool: Pool | None
    uses_camera_means: bool = True

    @property
    def everyone(self) -> np.ndarray:
        return np.unique(self.people[self.gallery])

    def errors(self, strangers: Impostors) -> list[OpenSet]:
        sizes = [size for size in GALLERY_SIZES if size < len(self.everyone)]
        if not sizes:
            raise InputError(f"an open-set test needs more than {GALLERY_SIZES[0]} people in the gallery")
        if not strangers.typical:
            raise InputError("this embedder has no measured threshold; a --pool learned on labelled data brings one")
        results = []
        for size in sizes:
            threshold = strangers.threshold(size)
            absent, present = self._outcomes(size)
            wrong = (
                (absent >= threshold).sum() / max(len(absent), 1),
                (present < threshold).sum() / max(len(present), 1),
            )
            false_matches, misses = np.round(100 * np.array(wrong), 2).tolist()
            results.append(OpenSet(size, round(threshold, 4), false_matches, misses, len(absent), len(present)))
        return results

    def reference(self) -> Reference | None:
        """None where there are too few people to show how chance matches grow."""
        sizes = np.array([FEWEST_RIVALS, min(GALLERY_SIZES[-1], 2 * len(self.everyone) // 3)])
        if sizes[1] < 3 * sizes[0]:
            return None
        few, many = (float(np.quantile(self._outcomes(size)[0], 1 - _MEASURED_FALSE_MATCH_RATE)) for size in sizes)
        strangers = np.concatenate([scores[~is_right] for scores, is_right in self._searches(FEWEST_RIVALS)])
        growth = max(many - few, 0) / float(np.log10(sizes[1] / sizes[0]))
        return Reference(*(round(float(value), 3) for value in (strangers.mean(), strangers.std(), few, growth)))

    def _outcomes(self, size: int) -> tuple[Floats, Floats]:
        """The best score of each query for an absent person, and the right person's score of each other one."""
        absent: list[Floats] = [np.empty(0)]
        present: list[Floats] = [np.empty(0)]
        for scores, is_right in self._searches(size):
            absent.append(scores[~is_right.any(axis=1)].max(axis=1))
            present.append(scores[is_right])
        return np.concatenate(absent), np.concatenate(present)

    def _searches(self, size: int) -> Iterator[tuple[Floats, np.ndarray]]:
        queries, gallery, cameras = (
            self.queries[:: 1 + len(self.queries) // _MOST_PHOTOS],
            self.gallery,
            self.shots.cameras,
        )
        has_cameras = len(np.unique(cameras)) > 1
        if not has_cameras:  # then a person's first picture is the query, and is never stored
            queries = queries[np.unique(self.people[queries], return_index=True)[1]]
            gallery = np.setdiff1d(gallery, queries)
        photos = replace(self.shots, cameras=np.full(len(cameras), NO_CAMERA))
        random = np.random.default_rng(0)
        for _ in range(max(_DRAWS, GALLERY_SIZES[-1] // size)):
            stored = gallery[np.isin(self.people[gallery], random.choice(self.everyone, size, replace=False))]
            for camera in np.unique(cameras[queries]):
                asked, kept = (
                    queries[cameras[queries] == camera],
                    stored[(cameras[stored] != camera) | (not has_cameras)],
                )
                if len(kept):
                    site = self.shots.regroup(kept, self.people[kept])
                    scorer = Scorer(self.pool, camera_means(site) if self.uses_camera_means else {})
                    yield (
                        scorer.scores(photos.regroup(asked), site),
                        self.people[asked, None] == np.unique(self.people[kept]),
                    )
