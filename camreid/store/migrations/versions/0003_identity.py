"""Links as rows, what a site teaches itself, corrections that can be undone, imported tracks, and 64-bit ids.

People stay as they are. Cameras' means and impostors go, since they are now learned from the tracks when needed.
"""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import op

from camreid.body.reconstruction import Reconstructor
from camreid.video.pictures import decode_jpeg, is_grey

revision, down_revision = "0003", "0002"

_TRACKS_AT_A_TIME = 2000
_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_TABLES_BEFORE = (
    *("embedders", "pools", "cameras", "ignore_zones", "gaps", "audit", "calibrations", "travel_times", "videos"),
    *("timelines", "pending_tracklets", "tracks", "trajectories", "shots", "embeddings", "people", "separations"),
)


def upgrade() -> None:
    op.drop_table("camera_means")
    for name in ("stranger_pairs", "stranger_total", "stranger_total_of_squares"):
        op.drop_column("videos", name)
    op.add_column("videos", _required("is_imported", sa.Boolean, server_default=sa.false()))
    op.add_column("tracks", sa.Column("source_track", sa.Text))
    op.add_column("tracks", _required("is_grey", sa.Boolean, server_default=sa.false()))
    op.add_column("tracks", _required("height", sa.Integer, server_default="256"))
    op.add_column("tracks", _required("awaits_revisit", sa.Boolean, server_default=sa.false()))
    op.create_index("ix_tracks_awaits_revisit", "tracks", ["awaits_revisit"])
    op.add_column("videos", _required("reading", sa.Text, server_default=""))
    op.add_column("videos", sa.Column("reads_every_frame", sa.Boolean))
    op.add_column("videos", _required("clock_is_doubted", sa.Boolean, server_default=sa.false()))
    if op.get_bind().dialect.name == "postgresql":
        _widen_ids()
    _create_tables()
    _measure_tracks()
    _name_the_body_networks()


def _widen_ids() -> None:
    inspector = sa.inspect(op.get_bind())
    for table in _TABLES_BEFORE:
        for name in (column["name"] for column in inspector.get_columns(table)):
            if name in ("id", "visit", "pinned_group") or name.endswith("_id"):
                op.alter_column(table, name, type_=sa.BigInteger)
            if name == "id":
                op.execute(f"ALTER SEQUENCE {table}_id_seq AS bigint")


def _name_the_body_networks() -> None:
    """A fingerprint now covers them too. Those in use are the best evidence of which made the vectors."""
    db = op.get_bind()
    for embedder_id, name, before in db.execute(sa.text("SELECT id, name, fingerprint FROM embedders")).all():
        folder = Path(name.removesuffix("#no-canonical"))
        bodies = Reconstructor(folder if folder.is_absolute() and folder.is_dir() else None)
        values = {"id": embedder_id, "after": f"{before}+body-{bodies.fingerprint}"}
        db.execute(sa.text("UPDATE embedders SET fingerprint = :after WHERE id = :id"), values)


def _create_tables() -> None:
    op.create_table(
        "site_models",
        _part_of("site_models", "embedder_id", "embedders"),
        _required("appearance", sa.LargeBinary),
        _required("timing", sa.LargeBinary),
        sa.Column("pool", sa.LargeBinary),
        _required("tracks", sa.Integer),
        _required("tracks_since", sa.Integer),
        sa.PrimaryKeyConstraint("embedder_id", name="pk_site_models"),
    )
    erasable = sa.ForeignKey("tracks.id", name="fk_imported_crops_track_id", ondelete="SET NULL")
    op.create_table(
        "imported_crops",
        _required("digest", sa.LargeBinary),
        _part_of("imported_crops", "video_id", "videos"),
        sa.Column("track_id", _ID, erasable),
        sa.PrimaryKeyConstraint("digest", name="pk_imported_crops"),
    )
    op.create_table(
        "links",
        *(_part_of("links", name, "tracks") for name in ("track_id", "other_track_id")),
        _required("cause", sa.Text),
        *(_required(name, sa.Double) for name in ("probability", "appearance", "timing", "place")),
        sa.PrimaryKeyConstraint("track_id", "other_track_id", name="pk_links"),
    )
    op.create_table(
        "corrections",
        _required("id", _ID),
        _required("at", sa.Double),
        _required("what", sa.Text),
        _required("changes", sa.Text),
        _required("is_undone", sa.Boolean),
        sa.PrimaryKeyConstraint("id", name="pk_corrections"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "skipped_frames",
        _part_of("skipped_frames", "video_id", "videos"),
        *(_required(name, sa.Integer) for name in ("first_frame", "last_frame")),
        sa.PrimaryKeyConstraint("video_id", "first_frame", name="pk_skipped_frames"),
    )
    op.create_table(
        "erased_paths",
        _required("id", _ID),
        _required("file", sa.Text),
        _required("last_frame", sa.Integer),
        sa.Column("arrays", sa.LargeBinary),
        sa.PrimaryKeyConstraint("id", name="pk_erased_paths"),
        sqlite_autoincrement=True,
    )
    indexed = {"imported_crops": ("video_id", "track_id"), "links": ("other_track_id",), "erased_paths": ("file",)}
    for table, columns in indexed.items():
        for column in columns:
            op.create_index(f"ix_{table}_{column}", table, [column])


def _measure_tracks() -> None:
    """From each track's best shot."""
    db, after = op.get_bind(), 0
    best = "SELECT jpeg FROM shots WHERE track_id = tracks.id ORDER BY quality DESC, id LIMIT 1"
    query = sa.text(f"SELECT id, ({best}) FROM tracks WHERE id > :after ORDER BY id LIMIT {_TRACKS_AT_A_TIME}")
    while rows := db.execute(query, {"after": after}).all():
        crops = ((track_id, decode_jpeg(bytes(jpeg))) for track_id, jpeg in rows if jpeg)
        if values := [{"id": each, "grey": is_grey(crop), "height": len(crop)} for each, crop in crops]:
            db.execute(sa.text("UPDATE tracks SET is_grey = :grey, height = :height WHERE id = :id"), values)
        after = rows[-1][0]


def _required(name: str, kind: Any, **options: Any) -> sa.Column:
    return sa.Column(name, kind, nullable=False, **options)


def _part_of(table: str, name: str, owner: str) -> sa.Column:
    reference = sa.ForeignKey(f"{owner}.id", name=f"fk_{table}_{name}", ondelete="CASCADE")
    return sa.Column(name, _ID, reference, nullable=False)
