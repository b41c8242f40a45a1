"""`train detector`: the `builtin` detector."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from camreid import progress
from camreid.body.estimator import HEIGHT, WIDTH
from camreid.body.reconstruction import Reconstructor
from camreid.detection.builtin import INPUT_SIZE, read_cells
from camreid.detection.detector import Detector
from camreid.detection.loading import load_detector
from camreid.detection.tuning import DETECTION
from camreid.errors import InputError
from camreid.geometry.boxes import iou
from camreid.models import registry
from camreid.models.detector_files import BUILTIN_FILE
from camreid.scoring.shot_sets import evenly
from camreid.training.loop import Run, export, mixed_precision, tensor
from camreid.training.networks.detector import STRIDE, DetectorExport, PersonDetector, boxes_of, cell_centres
from camreid.training.people import read_people
from camreid.training.synthetic_identities import SyntheticIdentities
from camreid.training.synthetic_scenes import DOUBTFUL, PERSON, SIZE, Backdrop, Scenes, make_cutouts
from camreid.video.folders import find_videos
from camreid.video.footage import open_video
from camreid.video.pictures import PICTURE_SUFFIXES, read_picture, shrink_to_height

_BATCH = 16
_MOST_CUTOUTS = 5000
_FRAMES_PER_SOURCE, _TALLEST_BACKDROP = 60, 720
_CELLS_PER_PERSON = 9
_VALIDATION_SCENES = 96


@dataclass(frozen=True)
class TrainedDetector:
    """The scores are in percent, on made-up scenes of people held out."""

    network: Path
    recall: float
    precision: float


def train_detector(
    sources: Sequence[str],
    output: str | Path,
    *,
    footage: Sequence[str | Path] = (),
    teacher: str = registry.YOLO26N.name,
    steps: int = 2000,
    seed: int = 0,
) -> TrainedDetector:
    """`footage` is videos, or folders of videos or pictures. `teacher` finds the people in them."""
    output = Path(output)
    people, bodies = read_people(sources, (WIDTH, HEIGHT), seed), Reconstructor(output)
    settings = {"crops": len(people.crops), "footage": [Path(each).name for each in footage], "steps": steps}
    run = Run(output / "runs" / "detector", settings, seed)
    backdrops = [
        _backdrops(Path(each), detector) for detector in [load_detector(teacher)] * bool(footage) for each in footage
    ]
    count = min(_MOST_CUTOUTS, steps * _BATCH)
    training, held_out = (
        Scenes(make_cutouts(SyntheticIdentities(people, bodies, rows), cutouts, seed), backdrops)
        for rows, cutouts in ((people.training, count), (people.held_out, max(count // 40, _BATCH)))
    )
    if not training.cutouts or not held_out.cutouts:
        raise InputError("too few crops of whole people to paste into scenes")
    objective = _Losses(PersonDetector(), training, held_out, min(_VALIDATION_SCENES, steps))
    summary = "{:.1f}% of held-out people found, and {:.1f}% of boxes right"
    run.train(objective.network, objective, lambda: summary.format(*objective.validate()), steps, 2e-3)
    example = torch.zeros(1, INPUT_SIZE, INPUT_SIZE, 3, dtype=torch.uint8)
    export(DetectorExport(objective.network, INPUT_SIZE), [example], output / BUILTIN_FILE)
    return TrainedDetector(output / BUILTIN_FILE, *objective.validate())


def _backdrops(path: Path, teacher: Detector) -> list[Backdrop]:
    stills = sorted(each for each in path.glob("*") if each.suffix.lower() in PICTURE_SUFFIXES)
    pictures = [read_picture(stills[at]) for at in evenly(len(stills), _FRAMES_PER_SOURCE)]
    for video in map(open_video, paths := [] if stills else find_videos(path).videos):
        wanted = evenly(len(video.info.timeline.times), max(1, _FRAMES_PER_SOURCE // len(paths)))
        pictures += [shrink_to_height(frame.picture, _TALLEST_BACKDROP) for frame in video.read(wanted)]
    pictures, backdrops = [shrink_to_height(each, _TALLEST_BACKDROP) for each in pictures], list[Backdrop]()
    with progress.task(f"Finding the people in {path.name}", len(pictures)) as show:
        for picture, found in zip(pictures, teacher.detect(pictures), strict=True):
            backdrops.append(Backdrop(picture, found.boxes, found.scores >= DETECTION.confident_score))
            show(len(backdrops))
    return backdrops


@dataclass
class _Losses:
    network: PersonDetector
    training: Scenes
    held_out: Scenes
    validation_scenes: int

    def batch(self, random: np.random.Generator) -> list[Any]:
        return list(zip(*(self.training.make(random) for _ in range(_BATCH)), strict=True))

    def losses(self, pictures: Tensor, truth: Tensor) -> dict[str, Tensor]:
        """Each person takes the cells that fit them best, and a cell's score learns how well its box fits."""
        with mixed_precision():
            outputs = self.network(pictures)
        centres = cell_centres(SIZE, pictures.device)
        boxes, logits = boxes_of(outputs, centres), outputs[..., 4]
        with torch.no_grad():
            owners, is_chosen, is_doubtful = _assign(boxes, logits, truth, centres)
        overlap, generalised = _overlaps(boxes, truth[..., :4].gather(1, owners[..., None].expand(-1, -1, 4)))
        targets, count = overlap.detach() * is_chosen, is_chosen.sum().clamp(min=1)
        focus = (logits.sigmoid() - targets).square() * (is_chosen | ~is_doubtful)
        scores = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none") * focus
        return {"score": 2 * scores.sum() / count, "box": 3 * ((1 - generalised) * is_chosen).sum() / count}

    @torch.no_grad()
    def validate(self) -> tuple[float, float]:
        random, are_found, are_right = np.random.default_rng(0), [], []
        network = DetectorExport(self.network, SIZE).to(next(self.network.parameters()).device)
        for picture, truth in (self.held_out.make(random) for _ in range(self.validation_scenes)):
            found = read_cells(network(tensor(picture[None]))[0].cpu().numpy())
            hits = iou(found.boxes[found.scores >= DETECTION.confident_score], truth[:, :4]) > 0.5
            are_found += hits.any(axis=0)[truth[:, 4] == PERSON].tolist()
            are_right += hits.any(axis=1).tolist()
        return 100 * float(np.mean(are_found or 0)), 100 * float(np.mean(are_right or 0))


