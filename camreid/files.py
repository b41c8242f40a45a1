"""Reading the files that users write, and writing files whole or not at all."""

import csv
import hashlib
import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from camreid.errors import InputError


@contextmanager
def atomic_file(target: Path) -> Iterator[Path]:
    """Yield a scratch path, readable by its owner alone, that becomes `target` if the block succeeds."""
    if target.exists() and not target.is_file():
        raise InputError(f"{target}: cannot write here, it is not a regular file")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=".partial-", suffix=target.suffix)
    except OSError as error:
        raise InputError(f"{target}: cannot write here: {error.strerror}") from error
    os.close(handle)
    scratch = Path(name)
    try:
        yield scratch
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)


def sha256_of(*paths: Path) -> str:
    """SHA-256 of the files' bytes, one after another."""
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def require_file(path: Path) -> None:
    if not path.exists():
        raise InputError(f"{path}: no such file")
    if not path.is_file():
        raise InputError(f"{path}: not a file")
    if path.stat().st_size == 0:
        raise InputError(f"{path}: the file is empty")


def read_text(path: Path, max_bytes: int) -> str:
    """A text file that a user wrote."""
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    if path.stat().st_size > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes // 2**20} MiB")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error


def numeric_cells(line: str) -> list[str]:
    """One row of numbers, as a spreadsheet or a person separates and spells them."""
    line = unicodedata.normalize("NFKC", line).replace("\N{MINUS SIGN}", "-").strip(" \t,;")
    if ";" in line or ("\t" in line and ",\t" not in line):
        cells = re.split(r"[;\t]", line.replace('"', ""))
    else:
        cells = next(csv.reader([line], skipinitialspace=True)) if "," in line else line.replace('"', "").split()
    return [cell.strip().replace(",", ".") for cell in cells]  # a comma left inside a cell is a decimal comma
