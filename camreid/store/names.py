"""The names that users give to cameras, zones and cases."""

import unicodedata
from collections.abc import Mapping

from camreid.errors import InputError

LONGEST_NAME = 200


def clean_name(name: str, kind: str = "camera") -> str:
    name = unicodedata.normalize("NFC", name.replace("\xa0", " ").strip())
    if not name or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"{name!r}: a {kind}'s name must be printable and not empty")
    return name


def new_name(name: str, kind: str) -> str:
    if len(name := clean_name(name, kind)) > LONGEST_NAME:
        raise InputError(f"a {kind}'s name can have at most {LONGEST_NAME} characters")
    return name


def id_by_name[Id](known: Mapping[str, Id], name: str, kind: str) -> Id:
    """Letter case is ignored where that leaves only one."""
    name = clean_name(name, kind)
    alike = [name] if name in known else [other for other in known if other.casefold() == name.casefold()]
    if len(alike) != 1:
        raise InputError(f"{name}: no such {kind}; the store has {', '.join(sorted(known)[:20]) or 'none'}")
    return known[alike[0]]
