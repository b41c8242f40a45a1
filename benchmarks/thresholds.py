"""Measure the built-in embedders' strangers, for `REFERENCES` in camreid/matching/strangers.py."""

import sys

import numpy as np

from benchmarks.data import unpacked
from camreid.appearance.embedder import load_embedder
from camreid.evaluation.open_set import Searches
from camreid.matching.strangers import REFERENCES
from camreid.training.pool_data import from_dataset

for name in sys.argv[1:] or REFERENCES:
    data = from_dataset("market1501", unpacked("market1501"), (), load_embedder(name))
    rows = np.arange(len(data.owners))
    print(name, Searches(data.shots, data.owners, rows, rows, pool=None).reference(), flush=True)