def _assign(boxes: Tensor, logits: Tensor, truth: Tensor, centres: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each cell: the row of its person, whether it has one, and whether it lies in a doubtful box."""
    corners, kinds = truth[:, :, None, :4], truth[:, :, None, 4]
    half = ((corners[..., 2:] - corners[..., :2]) / 2).clamp(min=0.6 * STRIDE)
    off_centre = ((centres - (corners[..., 2:] + corners[..., :2]) / 2) / half).abs()
    is_inside = off_centre.amax(-1) < 1
    overlap = _overlaps(boxes[:, None], corners)[0]
    merit = (overlap + 0.05) ** 4 * logits.sigmoid()[:, None].sqrt() * (-2 * off_centre.square().sum(-1)).exp()
    merit = merit * (is_inside & (kinds == PERSON))
    is_among_best = (merit >= merit.topk(_CELLS_PER_PERSON).values[..., -1:]) & (merit > 0)
    best, owners = ((overlap + 1e-3) * is_among_best).max(1)
    return owners, best > 0, (is_inside & (kinds == DOUBTFUL)).any(1)


def _overlaps(first: Tensor, second: Tensor) -> tuple[Tensor, Tensor]:
    """Intersection over union, and its generalised form, which still has a slope where two boxes do not meet."""

    def area(low: Tensor, high: Tensor) -> Tensor:
        sides = (high - low).clamp(min=0)
        return sides[..., 0] * sides[..., 1]

    (low, high), (other_low, other_high) = first.chunk(2, -1), second.chunk(2, -1)
    shared = area(low.maximum(other_low), high.minimum(other_high))
    union = area(low, high) + area(other_low, other_high) - shared + 1e-6
    return shared / union, shared / union - 1 + union / (area(low.minimum(other_low), high.maximum(other_high)) + 1e-6)
