"""The colour classes that clothes are read as, and which of them each colour word covers."""

from collections.abc import Iterable

import numpy as np

from camreid.types import Floats

COLOURS = (
    *("black", "dark grey", "grey", "light grey", "white", "beige", "brown", "dark red", "red", "pink", "orange"),
    *("yellow", "olive", "dark green", "green", "light green", "teal", "navy", "blue", "greyish blue", "light blue"),
    *("purple", "light purple"),
)

_COVERED = {name: (name,) for name in COLOURS} | {
    "grey": ("dark grey", "grey", "light grey"),
    "brown": ("brown", "beige"),
    "dark brown": ("brown",),
    "light brown": ("beige",),
    "red": ("red", "dark red"),
    "light red": ("pink", "red"),
    "green": ("dark green", "green", "light green", "olive"),
    "dark green": ("dark green", "olive"),
    "khaki": ("beige", "olive", "brown"),
    "cream": ("white", "beige"),
    "blue": ("navy", "blue", "greyish blue", "light blue"),
    "dark blue": ("navy",),
    "bright blue": ("blue", "light blue"),
    "denim": ("navy", "blue", "greyish blue", "light blue"),
    "dark denim": ("navy", "black", "dark grey"),
    "light denim": ("light blue", "greyish blue"),
    "purple": ("purple", "light purple"),
    "dark purple": ("purple",),
    "dark": ("black", "dark grey", "navy", "dark green", "dark red", "brown"),
    "light": ("white", "light grey", "grey", "beige", "light blue", "light green", "light purple", "pink"),
    "bright": ("red", "orange", "yellow", "green", "teal", "blue", "pink"),
}

# Classes that one light or one witness turns into the other.
_CONFUSABLE = {
    "black": ("dark grey", "navy", "dark green", "brown"),
    "dark grey": ("grey", "navy", "brown", "dark green", "greyish blue", "olive"),
    "grey": ("light grey", "greyish blue", "beige", "olive"),
    "light grey": ("white", "beige", "light blue"),
    "white": ("beige", "light blue", "light purple"),
    "brown": ("beige", "dark red", "olive"),
    "red": ("dark red", "pink", "orange"),
    "pink": ("light purple", "orange"),
    "yellow": ("orange", "beige", "light green"),
    "green": ("dark green", "light green", "teal", "olive"),
    "teal": ("blue", "light blue", "light green", "dark green"),
    "navy": ("blue", "greyish blue", "purple"),
    "blue": ("greyish blue", "light blue"),
    "light blue": ("greyish blue", "light purple"),
    "purple": ("light purple", "dark red"),
}
CONFUSION = 0.1  # how often a witness uses a word for a neighbouring class, against its own


def is_colour_name(name: str) -> bool:
    return name in _COVERED


def classes_of(name: str) -> Floats:
    """One for each class that a colour's name covers."""
    return np.isin(COLOURS, _COVERED[name]).astype(float)


def agreement(names: Iterable[str]) -> Floats:
    """For each class, from 0 to 1: how readily a witness would call it by any of these names."""
    covered = np.max([classes_of(name) for name in names], axis=0)
    neighbours = np.array([np.isin(COLOURS, _CONFUSABLE.get(name, ())) for name in COLOURS])
    return np.maximum(covered, CONFUSION * ((neighbours | neighbours.T) @ covered > 0))
