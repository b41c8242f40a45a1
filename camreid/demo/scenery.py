"""The empty street, as one camera sees it."""

import numpy as np

from camreid.demo.site import SIZE, WALL, Post
from camreid.types import Picture
from camreid.video.pictures import resize

_PAVING, _WINDOW, _FRAME = (150, 152, 155), (200, 180, 150), (95, 95, 100)


def backdrop(post: Post) -> Picture:
    camera = post.camera.resized((2 * SIZE[0], 2 * SIZE[1]))
    rows, columns = np.mgrid[: camera.size[1], : camera.size[0]] + 0.5
    rays = np.dstack([columns, rows, np.ones_like(rows)]) @ np.linalg.inv(camera.projection[:, :3]).T
    to_wall = WALL / rays[..., 1]
    is_wall = post.height + to_wall * rays[..., 2] > 0
    reach = np.where(is_wall, to_wall, post.height / np.maximum(-rays[..., 2], 1e-9))
    x, y, z = (camera.position + reach[..., None] * rays).transpose(2, 0, 1)

    slabs = np.random.default_rng(0).uniform(0.92, 1.06, (16, 16))[np.floor(x).astype(int) % 16, y.astype(int) % 16]
    scene = np.where(
        is_wall[..., None],
        post.wall,
        (slabs * np.where((x % 1 < 0.025) | (y % 1 < 0.03), 0.75, 1))[..., None] * _PAVING,
    )
    scene[is_wall & (z < 0.25)] *= 0.7
    for colour, inset in ((_FRAME, 0), (_WINDOW, 0.05)):
        scene[is_wall & (np.abs(x % 2.3 - 1.15) < 0.55 - inset) & (np.abs(z - 1.7) < 0.6 - inset)] = colour
    return resize(scene.astype(np.uint8), *SIZE)
