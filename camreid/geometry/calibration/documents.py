"""XML, YAML, JSON and plain numbers, all read into nested dictionaries with plain keys."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import yaml

from camreid.errors import InputError
from camreid.files import numeric_cells, read_text

MAX_CALIBRATION_BYTES = 4 * 2**20
_LONGEST_LINE = 10_000


class _Loader(yaml.BaseLoader):
    """Builds only strings, lists and dictionaries, whatever the tags say."""

    def compose_node(self, parent: Any, index: Any) -> Any:
        if self.check_event(yaml.AliasEvent):
            raise yaml.YAMLError("aliases are not supported")  # nested ones expand without bound
        return super().compose_node(parent, index)


def read_document(path: Path) -> dict[str, Any]:
    """Keys are in lower case, with letters and digits only."""
    text = read_text(path, MAX_CALIBRATION_BYTES).strip()
    body = re.sub(r"(?m)#.*$", "", text).strip()
    if not body:
        raise InputError(f"{path}: the file is empty")
    try:
        if text.startswith("<"):
            content = _from_xml(ElementTree.fromstring(text))
        elif text.startswith("{"):
            content = json.loads(text)
        elif ":" in body:
            content = yaml.load(re.sub(r"(?m)^%.*", "", text).expandtabs(2), _Loader)
        else:
            content = _from_rows(text)
        if not isinstance(content, dict):
            raise ValueError("it has no named values")
        return _with_plain_keys(content)
    except (ValueError, ElementTree.ParseError, yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path}: not a readable calibration file: {' '.join(str(error).split())}") from error


def plain_key(key: object) -> str:
    return "".join(filter(str.isalnum, str(key).casefold()))


def numbers(value: Any, name: str, counts: tuple[int, ...]) -> np.ndarray:
    """The numbers in a list, an OpenCV matrix or a run of text, flattened."""
    if isinstance(value, dict):
        value = value.get("data")
    if isinstance(value, str):
        value = re.findall(r"[^\s,;\[\]]+", value)
    try:
        found = np.array(value, float).ravel()
    except (TypeError, ValueError, OverflowError) as error:
        raise InputError(f"'{name}' holds something that is not a number") from error
    if len(found) not in counts or not (np.abs(found) < 1e15).all():
        raise InputError(f"'{name}' must be {' or '.join(map(str, counts))} finite numbers")
    return found


def _matrix_cells(text: str) -> list[str]:
    """The numbers in some rows of text. Comments, and lines that start with a word, are passed over."""
    text = re.sub(
        r"(?:\w+\s*=\s*)?(?:\w+\.)?(?:array|matrix|tensor)\(|,\s*dtype=[\w.]+|(?<=\])\)", "", text
    )  # as NumPy prints
    lines = (re.sub(r"#.*|[\[\]]", " ", line[:_LONGEST_LINE]) for line in text.splitlines())
    rows = (numeric_cells(line) for line in lines if not re.match(r"""[\s"'`]*([^\W\d]|`|$)""", line))
    return [cell for row in rows for cell in row if cell]


def _from_xml(element: ElementTree.Element) -> Any:
    if len(element) or (element.attrib and not (element.text or "").strip()):
        return element.attrib | {child.tag: _from_xml(child) for child in element}
    return element.text or ""


def _from_rows(text: str) -> dict[str, Any]:
    """A bare matrix, or EPFL's list of cameras, each with its ground homography first."""
    sections = re.split(r"(?im)^#\s*camera\s+(\w+)\s*$", text)
    if len(sections) > 1:
        ground = (_matrix_cells(section)[:9] for section in sections[2::2])
        return {name: {"homography": cells} for name, cells in zip(sections[1::2], ground, strict=True)}
    cells = _matrix_cells(text)
    if len(cells) not in (9, 12):
        raise ValueError(f"expected a 3×3 or 3×4 matrix and nothing else, but found {len(cells)} values")
    return {"homography" if len(cells) == 9 else "projection": cells}


def _with_plain_keys(value: Any) -> Any:
    if isinstance(value, dict):
        # In the JSON of the Campus and Shelf data sets, a capital T is where the camera is.
        is_campus_layout = {"T", "fx"} <= value.keys()
        return {
            "cameraposition" if key == "T" and is_campus_layout else plain_key(key): _with_plain_keys(item)
            for key, item in value.items()
        }
    return [_with_plain_keys(item) for item in value] if isinstance(value, list) else value
