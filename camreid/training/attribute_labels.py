"""What the attribute heads learn: a share for each class of each attribute, all zero where it is unknown."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from camreid.description.clues import ATTRIBUTES
from camreid.description.colours import COLOURS, classes_of
from camreid.description.heads import CLASSES, COLUMNS
from camreid.tables import Row, read_table
from camreid.types import Floats, Picture

# Market-1501's colour columns, less "up" or "down", as colour words.
MARKET_COLOURS = {
    name: name.replace("gray", "grey")
    for name in ("black", "white", "gray", "red", "pink", "purple", "yellow", "green", "blue", "brown")
}
HALVES = {"up": "upper colour", "down": "lower colour"}
_PATCHES = {"up": np.s_[28:56, 22:42], "down": np.s_[66:84, 22:42]}  # of a crop of 64 by 128
_LIGHTS = 64
# The classes that Market-1501 has no column for go under the nearest that it has, or under none.
_ALSO_CALLED = {"upred": ("pink",), "upyellow": ("orange",), "upgreen": ("teal",), "upblue": ("teal",)}
_UNNAMED, _DOUBT = ("pink", "orange", "brown", "beige", "teal"), 0.2


def colour_shares(colours: Floats) -> Floats:
    """(n, 3) BGR → (n, classes): how often each colour is taken for each class, in slightly different lights."""
    random = np.random.default_rng(0)
    gains = random.normal(1, 0.1, (_LIGHTS, 1)) * random.normal(1, 0.025, (_LIGHTS, 3))
    lit = (np.asarray(colours)[:, None] * gains / 255).clip(0, 1).astype(np.float32)
    names = _colour_names(*cv2.cvtColor(lit, cv2.COLOR_BGR2HSV).transpose(2, 0, 1))
    return np.stack([(names == name).mean(axis=1) for name in COLOURS], axis=1)


def _colour_names(hue: Floats, saturation: Floats, value: Floats) -> np.ndarray:
    """The first rule that holds names the colour."""
    is_blue = (hue > 192) & (hue < 255)
    is_neutral = saturation * value < 0.055 + 0.06 * value + 0.01 * is_blue
    is_red = (hue < 12) | (hue > 340)
    rules = [
        ("black", is_neutral & (value < 0.22)),
        ("dark grey", is_neutral & (value < 0.38)),
        ("grey", is_neutral & (value < 0.58)),
        ("light grey", is_neutral & (value < 0.76)),
        ("white", is_neutral),
        ("pink", is_red & (saturation < 0.52) & (value > 0.6)),
        ("brown", is_red & (saturation < 0.38)),
        ("dark red", is_red & (value < 0.5)),
        ("red", is_red),
        ("beige", (hue < 52) & (saturation < 0.42) & (value > 0.52)),
        ("brown", (hue < 44) & (value < 0.65)),
        ("orange", hue < 40),
        ("olive", (hue < 85) & (value < 0.58)),
        ("yellow", hue < 68),
        ("dark green", (hue < 180) & (value < 0.4)),
        ("light green", (hue < 165) & (value > 0.68) & (saturation < 0.55)),
        ("green", hue < 165),
        ("teal", hue <= 192),
        ("navy", is_blue & (value < 0.38)),
        ("light blue", is_blue & (value > 0.64) & (saturation < 0.5)),
        ("greyish blue", is_blue & (saturation < 0.48)),
        ("blue", is_blue),
        ("pink", (hue > 305) & (value > 0.6)),
        ("dark red", hue > 325),
        ("light purple", (value > 0.62) & (saturation < 0.42)),
    ]
    return np.select([holds for _, holds in rules], [name for name, _ in rules], "purple")


def market_attributes(path: Path, split: str) -> dict[int, Row]:
    """By person. 1 is no and 2 is yes. The age and gender columns are never read."""
    return {int(row.number("id")): row for row in read_table(path).rows if row.text("split") == split}


def market_colour(row: Row, half: str) -> str | None:
    return next((word for name, word in MARKET_COLOURS.items() if row.cells.get(half + name) == "2"), None)


def market_labels(row: Row, crops: Sequence[Picture]) -> Floats:
    """One person's. Market-1501 names few colours and no shades, so the pixels choose among a name's classes."""
    labels = np.zeros(CLASSES)
    for half, attribute in HALVES.items():
        shares = colour_shares(np.array([np.median(crop[_PATCHES[half]], axis=(0, 1)) for crop in crops])).mean(axis=0)
        if name := market_colour(row, half):
            shares = (shares + 0.002) * (classes_of(name) + np.isin(COLOURS, _ALSO_CALLED.get(half + name, ())))
        else:
            shares = shares * np.where(np.isin(COLOURS, _UNNAMED), 1, _DOUBT)
        labels[COLUMNS[attribute]] = shares / shares.sum()
    yes = {name for name in ("up", "down", "clothes", "backpack", "bag", "handbag", "hat") if row.text(name) == "2"}
    for attribute, name in {
        "sleeves": "short" if "up" in yes else "long",
        "legs": "short" if "down" in yes else "long",
        "skirt": "no" if "clothes" in yes else "yes",
        "bag": "backpack" if "backpack" in yes else "other" if yes & {"bag", "handbag"} else "none",
        "hat": "yes" if "hat" in yes else "no",
    }.items():
        set_class(labels, attribute, name)
    return labels


def set_class(labels: Floats, attribute: str, name: str) -> None:
    labels[COLUMNS[attribute]] = [each == name for each in ATTRIBUTES[attribute]]
