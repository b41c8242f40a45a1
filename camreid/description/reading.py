"""How well stored tracks fit a description."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from camreid.appearance.embedder import crop_fingerprint
from camreid.appearance.vectors import unit
from camreid.description.heads import COLUMNS, HEADS_FILE, Heads, read_heads
from camreid.description.parsing import Description
from camreid.errors import ModelError
from camreid.models.shipped import shipped_file
from camreid.types import Floats

# A clue fits, or does not, by its chance of being true and by its log ratio, which rare and common ones need in turn.
_LIKELY, _PLAUSIBLE, _UNLIKELY = 0.7, 0.3, 0.07
_TELLING = 0.25


@dataclass(frozen=True)
class Fit:
    description: Description
    by_clue: Floats  # (tracks, clues): log-likelihood ratios against an average passer-by
    chances: Floats  # (tracks, clues): that the clue is true; NaN where a track cannot show it

    @property
    def log_ratios(self) -> Floats:
        return self.by_clue.sum(axis=1)

    @property
    def contradicts(self) -> np.ndarray:
        return self._misfits(slice(None)).any(axis=1)

    def reasons(self, row: int) -> list[str]:
        chances, misfits = self.chances[row], self._misfits(row)
        fits = (chances > _LIKELY) | ((chances > _PLAUSIBLE) & (self.by_clue[row] > _TELLING))
        labels = np.array([clue.label for clue in self.description.clues])
        is_shown = np.isin(labels, self.description.understood) & ~np.isnan(chances)
        groups = {"Fits": fits & is_shown, "Does not fit": misfits, "Cannot tell": ~fits & ~misfits & is_shown}
        reasons = [f"{heading}: {', '.join(labels[chosen])}." for heading, chosen in groups.items() if chosen.any()]
        return reasons + ["Colours are unknown in a grey picture."] * bool(np.isnan(chances).any())

    def _misfits(self, rows: int | slice) -> np.ndarray:
        return (self.chances[rows] < _UNLIKELY) & (self.by_clue[rows] < -_TELLING)


@dataclass(frozen=True)
class AttributeReader:
    heads: Heads

    def fit(self, description: Description, signatures: Floats, bands: Floats, greys: np.ndarray) -> Fit:
        """One row for each track. `bands` are the colours of its best crop, and NaN where it has none."""
        dimensions = len(self.heads.slopes)
        crop_parts = np.asarray(signatures)[:, :dimensions] if len(signatures) else np.empty((0, dimensions))
        centred = np.nan_to_num(np.hstack([unit(crop_parts.astype(np.float32)), bands]) - self.heads.centre)
        said = self._likelihoods(description)
        likelihoods = self.heads.probabilities(centred) @ said
        likelihoods[np.outer(np.asarray(greys, bool), [clue.is_colour for clue in description.clues])] = np.nan
        floors = np.array([min(clue.likelihoods) for clue in description.clues])
        chances = (likelihoods - floors) / np.maximum(said.max(axis=0) - floors, 1e-6)
        return Fit(description, np.nan_to_num(np.log(likelihoods / (self.heads.prior @ said))), chances)

    def probe(self, description: Description, dimensions: int) -> Floats:
        """(1, dimensions): a vector whose product with a signature ranks tracks roughly as `fit` does."""
        said = self._likelihoods(description)
        probe = unit(self.heads.slopes @ (said / np.sqrt(self.heads.prior @ said)).sum(axis=1))
        return np.pad(probe, (0, dimensions - len(probe))).astype(np.float32)[None]

    def _likelihoods(self, description: Description) -> Floats:
        """(classes, clues)."""
        said = np.zeros((len(self.heads.prior), len(description.clues)), np.float32)
        for column, clue in enumerate(description.clues):
            said[COLUMNS[clue.attribute], column] = clue.likelihoods
        return said


def attribute_reader(fingerprint: str) -> AttributeReader:
    """For the vectors of a store with this embedder fingerprint."""
    heads = read_heads(shipped_file(HEADS_FILE)).get(crop_fingerprint(fingerprint))
    if heads is None:
        raise ModelError(
            "this store's embedder cannot be searched by description, which needs 0277 or builtin; "
            "`camreid reembed --embedder 0277` changes it"
        )
    return AttributeReader(heads)


def pooled(log_ratios: Sequence[float] | Floats, weights: Sequence[float] | Floats) -> float:
    """One person's log ratio from their tracks'. They show the same clothes, so more tracks are not more evidence."""
    return float(np.average(log_ratios, weights=np.asarray(weights) + 1e-6))
