"""`train facing`: the network that reads a person's facing from a crop."""

import warnings
from dataclasses import dataclass
from math import cos, pi
from pathlib import Path
from typing import Any

import numpy as np

from camreid import progress
from camreid.body.facing import ANGLES, HEIGHT, NETWORK_FILE, WIDTH, arrows_from_logits
from camreid.errors import InputError
from camreid.files import atomic_file
from camreid.models.privacy import silence_hugging_face
from camreid.models.runtime import IMAGENET_RGB, openvino
from camreid.training.augment import disturb
from camreid.training.facing_labels import read_labels, soft_targets, teacher_angles
from camreid.types import Floats, Picture
from camreid.video.pictures import read_picture, resize

_BACKBONE = "resnet18.a1_in1k"
_BATCH = 64
_LEARNING_RATE = 2e-3
_HELD_OUT_SHARE = 0.05  # of people


@dataclass(frozen=True)
class TrainedFacing:
    network: Path
    held_out_within_45: float  # percent of crops, left and right folded, against their labels


def train_facing(
    pictures: str | Path, labels: str | Path, teacher: str | Path, output: str | Path, epochs: int = 20, seed: int = 0
) -> TrainedFacing:
    """Train on a folder of crops whose names start with a person's id. A run resumes from its `output` folder."""
    silence_hugging_face()
    import torch

    output = Path(output)
    labelled = read_labels(Path(labels), Path(pictures))
    crops = [resize(read_picture(path), WIDTH, HEIGHT) for path in labelled]
    folded = np.array(list(labelled.values()))
    people = np.array([path.name.split("_")[0] for path in labelled])
    everyone = np.random.default_rng(seed).permutation(np.unique(people))
    is_held_out = np.isin(people, everyone[: max(1, round(_HELD_OUT_SHARE * len(everyone)))])
    training, held_out = np.flatnonzero(~is_held_out), np.flatnonzero(is_held_out)
    if len(training) < 2:
        raise InputError(f"{pictures}: too few people to hold some out; name crops PERSON_anything.jpg")

    torch.manual_seed(seed)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = _build_network().to(device, memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    steps = max(1, len(training) // _BATCH)
    recipe = [str(len(crops)), str(epochs), str(seed)]
    checkpoint = output / "checkpoint.pt"
    if checkpoint.exists():
        state = torch.load(checkpoint, "cpu", weights_only=True)
        if state["recipe"] != recipe:
            raise InputError(f"{checkpoint}: from a run with other data, epochs or seed; name another folder")
        network.load_state_dict(state["network"])
        optimiser.load_state_dict(state["optimiser"])
    else:
        targets = torch.from_numpy(soft_targets(folded, teacher_angles(Path(teacher), crops)))
        state = {"recipe": recipe, "targets": targets, "epoch": 0}

    # On a processor without bfloat16 instructions, emulating them is slower than float32.
    is_mixed = device == "cuda" or torch.cpu._is_avx512_bf16_supported()
    for epoch in range(state["epoch"], epochs):
        random = np.random.default_rng([seed, epoch])
        with progress.task(f"Epoch {epoch + 1} of {epochs}", steps) as show:
            for step, rows in enumerate(np.array_split(random.permutation(training)[: steps * _BATCH], steps)):
                done = (epoch * steps + step + 1) / (epochs * steps)
                optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(20 * done, (1 + cos(pi * done)) / 2)
                inputs, wanted = _batch([crops[row] for row in rows], state["targets"][rows].numpy(), random)
                with torch.autocast(device, torch.bfloat16, is_mixed):
                    logits = network.train()(_as_tensor(inputs).to(device))
                optimiser.zero_grad()
                torch.nn.functional.cross_entropy(logits.float(), torch.from_numpy(wanted).to(device)).backward()
                optimiser.step()
                show(step + 1)
        state |= {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "epoch": epoch + 1}
        with atomic_file(checkpoint) as scratch:
            torch.save(state, scratch)
        score = _within_45(network, [crops[row] for row in held_out], folded[held_out])
        progress.log.info("Epoch %d: %.1f%% of held-out crops within 45°", epoch + 1, score)

    example = torch.zeros(1, 3, HEIGHT, WIDTH)
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        converted = openvino().convert_model(network.cpu().eval(), example_input=example, input=example.shape)
    openvino().save_model(converted, output / NETWORK_FILE)
    return TrainedFacing(output / NETWORK_FILE, _within_45(network, [crops[row] for row in held_out], folded[held_out]))


def _build_network() -> Any:
    import timm
    from torch import nn

    resnet = timm.create_model(_BACKBONE, pretrained=True)
    return nn.Sequential(
        *(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool, resnet.layer1, resnet.layer2, resnet.layer3),
        nn.Conv2d(256, 64, 1, bias=False),  # (64, 8, 4): where a face or a toe is matters, so nothing is pooled
        nn.BatchNorm2d(64),
        nn.ReLU(),
        nn.Flatten(),
        nn.Linear(64 * (HEIGHT // 16) * (WIDTH // 16), len(ANGLES)),
    )


def _batch(crops: list[Picture], targets: Floats, random: np.random.Generator) -> tuple[list[Picture], Floats]:
    mirrored = random.random(len(crops)) < 0.5
    views = [disturb(crop, random)[:, :: -1 if mirror else 1] for crop, mirror in zip(crops, mirrored, strict=True)]
    return views, np.where(mirrored[:, None], targets[:, -np.arange(len(ANGLES))], targets)


def _as_tensor(crops: list[Picture]) -> Any:
    import torch

    mean, scale = np.array([IMAGENET_RGB.mean, IMAGENET_RGB.scale], np.float32)
    pixels = (np.stack(crops)[..., ::-1] - mean) / scale
    return torch.from_numpy(pixels).permute(0, 3, 1, 2)


def _within_45(network: Any, crops: list[Picture], folded: Floats) -> float:
    import torch

    device = next(network.parameters()).device
    with torch.no_grad():
        batches = [
            network.eval()(_as_tensor(crops[at : at + _BATCH]).to(device)) for at in range(0, len(crops), _BATCH)
        ]
    arrows = arrows_from_logits(torch.cat(batches).cpu().numpy())
    found = np.degrees(np.arctan2(np.abs(arrows[:, 1]), arrows[:, 0]))
    return 100 * float(np.mean(np.abs(found - folded) <= 45))
