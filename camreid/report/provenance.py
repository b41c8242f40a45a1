"""What every report and clip says about itself."""

from importlib.metadata import version
from pathlib import Path

import sqlalchemy as sa

from camreid.appearance.embedder import NO_CANONICAL
from camreid.identity.learning import pool_in_use
from camreid.store import settings

CAUTION = "A match is a lead for a person to check, not an identification."


def model_versions(db: sa.Connection) -> str:
    embedder, pool = settings.embedder(db), pool_in_use(db)
    parts = [f"camreid {version('camreid')}"]
    if embedder:
        version_of_weights = embedder.fingerprint.removeprefix(embedder.name.removesuffix(NO_CANONICAL)).lstrip("+")
        parts.append(f"embedder {Path(embedder.name).name}" + f" ({version_of_weights})" * bool(version_of_weights))
    return "; ".join([*parts, f"{pool.learner} metric pool" if pool else "no metric pool"])
