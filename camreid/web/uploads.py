"""Pictures to search with. They are held in memory, and never enter the store."""

import secrets
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from camreid.errors import InputError
from camreid.types import Picture
from camreid.video.pictures import read_picture, resize

MOST_BYTES = 40 * 2**20
_MOST_HELD, _LONGEST_SIDE = 24, 2560


@dataclass
class Upload:
    picture: Picture
    people: list[list[float]] = field(default_factory=list)  # left, top, width and height


class Uploads:
    def __init__(self) -> None:
        self._held: dict[str, Upload] = {}

    def hold(self, picture: Picture) -> str:
        """Returns the name under which it is held."""
        height, width = picture.shape[:2]
        scale = min(1, _LONGEST_SIDE / max(height, width))
        name = secrets.token_hex(8)
        self._held[name] = Upload(resize(picture, max(1, round(width * scale)), max(1, round(height * scale))))
        for oldest in list(self._held)[:-_MOST_HELD]:
            self._held.pop(oldest, None)
        return name

    def get(self, name: str) -> Upload:
        if not (upload := self._held.get(name)):
            raise InputError("That picture is no longer held, because camreid never saves one. Choose it again.")
        return upload

    def __contains__(self, name: str) -> bool:
        return name in self._held

    def clear(self) -> None:
        self._held.clear()


def read_upload(file: BinaryIO, label: str) -> Picture:
    with tempfile.TemporaryDirectory(prefix="camreid-") as folder:
        path = Path(folder, "upload")
        with path.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        try:
            return read_picture(path)
        except InputError as error:
            raise InputError(str(error).replace(str(path), label)) from error
