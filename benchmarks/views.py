"""What the canonical views add to each embedder named (by default 0277 and builtin)."""

import csv
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

import camreid
from benchmarks.data import data_folder, footage, unpacked
from camreid.appearance.embedder import NO_CANONICAL, load_embedder
from camreid.evaluation.closed_set import Trials
from camreid.evaluation.datasets.benchmark import Trial
from camreid.evaluation.datasets.catalogue import read_benchmark
from camreid.evaluation.features import shots_of
from camreid.scoring.shot_sets import evenly
from camreid.scoring.site_fitting import learn_appearance
from camreid.scoring.site_pool import NOTHING_SAID


def market(name: str) -> None:
    """The whole test, and front queries against a gallery in which their person is seen only from behind."""
    embedder, benchmark = load_embedder(name), read_benchmark("market1501", unpacked("market1501"))
    with (data_folder() / "market-labels" / "viewpoint.csv").open() as file:
        labels = {row["file"]: row["label"] for row in csv.DictReader(file)}
    facings = np.array([labels.get(sample.path.name, "") for sample in benchmark.samples])
    (whole,) = benchmark.trials
    opposite = Trial(whole.queries[facings[whole.queries] == "front"], whole.gallery[facings[whole.gallery] == "back"])
    fused = shots_of(benchmark.samples, embedder)
    for suffix, shots in (("", fused), (NO_CANONICAL, replace(fused, vectors=embedder.crop_part(fused.vectors)))):
        fingerprint = embedder.crop_fingerprint if suffix else embedder.fingerprint
        model = learn_appearance(shots.regroup(evenly(len(shots), 6000)), NOTHING_SAID, fingerprint, True)
        for label, trial in (("all", whole), ("front against back", opposite)):
            found = Trials(replace(benchmark, trials=[trial]), shots, model.scores, False).run()
            asked = found.queries - found.unanswerable_queries
            print(
                f"{name}{suffix}  Market-1501, {label}: {found.overall.cmc[0]} / {found.overall.map} ({asked} queries)"
            )


def viper_and_terrace(name: str) -> None:
    scores = camreid.evaluate("viper", unpacked("viper"), embedder=name).closed_set.overall
    with tempfile.TemporaryDirectory() as folder, camreid.Store(Path(folder) / "terrace.db") as store:
        camreid.ingest_videos(store, footage("terrace"), embedder=name)
        idf1 = camreid.evaluate_tracks(store, data_folder() / "terrace", "person").overall.idf1
    print(f"{name}  VIPeR: {scores.cmc[0]} / {scores.map}; terrace, people IDF1: {idf1:.1f}", flush=True)


if __name__ == "__main__":
    for each in sys.argv[1:] or ("0277", "builtin"):
        viper_and_terrace(each)
        viper_and_terrace(each + NO_CANONICAL)
        market(each)
