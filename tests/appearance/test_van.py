"""Canonical views as users meet them, with the shipped weights."""

from pathlib import Path

import cv2
import numpy as np
import pytest

from camreid.appearance.describing import crops_for_views, describe_stills
from camreid.appearance.embedder import load_embedder
from camreid.appearance.impostors import REFERENCES
from camreid.appearance.vectors import unit
from camreid.scoring.pool import shipped_pool
from camreid.scoring.prior import shipped_prior
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets
from camreid.store import tracks
from tests.body.test_body import GREEN, RED, portrait
from tests.conftest import REPOSITORY, people_of
from tests.scenes import save_crop


@pytest.mark.parametrize("name", ["builtin", "0277"])
def test_views_add_a_part_to_the_vector_and_leave_the_crop_its_own(name, models):
    fused, plain = load_embedder(name), load_embedder(name, canonical=False)
    assert load_embedder(plain.name).fingerprint == plain.fingerprint != fused.fingerprint
    crops = [portrait(0)[0], portrait(170)[0], portrait(0, GREEN, GREEN)[0]]
    (whole, facings), (own, _) = (describe_stills(each, crops) for each in (fused, plain))
    assert fused.crop_part(whole) == pytest.approx(own, abs=1e-5)
    assert np.linalg.norm(whole, axis=1) == pytest.approx(1, abs=1e-5)
    canonical = unit(whole[:, own.shape[1] :])
    assert canonical[0] @ canonical[1] > canonical[0] @ canonical[2] + 0.1

    scorer, share = Scorer(shipped_pool(fused.fingerprint)), fused.fusion.share
    sets = [ShotSets(each, facings, np.ones(3), np.zeros(3, int), np.arange(3)) for each in (whole, own)]
    if scorer.pool:  # it weighs the crop's part alone
        expected = (1 - share) * scorer.scores(sets[1], sets[1]) + share * canonical @ canonical.T
        assert scorer.scores(sets[0], sets[0]) == pytest.approx(expected, abs=1e-4)


def test_each_view_attends_to_a_clear_shot_that_faces_its_way():
    facings = np.array([(-1, 0), (1, 0), (0, 1), (0, -1), (1, 0)])
    assert crops_for_views(facings, np.array([0.9, 0.7, 0.9, 0.1, 0.9])).tolist() == [4, 2, 0, 0]


def test_a_tracks_shots_share_one_canonical_part_which_reembed_drops_and_restores(site, cli, store):
    def vectors():
        with store.read() as db:
            return np.array([shot.vector for shot in tracks.shots_of(db, [1])[1]])

    cli("reembed --embedder builtin")
    before, people = vectors(), people_of(cli)
    assert len(before) > 1 and before[:, 256:] == pytest.approx(np.tile(before[0, 256:], (len(before), 1)))
    cli("reembed --embedder builtin#no-canonical")
    assert vectors().shape[1] == 256
    cli("reembed --embedder builtin")
    assert (vectors() * before).sum(axis=1).min() > 0.999 and people_of(cli) == people


def test_views_draws_a_row_for_each_crop_track_and_person(site, cli):
    cv2.imwrite("crop.png", portrait(0)[0])
    cli("reembed --embedder builtin")
    cli("views crop.png track:1 person:2 --reason case-7")
    sheet = cv2.imread("views.png")
    assert sheet.shape[0] == 20 + 3 * 196 and Path("views.png").stat().st_mode & 0o077 == 0
    back_chest = sheet[70:85, -4 * 100 + 40 : -4 * 100 + 56].mean(axis=(0, 1))
    assert np.linalg.norm(back_chest - RED) < 70
    assert "case-7" in cli("audit").out
    assert "no such track" in cli("views track:99", status=1).err
    assert "refusing to overwrite" in cli("views crop.png --output crop.png", status=1).err
    assert ".png or .jpg" in cli("views crop.png --output views.pdf", status=1).err


def test_views_of_a_crop_needs_no_store(cli):
    cli("views", save_crop("crop.png", "red"))
    assert Path("views.png").exists() and not Path("camreid.db").exists()


@pytest.mark.parametrize("name", ["builtin", "0277"])
def test_the_shipped_networks_have_priors(name, models):
    embedder = load_embedder(name)
    assert embedder.crop_fingerprint in REFERENCES
    assert shipped_prior(embedder.fingerprint) and shipped_prior(embedder.crop_fingerprint)


def test_the_shipped_weights_are_small_and_hold_no_pickle():
    files = [path for path in (REPOSITORY / "weights").iterdir() if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 50e6
    assert {path.suffix for path in files} == {".xml", ".bin", ".json", ".npz", ".md"}
    for path in (path for path in files if path.suffix == ".npz"):
        with np.load(path, allow_pickle=False) as arrays:
            assert all(array.dtype != object for array in arrays.values())
