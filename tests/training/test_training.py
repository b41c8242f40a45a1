"""Training, for a few steps, on rendered people and from random weights."""

import json
import os
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from camreid.appearance.describing import describe_stills
from camreid.appearance.embedder import load_embedder
from camreid.body.estimator import ANGLES
from camreid.detection.loading import load_detector
from camreid.training import loop, synthetic_scenes
from camreid.training.body_labels import soft_targets
from camreid.training.networks import layers
from camreid.training.networks.van import CANONICAL, VAN, Design, DualBatchNorm
from camreid.training.people import read_people
from camreid.training.recipes import RECIPES, Recipe, paper_schedule
from camreid.training.texture import content_biased_loss
from camreid.training.van_losses import VanLosses, triplet_loss
from camreid.video.pictures import crop
from tests.body.test_body import portrait
from tests.scenes import Walk, film, sample_photo

pytestmark = pytest.mark.usefixtures("random_backbones")


@pytest.fixture
def crops():
    """Six people, each from two cameras, as `folders` and as Market-1501 lay them out."""
    for person, colour in enumerate(np.random.default_rng(0).integers(256, size=(6, 3)), 1):
        for camera, degrees in ((1, 20), (2, 200)):
            for folder in (f"people/{person}/{camera}", "market/bounding_box_train"):
                Path(folder).mkdir(parents=True, exist_ok=True)
                cv2.imwrite(f"{folder}/{person}_c{camera}.png", portrait(degrees, colour, colour)[0])
    return "folders=people"


@pytest.fixture
def small_batches(monkeypatch):
    for name, recipe in RECIPES.items():
        monkeypatch.setitem(RECIPES, name, Recipe(**vars(recipe) | {"identities": 2, "crops_each": 2}))


def busy_van(**design):
    """With every part doing something, which those that start as the identity do not."""
    torch.manual_seed(0)
    van = VAN(Design("small", (64, 128), **design), 32)
    for parameter in van.parameters():
        parameter.data += 0.05 * torch.randn_like(parameter)
    return van


@pytest.mark.parametrize("is_training", [True, False])
@pytest.mark.parametrize("is_asymmetric", [True, False])
def test_the_canonical_view_cannot_change_the_originals_features(is_training, is_asymmetric):
    van = busy_van(is_asymmetric=is_asymmetric).train(is_training)
    crop, other_crop, view, other_view = torch.randint(256, (4, 3, 128, 64, 3), dtype=torch.uint8)
    first, new_view, new_crop = van(crop, view), van(crop, other_view), van(other_crop, view)
    assert torch.equal(first.original, new_view.original) == is_asymmetric
    assert not torch.equal(first.canonical, new_view.canonical) and not torch.equal(first.canonical, new_crop.canonical)


def test_real_and_rendered_pictures_have_their_own_batch_norm():
    van = busy_van().train()
    van.original(torch.randint(256, (3, 128, 64, 3), dtype=torch.uint8))
    counts = {tuple(int(n.num_batches_tracked) for n in m.norms) for m in van.modules() if isinstance(m, DualBatchNorm)}
    assert counts == {(1, 0)}
    van.backbone.to_stage_3(torch.randint(256, (3, 128, 64, 3), dtype=torch.uint8), CANONICAL)
    assert van.backbone.early[0][0][1].norms[CANONICAL].num_batches_tracked == 1


def test_snr_is_instance_norm_plus_the_gated_remainder():
    snr, features = layers.SNR(16), 3 * torch.randn(2, 16, 8, 4) + 1
    normed = torch.nn.functional.instance_norm(features, eps=1e-2)
    gate = snr.gate((features - normed).mean((2, 3))).sigmoid()[..., None, None]
    assert torch.allclose(snr(features), normed + gate * (features - normed), atol=1e-4)


