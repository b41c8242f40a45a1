"""The GPU path, with torch's CPU standing in where there is no GPU; and 8-bit detectors."""

from pathlib import Path

import numpy as np
import pytest

from camreid.appearance.describing import describe_stills
from camreid.appearance.embedder import load_embedder
from camreid.detection import quantising
from camreid.detection.loading import load_detector
from camreid.geometry.boxes import iou
from camreid.models import devices
from tests.conftest import sightings_of
from tests.scenes import film, sample_photo


@pytest.fixture
def batches(monkeypatch):
    """The size of each batch that torch has run."""
    import torch

    sizes, vmap, device = [], torch.vmap, devices._find_gpu(False) or "cpu"
    monkeypatch.setattr(devices, "_find_gpu", lambda is_required: device)
    monkeypatch.setattr(torch, "vmap", lambda run: lambda *inputs: sizes.append(len(inputs[0])) or vmap(run)(*inputs))
    return sizes


@pytest.mark.parametrize("name", ["0277#canonical", "builtin"])
def test_embedders_give_the_same_vectors_in_batches(models, batches, caplog, name):
    crops = [sample_photo()[398:902, 50:246], sample_photo()[405:860, 222:345], sample_photo()[390:880, 668:810]] * 6
    expected = describe_stills(load_embedder(name), crops)[0]
    assert not batches
    with devices.running_on("auto"):
        found = describe_stills(load_embedder(name), crops)[0]
    assert (found * expected).sum(axis=1).min() > 0.995 and {18, 36} <= set(batches) and not caplog.messages


def test_an_ingest_finds_the_same_people(real_cli, models, data, batches):
    for device in ("cpu", "auto"):
        assert real_cli("ingest video --device", device, data / "TUD-Campus", "--db", f"{device}.db").err == ""
        assert bool(batches) == (device == "auto")
    on_cpu, in_torch = (
        real_cli("eval tracks --format json", data / "TUD-Campus", "--db", db) for db in ("cpu.db", "auto.db")
    )
    assert (
        in_torch.json["detection_accuracy"] == pytest.approx(on_cpu.json["detection_accuracy"], abs=8)
        and max(batches) > 4
    )


def test_a_network_that_comes_out_wrong_or_cannot_be_translated_stays_on_the_cpu(models, batches, monkeypatch, caplog):
    from camreid.models.torch_operations import OPERATIONS

    monkeypatch.setitem(OPERATIONS, "Swish", lambda _, x: x.relu())
    with devices.running_on("auto"):
        detectors = load_detector(), load_detector("0202")
    assert "answers differ" in caplog.messages[0] and "uses the operation" in caplog.messages[1]
    for found in (next(detector.detect([sample_photo()])) for detector in detectors):
        assert iou(np.array([[50, 398, 246, 902]]), found.boxes).max() > 0.8


def test_cuda_is_refused_where_there_is_none(cli, monkeypatch):
    monkeypatch.setattr(devices, "_find_gpu", lambda is_required: None)
    assert "no CUDA GPU" in cli("ingest video --device cuda", film(Path("v.mp4")), status=1).err
    assert not Path("camreid.db").exists()


def test_a_quantised_detector_is_kept_only_if_it_agrees(real_cli, models, data, monkeypatch):
    monkeypatch.setattr(quantising, "_FRAMES", 40)
    command = "models quantise --detector 0202", data / "pets" / "View_001.avi", "--to"
    assert "agrees on" in real_cli(*command, "small").out
    original = models / "person-detection-0202" / "person-detection-0202.bin"
    assert Path("small", original.name).stat().st_size < 0.7 * original.stat().st_size
    real_cli("ingest video --detector small", data / "TUD-Campus")
    assert len(sightings_of(real_cli)) >= 4
    assert "already there" in real_cli(*command, "small", status=1).err
    assert "already quantised" in real_cli("models quantise --to again", command[1], status=1).err
    assert "too few people" in real_cli(command[0], film(Path("v.mp4"), []), "--to", "none", status=1).err
    monkeypatch.setattr(quantising, "_SAME_BOX_IOU", 0.999)
    assert "no copy was kept" in real_cli(*command, "worse", status=1).err and not Path("worse").exists()
