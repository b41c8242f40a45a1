"""How well stored tracks fit a description."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest

import numpy as np
import sqlalchemy as sa

from camreid.description import bands
from camreid.description.parsing import Description
from camreid.description.reading import attribute_reader, pooled
from camreid.identity.learning import SiteModel
from camreid.store import settings, tracks
from camreid.store.tracks import Track
from camreid.types import Floats
from camreid.video.pictures import decode_jpeg

_MOST_TRACKS = 4  # of one person, the clearest: a crop of each must be decoded


@dataclass(frozen=True)
class GroupFit:
    log_ratio: float  # against an average passer-by
    is_contradicted: bool
    reasons: list[str]


class Described:
    def __init__(self, db: sa.Connection, model: SiteModel, description: Description) -> None:
        embedder = settings.embedder(db)
        assert embedder
        self._reader, self._description = attribute_reader(embedder.fingerprint), description
        self._db, self._bands = db, dict[int, Floats]()
        self._dimensions = model.appearance.centres.vectors.shape[1]

    @property
    def probe(self) -> Floats:
        return self._reader.probe(self._description, self._dimensions)

    def fits(self, groups: Sequence[Sequence[Track]]) -> list[GroupFit]:
        """A group's reasons are those of the track that is most typical of it."""
        groups = [nlargest(_MOST_TRACKS, group, key=lambda track: track.weight) for group in groups]
        found = [track for group in groups for track in group]
        greys, weights = np.array([t.is_grey for t in found]), np.array([t.weight for t in found])
        fit = self._reader.fit(self._description, np.array([t.signature for t in found]), self._bands_of(found), greys)
        results = []
        for rows in np.split(np.arange(len(found)), np.cumsum([len(group) for group in groups])[:-1]):
            ratio = float(pooled(fit.log_ratios[rows], weights[rows]))
            typical = int(rows[np.abs(fit.log_ratios[rows] - ratio).argmin()])
            results.append(GroupFit(ratio, bool(fit.contradicts[typical]), fit.reasons(typical)))
        return results

    def _bands_of(self, found: Sequence[Track]) -> Floats:
        jpegs = tracks.best_jpegs(self._db, {track.id for track in found} - self._bands.keys())
        self._bands |= {track: bands.colour_bands([decode_jpeg(jpeg)])[0] for track, jpeg in jpegs.items() if jpeg}
        unknown = np.full(bands.DIMENSIONS, np.nan, np.float32)
        return np.array([self._bands.get(track.id, unknown) for track in found]).reshape(-1, bands.DIMENSIONS)