def test_losses_and_schedule_on_worked_cases():
    origin, near, far = torch.tensor([[[0.0, 0]], [[0.3, 0.4]], [[0.0, 0.6]]])
    assert content_biased_loss(origin, near, far) == pytest.approx(0.3 + 0.5 - 0.6)
    assert content_biased_loss(origin, near, 2 * far) == 0
    square = torch.tensor([[1.0, 0], [0, 1], [-1, 0], [0, -1]])
    assert triplet_loss(square, torch.tensor([0, 0, 1, 1])) == pytest.approx(0.3)
    assert [paper_schedule(epoch / 120) for epoch in (39, 40, 90)] == pytest.approx([1, 0.1, 0.01])


def test_the_label_settles_front_or_back_and_the_teacher_left_or_right():
    targets = soft_targets(np.array([135.0, 90]), np.array([[-45.0, -45], [90, -90]]))
    assert ANGLES[targets[0].argmax()] == 225
    assert targets[1, ANGLES == 90] == pytest.approx(targets[1, ANGLES == 270])


def test_a_stopped_run_resumes_to_the_same_network(cli, models, crops, monkeypatch):
    Path("facings.csv").write_text("\ufeffFile;Label\r\n1_c1.png; Front\r\n\r\n1_c2.png;back side\r\n")
    Path("points.csv").write_text(
        f"name:keypoints_y:keypoints_x\n2_c1.png: {list(range(5, 95, 5))}: {[30] * 17 + [-1]}\n"
    )
    teacher = models / "pose_landmark_lite.tflite"
    command = (
        f"train body {crops} --facings facings.csv --keypoints points.csv --steps 3 --teacher",
        teacher,
        "--output",
    )
    monkeypatch.setattr(loop, "_FEWEST_STEPS_BETWEEN_THEM", 1)
    cli(*command, "whole")
    with monkeypatch.context() as patch:
        patch.setattr(loop, "_SECONDS_BETWEEN_CHECKPOINTS", 0)
        patch.setattr("camreid.training.body._Losses.validate", lambda _: Path("nowhere").read_text())
        cli(*command, "resumed", status=1)
    assert "Step 1 " not in (told := cli(*command, "resumed").err) and "Step 2 " in told
    assert Path("resumed/body-estimator.bin").read_bytes() == Path("whole/body-estimator.bin").read_bytes()
    assert "other seed" in cli(*command, "whole", "--seed", 1, status=1).err


def test_a_site_trains_every_network_from_its_own_tracks_and_ingests_with_them(cli, models, small_batches, monkeypatch):
    colours = "red", "green", "blue", "yellow", "cyan"
    film(Path("hall.mp4"), [Walk(who, 2 * n, 2 * n + 4, feet=100 + 20 * n) for n, who in enumerate(colours)], 13)
    cli("ingest video hall.mp4 --embedder rgb-hog")
    cli("train texture store=camreid.db --output site --steps 1")
    cli("train outline store=camreid.db --output site --steps 1 --teacher", models / "pose_landmark_lite.tflite")
    van = "train van store=camreid.db --output site --steps 1 --made-crops 8 --recipe"
    for recipe in ("builtin", "fusion"):
        cli(van, recipe)
    assert Path("site/runs/made-up-0277").stat().st_mode & 0o077 == 0 and "for training" in cli("audit").out

    cli("reembed --embedder site")
    assert cli("match --query track:1 --format json").json["results"]
    shipped = load_embedder().fingerprint
    monkeypatch.setenv("CAMREID_MODELS", "site")
    Path("site/person-reidentification-retail-0277").symlink_to(models / "person-reidentification-retail-0277")
    assert load_embedder().fingerprint != shipped


def test_a_detector_is_trained_on_pasted_people_and_can_be_named(real_cli, crops, monkeypatch):
    monkeypatch.setattr("camreid.training.detector._BATCH", 4)
    Path("scenery").mkdir()
    cv2.imwrite("scenery/street.png", sample_photo()[::3, ::3])
    assert "Wrote" in real_cli(f"train detector {crops} --footage scenery --teacher builtin --steps 2 --output out").out
    assert load_detector("out").name != load_detector("builtin").name and load_detector("out").input_size == (640, 640)


