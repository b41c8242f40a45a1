"""Cases, named zones, the record of backups, and indexes for paging through a large store."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0004", "0003"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.drop_index("ix_tracks_who_was_when", "tracks")
    op.create_index("ix_tracks_who_was_when", "tracks", ["video_id", "person_id", "start", "end", "visit"])
    _create(
        "cases",
        {"name": sa.Text, "reason": sa.Text, "opened_at": sa.Double, "opened_by": sa.Text},
        sa.Column("closed_at", sa.Double),
        sa.UniqueConstraint("name", name="uq_cases_name"),
    )
    signed = {"who": sa.Text, "at": sa.Double}
    _create(
        "judgements",
        {"case_id": _ID, "track_id": _ID, "is_confirmed": sa.Boolean, **signed},
        *_owners("judgements", "case", "track"),
        key=("case_id", "track_id"),
    )
    _create(
        "case_notes",
        {"case_id": _ID, "text": sa.Text, **signed},
        sa.Column("track_id", _ID),
        *_owners("case_notes", "case", "track"),
    )
    _create("zones", {"camera_id": _ID, "name": sa.Text, "points": sa.Text}, *_owners("zones", "camera"))
    _create(
        "zone_stays",
        {"zone_id": _ID, "track_id": _ID, "start": sa.Double, "end": sa.Double},
        *_owners("zone_stays", "zone", "track"),
        key=("zone_id", "track_id", "start"),
    )
    _create("backups", {"at": sa.Double, "path": sa.Text})
    for table, column in (
        *(("links", "probability"), ("zones", "camera_id"), ("case_notes", "case_id")),
        *((table, "track_id") for table in ("judgements", "case_notes", "zone_stays")),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _create(table: str, required: dict[str, Any], *rest: Any, key: tuple[str, ...] = ()) -> None:
    """Without a key, it gets an id."""
    kinds = required if key else {"id": _ID, **required}
    columns = (sa.Column(name, kind, nullable=False) for name, kind in kinds.items())
    primary = sa.PrimaryKeyConstraint(*key or ("id",), name=f"pk_{table}")
    op.create_table(table, *columns, *rest, primary, sqlite_autoincrement=not key)


def _owners(table: str, *owners: str) -> list[sa.ForeignKeyConstraint]:
    return [
        sa.ForeignKeyConstraint([f"{each}_id"], [f"{each}s.id"], f"fk_{table}_{each}_id", ondelete="CASCADE")
        for each in owners
    ]
