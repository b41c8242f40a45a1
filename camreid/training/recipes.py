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
    variant: str = "full"
    follows: str | None = None  # the recipe from whose weights it starts
    shares: tuple[float, ...] = 0.2, 0.3, 0.4, 0.5  # of a score for the views; held-out people choose one
    freezes_teacher: bool = False  # which then stands in for the crop's branch


RECIPES = {
    "start": Recipe("small", (64, 128), 32, 2, 2e-3, steps=9000, made_crops=143_360, variant="baseline"),
    "builtin": Recipe("small", (64, 128), 24, 2, 6e-4, steps=2300, made_crops=143_360, follows="start"),
    # A larger share ranks poor crops better, but brings look-alikes closer, so more people are missed.
    "fusion": Recipe(
        "small",
        (64, 128),
        16,
        4,
        6e-4,
        steps=1200,
        made_crops=40_960,
        follows="builtin",
        shares=(0.2,),
        freezes_teacher=True,
    ),
    "paper": Recipe("resnet50", (128, 256), 16, 4, 1e-4, epochs=120, shares=(0.8,)),
}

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
