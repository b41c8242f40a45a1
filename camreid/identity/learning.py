"""What a site teaches itself from its own tracks: centres, impostors, a metric pool and travel times."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.identity.constraints import pinned_among, rows_of, strangers_among
from camreid.identity.timing import Passages, Timing, learn_timing
from camreid.identity.tuning import IDENTITY
from camreid.progress import log
from camreid.scoring.odds import AppearanceModel
from camreid.scoring.pool import Pool, shipped_pool
from camreid.scoring.site_fitting import learn_appearance
from camreid.scoring.site_pool import SITE_LEARNER, Said
from camreid.scoring.stored import pool_choice, shot_sets
from camreid.store import schema, settings, site_models, tracks
from camreid.store.database import Store
from camreid.store.site_models import StoredModel
from camreid.store.tracks import Track

_SLOW_TO_LEARN = 2000  # tracks

IS_LINKABLE = ~schema.tracks.c.is_ignored & (
    schema.videos.c.finished | schema.videos.c.is_live | schema.tracks.c.superseded
)


@dataclass(frozen=True)
class SiteModel:
    appearance: AppearanceModel
    timing: Timing
    tracks: int  # that it was learned from
    tracks_since: int

    def is_outgrown_by(self, new: Sequence[Track], recent: Iterable[Track]) -> bool:
        """By the site as a whole, or by a new camera or a camera's first night."""
        if self.tracks_since + len(new) >= IDENTITY.growth * self.tracks:
            return True
        centres = self.appearance.centres
        known = dict(zip(centres.conditions.tolist(), centres.tracks.tolist(), strict=True))
        added = Counter(2 * track.camera_id + track.is_grey for track in (*new, *recent))
        had = ((known.get(condition, 0), count) for condition, count in added.items())
        return any(before < IDENTITY.well_known and count > max(1, IDENTITY.growth * before) for before, count in had)


def site_model(store: Store) -> SiteModel | None:
    """Learned now if it is missing, as after an erasure or an upgrade. None where there are no tracks."""
    with store.read() as db:
        embedder = settings.embedder(db)
        version = site_models.get(db), embedder, embedder and settings.pool(db, embedder.id)
        if (model := store.kept("site model", version, lambda: stored_model(db))) or not tracks.newest(
            db, 1, IS_LINKABLE
        ):
            return model
        if store.is_read_only:
            return learn_site(db, is_kept=False)
    with store.write() as db:
        if tracks.count(db) > _SLOW_TO_LEARN:
            log.info("Learning the site from its tracks; this is needed once after an erasure or an upgrade")
        return stored_model(db) or learn_site(db)


def stored_model(db: sa.Connection) -> SiteModel | None:
    if not (stored := site_models.get(db)):
        return None
    appearance = AppearanceModel.from_bytes(stored.appearance, pool_in_use(db))
    return SiteModel(appearance, Timing.from_bytes(stored.timing), stored.tracks, stored.tracks_since)


def pool_in_use(db: sa.Connection) -> Pool | None:
    """The user's choice, else the site's own, else the one shipped for the store's embedder."""
    if not (embedder := settings.embedder(db)):
        return None
    choice = pool_choice(db, embedder.id)
    if choice is not True:
        return choice or None
    own = site_models.pool(db)
    return Pool.from_bytes(own, "the site's pool") if own else shipped_pool(embedder.fingerprint)


def learn_site(db: sa.Connection, most_tracks: int = IDENTITY.most_tracks, is_kept: bool = True) -> SiteModel | None:
    embedder, sample = settings.embedder(db), in_order(tracks.by_ids(db, _sample(db, most_tracks)))
    if not embedder or not sample:
        return None
    shots, row_of = shot_sets(db, sample), {track.id: row for row, track in enumerate(sample)}
    pairs = (rows_of(each, row_of) for each in (pinned_among(sample), strangers_among(db, sample)))
    said, choice = Said(*(np.array(each, int).reshape(-1, 2) for each in pairs)), pool_choice(db, embedder.id)
    appearance = learn_appearance(shots, said, embedder.fingerprint, choice)

    odds, clarity = appearance.leads(shots, shots), shots.clarity
    for row, leads in enumerate(odds):
        leads[:] = appearance.log_odds(leads, np.minimum(clarity[row], clarity))
    odds[*np.sort(said.strangers, axis=1).T] = -np.inf
    share = len(sample) / tracks.count(db) if len(sample) >= most_tracks else 1
    timing = learn_timing(Passages.of(sample), odds, appearance.cohort.same_rate, share)

    pool = appearance.scorer.pool
    own_pool = pool.to_bytes() if choice is True and pool and pool.learner == SITE_LEARNER else None
    if is_kept:
        kept = StoredModel(appearance.to_bytes(), timing.to_bytes(), own_pool, len(sample))
        site_models.put(db, embedder.id, kept, row_of)
    return SiteModel(appearance, timing, len(sample), 0)


def in_order(found: Iterable[Track]) -> list[Track]:
    """By time, and never by id, which would make a result depend on the order of ingest."""
    return sorted(found, key=lambda track: (track.start, track.camera, track.end, track.weight, track.signature[0]))


def _sample(db: sa.Connection, most: int) -> set[int]:
    chosen = set(tracks.newest(db, most, IS_LINKABLE))
    if len(chosen) == most:
        camera_ids = db.scalars(sa.select(schema.videos.c.camera_id).distinct()).all()
        each = min(IDENTITY.tracks_per_condition, 1 + most // (10 * len(camera_ids)))
        for camera_id in camera_ids:
            for is_grey in (~schema.tracks.c.is_grey, schema.tracks.c.is_grey):
                chosen.update(tracks.newest(db, each, IS_LINKABLE, schema.videos.c.camera_id == camera_id, is_grey))
    return chosen
