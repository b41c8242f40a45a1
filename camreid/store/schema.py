"""The tables. A change here needs a migration in `migrations/versions/` and a new `REVISION`."""

from typing import Any

import sqlalchemy as sa

REVISION = "0004"
VERSION_TABLE = "camreid_version"

metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")  # SQLite's has 64 bits, and must be spelled so to count up


def _table(name: str, *columns: sa.Column | sa.Index) -> sa.Table:
    # An id that a user has seen is never given to anything else.
    return sa.Table(name, metadata, sa.Column("id", ID, primary_key=True), *columns, sqlite_autoincrement=True)


def _required(name: str, kind: Any, **options: Any) -> sa.Column:
    return sa.Column(name, kind, nullable=False, **options)


def _part_of(name: str, owner: str, is_key: bool = False) -> sa.Column:
    reference = sa.ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return sa.Column(name, ID, reference, nullable=False, primary_key=is_key, index=not is_key)


settings = sa.Table("settings", metadata, sa.Column("key", sa.Text, primary_key=True), _required("value", sa.Text))

embedders = _table("embedders", _required("name", sa.Text), _required("fingerprint", sa.Text))

pools = sa.Table(
    "pools",
    metadata,
    _part_of("embedder_id", "embedders", is_key=True),
    sa.Column("arrays", sa.LargeBinary),  # empty where the user wants no pool, not even the shipped one
)

cameras = _table(
    "cameras",
    _required("name", sa.Text, unique=True),
    _required("clock_offset", sa.Double, default=0),  # seconds to add to its clock
)

ignore_zones = _table(
    "ignore_zones",
    _part_of("camera_id", "cameras"),
    *(_required(side, sa.Double) for side in ("left", "top", "right", "bottom")),  # source pixels
)

gaps = _table(  # when a live camera was not being watched
    "gaps",
    _part_of("camera_id", "cameras"),
    _required("start", sa.Double),
    _required("end", sa.Double),
    _required("cause", sa.Text),
)

audit = _table(
    "audit",
    _required("at", sa.Double),
    _required("who", sa.Text),
    _required("action", sa.Text),
    _required("detail", sa.Text),
    sa.Column("reason", sa.Text),
)

site_models = sa.Table(  # what the site has taught itself; all of it can be learned again from the tracks
    "site_models",
    metadata,
    _part_of("embedder_id", "embedders", is_key=True),
    _required("appearance", sa.LargeBinary),
    _required("timing", sa.LargeBinary),
    sa.Column("pool", sa.LargeBinary),  # empty where the shipped pool, or the user's choice, is in force
    _required("tracks", sa.Integer),  # that it was learned from
    _required("tracks_since", sa.Integer),
)

calibrations = sa.Table(
    "calibrations",
    metadata,
    _part_of("camera_id", "cameras", is_key=True),
    _required("stated", sa.Text),  # JSON: as its source gave it
    sa.Column("arrays", sa.LargeBinary),  # the camera model, once the open questions are settled
    sa.Column("metres_per_unit", sa.Double),
    _required("conclusion", sa.Text),
    _required("checked_on_people", sa.Boolean),
    sa.Column("ground", sa.Text),  # a user's name for the coordinates that several cameras share
    sa.Column("found_ground", sa.Integer),  # the same, where the footage showed it
)

travel_times = sa.Table(
    "travel_times",
    metadata,
    _part_of("camera_id", "cameras", is_key=True),
    _part_of("other_camera_id", "cameras", is_key=True),
    _required("seconds", sa.Double),
)

