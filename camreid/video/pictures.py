"""Still pictures in and out."""

from pathlib import Path

import cv2
import numpy as np

from camreid.errors import InputError
from camreid.files import require_file
from camreid.types import Floats, Picture

PHONE_SUFFIXES = {".heic", ".heif", ".avif"}
PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff", ".ppm", ".pgm", *PHONE_SUFFIXES}
MAX_MEGAPIXELS = 150
_FAINTEST_COLOUR = 1.0  # levels in 255; someone in black and white, seen in colour, has two or more


def read_picture(path: Path) -> Picture:
    """Upright by its EXIF tag, 8-bit BGR, with anything transparent shown over grey."""
    from PIL import Image, ImageOps
    from pillow_heif import register_heif_opener

    register_heif_opener()
    require_file(path)
    try:
        with Image.open(path) as opened:
            if opened.width * opened.height > MAX_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: larger than the limit of {MAX_MEGAPIXELS} megapixels") from error
    except Image.UnidentifiedImageError as error:
        raise InputError(f"{path}: not a picture") from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise InputError(f"{path}: unreadable picture ({error})") from error
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image.convert("RGBA"))
    return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)


def check_picture_name(path: str | Path | None) -> None:
    """Of one that is to be written."""
    if path and Path(path).suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise InputError(f"{path}: a picture's name must end in .png or .jpg")


def encode_jpeg(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()


def decode_jpeg(jpeg: bytes) -> Picture:
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)


def halved(picture: Picture, least_width: int, least_height: int = 1) -> Picture:
    """Halved by averaging, as often as leaves it at least this large."""
    while picture.shape[1] >= 2 * least_width and picture.shape[0] >= 2 * least_height:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return picture


def resize(picture: np.ndarray, width: int, height: int) -> np.ndarray:
    picture = halved(picture, width, height)  # bilinear sampling aliases below half size
    return picture if picture.shape[:2] == (height, width) else cv2.resize(picture, (width, height))


def shrink_to_height(picture: Picture, max_height: int) -> Picture:
    height, width = picture.shape[:2]
    if height <= max_height:
        return picture
    return resize(picture, max(1, round(width * max_height / height)), max_height)


def crop(picture: Picture, box: Floats) -> Picture:
    """The part of `picture` in `box`: a view, at least one pixel in size."""
    height, width = picture.shape[:2]
    left, top, right, bottom = map(round, box.tolist())
    left, top = min(max(left, 0), width - 1), min(max(top, 0), height - 1)
    return picture[top : max(bottom, top + 1), left : max(right, left + 1)]


def is_grey(picture: Picture) -> bool:
    """Whether it has no colour of its own. A tint that follows the brightness, as under infrared, is none."""
    pixels = cv2.cvtColor(cv2.resize(picture, (16, 32), interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2YCrCb)
    covariance = np.cov(pixels.reshape(-1, 3).T)
    unexplained = np.trace(covariance[1:, 1:]) - np.square(covariance[0, 1:]).sum() / (covariance[0, 0] + 1e-9)
    return bool(unexplained < _FAINTEST_COLOUR**2)
