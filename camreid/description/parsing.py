"""A witness's words, as clues to search by."""

from collections.abc import Iterator
from dataclasses import dataclass

from camreid.description.clues import Clue
from camreid.description.garments import GARMENTS, Item, clues_of, colour_names, sleeve_length
from camreid.description.phrases import Phrase, phrases_of
from camreid.description.vocabulary import Role
from camreid.description.words import words_of
from camreid.errors import InputError

MOST_CHARACTERS = 1000
_SEARCHABLE = 'the colours of clothes, sleeve and leg length, bags and hats, in English: "red jacket, jeans, backpack"'
_IMPLIED = "no skirt"  # by any trousers, so not worth showing


@dataclass(frozen=True)
class Description:
    text: str
    understood: tuple[str, ...]
    ignored: tuple[str, ...]
    clues: tuple[Clue, ...]


def parse_description(text: str) -> Description:
    """Refuses a description that holds nothing to search by."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"the description has {len(text):,} characters, and the limit is {MOST_CHARACTERS:,}")
    phrases = phrases_of(words_of(text))
    items = [Item(phrase.noun.meaning, phrase) for phrase in phrases if phrase.noun and _is_searched(phrase)]
    clues = tuple(clues_of(items, next(filter(None, map(_stated_sleeves, phrases)), "")))
    ignored = tuple(dict.fromkeys(note for phrase in phrases for note in _ignored(phrase)))
    if not clues:
        passed_over = f" (ignored: {'; '.join(ignored[:5])})" if ignored else ""
        raise InputError(f"the description has nothing to search by{passed_over}; camreid searches {_SEARCHABLE}")
    return Description(" ".join(text.split()), tuple(c.label for c in clues if c.label != _IMPLIED), ignored, clues)


def _is_searched(phrase: Phrase) -> bool:
    if not phrase.noun or phrase.noun.role != Role.ITEM or phrase.stance == Role.DOUBT:
        return False
    if phrase.noun.meaning not in GARMENTS:
        return True
    is_absent = phrase.stance == Role.NOT and not colour_names(phrase.adjectives)
    return not is_absent and phrase.stance != Role.CARRYING


def _stated_sleeves(phrase: Phrase) -> str:
    length = sleeve_length(phrase.adjectives) if phrase.stance != Role.DOUBT else ""
    return {"long": "short", "short": "long"}.get(length, "") if phrase.stance == Role.NOT else length


def _ignored(phrase: Phrase) -> Iterator[str]:
    if phrase.noun and phrase.noun.role == Role.PERSON:
        if phrase.noun.meaning != "anyone" or phrase.adjectives:
            yield f"{phrase.text} (gender, age and ethnicity are never searched)"
    elif not _is_searched(phrase):
        if phrase.text and not _stated_sleeves(phrase):
            notes = {
                Role.NOT: "no {}",
                Role.DOUBT: "{} (unsure)",
                Role.CARRYING: "{} (carried)",
            }
            yield (notes[phrase.stance] if phrase.stance and phrase.is_a(Role.ITEM) else "{}").format(phrase.text)
    elif phrase.noun:
        if unknown := [word.text for word in phrase.adjectives if word.role == Role.UNKNOWN or word.meaning == "style"]:
            yield " ".join(unknown)
        if phrase.noun.meaning not in GARMENTS and (colours := colour_names(phrase.adjectives)):
            yield f"the colour of the {phrase.noun.text} ({' and '.join(colours)})"
