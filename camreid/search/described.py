"""How well stored tracks fit a description."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.description.parsing import Description
from camreid.description.reading import attribute_reader, pooled
from camreid.identity.learning import SiteModel
from camreid.store import settings
from camreid.store.tracks import Track
from camreid.types import Floats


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
        self._dimensions = model.appearance.centres.vectors.shape[1]

    @property
    def probe(self) -> Floats:
        return self._reader.probe(self._description, self._dimensions)

    def fits(self, groups: Sequence[Sequence[Track]]) -> list[GroupFit]:
        """A group's reasons are those of the track that is most typical of it."""
        found = [track for group in groups for track in group]
        greys, weights = np.array([t.is_grey for t in found]), np.array([t.weight for t in found])
        fit = self._reader.fit(self._description, np.array([t.signature for t in found]), greys)
        results = []
        for rows in np.split(np.arange(len(found)), np.cumsum([len(group) for group in groups])[:-1]):
            ratio = float(pooled(fit.log_ratios[rows], weights[rows]))
            typical = int(rows[np.abs(fit.log_ratios[rows] - ratio).argmin()])
            results.append(GroupFit(ratio, bool(fit.contradicts[typical]), fit.reasons(typical)))
        return results
