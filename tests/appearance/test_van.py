"""Canonical views as users meet them, with the shipped weights."""

import shutil
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from camreid.appearance.describing import crops_for_views, describe_stills
from camreid.appearance.embedder import load_embedder
from camreid.appearance.impostors import REFERENCES
from camreid.appearance.vectors import unit
from camreid.report.views import CHEST, LEGS, attention_from
from camreid.scoring import reembedding
from camreid.scoring.centres import Centres
from camreid.scoring.pool import shipped_pool
from camreid.scoring.prior import shipped_prior
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets
from camreid.store import settings, tracks
from tests.body.test_body import GREEN, RED, portrait
from tests.conftest import REPOSITORY, people_of
from tests.scenes import film, save_crop


@pytest.mark.parametrize("name", ["builtin", "0277#canonical"])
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


def test_the_branch_cannot_bypass_the_texture():
    embedder, crops = load_embedder("builtin"), [portrait(0)[0], portrait(0, GREEN, GREEN)[0]]
    blank = replace(embedder, fusion=replace(embedder.fusion, is_blank=True))
    real, blanked = (np.dot(*unit(describe_stills(each, crops)[0][:, 256:])) for each in (embedder, blank))
    assert blanked > 0.85 and blanked - real > 0.2


def test_parts_that_were_not_seen_count_neither_for_nor_against():
    whole = portrait(0)[0]
    other_legs = np.vstack([whole[:74], portrait(0)[0][74:, :, ::-1]])
    vectors, facings = describe_stills(load_embedder("builtin"), [whole[:64], whole, other_legs])
    assert not vectors[0, -2 * 32 :].any() and vectors[1, -2 * 32 :].all()
    centres = Centres(np.array([-2, -1]), np.full((2, 512), 0.02, np.float32), np.zeros(2), np.zeros(2))
    shots = ShotSets(vectors, facings, np.ones(3), np.full(3, -1), np.arange(3))
    assert not Scorer(None, centres).centred(shots)[0, -2 * 32 :].any()
    half, same, other = unit(vectors[:, 256:])
    assert half @ same > 0.4 and abs(half @ same - half @ other) < same @ same - same @ other


def test_a_views_chest_and_legs_look_at_the_crops():
    fusion, crop = load_embedder("builtin").fusion, portrait(0)[0]
    [texture] = fusion.textures([crop], fusion.bodies.estimate([crop]), np.zeros((1, 2)))
    _, affinity = next(fusion.attend([(texture, 0, crop)]))
    assert attention_from(affinity, CHEST)[1:4].sum() > 0.7 and attention_from(affinity, LEGS)[4:].sum() > 0.7


@pytest.mark.parametrize("name", ["builtin", "0277"])
def test_a_store_with_retired_views_is_searched_at_once_and_renewed_by_the_next_ingest(cli, store, models, name):
    shutil.copy(REPOSITORY / "tests" / "stores" / f"0003-{name}.sqlite", "camreid.db")

    def state():
        with store.read() as db:
            return settings.embedder(db).fingerprint, tracks.shots_of(db, [1])[1][0]

    (old, shot), people = state(), people_of(cli)
    Path("shot.jpg").write_bytes(shot.jpeg)

    def found():
        """Both people have a red sighting, and only the first has no other."""
        results = cli("match --crop --query shot.jpg --format json").json["results"]
        return max((s for each in results for s in each["sightings"]), key=lambda s: s["score"])["track"] in (1, 4)

    assert [len(each) for each in people.values()] == [1, 3]  # as a user corrected them
    assert found() and state()[0] == old

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reembedding, "_TRACKS_PER_TRANSACTION", 1)
        patch.setattr(reembedding, "switch_vectors", lambda *_: Path("nowhere").read_text())
        cli("ingest video", film(Path("empty.mp4"), [], 1), status=1)
    assert state()[0] == old
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(reembedding, "with_views")  # all that work was kept
        cli("ingest video empty.mp4")
    new, renewed = state()
    assert new == load_embedder(name).fingerprint and people_of(cli) == people
    assert unit(renewed.vector[:256]) == pytest.approx(unit(shot.vector[:256]), abs=1e-5)
    assert len(renewed.vector) == 256 if name == "0277" else renewed.vector[256:] @ shot.vector[256:] < 0.1
    assert found()
    assert cli("people corrections --format json").json["corrections"] and "No pool" in cli("pool show").out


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
    front, back = (sheet[70:85, -column * 100 + 40 : -column * 100 + 56] for column in (6, 4))
    assert np.linalg.norm(front.mean(axis=(0, 1)) - RED) < 70
    assert back.min() > 180 and not np.ptp(back, axis=2).any()  # no camera saw it
    assert "case-7" in cli("audit").out
    assert "no such track" in cli("views track:99", status=1).err
    assert "refusing to overwrite" in cli("views crop.png --output crop.png", status=1).err
    assert ".png or .jpg" in cli("views crop.png --output views.pdf", status=1).err


def test_views_of_a_crop_needs_no_store(cli):
    cli("views", save_crop("crop.png", "red"))
    assert Path("views.png").exists() and not Path("camreid.db").exists()


@pytest.mark.parametrize("name", ["builtin", "0277#canonical"])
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