def test_a_scenes_boxes_lie_on_its_people(monkeypatch):
    monkeypatch.setattr(synthetic_scenes, "_filmed", lambda picture, _: picture)
    monkeypatch.setattr(synthetic_scenes, "clutter", lambda size, *_: np.zeros((*size[::-1], 3), np.uint8))
    mask = np.pad(np.full((100, 30), 255, np.uint8), ((20, 8), (4, 30)))
    cutout = synthetic_scenes.Cutout(np.full((128, 64, 3), (0, 0, 255), np.uint8), mask, np.array([4, 20, 34, 120.0]))
    scenes, random, shares = synthetic_scenes.Scenes([cutout], []), np.random.default_rng(0), []
    for picture, rows in (scenes.make(random) for _ in range(20)):
        is_red = picture[..., 2].astype(int) - picture[..., 0] > 20
        shares += [crop(is_red, row[:4]).mean() for row in rows[rows[:, 4] == synthetic_scenes.PERSON]]
    assert len(shares) > 30 and np.median(shares) > 0.95


def test_batches_are_the_same_whoever_makes_them(monkeypatch):
    def make(number):
        return int(np.random.default_rng(number).integers(10**9)), os.getpid()

    monkeypatch.setenv("CAMREID_TRAINING_WORKERS", "2")
    numbers, processes = zip(*loop.in_workers(make, range(3, 9)), strict=True)
    assert list(numbers) == [make(each)[0] for each in range(3, 9)] and len({os.getpid(), *processes}) == 3


def test_the_papers_recipe_uses_its_five_losses_and_joins_five_vectors(cli, crops, small_batches, monkeypatch):
    used, losses = set(), VanLosses.losses
    monkeypatch.setattr(VanLosses, "losses", lambda *given: used.update(found := losses(*given)) or found)
    command = "train van market1501=market --output paper --recipe paper --steps 1 --test folders=people --protocol"
    assert "folders=people: rank-1" in cli(command, 3).out
    assert used == {
        "original triplet",
        "canonical triplet",
        "original identity",
        "canonical identity",
        "class_token identity",
    }
    embedder = load_embedder("paper")
    assert describe_stills(embedder, [portrait(0)[0]])[0].shape == (1, 5 * 2048)
    # As release 0.3 wrote them: a run that it stopped must still resume.
    settings = Path("paper/runs/paper/settings.json")
    released = {"variant": "full", "follows": None, "shares": [0.8], "freezes_teacher": False}
    kept = {name: value for name, value in json.loads(settings.read_text()).items() if name != "teacher"}
    settings.write_text(json.dumps(kept | released))
    assert "folders=people: rank-1" in cli(command, 3).out
    assert "trains on market1501 and dukemtmc and" in cli(command, 1, status=1).err


@pytest.mark.parametrize("variant", ["3d", "trans", "symmetric"])
def test_the_ablations_train(cli, crops, variant, monkeypatch):
    monkeypatch.setitem(RECIPES, "paper", Recipe("small", (64, 128), 2, 2, 1e-4))
    told = cli(f"train van {crops} --output out --recipe paper --steps 1 --variant {variant}").out
    assert ("with views" in told) == (variant != "trans")
    assert Path("out/van-canonical.xml").exists() == (variant == "3d")


def test_unseen_cameras_are_left_out_and_held_out_people_are_never_trained_on(crops):
    everyone, half = (read_people([crops], (64, 128), 0, half_the_cameras=each) for each in (False, True))
    assert len(everyone.crops) == 12 and all("c1" in name for name in half.names) and len(half.crops) == 6
    assert set(everyone.people[everyone.training]).isdisjoint(everyone.people[everyone.held_out])
