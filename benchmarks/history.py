"""A store with a long invented history, whose vectors vary as Market-1501's training people do."""

from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

import camreid
from benchmarks.data import unpacked
from camreid.appearance.embedder import load_embedder
from camreid.appearance.vectors import unit
from camreid.evaluation.datasets.catalogue import read_training_set
from camreid.evaluation.features import shots_of
from camreid.identity.learning import learn_site
from camreid.scoring.shot_sets import ShotSets
from camreid.store import blobs, cameras, schema, settings
from camreid.types import Floats, Ints

START = 1.7e9  # seconds since 1970
CAMERAS, TRACKS_PER_VIDEO, VIDEO_SECONDS = 10, 500, 3600
_FIRST_ID = 1000
_KEPT_OF_A_REAL_PERSON = 0.7  # the rest of an invented one is drawn from the spread between people
_AT_A_TIME = 20_000
_ONE_PERSON_IN = 3


@dataclass(frozen=True)
class Population:
    """An invented person is a real one's look-alike. A view of them adds what a real picture added to its person."""

    means: Floats
    deviations: Floats
    facings: Floats
    cameras: Ints

    @classmethod
    def measured(cls) -> Population:
        samples, embedder = read_training_set("market1501", unpacked("market1501")), load_embedder()
        samples = [sample for sample in samples if int(sample.person) % _ONE_PERSON_IN == 0]
        shots, owners = shots_of(samples, embedder), np.unique([s.person for s in samples], return_inverse=True)[1]
        means = np.array([shots.vectors[owners == person].mean(axis=0) for person in range(owners.max() + 1)])
        return cls(means, shots.vectors - means[owners], shots.facings, shots.cameras)

    def people(self, count: int, random: np.random.Generator) -> Floats:
        centre = self.means.mean(axis=0)
        blend = random.standard_normal((count, len(self.means)), np.float32) / len(self.means) ** 0.5
        blend *= (1 - _KEPT_OF_A_REAL_PERSON**2) ** 0.5
        blend[np.arange(count), random.integers(len(self.means), size=count)] += _KEPT_OF_A_REAL_PERSON
        return centre + blend @ (self.means - centre)

    def views(self, people: Floats, camera: Ints, random: np.random.Generator) -> ShotSets:
        """Each invented camera borrows one real camera's pictures, and so its bias."""
        real = camera % (self.cameras.max() + 1)
        by_camera, sizes = np.argsort(self.cameras), np.bincount(self.cameras)
        rows = by_camera[np.r_[0, sizes.cumsum()][real] + random.integers(sizes[real])]
        vectors = unit(people + self.deviations[rows]).astype(np.float32)
        return ShotSets(vectors, self.facings[rows], np.ones(len(rows)), camera, np.arange(len(rows)))


class History:
    """Adds tracks of one shot each, in videos of an hour that go round the cameras."""

    def __init__(self, store: camreid.Store, population: Population) -> None:
        self._store, self._population = store, population
        with store.write() as db:
            self.cameras = np.array([cameras.ensure(db, f"camera-{number}") for number in range(CAMERAS)])
            self._next = max(_FIRST_ID, 1 + db.scalar(sa.select(sa.func.max(schema.tracks.c.id))))
            self._embedder = settings.embedder(db).id
            self._video = dict(db.execute(sa.select(schema.videos)).first()._mapping)

    def add_strangers(self, count: int) -> None:
        """Each is a person of their own, which is the most that the index can be asked to hold."""
        for start in range(0, count, _AT_A_TIME):
            random = np.random.default_rng(self._next)
            self.add(self._population.people(min(_AT_A_TIME, count - start), random), is_linked=True)
        with self._store.write() as db:
            learn_site(db)

    def add(self, people: Floats, is_linked: bool) -> list[int]:
        """A track for each of these people, whose number is a multiple of `TRACKS_PER_VIDEO`."""
        ids = np.arange(self._next, self._next + len(people))
        self._next += len(people)
        videos, places = np.divmod(ids, TRACKS_PER_VIDEO)
        hours, camera = np.divmod(videos, CAMERAS)
        shots = self._population.views(people, self.cameras[camera], np.random.default_rng(ids[0] + 1))
        offsets = places * VIDEO_SECONDS / TRACKS_PER_VIDEO
        rows = {table: [] for table in (schema.videos, schema.people, schema.tracks, schema.shots, schema.embeddings)}
        columns = ids, videos, shots.cameras, START + hours * VIDEO_SECONDS, offsets, shots.facings
        for vector, n, video, seen_by, began, at, facing in zip(
            shots.vectors, *(c.tolist() for c in columns), strict=True
        ):
            if not at:
                place = {"camera_id": seen_by, "dated": True, "start": began, "duration": VIDEO_SECONDS}
                names = {"id": video, "name": f"hour-{video}", "sha256": f"invented-{video}"}
                rows[schema.videos].append(self._video | place | names | {"is_imported": True})
            summary = {"id": n, "weight": 1, "signature": blobs.pack_vector(vector)}
            if is_linked:
                seen = {"first_seen": began + at, "last_seen": began + at + 5}
                rows[schema.people].append(summary | seen | {"anchor_track_id": n, "revision": n})
            span = {"video_id": video, "first_frame": 0, "last_frame": 1, "start": at, "end": at + 5, "visit": n}
            flags = {"person_id": n if is_linked else None, "is_static": False, "is_ignored": False}
            rows[schema.tracks].append(summary | span | flags)
            pose = {"facing_cos": facing[0], "facing_sin": facing[1], "lean": 0}
            rows[schema.shots].append({"id": n, "track_id": n, "frame": 0, "quality": 1, "jpeg": b""} | pose)
            rows[schema.embeddings].append(
                {"shot_id": n, "embedder_id": self._embedder, "vector": summary["signature"]}
            )
        with self._store.write() as db:
            for table in filter(rows.get, rows):
                db.execute(table.insert(), rows[table])
        return ids.tolist()
