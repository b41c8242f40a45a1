"""The configurations of `train van`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    backbone: str
    size: tuple[int, int]  # width, height
    identities: int  # in a batch
    crops_each: int
    learning_rate: float
    steps: int = 0
    epochs: int = 0  # in place of steps
    made_crops: int = 0  # of made-up people, for the teacher to describe; with none, there is no teacher
    teacher: str | None = None


RECIPES = {
    "builtin": Recipe("small", (64, 128), 32, 2, 2e-3, steps=9000, made_crops=143_360, teacher="0277"),
    "fusion": Recipe("small", (64, 128), 40, 2, 4e-3, steps=1200, made_crops=40_960, teacher="0288"),
    "paper": Recipe("resnet50", (128, 256), 16, 4, 1e-4, epochs=120),
}
SHARE = 0.1  # of a score, for the views; real people held out chose it
PAPER_SHARE = 0.8  # it joins five vectors of equal length

# The rows of the paper's Table 3: whether there are views, attention, and the asymmetric restriction.
VARIANTS = {
    "baseline": (False, False, True),
    "3d": (True, False, True),
    "trans": (False, True, True),
    "symmetric": (True, True, False),
    "full": (True, True, True),
}


@dataclass(frozen=True)
class Protocol:
    sources: tuple[str, ...]
    needs_all: bool = False  # else one of them
    whole_sets: bool = False
    half_the_cameras: bool = False


PROTOCOLS = {
    "1": Protocol(("market1501", "dukemtmc", "cuhk02", "cuhk03", "cuhk-sysu"), needs_all=True, whole_sets=True),
    "2": Protocol(("market1501", "dukemtmc", "cuhk03", "msmt17"), needs_all=True, whole_sets=True),
    "3": Protocol(("market1501", "dukemtmc")),
    "unseen-cameras": Protocol(("market1501", "dukemtmc"), half_the_cameras=True),
}


def paper_schedule(done: float) -> float:
    """A tenth at epochs 40 and 90 of 120."""
    return 0.1 ** ((done >= 40 / 120) + (done >= 90 / 120))
