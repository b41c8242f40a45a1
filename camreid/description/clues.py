"""What can be read from a stored vector, and what a description says about it."""

from dataclasses import dataclass

from camreid.description.colours import COLOURS

ATTRIBUTES = {
    "upper colour": COLOURS,
    "lower colour": COLOURS,
    "sleeves": ("short", "long"),
    "legs": ("short", "long"),
    "skirt": ("no", "yes"),
    "bag": ("none", "backpack", "other"),
    "hat": ("no", "yes"),
}


@dataclass(frozen=True)
class Clue:
    attribute: str
    label: str  # in plain words
    likelihoods: tuple[float, ...]  # for each of the attribute's classes: that a witness would say this, up to a factor

    @property
    def is_colour(self) -> bool:
        return ATTRIBUTES[self.attribute] is COLOURS
