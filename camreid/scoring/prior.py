"""What is known of an embedder before a site has any footage."""

from dataclasses import dataclass

import numpy as np

from camreid.appearance.embedder import without_body
from camreid.models.shipped import shipped_file
from camreid.types import Floats

PRIORS_FILE = "priors.npz"


@dataclass(frozen=True)
class Prior:
    centres: Floats  # (2, dimensions): the mean vector of people in colour, and in grey
    spreads: Floats  # (2,): of impostors' likeness, for each


def shipped_prior(fingerprint: str) -> Prior | None:
    fingerprint = without_body(fingerprint)
    with np.load(shipped_file(PRIORS_FILE), allow_pickle=False) as arrays:
        if f"{fingerprint}.centres" not in arrays:
            return None
        return Prior(arrays[f"{fingerprint}.centres"].astype(np.float32), arrays[f"{fingerprint}.spreads"])
