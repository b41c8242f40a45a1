from pathlib import Path

import cv2
import numpy as np
import pytest

from camreid.body.facing import ANGLES, estimate_facings
from camreid.demo.walkers import sample_photo
from camreid.geometry import facing
from camreid.training import facing as training
from camreid.training.facing_labels import soft_targets


def test_the_shipped_network_reads_a_photo_and_its_mirror_image_oppositely():
    crop = sample_photo()[398:902, 50:246]  # he walks towards the picture's right
    angle, mirrored = facing.degrees(estimate_facings([crop, crop[:, ::-1]]))
    assert 20 < angle < 110 and mirrored == pytest.approx(360 - angle, abs=15)


def test_the_label_settles_front_or_back_and_the_teacher_left_or_right():
    targets = soft_targets(np.array([135.0, 90]), np.array([[-45.0, -45], [90, -90]]))
    assert ANGLES[targets[0].argmax()] == 225
    assert targets[1, ANGLES == 90] == pytest.approx(targets[1, ANGLES == 270])


def test_training_resumes_to_the_same_network(cli, models, monkeypatch):
    import timm

    create = timm.create_model
    monkeypatch.setattr(timm, "create_model", lambda name, pretrained: create(name))
    Path("crops").mkdir()
    for number in range(8):
        cv2.imwrite(f"crops/{number}_a.jpg", sample_photo()[398:902, 50 + 20 * number : 246 + 20 * number])
    Path("labels.csv").write_text(
        "file,label\n" + "".join(f"{n}_a.jpg,{'side' if n % 2 else 'back'}\n" for n in range(8))
    )
    command = (
        "train facing crops --labels labels.csv --epochs 2 --teacher",
        models / "pose_landmark_lite.tflite",
        "--output",
    )
    cli(*command, "whole")
    with monkeypatch.context() as patch:
        patch.setattr(training, "_within_45", lambda *_: open("nowhere"))  # noqa: PTH123, SIM115 (fails after epoch 1)
        cli(*command, "resumed", status=1)
    assert "Epoch 1:" not in cli(*command, "resumed").err
    assert Path("resumed/facing.bin").read_bytes() == Path("whole/facing.bin").read_bytes()
