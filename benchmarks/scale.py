"""`match` and `ingest` in large stores. Market-1501's vectors, with noise, stand in for a long history."""

import shutil
import tempfile
from pathlib import Path

import numpy as np

import camreid
from benchmarks.data import data_folder, footage, unpacked
from benchmarks.timing import run_camreid
from camreid.appearance.embedder import load_embedder, unit
from camreid.evaluation.datasets.catalogue import read_training_set
from camreid.evaluation.features import shots_of
from camreid.store import blobs, schema
from camreid.types import Floats

_FIRST_ID = 1000


def add_history(store: camreid.Store, count: int, real: Floats) -> None:
    """Each added person has one track, of one shot, in the store's first video."""
    random = np.random.default_rng(0)
    vectors = unit(real[random.integers(len(real), size=count)] + random.normal(0, 0.08, (count, real.shape[1])))
    rows = [(n, blobs.pack_vector(vector), -10.0 * n) for n, vector in enumerate(vectors, _FIRST_ID)]
    track = {"video_id": 1, "first_frame": 0, "last_frame": 1, "is_static": False, "is_ignored": False, "weight": 1}
    shot = {"frame": 0, "quality": 1, "facing_cos": 1, "facing_sin": 0, "lean": 0, "jpeg": b""}
    tables = {
        schema.people: lambda n, v, t: {
            "id": n,
            "anchor_track_id": n,
            "first_seen": t,
            "last_seen": t,
            "weight": 1,
            "signature": v,
        },
        schema.tracks: lambda n, v, t: {
            "id": n,
            "visit": n,
            "person_id": n,
            "start": t,
            "end": t,
            "signature": v,
            **track,
        },
        schema.shots: lambda n, v, t: {"id": n, "track_id": n, **shot},
        schema.embeddings: lambda n, v, t: {"shot_id": n, "embedder_id": 1, "vector": v},
    }
    with store.write() as db:
        for table, values in tables.items():
            db.execute(table.insert(), [values(*row) for row in rows])


def main(scratch: Path) -> None:
    samples = read_training_set("market1501", unpacked("market1501"))
    real = shots_of(samples, load_embedder()).vectors
    run_camreid("ingest", "video", data_folder() / "TUD-Campus", "--db", scratch / "seed.db")
    for count in (1000, 100_000):
        db = shutil.copy(scratch / "seed.db", scratch / f"{count}.db")
        with camreid.Store(db) as store:
            add_history(store, count, real)
        search = min(
            (run_camreid("match", "--query", samples[0].path, "--db", db) for _ in range(3)), key=lambda c: c.seconds
        )
        ingest = run_camreid("ingest", "video", footage("terrace")[0], "--db", db)
        print(f"{count} people: match {search.seconds:.2f} s; ingest of one terrace video {ingest.seconds:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
