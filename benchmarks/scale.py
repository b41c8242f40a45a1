"""Search and linking among a thousand tracks and among a million. It needs 13 GB of scratch space."""

import shutil
import tempfile
import time
from pathlib import Path

import numpy as np

import camreid
from benchmarks.data import data_folder, unpacked
from benchmarks.history import CAMERAS, TRACKS_PER_VIDEO, History, Population
from benchmarks.timing import middle, run_camreid
from camreid.appearance.embedder import load_embedder
from camreid.evaluation.datasets.catalogue import read_benchmark
from camreid.evaluation.features import shots_of
from camreid.identity.learning import site_model
from camreid.identity.relinking import Change, relink
from camreid.scoring.shot_sets import Capture, ShotSets
from camreid.search.filters import track_conditions
from camreid.search.query import Query
from camreid.search.ranking import Scope, search
from camreid.store import blobs, people, schema, tracks
from camreid.types import Shot

SIZES = 1000, 1_000_000
FILTERS = {"no filter": ((), None), "one camera": (["camera-3"], None), "the last days": ((), "2023-11-20")}
_QUERIES, _TOP = 100, 10


def exhaustive(store: camreid.Store, queries: ShotSets) -> tuple[np.ndarray, np.ndarray]:
    """The people of one shot, which is nearly all of them, and each query's full score with each."""
    shots, joined = schema.shots.c, schema.tracks.join(schema.videos).join(schema.shots).join(schema.embeddings)
    columns = schema.tracks.c.person_id, schema.videos.c.camera_id, shots.facing_cos, shots.facing_sin
    invented = joined.select().with_only_columns(*columns, schema.embeddings.c.vector).where(shots.jpeg == b"")
    ids, scores, appearance = [], [], site_model(store).appearance
    with store.read() as db:
        for rows in db.execute(invented).partitions(20_000):
            owners, cameras, *facings, vectors = zip(*rows, strict=True)
            stored = blobs.unpack_vectors(vectors), np.transpose(facings), np.ones(len(rows)), np.array(cameras)
            ids += owners
            scores.append(appearance.leads(queries, ShotSets(*stored, np.arange(len(rows)))))
    return np.array(ids), np.hstack(scores)


def measure_recall(store: camreid.Store, population: Population, seed: int) -> None:
    market, random = read_benchmark("market1501", unpacked("market1501")), np.random.default_rng(seed)
    real = shots_of([market.samples[row] for row in random.choice(market.trials[0].queries, _QUERIES)], load_embedder())
    invented = population.views(population.people(_QUERIES, random), random.integers(CAMERAS, size=_QUERIES), random)
    shots = [
        Shot(0, 1, b"", *pair) for each in (real, invented) for pair in zip(each.vectors, each.facings, strict=True)
    ]
    ids, scores = exhaustive(store, ShotSets.of([([shot], Capture()) for shot in shots]))
    model = site_model(store)
    for label, (cameras, since) in FILTERS.items():
        with store.read() as db:
            conditions = track_conditions(db, cameras, since, None)
            is_eligible, recalls = np.isin(ids, people.seen(db, *conditions)), []
            for shot, row in zip(shots, scores, strict=True):
                found = search(db, model, Query([], [([shot], Capture())], []), Scope(_TOP, conditions)).results
                best = ids[np.argpartition(np.where(is_eligible, -row, np.inf), _TOP)[:_TOP]]
                recalls.append(np.isin(best, [result.person for result in found]).mean())
        real_recall, invented_recall = np.reshape(recalls, (2, -1)).mean(axis=1)
        print(f"  top-ten recall, {label}: real pictures {real_recall:.3f}, invented {invented_recall:.3f}", flush=True)


def link_an_hour(store: camreid.Store, history: History, population: Population) -> str:
    """Each person passes twice."""
    walkers = np.repeat(population.people(TRACKS_PER_VIDEO // 2, np.random.default_rng(1)), 2, axis=0)
    added = history.add(walkers, is_linked=False)
    with store.write() as db:
        started = time.perf_counter()
        relink(db, Change())
        seconds = time.perf_counter() - started
        owners = np.array([track.person for track in tracks.find(db, schema.tracks.c.id.in_(added))])
    return f"{seconds:.2f} s; {np.mean(owners[::2] == owners[1::2]):.0%} of its pairs joined"


def main(scratch: Path) -> None:
    population, picture = Population.measured(), min((unpacked("market1501")).glob("**/query/*.jpg"))
    run_camreid("ingest", "video", data_folder() / "TUD-Campus", "--start", "2023-01-01", "--db", scratch / "seed.db")
    stores = [Path(shutil.copy(scratch / "seed.db", scratch / f"{size}.db")) for size in SIZES]
    for size, db in zip(SIZES, stores, strict=True):
        with camreid.Store(db) as store:
            History(store, population).add_strangers(size)
        first = run_camreid("match", "--query", picture, "--db", db)
        index_bytes = sum(path.stat().st_size for path in scratch.glob(f"{db.name}.index-*"))
        print(f"{size} tracks: first match, which builds the index, {first}; index {index_bytes / 1e6:.0f} MB")
    for options in ((), ("--camera", "camera-3"), ("--since", "2023-11-14")):
        runs = [[run_camreid("match", "--query", picture, *options, "--db", db) for db in stores] for _ in range(7)]
        small, large = (middle(list(costs)) for costs in zip(*runs, strict=True))
        print("match", *options, f": {small}; {large}; {large.seconds / small.seconds:.2f}×", flush=True)
    with camreid.Store(stores[-1]) as store:
        measure_recall(store, population, seed=100)
    for size, db in zip(SIZES, stores, strict=True):
        with camreid.Store(db) as store:
            print(f"{size} tracks: linking an hour,", link_an_hour(store, History(store, population), population))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
