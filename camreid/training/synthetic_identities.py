"""New people made from a few real ones. A student that has seen only one season's clothes knows only those."""

from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from camreid.body import atlas
from camreid.body.estimator import HEIGHT, WIDTH
from camreid.body.fit import SHAPE, Fit
from camreid.body.reconstruction import Reconstructor
from camreid.body.synthetic_textures import Outfit, cloth_colour
from camreid.body.views import CLOTHING
from camreid.scoring.shot_sets import evenly
from camreid.training import augment
from camreid.training.loop import in_workers
from camreid.training.people import People
from camreid.training.rendered import CropRenderer
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

CROPS_PER_LOOK = 4
NOBODY_REAL = -1
_CHANCE_RENDERED = 0.07
_MOST_SOURCES = 6000  # crops; each takes 130 kB
_SOURCES_AT_A_TIME = 100
_SAME_CLOTH = 52.0  # how far a pixel's colour can be from a garment's and still be part of it


@dataclass(frozen=True)
class Figure:
    """A crop, and its body."""

    crop: Picture
    mask: Floats
    fit: Fit
    texels: Floats  # as `Fit.texels` gives
    uv: Floats | None = None  # at each pixel, in texels; off the mesh, that of the nearest pixel on it

    def look_up(self, texture: np.ndarray) -> np.ndarray:
        assert self.uv is not None
        return cv2.remap(texture, self.uv.astype(np.float32), None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)


@dataclass(frozen=True)
class MadeUp:
    figures: list[Figure]
    shape: Floats  # β
    upper_person: int = NOBODY_REAL  # the real one behind them, whose clothes they may keep
    lower_person: int = NOBODY_REAL


class SyntheticIdentities:
    def __init__(self, people: People, bodies: Reconstructor, rows: np.ndarray | None = None) -> None:
        """From the crops in `rows`; by default, those for training."""
        self._people, self._atlas, self.renderer = people, bodies.atlas, CropRenderer(bodies.atlas, people)
        rows = people.training if rows is None else rows
        rows = rows[evenly(len(rows), _MOST_SOURCES)]
        self._everyone = people.by_person(rows)
        estimates = bodies.estimate(people.crops[rows])
        fits = [each.fit(hint) for each, hint in zip(estimates, people.facings[rows], strict=True)]

        def surfaces(start: int) -> list[Any]:
            return [self._surface(fit) for fit in fits[start : start + _SOURCES_AT_A_TIME]]

        found = (each for some in in_workers(surfaces, range(0, len(rows), _SOURCES_AT_A_TIME)) for each in some)
        crops = (
            resize(each.framed(crop), WIDTH, HEIGHT) for each, crop in zip(estimates, people.crops[rows], strict=True)
        )
        sources = zip(rows.tolist(), crops, estimates, fits, found, strict=True)
        self._figures = {row: Figure(crop, body.mask, fit, *rest) for row, crop, body, fit, rest in sources}
        heights, parts = bodies.atlas.at_texels(bodies.atlas.body.standing)[1], bodies.atlas.parts
        is_arm, is_head = np.isin(parts, (atlas.LEFT_ARM, atlas.RIGHT_ARM)), parts == atlas.HEAD
        is_low = ~is_arm & (heights < -0.02)
        # Each garment's reach, and the middle of it, whose colour is surely the garment's.
        self._top = ~is_head & (is_arm | (heights > -0.12)), (parts == atlas.TORSO) & (np.abs(heights - 0.22) < 0.15)
        self._bottom = is_low & (heights > -0.84), is_low & (np.abs(heights + 0.22) < 0.1)

    def make(self, random: np.random.Generator, count: int = CROPS_PER_LOOK) -> MadeUp:
        outfit = self.renderer.textures.outfit(random)
        if random.random() < _CHANCE_RENDERED:
            shots = (self.renderer.shoot(outfit, random) for _ in range(count))
            figures = [Figure(crop, mask, fit, fit.texels(self._atlas, CLOTHING)) for crop, fit, mask in shots]
            return MadeUp(figures, outfit.shape)
        own = self._everyone[random.integers(len(self._everyone))]
        figures = [self._figures[row] for row in random.choice(own, count, replace=len(own) < count).tolist()]
        person = int(self._people.people[own[0]])
        made = MadeUp(figures, np.zeros_like(outfit.shape), person, person)
        if random.random() < 0.25:
            made = self._with_other_legs(made, random)
        for garment, drawn, chances, colourfulness in (
            (self._bottom, outfit.bottom, (0.35, 0.3, 0.35), 0.3),
            (self._top, outfit.top, (0.25, 0.5, 0.25), 0.55),
        ):
            if (edit := random.choice(("keep", "dye", "dress"), p=chances)) == "dress":
                made = replace(made, figures=[_dressed(each, outfit, drawn) for each in made.figures])
                continue
            colour = cloth_colour(random, colourfulness)
            if edit == "dye":
                made = replace(made, figures=_dyed(made.figures, *garment, colour))
        return made

    def filmed(self, figure: Figure, random: np.random.Generator) -> Figure:
        """As another camera and detector would give it, with a fit about as wrong as the estimator's on such crops."""
        crop, mask, size, strength = figure.crop, figure.mask, (WIDTH, HEIGHT), random.uniform(0.25, 1)
        if random.random() < 0.5:
            crop = augment.blend(crop, self.renderer.background(random), cv2.GaussianBlur(mask, (3, 3), 0) ** 0.6)
        move = augment.reframing(size, random, 0.8 * strength)
        misfit = augment.chained(move, augment.reframing(size, random, 0.3 * strength))
        crop, mask = augment.reframed(crop, move), cv2.warpAffine(mask, augment.chained(move, _nudge(random)), size)
        if random.random() < 0.1:
            crop, hidden = augment.occluded(crop, mask, self.renderer.background(random), random)
            mask = hidden if random.random() < 0.7 else mask
        crop = cv2.transform(crop, augment.colour_cast(random, strength, chance_of_grey=0.04))
        crop = augment.resharpened(cv2.LUT(crop, augment.tone_curve(random, strength)), random, strength)
        texels, half = figure.texels.astype(np.float32), np.array(size, np.float32)[:, None, None] / 2
        moved = np.tensordot(misfit[:, :2].astype("f4"), (texels[:2] + 1) * half, 1) + misfit[:, 2, None, None]
        texels[:2] = moved / half - 1
        texels[2] *= np.abs(texels[:2]).max(axis=0) < 1
        return Figure(augment.compressed(crop, random) if random.random() < 0.3 else crop, mask, figure.fit, texels)

    def _surface(self, fit: Fit) -> tuple[Floats, Floats]:
        sketch = fit.sketch(self._atlas, (WIDTH, HEIGHT), CLOTHING)
        uv, is_off = sketch.uv * self._atlas.size - 0.5, (sketch.light <= 0).astype(np.uint8)
        if not is_off.all():
            nearest = cv2.distanceTransformWithLabels(is_off, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)[1]
            uv = uv[is_off == 0][nearest - 1]
        return fit.texels(self._atlas, CLOTHING).astype(np.float16), uv.astype(np.float16)

    def _with_other_legs(self, made: MadeUp, random: np.random.Generator) -> MadeUp:
        """The other's crop is moved so that the two pelvises meet."""
        other = self._everyone[random.integers(len(self._everyone))]
        facings, figures = np.array([self._figures[row].fit.facing for row in other.tolist()]), []
        for figure in made.figures:
            legs = self._figures[int(other[np.cos(figure.fit.facing - facings).argmax()])]
            (x, y), (other_x, other_y) = ((each.fit.pelvis + 1) * (WIDTH / 2, HEIGHT / 2) for each in (figure, legs))
            move = np.array([(1, 0, x - other_x), (0, 1, y - other_y)], np.float32)
            lower = np.tile(((np.arange(HEIGHT) - y + 5) / 6).clip(0, 1)[:, None], WIDTH).astype(np.float32)
            assert figure.uv is not None and legs.uv is not None
            crop, mask, uv = (augment.reframed(each, move) for each in (legs.crop, legs.mask, legs.uv.astype("f4")))
            texels, is_leg = figure.texels.copy(), np.isin(self._atlas.parts, (atlas.LEFT_LEG, atlas.RIGHT_LEG))
            texels[:, is_leg] = legs.texels[:, is_leg] + np.r_[figure.fit.pelvis - legs.fit.pelvis, 0][:, None]
            crop, mask = augment.blend(crop, figure.crop, lower), augment.blend(mask, figure.mask, lower)
            figures.append(Figure(crop, mask, figure.fit, texels, np.where(lower[..., None] > 0.5, uv, figure.uv)))
        return replace(made, figures=figures, lower_person=int(self._people.people[other[0]]))


