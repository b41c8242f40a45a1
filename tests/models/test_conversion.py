"""Every kind of converted network gives its torch original's answers."""

import os
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from camreid.body.atlas import TEXTURE_SIZE
from camreid.body.estimator import HEIGHT, WIDTH
from camreid.models import export, registry
from camreid.models.conversion import convert
from camreid.models.detector_files import prepare_detector
from camreid.models.runtime import Graph
from camreid.training.networks.body_estimator import BodyEstimator
from camreid.training.networks.texformer import Texformer
from camreid.training.networks.van import CanonicalExport, OriginalExport
from tests.conftest import skip_for_want_of
from tests.scenes import sample_photo
from tests.training.test_training import busy_van


def outputs_of(path, *inputs):
    return next(Graph(path, is_exact=True).run_on([[each[0].numpy() for each in inputs]]))


def error(found, expected):
    """Relative to how much the answer varies, so that a constant offset hides nothing."""
    expected = np.asarray(expected, np.float32)
    assert found.shape == expected.shape
    return np.linalg.norm(found - expected) / np.linalg.norm(expected - expected.mean())


def photo_for(path):
    _, height, width = Graph(path).input_shapes[0]
    return torch.from_numpy(cv2.resize(sample_photo(), (width, height))[..., ::-1] / np.float32(255)).permute(2, 0, 1)[
        None
    ]


def trained_networks():
    torch.manual_seed(0)
    crop, van = torch.from_numpy(cv2.resize(sample_photo(), (WIDTH, HEIGHT)))[None], busy_van().eval()
    return {
        "body": (BodyEstimator(), [crop]),
        "texture": (Texformer(), [crop, 2 * torch.rand(1, 3, TEXTURE_SIZE, TEXTURE_SIZE) - 1]),
        "original": (OriginalExport(van), [crop]),
        "canonical": (CanonicalExport(van), [crop.flip(2), *OriginalExport(van)(crop)]),
    }


@pytest.mark.parametrize("name", ["body", "texture", "original", "canonical"])
@torch.no_grad()
def test_the_networks_that_training_saves(name, random_backbones):
    network, inputs = trained_networks()[name]
    for parameter in network.parameters():  # some layers start at zero
        parameter += 0.01 * torch.randn_like(parameter)
    network.to(memory_format=torch.channels_last)  # as training leaves it
    convert(network, [torch.zeros_like(each) for each in inputs], Path("network.xml"))
    expected = network(*inputs)
    expected = [expected] if isinstance(expected, torch.Tensor) else expected
    for found, wanted in zip(outputs_of(Path("network.xml"), *inputs), expected, strict=True):
        assert error(found, wanted[0]) < 0.01


@torch.no_grad()
def test_a_yolo_with_a_column_for_each_anchor(checkpoints, tmp_path):
    path = prepare_detector(str(checkpoints("yolov8n")))
    [found], expected = (
        outputs_of(path, photo_for(path)),
        export.load_ultralytics(checkpoints("yolov8n"), tmp_path)(photo_for(path))[0],
    )
    assert error(found[:4], expected[:4]) < 0.01 and error(found[4:], expected[4:]) < 0.05


@torch.no_grad()
def test_a_yolo_that_ranks_its_own_boxes(checkpoints, tmp_path):
    path = prepare_detector(str(checkpoints("yolo26n")))
    [found], expected = (
        outputs_of(path, photo_for(path)),
        export.load_ultralytics(checkpoints("yolo26n"), tmp_path)(photo_for(path))[0].numpy(),
    )
    assert error(found[:, 4], expected[:, 4]) < 0.05
    # Rounding reorders boxes whose scores are close.
    differences = np.abs(expected[:100, None] - found)
    assert ((differences[..., :4].max(axis=2) < 1) & (differences[..., 5] == 0)).any(axis=1).all()


@torch.no_grad()
def test_detr(monkeypatch):
    if not os.environ.get("CAMREID_TEST_DOWNLOADS"):
        skip_for_want_of("CAMREID_TEST_DOWNLOADS=1, since it downloads 170 MB from Hugging Face")
    monkeypatch.delenv("CAMREID_OFFLINE")
    monkeypatch.setenv("CAMREID_CACHE", "cache")
    path = prepare_detector(registry.DETR.name)
    from transformers import AutoModelForObjectDetection

    pixels = (photo_for(path) - 0.45) / 0.225
    expected = AutoModelForObjectDetection.from_pretrained(registry.find(registry.DETR).parent)(pixels)
    [found], scores = outputs_of(path, pixels), expected.logits[0].softmax(-1)[:, 1]
    assert (scores > 0.9).sum() >= 3
    assert error(found[:, :4], expected.pred_boxes[0]) < 0.02 and error(found[:, 4], scores) < 0.02
