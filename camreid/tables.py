"""Tables with a header row, as people and spreadsheets write them."""

import csv
import io
import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from camreid.errors import InputError
from camreid.files import read_text

MAX_TABLE_BYTES = 128 * 2**20
BOX_COLUMNS = "left", "top", "width", "height"


@dataclass(frozen=True, slots=True)
class Row:
    path: Path
    line: int  # as a spreadsheet numbers it
    cells: dict[str, str]

    def error(self, cause: object) -> InputError:
        return InputError(f"{self.path}, row {self.line}: {cause}")

    def text(self, column: str) -> str:
        if not self.cells.get(column):
            raise self.error(f"`{column}` is empty")
        return self.cells[column]

    def number(self, column: str) -> float:
        if (value := parse_number(self.text(column))) is None:
            raise self.error(f"`{column}` is '{self.cells[column]}', which is not a number")
        return value

    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        left, top, width, height = map(self.number, BOX_COLUMNS)
        if min(width, height) <= 0:
            raise self.error("the box has no area")
        return left, top, left + width, top + height


@dataclass(frozen=True)
class Table:
    path: Path
    columns: list[str]  # in lower case
    rows: list[Row]

    def require(self, columns: Sequence[str]) -> None:
        for name in columns:
            if self.columns.count(name) != 1:
                problem = "more than one column" if name in self.columns else "no column"
                raise InputError(f"{self.path}, row 1: {problem} `{name}`; the header needs {', '.join(columns)}")


def read_table(path: Path) -> Table:
    """Cells are separated by commas, semicolons or tabs: whichever the header has most of."""
    lines = io.StringIO(read_text(path, MAX_TABLE_BYTES)).readlines()
    first = next((at for at, line in enumerate(lines) if line.strip(" \t\n,;") and not line.startswith("sep=")), None)
    if first is None:
        raise InputError(f"{path}: the file is empty")
    reader = csv.reader(lines[first:], delimiter=max(",;\t", key=lines[first].count), skipinitialspace=True)
    try:
        columns, rows = [name.strip().casefold() for name in next(reader)], []
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            row = Row(path, first + reader.line_num, dict(zip(columns, cells, strict=False)))
            if any(cells[len(columns) :]):
                raise row.error(f"{len(cells)} cells under {len(columns)} columns; quote a cell that holds a comma")
            if any(cells):
                rows.append(row)
    except csv.Error as error:
        raise InputError(f"{path}, row {first + reader.line_num}: {error}") from error
    return Table(path, columns, rows)


def parse_number(text: str) -> float | None:
    """With a decimal point or a decimal comma."""
    try:
        value = float(unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None