def shape_of(made: MadeUp, figure: Figure, random: np.random.Generator) -> Floats:
    """β as the estimator would read it: from a real crop it does, and from a rendered one only roughly."""
    if made.upper_person != NOBODY_REAL:
        return figure.fit.parameters[SHAPE]
    return 0.5 * made.shape + random.normal(0, 0.25, len(made.shape))


def _nudge(random: np.random.Generator) -> Floats:
    return np.column_stack([np.eye(2), random.normal(0, 0.8, 2)])


def _dyed(figures: list[Figure], reach: np.ndarray, middle: np.ndarray, colour: Floats) -> list[Figure]:
    """As they were, if one does not show the garment."""
    cloths = [each.crop[each.look_up(middle.astype(np.float32)) * each.mask > 0.5] for each in figures]
    if not all(map(len, cloths)):
        return figures
    own, dyed = np.array([np.median(cloth[::3], axis=0) for cloth in cloths], np.float32), []
    for figure, cloth in zip(figures, own, strict=True):
        distances = cv2.transform(np.square(figure.crop - cloth), np.ones((1, 3))) / (3 * _SAME_CLOTH**2)
        share = cv2.blur(figure.look_up(reach.astype(np.float32)), (5, 5)) * figure.mask**0.5 * np.exp(-(distances**2))
        shifted = cv2.add(figure.crop, (*(colour - (cloth + own.mean(axis=0)) / 2).tolist(), 0))
        dyed.append(replace(figure, crop=augment.blend(shifted, figure.crop, share)))
    return dyed


def _dressed(figure: Figure, outfit: Outfit, garment: np.ndarray) -> Figure:
    grey = cv2.cvtColor(figure.crop, cv2.COLOR_BGR2GRAY).astype(np.float32)
    creases = (grey - cv2.blur(grey, (9, 9))).clip(-14, 14)
    drawn = cv2.add(cv2.blur(figure.look_up(outfit.texture), (2, 2)), cv2.merge([creases] * 3), dtype=cv2.CV_8U)
    share = cv2.blur(figure.look_up(garment.astype(np.float32)), (3, 3)) * np.minimum(1.3 * figure.mask, 1)
    return replace(figure, crop=augment.blend(drawn, figure.crop, share))
