"""What the search index needs to stay current, and what linking and filters need to avoid reading every row."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "0002", "0001"


def upgrade() -> None:
    op.add_column("people", sa.Column("revision", sa.BigInteger, nullable=False, server_default="0"))
    op.create_index("ix_people_revision", "people", ["revision"])
    op.create_index("ix_people_first_seen", "people", ["first_seen"])
    op.create_index("ix_people_last_seen", "people", ["last_seen", "first_seen"])
    op.create_index("ix_tracks_who_was_when", "tracks", ["video_id", "person_id", "start", "end"])
