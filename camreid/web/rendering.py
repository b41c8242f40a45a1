"""The templates, and how they spell times and numbers."""

import re
from pathlib import Path

import jinja2

from camreid.identity.reasons import duration
from camreid.report.provenance import CAUTION
from camreid.web.uploads import MOST_BYTES

PAGE_SIZE = 60
STATIC_FOLDER = Path(__file__).with_name("static")
# It changes with the files, so a browser can keep them without asking.
STATIC_PATH = f"/static/{max(each.stat().st_mtime_ns for each in STATIC_FOLDER.iterdir()):x}"


def to_the_second(time: str) -> str:
    """An ISO time or an offset, for reading."""
    return re.sub(r"\.\d+.*", "", time).replace("T", " ")


def exactly(time: str) -> str:
    """An ISO time on the site's own clock, for editing."""
    return time[:23].replace("T", " ").removesuffix(".000")


def percent(probability: float) -> str:
    """Rounding never makes a doubt look like a certainty."""
    return "under 1%" if probability < 0.005 else "over 99%" if probability > 0.99 else f"{probability:.0%}"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


_environment = jinja2.Environment(
    loader=jinja2.PackageLoader("camreid.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters |= {
    "second": to_the_second,
    "exact": exactly,
    "percent": percent,
    "counted": counted,
    "duration": duration,
}
_environment.globals |= {
    "most_upload_bytes": MOST_BYTES,
    "page_size": PAGE_SIZE,
    "caution": CAUTION,
    "static": STATIC_PATH,
}


def render(template: str, **values: object) -> str:

    return _environment.get_template(template).render(values)