videos = _table(
    "videos",
    _part_of("camera_id", "cameras"),
    _required("name", sa.Text),
    _required("path", sa.Text),
    _required("sha256", sa.Text, unique=True),
    _required("width", sa.Integer),
    _required("height", sa.Integer),
    _required("source_width", sa.Integer),  # where the file's pixels are not square, these differ
    _required("source_height", sa.Integer),
    _required("opening", sa.Text),  # see `VideoInfo.opening`
    _required("is_live", sa.Boolean, default=False),  # still being recorded
    sa.Column("seam", sa.Double),  # where it once ended, if it grew after it was finished
    _required("ingested_at", sa.Double),
    _required("frame_count", sa.Integer),
    sa.Column("fps", sa.Double),  # the user's, where it overrides the file's timestamps
    _required("dated", sa.Boolean),
    _required("start", sa.Double),  # seconds since 1970 if dated, else since the camera's first frame
    _required("duration", sa.Double),
    _required("detector", sa.Text),
    _required("tracked_rate", sa.Double),  # the frame rate believed when frames were chosen for detection
    _required("next_frame", sa.Integer, default=0),  # where tracking resumes
    _required("finished", sa.Boolean, default=False),
    # One camera's rows in a table of crops: its frames are the rows' times, and there is no footage.
    _required("is_imported", sa.Boolean, server_default=sa.false()),
    _required("reading", sa.Text, server_default=""),  # see `Reading`; its key follows the SHA-256
    sa.Column("reads_every_frame", sa.Boolean),  # empty where what was skipped went unrecorded
    _required("clock_is_doubted", sa.Boolean, server_default=sa.false()),  # it then ages from its ingest
)

skipped_frames = sa.Table(  # runs of them that showed no movement, and were not decoded
    "skipped_frames",
    metadata,
    _part_of("video_id", "videos", is_key=True),
    sa.Column("first_frame", sa.Integer, primary_key=True),
    _required("last_frame", sa.Integer),
)

erased_paths = _table(  # so that tracking a file again brings nobody back
    "erased_paths",
    _required("file", sa.Text, index=True),  # its SHA-256; the row outlives the video's own
    _required("last_frame", sa.Integer),
    sa.Column("arrays", sa.LargeBinary),  # frames and coarse boxes; empty for everyone who had left by the last frame
)

timelines = sa.Table(
    "timelines", metadata, _part_of("video_id", "videos", is_key=True), _required("times", sa.LargeBinary)
)

pending_tracklets = sa.Table(
    "pending_tracklets", metadata, _part_of("video_id", "videos", is_key=True), _required("arrays", sa.LargeBinary)
)

tracks = _table(
    "tracks",
    _part_of("video_id", "videos"),
    sa.Column("person_id", ID, sa.ForeignKey("people.id"), index=True),  # empty until linked
    _required("first_frame", sa.Integer),  # from 0
    _required("last_frame", sa.Integer),
    _required("start", sa.Double),  # seconds since the video's first frame
    _required("end", sa.Double),
    # A visit that spans videos has a row in each. They share this, which is the track id that users see.
    sa.Column("visit", ID, index=True),
    _required("is_static", sa.Boolean),
    _required("is_ignored", sa.Boolean),  # it stays inside an ignore zone
    sa.Column("pinned_group", ID, index=True),  # tracks that a user declared one person share a number
    _required("superseded", sa.Boolean, default=False),  # its video is being tracked again
    _required("weight", sa.Double),
    _required("signature", sa.LargeBinary),
    sa.Column("source_track", sa.Text),  # what another tracker called it
    _required("is_grey", sa.Boolean, server_default=sa.false()),
    _required("height", sa.Integer, server_default="256"),  # of its best shot, in pixels
    _required("awaits_revisit", sa.Boolean, server_default=sa.false(), index=True),  # it was linked in passing
    sa.Index("ix_tracks_who_was_when", "video_id", "person_id", "start", "end", "visit"),
)

imported_crops = sa.Table(  # a row outlives its track, so that importing it again does not undo an erasure
    "imported_crops",
    metadata,
    sa.Column("digest", sa.LargeBinary, primary_key=True),
    _part_of("video_id", "videos"),
    sa.Column("track_id", ID, sa.ForeignKey("tracks.id", ondelete="SET NULL"), index=True),
)

