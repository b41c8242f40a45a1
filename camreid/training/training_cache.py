"""What the shipped networks train on, worked out once and kept on disk: made-up people, and a teacher's vectors."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from camreid import progress
from camreid.appearance.embedder import Embedder
from camreid.body.atlas import Atlas
from camreid.body.estimator import HEIGHT, WIDTH
from camreid.body.reconstruction import Reconstructor
from camreid.body.texture import Texture, copied_texels
from camreid.body.views import seen_shares, seen_view, view_sketch
from camreid.files import atomic_file
from camreid.training.loop import in_workers
from camreid.training.people import People
from camreid.training.synthetic_identities import CROPS_PER_LOOK, Figure, SyntheticIdentities, shape_of
from camreid.types import Floats, Ints

GRID = WIDTH // 16, HEIGHT // 16  # of tokens
_SHARD = 512  # rows
_VIEWS_KEPT = 1  # one crop shows little of the others


@dataclass(frozen=True)
class TrainingCache:
    """One row for each crop. Each run of `CROPS_PER_LOOK` rows is one made-up person."""

    crops: np.ndarray
    views: np.ndarray  # (n, views, height, width, 4): those that show most
    seen: Floats  # (n, views, parts)
    places: Floats  # (n, views, tokens, 3): each token's place in the crop, and how much of it was seen
    real_people: Ints  # (n, 2): behind the upper and the lower half
    taught: Floats

    def rows_of(self, looks: int, each: int, random: np.random.Generator) -> Ints:
        """(looks, each): some crops of some different people."""
        chosen = random.choice(count := len(self.crops) // CROPS_PER_LOOK, min(looks, count), replace=False)
        return CROPS_PER_LOOK * chosen[:, None] + random.random((len(chosen), CROPS_PER_LOOK)).argsort()[:, :each]


def distillation_cache(
    folder: Path, people: People, bodies: Reconstructor, teacher: Embedder, count: int, seed: int
) -> TrainingCache:
    """`count` crops of made-up people."""

    def shards(done: int) -> Iterable[Mapping[str, np.ndarray]]:
        identities = SyntheticIdentities(people, bodies)

        def shard(start: int) -> dict[str, np.ndarray]:
            random, rows = np.random.default_rng([seed, start]), list[dict[str, object]]()
            while len(rows) < min(_SHARD, count - start):
                made = identities.make(random)
                known = {"real_people": (made.upper_person, made.lower_person)}
                for figure in made.figures:
                    filmed = identities.filmed(figure, random)
                    rows.append(_views_of(filmed, shape_of(made, figure, random), bodies.atlas) | known)
            return {name: np.array([row[name] for row in rows]) for name in rows[0]}

        for made in in_workers(shard, range(done, count, _SHARD)):
            yield made | {"taught": teacher.embed(made["crops"])}

    return TrainingCache(**_kept(folder, "Making people for the teacher to describe", count, shards))


def _views_of(figure: Figure, shape: Floats, atlas: Atlas) -> dict[str, object]:
    texture = Texture(*copied_texels(figure.crop, figure.mask, figure.texels), shape)
    seen = seen_shares(atlas, texture)
    numbers = np.argsort(-np.square(seen).sum(axis=1))[:_VIEWS_KEPT].tolist()
    weighted, places = cv2.merge([*(figure.texels[:2] * texture.visibility), texture.visibility]), []
    for number in numbers:
        sketch = view_sketch(atlas, number, (4 * GRID[0], 4 * GRID[1]))
        tokens = cv2.resize(
            sketch.look_up(weighted) * (sketch.light > 0)[..., None], GRID, interpolation=cv2.INTER_AREA
        )
        tokens[..., :2] /= tokens[..., 2:] + 1e-6
        places.append(tokens.reshape(-1, 3))
    views = [seen_view(atlas, texture, number, (WIDTH, HEIGHT)) for number in numbers]
    return {"crops": figure.crop, "views": views, "seen": seen[numbers], "places": places}


def _kept(
    folder: Path, label: str, count: int, shards: Callable[[int], Iterable[Mapping[str, np.ndarray]]]
) -> dict[str, np.ndarray]:
    """Arrays that grow on disk a shard at a time, so that a stopped run loses only the last one."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    index = folder / "index.json"
    done, layout = json.loads(index.read_text()) if index.exists() else (0, dict[str, tuple]())
    with progress.task(label, count, done) as show:
        for made in shards(done) if done < count else ():
            for name, rows in made.items():
                with (folder / name).open("r+b" if done else "wb") as file:
                    file.seek(done * rows[0].nbytes)
                    rows.tofile(file)
                layout[name] = rows.dtype.str, (done + len(rows), *rows.shape[1:])
            done += len(rows)
            with atomic_file(index) as scratch:
                scratch.write_text(json.dumps([done, layout]))
            show(done)
    return {
        name: np.memmap(folder / name, kind, "r", shape=tuple(shape))[:count] for name, (kind, shape) in layout.items()
    }
