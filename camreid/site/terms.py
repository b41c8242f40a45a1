"""The terms that bind a store: those of every model that made it, or that a search of it uses."""

from dataclasses import dataclass

import sqlalchemy as sa

from camreid.appearance.embedder import BUILTIN, CANONICAL, NO_CANONICAL, NO_RESEARCH, RGB_HOG, has_views
from camreid.models import registry
from camreid.scoring.pool import shipped_pool
from camreid.scoring.prior import shipped_prior
from camreid.store import schema, settings
from camreid.store.database import Store

_UNKNOWN = "its maker's"


@dataclass(frozen=True)
class Terms:
    part: str
    role: str
    licence: str

    @property
    def is_research_only(self) -> bool:
        return self.licence == registry.RESEARCH_ONLY


def store_terms(store: Store) -> list[Terms]:
    with store.read() as db:
        embedder = settings.embedder(db)
        detectors = db.scalars(sa.select(schema.videos.c.detector).distinct().where(~schema.videos.c.is_imported)).all()
    names = dict.fromkeys(each.partition(" (SHA-256")[0] for each in sorted(detectors))
    terms = [Terms(name, "detector", _licence(name)) for name in names]
    if not embedder:
        return terms
    name = embedder.name.removesuffix(CANONICAL).removesuffix(NO_CANONICAL).removesuffix(NO_RESEARCH)
    shipped = {
        ("body estimator", "facing and framing"): not embedder.name.endswith(NO_RESEARCH),
        ("canonical branch", "embedder"): has_views(embedder.fingerprint),
        ("shipped pool", "scoring"): shipped_pool(embedder.fingerprint),
        ("priors and attribute heads", "scoring"): shipped_prior(embedder.fingerprint),
    }
    used = [Terms(*part, registry.RESEARCH_ONLY) for part, is_used in shipped.items() if is_used]
    return [*terms, Terms(name, "embedder", _licence(name)), *used]


def _licence(name: str) -> str:
    if model := registry.named(name):
        return model.licence
    return {BUILTIN: registry.RESEARCH_ONLY, RGB_HOG: "AGPL-3.0"}.get(name, _UNKNOWN)
