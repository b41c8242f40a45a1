"""Make `weights/priors.npz`: `python -m camreid.training.bake_priors MARKET1501 FILE`."""

import sys
from pathlib import Path

import cv2
import numpy as np

from camreid.appearance.describing import describe_stills
from camreid.appearance.embedder import load_embedder, without_body
from camreid.appearance.vectors import unit
from camreid.evaluation.datasets.catalogue import read_training_set
from camreid.evaluation.features import picture_of
from camreid.types import Floats

_EMBEDDERS = "0277#canonical", "0288", "builtin", "rgb-hog"


def bake_priors(market: Path) -> dict[str, Floats]:
    """From one picture of each training person, in colour and in grey."""
    samples = read_training_set("market1501", market)
    shuffled = (samples[row] for row in np.random.default_rng(0).permutation(len(samples)))
    colour = [picture_of(sample) for sample in {sample.person: sample for sample in shuffled}.values()]
    grey = [cv2.cvtColor(cv2.cvtColor(each, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR) for each in colour]
    arrays, pairs = {}, np.triu_indices(len(colour), 1)
    for embedder in map(load_embedder, _EMBEDDERS):
        whole = np.array([describe_stills(embedder, crops, mirror=False)[0] for crops in (colour, grey)])
        alone = embedder.crop_part(whole)
        for fingerprint, vectors in {
            without_body(embedder.fingerprint): whole,
            embedder.crop_fingerprint: alone,
        }.items():
            centres = vectors.mean(axis=1)
            arrays[f"{fingerprint}.centres"] = centres.astype(np.float16)
            centred = unit(vectors - centres[:, None])
            arrays[f"{fingerprint}.spreads"] = np.array([(each @ each.T)[pairs].std() for each in centred])
    return arrays


if __name__ == "__main__":
    np.savez_compressed(sys.argv[2], allow_pickle=False, **bake_priors(Path(sys.argv[1])))
