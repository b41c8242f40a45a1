"""The search index, in a store just large enough to have one."""

import shutil
from pathlib import Path

import numpy as np
import pytest

import camreid
from camreid.appearance.vectors import unit
from camreid.store import blobs, database, index, people, schema, temporal_neighbours, tracks
from tests.conftest import people_of
from tests.scenes import Walk, film

FIRST, COUNT = 100, 2600


@pytest.fixture
def crowded(site, store):
    """The site, and before it a stranger every ten seconds. The yard saw one in ten of them."""
    random = np.random.default_rng(0)
    with store.write() as db:
        size = len(tracks.of_visit(db, 1)[0].signature)
        vectors = unit(random.normal(size=(COUNT, 24)) @ random.normal(size=(24, size)))
        rows = [(n, blobs.pack_vector(vector), -10.0 * n) for n, vector in enumerate(vectors, FIRST)]
        track = {"first_frame": 0, "last_frame": 1, "is_static": False, "is_ignored": False, "weight": 1}
        shot = {"frame": 0, "quality": 1, "facing_cos": 1, "facing_sin": 0, "lean": 0, "jpeg": b""}
        path = db.scalar(schema.trajectories.select().with_only_columns(schema.trajectories.c.arrays))
        values = {
            schema.people: lambda n, v, t: dict(id=n, anchor_track_id=n, first_seen=t, last_seen=t, signature=v),
            schema.tracks: lambda n, v, t: (
                track | dict(id=n, visit=n, person_id=n, video_id=1 + (n % 10 == 0), start=t, end=t, signature=v)
            ),
            schema.trajectories: lambda n, v, t: dict(track_id=n, arrays=path),
            schema.shots: lambda n, v, t: shot | dict(id=n, track_id=n),
            schema.embeddings: lambda n, v, t: dict(shot_id=n, embedder_id=1, vector=v),
        }
        for table, row_of in values.items():
            db.execute(table.insert(), [row_of(*row) for row in rows])
    index.keep_current(store)
    return vectors.astype(np.float32)


def index_files(store):
    with store.read() as db:
        prefix = Path(database.index_prefix(db))
    return sorted(prefix.parent.glob(f"{prefix.name}index-*"))


def nearest(store, vector, count=10, **options):
    with store.read() as db:
        return index.nearest(db, vector[None], count, **options).tolist()


def exactly(vectors, vector, eligible=slice(None)):
    ids = np.arange(FIRST, FIRST + COUNT)[eligible]
    return sorted(ids[np.argsort(-vectors[eligible] @ vector)[:10]].tolist())


def test_the_index_finds_what_reading_everyone_does(crowded, store, monkeypatch):
    [file] = index_files(store)
    assert file.stat().st_mode & 0o077 == 0
    read, unpack = [], blobs.unpack_vectors
    monkeypatch.setattr(blobs, "unpack_vectors", lambda some: read.append(len(some)) or unpack(some))
    assert all(nearest(store, vector) == exactly(crowded, vector) for vector in crowded[:20])
    assert sum(read) < 20 * COUNT / 10


def test_filters_lose_nobody(crowded, store, cli):
    for eligible in (slice(0, None, 10), slice(400, None)):  # few enough to read, and too many
        among = np.arange(FIRST, FIRST + COUNT)[eligible]
        assert nearest(store, crowded[3], among=among) == exactly(crowded, crowded[3], eligible)
    found = cli("match --format json --top 40 --query track:101 --camera yard").json
    assert found["people_searched"] == 2 + COUNT // 10 and len(found["results"]) == 40
    assert {s["camera"] for result in found["results"] for s in result["sightings"]} == {"yard"}


def test_people_who_changed_since_the_index_was_written_are_found_as_they_are_now(crowded, store):
    before = index_files(store)
    far = FIRST + int(np.argmin(np.abs(crowded @ crowded[0])))
    assert far > FIRST not in nearest(store, crowded[far - FIRST])
    camreid.merge_people(store, [FIRST, far])
    found = nearest(store, crowded[far - FIRST], 30)
    assert FIRST in found and far not in found and index_files(store) == before


def test_an_index_that_is_far_behind_is_brought_up_to_date(crowded, store, monkeypatch):
    before = index_files(store)
    with store.write() as db:
        for person in range(FIRST, FIRST + 30):
            tracks.set_signature(db, person, (-crowded[person - FIRST], 1))
            people.assign(db, tracks.of_visit(db, person))
    monkeypatch.setattr(index, "MOST_UNINDEXED", 20)
    index.keep_current(store)
    crowded[:30] *= -1
    assert len(index_files(store)) == 1 and index_files(store) != before
    assert all(nearest(store, vector) == exactly(crowded, vector) for vector in crowded[25:35])


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:5000])])
def test_a_lost_or_damaged_index_rebuilds_itself(crowded, store, cli, harm):
    expected, [file] = cli("match --format json --query track:150").json, index_files(store)
    size = file.stat().st_size
    harm(file)
    assert nearest(store, crowded[5]) == exactly(crowded, crowded[5])
    assert cli("match --format json --query track:150").json == expected
    assert [each.stat().st_size for each in index_files(store)] == [size]


def test_the_index_of_an_undone_future_is_not_used(crowded, store, cli):
    store.close()
    shutil.copy("camreid.db", "backup")
    cli(f"forget --yes --person {FIRST}")
    index.keep_current(store)
    store.close()
    shutil.copy("backup", "camreid.db")
    assert FIRST in nearest(store, crowded[0])


def test_forgetting_deletes_the_index(crowded, store, cli):
    cli(f"forget --yes --person {FIRST}")
    assert index_files(store) == []


def test_someone_seen_a_moment_ago_is_linked_in_a_large_store(crowded, store, cli):
    film(Path("door.mp4"), [Walk("blue", 9, 13)], 14)
    cli("ingest video door.mp4")
    assert [sighting["camera"] for sighting in people_of(cli)[2]] == ["hall", "door"]


def test_neighbours_in_time_come_nearest_first(crowded, store):
    with store.read() as db:
        about = temporal_neighbours.around(db, 0, 20, 50).tolist()
    assert set(about[:3]) == {1, 2, 3} and about[3:] == list(range(FIRST, FIRST + 47))
