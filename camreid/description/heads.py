"""The small networks that read attributes from a crop's vector and colour bands, and their file."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from camreid.description.clues import ATTRIBUTES
from camreid.types import Floats

HEADS_FILE = "attributes.npz"
_ENDS = np.cumsum([len(classes) for classes in ATTRIBUTES.values()]).tolist()
CLASSES = _ENDS[-1]
COLUMNS = {name: slice(end - len(classes), end) for (name, classes), end in zip(ATTRIBUTES.items(), _ENDS, strict=True)}


@dataclass(frozen=True)
class Heads:
    """One hidden layer, then every attribute's classes side by side, as `COLUMNS` lists them."""

    centre: Floats  # (inputs,): the mean of the unit vectors and bands that they learned from
    hidden: Floats  # (inputs + 1, width); the last row is the bias
    output: Floats  # (width + 1, classes)
    prior: Floats  # (classes,): an average passer-by
    slopes: Floats  # (dimensions, classes): the linear function of a vector that comes nearest to each probability

    def probabilities(self, centred: Floats) -> Floats:
        """(n, classes), from inputs less the centre."""
        logits = np.maximum(centred @ self.hidden[:-1] + self.hidden[-1], 0) @ self.output[:-1] + self.output[-1]
        for columns in COLUMNS.values():
            odds = np.exp(logits[:, columns] - logits[:, columns].max(axis=1, keepdims=True))
            logits[:, columns] = odds / odds.sum(axis=1, keepdims=True)
        return logits


@cache
def read_heads(path: Path) -> dict[str, Heads]:
    """By crop fingerprint."""
    with np.load(path, allow_pickle=False) as arrays:
        return {
            name: Heads(*(arrays[f"{name}.{field.name}"].astype(np.float32) for field in fields(Heads)))
            for name in {key.rpartition(".")[0] for key in arrays}
        }


def write_heads(path: Path, heads: dict[str, Heads]) -> None:
    arrays = {f"{name}.{key}": value.astype(np.float16) for name in heads for key, value in vars(heads[name]).items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)