trajectories = sa.Table(
    "trajectories", metadata, _part_of("track_id", "tracks", is_key=True), _required("arrays", sa.LargeBinary)
)

shots = _table(
    "shots",
    _part_of("track_id", "tracks"),
    _required("frame", sa.Integer),
    _required("quality", sa.Double),
    _required("facing_cos", sa.Double),  # each times the confidence
    _required("facing_sin", sa.Double),
    _required("lean", sa.Double),
    _required("jpeg", sa.LargeBinary),
)

embeddings = sa.Table(
    "embeddings",
    metadata,
    _part_of("shot_id", "shots", is_key=True),
    _part_of("embedder_id", "embedders", is_key=True),
    _required("vector", sa.LargeBinary),
)

people = _table(
    "people",
    # An id means "whoever this track shows", so it outlives merging and relinking.
    sa.Column("anchor_track_id", ID, index=True),
    # The rest sums up the person's tracks, and is empty where another id now owns them.
    sa.Column("first_seen", sa.Double, index=True),
    sa.Column("last_seen", sa.Double),
    sa.Column("weight", sa.Double),
    sa.Column("signature", sa.LargeBinary),
    _required("revision", sa.BigInteger, server_default="0", index=True),  # each change takes the next number
    sa.Index(None, "last_seen", "first_seen"),
)

separations = sa.Table(  # tracks that a user declared different people, stored both ways round
    "separations",
    metadata,
    _part_of("track_id", "tracks", is_key=True),
    _part_of("other_track_id", "tracks", is_key=True),
    sa.Index(None, "other_track_id"),
)


links = sa.Table(  # why two tracks are one person; a person's links join all their tracks, with no loop
    "links",
    metadata,
    _part_of("track_id", "tracks", is_key=True),
    _part_of("other_track_id", "tracks", is_key=True),
    _required("cause", sa.Text),  # evidence, user or visit
    _required("probability", sa.Double, index=True),
    *(_required(evidence, sa.Double) for evidence in ("appearance", "timing", "place")),  # log odds
    sa.Index(None, "other_track_id"),
)

corrections = _table(
    "corrections",
    _required("at", sa.Double),
    _required("what", sa.Text),
    _required("changes", sa.Text),  # JSON: what undoing it must put back
    _required("is_undone", sa.Boolean, default=False),
)

cases = _table(
    "cases",
    _required("name", sa.Text, unique=True),
    _required("reason", sa.Text),
    _required("opened_at", sa.Double),
    _required("opened_by", sa.Text),
    sa.Column("closed_at", sa.Double),
)

judgements = sa.Table(  # they name tracks, never people, so no linking can change them
    "judgements",
    metadata,
    _part_of("case_id", "cases", is_key=True),
    _part_of("track_id", "tracks", is_key=True),
    _required("is_confirmed", sa.Boolean),  # else rejected
    _required("who", sa.Text),
    _required("at", sa.Double),
    sa.Index(None, "track_id"),
)

case_notes = _table(
    "case_notes",
    _part_of("case_id", "cases"),
    sa.Column("track_id", ID, sa.ForeignKey("tracks.id", ondelete="CASCADE"), index=True),  # empty: on the whole case
    _required("text", sa.Text),
    _required("who", sa.Text),
    _required("at", sa.Double),
)

zones = _table(
    "zones",
    _part_of("camera_id", "cameras"),
    _required("name", sa.Text),
    _required("points", sa.Text),  # JSON: a polygon's corners, in source pixels
)

zone_stays = sa.Table(  # all of it follows from the zones and the trajectories
    "zone_stays",
    metadata,
    _part_of("zone_id", "zones", is_key=True),
    _part_of("track_id", "tracks", is_key=True),
    sa.Column("start", sa.Double, primary_key=True),  # seconds since the video's first frame
    _required("end", sa.Double),
    sa.Index(None, "track_id"),
)

backups = _table("backups", _required("at", sa.Double), _required("path", sa.Text))  # that erasure cannot reach
