"""The networks that releases up to 0.3 shipped, as they appear in the fingerprints of the stores that they made."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from camreid.appearance.embedder import Embedder, crop_fingerprint, without_body
from camreid.appearance.fusion import Fusion, Subject
from camreid.body.estimator import Estimate
from camreid.body.texture import Texture
from camreid.types import Floats, Picture

_VIEW_SHARES = {"+views-1522d1af65d8": 0.2, "+views-ac33377e82f2": 0.5}  # for 0277, and for `builtin`
_BODY = "+body-437350ae382e"
_DIMENSIONS = 256


def has_retired_views(fingerprint: str) -> bool:
    return any(views in fingerprint for views in _VIEW_SHARES)


def standing_in(embedder: Embedder, fingerprint: str) -> Embedder:
    """The embedder, made to give vectors that compare with those of retired networks, if it is their successor."""
    share = next((share for views, share in _VIEW_SHARES.items() if views in fingerprint), None)
    if share and embedder.crop_fingerprint == crop_fingerprint(fingerprint):
        no_views = _NoViews(Path(), embedder.bodies, _DIMENSIONS, share)
        return replace(embedder, fusion=no_views, stands_in_for=fingerprint)
    if fingerprint == without_body(embedder.fingerprint) + _BODY:  # the outline network only adds to those
        return replace(embedder, stands_in_for=fingerprint)
    return embedder


def is_retired(fingerprint: str) -> bool:
    return has_retired_views(fingerprint) or fingerprint.endswith(_BODY)


class _NoViews(Fusion):
    """Leaves every part unseen, so that only the crops' vectors are compared."""

    def load(self) -> None:
        pass

    def textures(self, crops: Sequence[Picture], bodies: Sequence[Estimate], hints: Floats) -> list[Texture]:
        return [Texture(np.zeros((1, 1, 3)), np.zeros((1, 1)), np.zeros(1))] * len(crops)

    def attend(self, views: Iterable[tuple[Texture, int, Picture]]) -> Iterator[list[Floats]]:
        return ([np.zeros(_DIMENSIONS, np.float32)] for _ in views)

    def _encode(self, people: Iterable[Subject]) -> Floats:
        return np.array([each[0] for each in self.attend((texture, 0, crops[0]) for texture, crops in people)])
