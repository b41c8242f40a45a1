"""What every report and clip says about itself."""

from importlib.metadata import version
from pathlib import Path

import sqlalchemy as sa

from camreid.matching.stored import pool_of
from camreid.store import settings

CAUTION = "A match is a lead for a person to check, not an identification."


def model_versions(db: sa.Connection) -> str:
    embedder, pool = settings.embedder(db), pool_of(db)
    parts = [f"camreid {version('camreid')}"]
    if embedder:
        is_file = embedder.name != embedder.fingerprint
        parts.append(f"embedder {Path(embedder.name).name}" + f" (SHA-256 {embedder.fingerprint[:12]})" * is_file)
    return "; ".join([*parts, f"{pool.learner} metric pool" if pool else "no metric pool"])
