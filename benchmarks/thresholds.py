"""Measure the built-in embedders' strangers, for `REFERENCES` in camreid/appearance/impostors.py."""

import sys
from dataclasses import replace

import numpy as np

from benchmarks.data import unpacked
from camreid.appearance.embedder import load_embedder
from camreid.evaluation.open_set import Searches
from camreid.training.pool_data import from_dataset

for name in sys.argv[1:] or ("0277", "0288", "builtin", "rgb-hog"):
    embedder = load_embedder(name)
    data = from_dataset("market1501", unpacked("market1501"), (), embedder)
    rows, alone = np.arange(len(data.owners)), replace(data.shots, vectors=embedder.crop_part(data.shots.vectors))
    for fingerprint, shots in {embedder.crop_fingerprint: alone, embedder.fingerprint: data.shots}.items():
        print(fingerprint, Searches(shots, data.owners, rows, rows, pool=None).reference(), flush=True)
