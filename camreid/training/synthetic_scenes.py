"""Endless scenes for a detector: made-up people, and things that are not people, pasted over footage and clutter."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from camreid.geometry import boxes as geometry
from camreid.training import augment
from camreid.training.loop import in_workers
from camreid.training.scenery import clutter
from camreid.training.synthetic_identities import Figure, SyntheticIdentities
from camreid.types import Boxes, Floats, Picture
from camreid.video.pictures import halved, resize

SIZE = 256
MOST_BOXES = 48
PERSON, DOUBTFUL = 1, -1  # a box's kind; the rest of a scene's rows are zeros
_CUTOUTS_AT_A_TIME = 100
_HEIGHTS = 26, 300  # pixels
_LEAST_SEEN, _FAINTLY_SEEN = 0.25, 0.08  # shares of a person
_GUTTER = 114


@dataclass(frozen=True)
class Backdrop:
    """A real picture, with the people that a teacher found in it."""

    picture: Picture
    boxes: Boxes
    is_sure: np.ndarray


@dataclass(frozen=True)
class Cutout:
    pixels: Picture
    mask: np.ndarray  # from 0 to 255
    box: Boxes


def make_cutouts(identities: SyntheticIdentities, count: int, seed: int) -> list[Cutout]:
    def some(start: int) -> list[Cutout]:
        random = np.random.default_rng([seed, start])
        figures = (
            each for _ in range(min(count, _CUTOUTS_AT_A_TIME) // 2) for each in identities.make(random, 2).figures
        )
        return [cutout for figure in figures if (cutout := _cut_out(figure))]

    return [cutout for made in in_workers(some, range(0, count, _CUTOUTS_AT_A_TIME)) for cutout in made]


def _cut_out(figure: Figure) -> Cutout | None:
    """Only a whole person with a clear outline."""
    left, top, width, height = cv2.boundingRect((figure.mask > 0.5).view(np.uint8))
    crown, soles = figure.fit.extent
    is_whole = crown > -0.06 and soles < 1.1 and height > 0.85 * len(figure.mask) * (min(soles, 1) - max(crown, 0))
    if not is_whole or not width:
        return None
    box = np.array([left, top, left + width, top + height], float)
    return Cutout(figure.crop, cv2.convertScaleAbs(figure.mask, alpha=255), box)


@dataclass
class Scenes:
    cutouts: Sequence[Cutout]
    backdrops: Sequence[Sequence[Backdrop]]  # each source's, so that a long video does not crowd out the rest

    def make(self, random: np.random.Generator) -> tuple[Picture, Floats]:
        """A picture, and (MOST_BOXES, 5): boxes and their kinds."""
        picture, real, is_sure = self._backdrop(random)
        owners = np.zeros((SIZE, SIZE), np.uint8)  # the number, from 1, of whoever is in front at each pixel
        for number, box in enumerate(real, 1):
            cv2.rectangle(owners, *box.reshape(2, 2).astype(int).tolist(), number, -1)
        boxes, areas = list(real), geometry.areas(real).tolist()
        for feet, height, is_person in _places(random, len(real) > 2):
            cutout = self.cutouts[int(random.integers(len(self.cutouts)))] if is_person else self._thing(random)
            box, area = _paste(picture, owners, cutout, feet, height, (len(boxes) + 1) * is_person, is_person, random)
            if is_person:
                boxes.append(box)
                areas.append(area)
        seen = np.bincount(owners.ravel(), minlength=len(boxes) + 1)[1:] / np.maximum(areas, 1)
        seen[: len(real)] = np.where(is_sure, seen[: len(real)] + _FAINTLY_SEEN, _FAINTLY_SEEN)
        found = geometry.clip(np.reshape(boxes, (-1, 4)), SIZE, SIZE)
        if random.random() < 0.3:
            seen *= _add_gutter(picture, found, random)
        is_person = (seen >= _LEAST_SEEN) & (geometry.sizes(found) > (4, 14)).all(axis=1)
        rows = np.column_stack([found, np.where(is_person, PERSON, DOUBTFUL)])[seen >= _FAINTLY_SEEN][-MOST_BOXES:]
        return _filmed(picture, random), np.pad(rows, ((0, MOST_BOXES - len(rows)), (0, 0)))

    def _backdrop(self, random: np.random.Generator) -> tuple[Picture, Boxes, np.ndarray]:
        if not self.backdrops or random.random() < 0.22:
            return clutter((SIZE, SIZE), random, int(random.integers(4, 45))), np.empty((0, 4)), np.empty(0, bool)
        source = self.backdrops[int(random.integers(len(self.backdrops)))]
        backdrop = source[int(random.integers(len(source)))]
        full = np.array(backdrop.picture.shape[1::-1])
        least = 0.7 * SIZE / full.max()
        zoom = least * (max(2.2, 3 * least) / least) ** random.random() * np.array([random.uniform(0.85, 1.15), 1])
        small = halved(backdrop.picture, int(full[0] * zoom[0]))
        shift = (SIZE - full * zoom) * random.random(2)
        move = np.column_stack([np.diag(zoom * full / small.shape[1::-1]), shift])
        picture = cv2.warpAffine(small, move, (SIZE, SIZE), borderValue=(_GUTTER,) * 3)
        boxes = backdrop.boxes * np.tile(zoom, 2) + np.tile(shift, 2)
        if random.random() < 0.5:
            picture, boxes = cv2.flip(picture, 1), boxes[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (SIZE, 0, SIZE, 0)
        if random.random() < 0.25:
            picture = np.ascontiguousarray(picture[..., random.permutation(3)])
        order = np.argsort(boxes[:, 3] + SIZE * 9 * backdrop.is_sure)
        order = order[geometry.areas(geometry.clip(boxes[order], SIZE, SIZE)) > 0][-MOST_BOXES:]
        return picture, boxes[order], backdrop.is_sure[order]

    def _thing(self, random: np.random.Generator) -> Cutout:
        """A pole, sign, bin, cone, tripod or bush, pasted as people are so that the seams give nothing away."""
        mask, box = np.zeros((128, 64), np.uint8), np.array([0, 0, 64, 128.0])
        for _ in range(random.integers(1, 4)):
            half, top, kind = int(random.integers(2, 32)), int(random.integers(0, 80)), random.random()
            if kind < 0.35:
                cv2.rectangle(mask, (32 - half, top), (32 + half, int(random.choice([128, top + 40]))), 255, -1)
            elif kind < 0.55:
                cv2.fillConvexPoly(mask, np.array([(32, top), (32 + half, 127), (32 - half, 127)], np.int32), 255)
            elif kind < 0.75:
                cv2.ellipse(mask, (32, top + 24), (half, int(random.integers(8, 50))), 0, 0, 360, 255, -1)
            else:
                for foot in random.integers(64, size=3).tolist():
                    cv2.line(mask, (32, top), (foot, 127), 255, int(random.integers(1, 6)))
        return Cutout(clutter((64, 128), random, int(random.integers(7))), cv2.blur(mask, (3, 3)), box)


def _places(random: np.random.Generator, is_busy: bool) -> list[tuple[Floats, float, bool]]:
    """The feet and height of each person and thing, from the farthest. People often walk side by side."""
    usual = _HEIGHTS[0] * (_HEIGHTS[1] / _HEIGHTS[0]) ** random.beta(1.3, 1.5)
    most = int(np.clip(1500 / usual, 3, 14)) * (random.random() > (0.5 if is_busy else 0.06))
    slope, places = random.uniform(0, 1.1), list[tuple[Floats, float, bool]]()
    for is_person in [True] * random.integers(most > 0, most + 1) + [False] * random.integers(5):
        feet = random.uniform((0, 0.6 * usual), (SIZE, SIZE + 0.45 * usual))
        if places and random.random() < 0.4:
            near, height, _ = places[random.integers(len(places))]
            feet = near + height * np.array(
                [random.choice([-1, 1]) * random.uniform(0.1, 0.45), random.normal(0, 0.12)]
            )
        height = usual * np.exp(slope * (feet[1] / SIZE - 0.65) + random.normal(0, 0.07))
        places.append((feet, max(20, height * (1 if is_person else random.uniform(0.3, 1.3))), is_person))
    return sorted(places, key=lambda place: place[0][1])


def _paste(
    picture: Picture,
    owners: np.ndarray,
    cutout: Cutout,
    feet: Floats,
    height: float,
    owner: int,
    is_person: bool,
    random: np.random.Generator,
) -> tuple[Boxes, float]:
    """Returns its box, and the number of its pixels if all were seen."""
    zoom = height / (cutout.box[3] - cutout.box[1]) * np.array([random.uniform(0.68, 1.08 if is_person else 1.8), 1])
    size = np.maximum(zoom * cutout.mask.shape[::-1], 2).astype(int)
    pixels, mask, box = resize(cutout.pixels, *size), resize(cutout.mask, *size), cutout.box * np.tile(zoom, 2)
    if random.random() < 0.5:
        pixels, mask, box = (
            cv2.flip(pixels, 1),
            cv2.flip(mask, 1),
            np.r_[size[0] - box[2], box[1], size[0] - box[0], box[3]],
        )
    cast = augment.colour_cast(random, 0.6)
    pixels = cv2.transform(pixels, cast * (random.uniform(0.3, 0.7) if random.random() < 0.25 else 1))
    share = ((mask - np.float32(128)) / np.float32(random.uniform(60, 255)) + 0.5).clip(0, 1)
    if is_person and random.random() < 0.2:  # with some of the real background, and so a real outline
        reach = (2 * int(2 * zoom[1]) + 3,) * 2
        share = np.maximum(share, cv2.blur(cv2.dilate(share, np.ones(reach)), reach, borderType=cv2.BORDER_CONSTANT))
    if is_person and random.random() < 0.1:  # behind a counter
        box[3] = box[1] + random.uniform(0.35, 0.8) * (box[3] - box[1])
        share[int(box[3]) :], mask = 0, mask * (np.arange(size[1]) < box[3])[:, None]
    elif random.random() < 0.4:
        _add_shadow(picture, feet, height, random)
    corner = (feet - ((box[0] + box[2]) / 2, cutout.box[3] * zoom[1])).astype(int)
    first, last = corner.clip(0, SIZE), (corner + size).clip(0, SIZE)
    if (last > first).all():
        there, own = (np.s_[a[1] : b[1], a[0] : b[0]] for a, b in ((first, last), (first - corner, last - corner)))
        picture[there] = augment.blend(pixels[own], picture[there], share[own])
        owners[there][mask[own] > 128] = owner
    return box + np.tile(corner, 2), float((mask > 128).sum())


def _add_shadow(picture: Picture, feet: Floats, height: float, random: np.random.Generator) -> None:
    left, top = (feet - height * np.array([random.uniform(0.15, 0.7), 0.08])).astype(int).clip(0, SIZE)
    right, bottom = (feet + height * np.array([random.uniform(0.15, 0.7), 0.06])).astype(int).clip(0, SIZE)
    if right > left and bottom > top:
        depth = np.outer(np.hanning(bottom - top), np.hanning(right - left)) ** 0.5 * random.uniform(0.2, 0.7)
        picture[top:bottom, left:right] = picture[top:bottom, left:right] * (1 - depth[..., None]).astype(np.float32)


def _add_gutter(picture: Picture, boxes: Boxes, random: np.random.Generator) -> Floats:
    """Grey from some line on, as beside a patch in a mosaic. Clips the boxes, and returns the share left of each."""
    axis, line, before = random.integers(2), int(SIZE * random.uniform(0.6, 0.95)), geometry.areas(boxes)
    np.moveaxis(picture, 1 - axis, 0)[line:] = _GUTTER
    boxes[:, axis::2] = boxes[:, axis::2].clip(max=line)
    return geometry.areas(boxes) / np.maximum(before, 1)


def _filmed(picture: Picture, random: np.random.Generator) -> Picture:
    picture = cv2.transform(picture, augment.colour_cast(random, 0.9, chance_of_grey=0.1))
    picture = augment.resharpened(cv2.LUT(picture, augment.tone_curve(random)), random, 0.8)
    if random.random() < 0.3:
        noise = random.integers(-(most := int(random.integers(3, 16))), most + 1, (SIZE, SIZE), np.int8)
        picture = cv2.add(picture, cv2.merge([noise] * 3), dtype=cv2.CV_8U)
    return augment.compressed(picture, random) if random.random() < 0.5 else picture
