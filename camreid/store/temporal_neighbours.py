"""Who was about at some time, at a cost that does not grow with the store."""

import numpy as np
import sqlalchemy as sa

from camreid.store.schema import people
from camreid.types import Ints


def around(db: sa.Connection, start: float, end: float, most: int) -> Ints:
    """The ids of the people seen nearest to a stretch of time, nearest first."""
    first, last = people.c.first_seen, people.c.last_seen
    since = db.scalar(sa.select(last).where(last < start).order_by(last.desc()).offset(most).limit(1))
    until = db.scalar(sa.select(first).where(first > end).order_by(first).offset(most).limit(1))
    # The sum keeps the database to the index on `last_seen`, which holds both times.
    is_near = (last >= (-np.inf if since is None else since)) & (first + 0 <= (np.inf if until is None else until))
    rows = db.execute(sa.select(people.c.id, first, last).where(is_near))
    ids, first_seen, last_seen = np.array(list(map(tuple, rows)), float).reshape(-1, 3).T
    away = np.maximum(np.maximum(start - last_seen, first_seen - end), 0)
    return ids[np.lexsort((-ids, away))[:most]].astype(int)
