"""What the canonical views add to each embedder, beside two controls; and where their attention falls."""

import sys
from pathlib import Path

import numpy as np

import camreid
from benchmarks.data import data_folder, unpacked
from camreid.appearance.embedder import load_embedder
from camreid.body.views import seen_shares
from camreid.report.views import CHEST, LEGS, attention_from
from camreid.training.body_labels import read_keypoints
from camreid.training.people import read_people

_ROWS = {"views": {"canonical": True}, "no views": {"canonical": False}, "blank texture": {"blank_texture": True}}
_KEYPOINTS = {CHEST: [2, 5, 8, 11], LEGS: [8, 9, 10, 11, 12, 13]}  # shoulders and hips; hips, knees and ankles


def rankings(embedder: str) -> None:
    for dataset in ("viper", "cuhk03"):
        for row, options in _ROWS.items():
            found = camreid.evaluate(dataset, unpacked(dataset), embedder=embedder, **options).closed_set.overall
            print(f"{embedder}  {dataset}, {row}: {found.cmc[0]} / {found.map}", flush=True)
    half = camreid.evaluate("viper", unpacked("viper"), embedder=embedder, upper_body=True, open_set=True)
    print(f"{embedder}  viper, upper body: {half.closed_set.overall.cmc[0]}; among 10, {half.open_set[0]}")


def attention(market: Path) -> None:
    """On held-out people. A token is on a part if its cell meets the box around that part's labelled keypoints."""
    people, fusion = read_people([f"market1501={market}"], (64, 128), 0), load_embedder("builtin").fusion
    keypoints = read_keypoints(data_folder() / "market-labels" / "keypoints-train.csv")
    cells = np.stack(np.meshgrid(*((np.arange(side) + 0.5) / side * 2 - 1 for side in (4, 8))), -1)
    half = np.array([1 / 4, 1 / 8])
    shares = {band: [] for band in _KEYPOINTS}
    for row in people.held_out[::3]:
        crop, points = people.crops[row], keypoints[people.names[row]]
        [texture] = fusion.textures([crop], fusion.bodies.estimate([crop]), np.zeros((1, 2)))
        _, affinity = next(
            fusion.attend([(texture, int(seen_shares(fusion.bodies.atlas, texture).sum(1).argmax()), crop)])
        )
        for band, numbers in _KEYPOINTS.items():
            if not np.isnan(part := points[numbers]).any():
                is_on = ((cells + half > part.min(0)) & (cells - half < part.max(0))).all(-1)
                shares[band].append((attention_from(affinity, band)[is_on].sum(), is_on.mean()))
    for name, each in zip(("chest", "legs"), shares.values(), strict=True):
        found, even = np.mean(each, axis=0)
        print(f"attention from the {name}: {found:.0%} on that part of {len(each)} crops; evenly spread, {even:.0%}")


if __name__ == "__main__":
    attention(unpacked("market1501"))
    for each in sys.argv[1:] or ("0277", "builtin"):
        rankings(each)
