"""What a description's garments, bags and hats say about each attribute."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from camreid.description.clues import ATTRIBUTES, Clue
from camreid.description.colours import agreement, is_colour_name
from camreid.description.phrases import Phrase
from camreid.description.vocabulary import Role, Word

# How often a witness says a thing of someone of whom it is false, against someone of whom it is true.
WRONG_COLOUR, WRONG_SHAPE = 0.015, 0.1
# Witnesses say "trousers" of whatever is below the waist, and a T-shirt's sleeves may be long.
_SAID_LOOSELY = {"short sleeves": 0.25, "covered legs": 0.5, "no skirt": 0.8}
UNDER_A_JACKET = 0.3  # how far a shirt's colour can pass for the top's


@dataclass(frozen=True)
class Garment:
    upper: str = ""  # what to call the part that covers each half of the body
    lower: str = ""
    sleeves: str = ""  # the class that it implies
    legs: str = ""
    skirt: str = ""
    colour: str = ""  # unless another is named


GARMENTS = {
    "top": Garment(upper="top"),
    "t-shirt": Garment(upper="top", sleeves="short"),
    "sweater": Garment(upper="top", sleeves="long"),
    "jacket": Garment(upper="top", sleeves="long"),
    "bottoms": Garment(lower="trousers or skirt"),
    "trousers": Garment(lower="trousers", legs="long", skirt="no"),
    "jeans": Garment(lower="jeans", legs="long", skirt="no", colour="denim"),
    "khakis": Garment(lower="trousers", legs="long", skirt="no", colour="khaki"),
    "shorts": Garment(lower="shorts", legs="short", skirt="no"),
    "skirt": Garment(lower="skirt", skirt="yes"),
    "dress": Garment("top", "skirt", skirt="yes"),
    "suit": Garment("top", "trousers", "long", "long", "no"),
    "clothes": Garment("top", "trousers or skirt"),
}
_LAYERS = {"sweater": 1, "jacket": 2, "suit": 2}
_BAGS = {"backpack": ("backpack",), "handbag": ("other",), "bag": ("backpack", "other")}
_BAG_NAMES = {"backpack": "backpack", "handbag": "hand or shoulder bag", "bag": "bag"}


@dataclass(frozen=True)
class Item:
    kind: str
    phrase: Phrase

    @property
    def is_denied(self) -> bool:
        return self.phrase.stance == Role.NOT

    @property
    def colours(self) -> list[str]:
        return colour_names(self.phrase.adjectives, GARMENTS[self.kind].colour)


def colour_names(adjectives: list[Word], usual: str = "") -> list[str]:
    """A shade belongs to the colour that follows it, or else stands alone."""
    names: list[str] = []
    for before, word in zip([None, *adjectives], adjectives, strict=False):
        if word.role == Role.COLOUR and before and before.role == Role.SHADE:
            shaded = f"{names.pop()} {word.meaning}"
            names.append(shaded if is_colour_name(shaded) else word.meaning)
        elif word.role in (Role.COLOUR, Role.SHADE):
            names.append(word.meaning)
    names = [name for name in names if name != "bright"] or names
    if "denim" in names and len(names) > 1:
        names, usual = [name for name in names if name != "denim"], "denim"
    if len(names) == 1 and is_colour_name(f"{names[0]} {usual}"):
        return [f"{names[0]} {usual}"]
    return list(dict.fromkeys(names)) or ([usual] if usual else [])


def sleeve_length(adjectives: list[Word]) -> str:
    length = ""
    for word in adjectives:
        if word.role == Role.SLEEVES:
            return word.meaning or length
        length = word.meaning if word.role == Role.LENGTH else length
    return ""


def clues_of(items: list[Item], sleeves: str) -> Iterator[Clue]:
    """At most one for each attribute. `sleeves` is the length that was said outright, if any."""
    garments = [item for item in items if item.kind in GARMENTS]
    worn = [item for item in garments if not item.is_denied]
    yield from _colour("upper", garments)
    yield from _colour("lower", garments)
    implied = {GARMENTS[item.kind].sleeves for item in worn}
    if sleeves := "long" if "long" in implied and not sleeves else sleeves or max(implied, default=""):
        yield _shape("sleeves", f"{sleeves} sleeves", [sleeves])
    if len(legs := {_leg_length(item) for item in worn} - {""}) == 1:
        yield _shape("legs", "covered legs" if legs == {"long"} else "bare lower legs", list(legs))
    if skirt := max((GARMENTS[item.kind].skirt for item in worn), default=""):
        yield _shape("skirt", "a skirt or dress" if skirt == "yes" else "no skirt", [skirt])
    yield from _bags([item for item in items if item.kind in _BAGS])
    if hats := [item for item in items if item.kind == "hat"]:
        is_denied = all(item.is_denied for item in hats)
        yield _shape("hat", "no hat" if is_denied else "a hat", ["no" if is_denied else "yes"])


def _colour(half: str, garments: list[Item]) -> Iterator[Clue]:
    covering = [item for item in garments if getattr(GARMENTS[item.kind], half)]
    worn = [item for item in covering if not item.is_denied]
    # A garment for this half alone, such as a cardigan over a dress, is what shows.
    worn = [item for item in worn if item.kind not in ("dress", "clothes") and item.colours] or worn
    outermost = max((_LAYERS.get(item.kind, 0) for item in worn), default=0)
    outer = [item for item in worn if _LAYERS.get(item.kind, 0) == outermost]
    names = list(dict.fromkeys(name for item in outer for name in item.colours))
    inner = list(dict.fromkeys(name for item in worn for name in item.colours if name not in names))
    noun = getattr(GARMENTS[(outer or covering)[0].kind], half) if covering else ""
    if names:
        is_either = any(word.meaning == "or" for item in outer for word in item.phrase.adjectives)
        label = f"{(' or ' if is_either else ' and ').join(names)} {noun}".replace("denim jeans", "jeans")
        likelihoods = agreement(names)
        if inner:
            label, likelihoods = (
                f"{label} over {' and '.join(inner)}",
                np.maximum(likelihoods, UNDER_A_JACKET * agreement(inner)),
            )
    elif inner:
        label, likelihoods = (
            f"{' and '.join(inner)}  under an outer layer",
            np.maximum(agreement(inner), UNDER_A_JACKET),
        )
    elif denied := [
        name
        for item in covering
        for name in colour_names(item.phrase.adjectives if item.is_denied else item.phrase.denied)
    ]:
        label, likelihoods = f"{noun} not {' or '.join(denied)}", 1 - agreement(denied)
    else:
        return
    yield Clue(f"{half} colour", label, tuple(np.maximum(likelihoods, WRONG_COLOUR).tolist()))


def _leg_length(item: Item) -> str:
    garment, adjectives = GARMENTS[item.kind], item.phrase.adjectives
    if not garment.lower or item.kind == "shorts" or any(word.role == Role.SLEEVES for word in adjectives):
        return garment.legs
    return next((word.meaning for word in adjectives if word.role == Role.LENGTH), garment.legs)


def _bags(bags: list[Item]) -> Iterator[Clue]:
    if kinds := list(dict.fromkeys(item.kind for item in bags if not item.is_denied)):
        kinds = [kind for kind in kinds if kind != "bag"] or kinds
        label = " and ".join(f"a {_BAG_NAMES[kind]}" for kind in kinds)
        yield _shape("bag", label, [name for kind in kinds for name in _BAGS[kind]])
    elif kinds := list(dict.fromkeys(item.kind for item in bags)):
        absent = {name for kind in kinds for name in _BAGS[kind]}
        label = "no " + " or ".join(_BAG_NAMES[kind] for kind in kinds)
        yield _shape("bag", label, [name for name in ATTRIBUTES["bag"] if name not in absent])


def _shape(attribute: str, label: str, classes: list[str]) -> Clue:
    wrong = _SAID_LOOSELY.get(label, WRONG_SHAPE)
    return Clue(attribute, label, tuple(1.0 if name in classes else wrong for name in ATTRIBUTES[attribute]))
