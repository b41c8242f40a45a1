"""From typed text to the vocabulary's terms, through slips of spelling."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches

from camreid.description.vocabulary import NOT_MISSPELT, TERMS, Role, Word

_LONGEST_TERM = max(map(len, TERMS))
_KNOWN = {part for term in TERMS for part in term} | NOT_MISSPELT
_ADJECTIVES = Role.COLOUR, Role.SHADE, Role.LENGTH
_CORRECTABLE = {
    term[0]: role
    for term, (role, _) in TERMS.items()
    if len(term) == 1 and role in (*_ADJECTIVES, Role.ITEM, Role.OTHER, Role.SLEEVES, Role.PERSON, Role.WEARING)
}
_ENDS_OF_PHRASES = Role.BREAK, Role.IS, Role.WEARING, Role.CARRYING, Role.FILLER
_SHORTEST_FREELY_CORRECTED = 7  # letters; a shorter word is too often one slip away from another


def words_of(text: str) -> list[Word]:
    plain = re.sub(r"['\u2018\u2019`]", "", unicodedata.normalize("NFKC", text).casefold())
    typed = [
        part for token in re.findall(r"\w+|[,.;:!?()&/+]", re.sub(r"[\r\n]+", ";", plain)) for part in _split(token)
    ]
    spelt = [_corrected(typed, at) for at in range(len(typed))]
    words, at = [], 0
    while at < len(spelt):
        terms = (tuple(spelt[at : at + length]) for length in range(_LONGEST_TERM, 0, -1))
        term = next((each for each in terms if each in TERMS), (spelt[at],))
        words.append(Word(" ".join(typed[at : at + len(term)]), *TERMS.get(term, (Role.UNKNOWN, ""))))
        at += len(term)
    return words


def _split(token: str) -> Iterator[str]:
    """A missing space, as in "redjacket"."""
    for cut in range(3, min(len(token) - 2, 10)) if token not in _KNOWN else ():
        if _CORRECTABLE.get(token[:cut]) in _ADJECTIVES and token[cut:] in _CORRECTABLE:
            yield from (token[:cut], token[cut:])
            return
    yield token


def _corrected(typed: list[str], at: int) -> str:
    token = typed[at]
    if token in _KNOWN or not token.isalpha() or len(token) < 3:
        return token
    for cut in range(len(token) - 1):
        if (swapped := token[:cut] + token[cut + 1] + token[cut] + token[cut + 2 :]) in _CORRECTABLE:
            return swapped
    is_long = len(token) >= _SHORTEST_FREELY_CORRECTED
    alike = [term for term in _CORRECTABLE if term[0] == token[0] and abs(len(term) - len(token)) <= 1 + is_long]
    for term in get_close_matches(token, alike, cutoff=0.79):
        if token.removeprefix(term) in ("ed", "d", "y", "ing"):  # "belted" describes the next noun, and is not one
            continue
        is_one_slip = is_long and get_close_matches(token, [term], cutoff=0.85)
        if is_one_slip or _fits_between(_CORRECTABLE[term], typed[max(at - 1, 0) : at], typed[at + 1 : at + 2]):
            return term
    return token


def _fits_between(role: Role, before: list[str], after: list[str]) -> bool:
    """A noun follows an adjective, and an adjective leads to something that can be worn."""
    if role not in _ADJECTIVES:
        return any(_CORRECTABLE.get(word) in _ADJECTIVES for word in before)
    return bool(after) and after[0].isalpha() and TERMS.get((after[0],), (Role.UNKNOWN,))[0] not in _ENDS_OF_PHRASES
