"""Descriptions as witnesses write them."""

import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from camreid.description.parsing import MOST_CHARACTERS, parse_description
from camreid.description.vocabulary import TERMS
from camreid.errors import InputError

RED_JACKET = "red top, long sleeves"
RED_OVER_BLACK = "red top, black trousers, long sleeves, covered legs"


def understood(text):
    return ", ".join(parse_description(text).understood)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("red jacket, dark trousers, backpack", "red top, dark trousers, long sleeves, covered legs, a backpack"),
        ("She had on a scarlet anorak and a pair of black slacks.", RED_OVER_BLACK),
        ("RED  JACKET\nblack trousers", RED_OVER_BLACK),
        ("red jacket black trousers", RED_OVER_BLACK),
        ("jacket red trousers black", RED_OVER_BLACK),
        ("jacket red, trousers black", RED_OVER_BLACK),
        ("Jacket: red. Trousers (black)", RED_OVER_BLACK),
        ("His coat was red and his pants were black", RED_OVER_BLACK),
        ("coat is red and pants are black", RED_OVER_BLACK),
        ("a coat that\u2019s red", RED_JACKET),
        ("a red, puffy ski jacket", RED_JACKET),
        ("red jakcet, balck trowsers", RED_OVER_BLACK),
        ("redjacket and blak trousers", RED_OVER_BLACK),
        ("yelow t shirt, bakpack", "yellow top, short sleeves, a backpack"),
        ("light-blue shirt, dark gray shorts", "light blue top, dark grey shorts, bare lower legs"),
        ("navy blue hoodie", "navy top, long sleeves"),
        ("a pale top", "light top"),
        ("black/white striped shirt", "black and white top"),
        ("a red, white and blue shirt", "red and white and blue top"),
        ("green shirt with white stripes", "green and white top"),
        ("green shirt with a white logo", "green top"),
        ("blue flower print blouse", "blue top"),
        ("jeans", "jeans, covered legs"),
        ("black jeans", "black jeans, covered legs"),
        ("light jeans", "light jeans, covered legs"),
        ("denim jacket", "denim top, long sleeves"),
        ("a long green dress", "green top, green skirt, covered legs, a skirt or dress"),
        ("pink cardigan over a white dress", "pink top, white skirt, long sleeves, a skirt or dress"),
        ("white dress shirt and brown dress shoes", "white top"),
        ("grey suit", "grey top, grey trousers, long sleeves, covered legs"),
        ("grey suit, white shirt", "grey top over white, grey trousers, long sleeves, covered legs"),
        ("a white t-shirt under a black coat", "black top over white, long sleeves"),
        ("dressed all in black", "black top, black trousers or skirt"),
        ("a man in black with a cap", "black top, black trousers or skirt, a hat"),
        ("dark jacket and trousers", "dark top, dark trousers, long sleeves, covered legs"),
        ("green top with matching shorts", "green top, green shorts, bare lower legs"),
        ("white long-sleeved tee", "white top, long sleeves"),
        ("a white shirt with short sleeves", "white top, short sleeves"),
        ("short hair, white shirt, knee-length pants", "white top, bare lower legs"),
        ("no bag", "no bag"),
        ("top: light blue; bag: none; hat: no", "light blue top, no bag, no hat"),
        ("bareheaded, not carrying anything, red coat", "red top, long sleeves, no bag, no hat"),
        ("red on top, blue on the bottom", "red top, blue trousers or skirt"),
        ("she wore a coat, it was red", RED_JACKET),
        ("black leather jacket over a grey hoodie", "black top over grey, long sleeves"),
        ("dark green or black parka", "dark green or black top, long sleeves"),
        ("yellow hi-vis vest", "yellow top"),
        ("green graphic short sleeved shirt", "green top, short sleeves"),
        ("no hat, jeans", "jeans, covered legs, no hat"),
        ("wasn't carrying a hat, purse or rucksack", "no hand or shoulder bag or backpack, no hat"),
        ("without a backpack but with a cap", "no backpack, a hat"),
        ("not wearing a red top", "top not red"),
        ("the top was not red, and he had a bag", "top not red, a bag"),
        ("not sure about a hat, red jacket", RED_JACKET),
        ("no jacket, white shirt", "white top"),
        ("carrying a red coat, wearing a white shirt", "white top"),
        ("brown hair, white trainers, a red bag and a shirt", "a bag"),
        ("in a red coat by a white van", RED_JACKET),
        ("a block of flats, red coat", RED_JACKET),
    ],
)
def test_what_is_understood(text, expected):
    assert understood(text) == expected


@pytest.mark.parametrize(
    "person",
    [
        "black man in a",
        "black man,",
        "young white woman wearing a",
        "tall black guy",
        "black teenager with a",
        "male, white,",
        "white, 30s,",
        "he was black,",
        "He is black and has a",
        "the suspect is black and wore a",
        "dark-skinned elderly Asian lady,",
        "light brown complexion,",
        "black and white couple, one in a",
    ],
)
@pytest.mark.parametrize("clothes", ["red jacket", "jacket", "short-sleeved shirt", "red and blue top", "jeans"])
def test_words_for_the_person_change_nothing(person, clothes):
    described = parse_description(f"{person} {clothes}")
    assert described.clues == parse_description(clothes).clues
    assert described.ignored


@pytest.mark.parametrize("person", ["black cyclist", "male white", "white,"])
def test_a_garments_own_colour_leaves_an_earlier_one_to_the_person(person):
    assert understood(f"{person} red jacket") == RED_JACKET


@pytest.mark.parametrize("person", [", black male", ", he is black", ". White.", " and she was white", ", white"])
def test_words_for_the_person_change_nothing_after_the_clothes(person):
    assert parse_description("red jacket" + person).clues == parse_description("red jacket").clues


def test_it_says_what_it_ignored():
    described = parse_description("A white woman with brown hair, a red coat, a green bag, black boots, limping")
    assert described.ignored == (
        "white woman (gender, age and ethnicity are never searched)",
        "brown hair",
        "the colour of the bag (green)",
        "black boots",
        "limping",
    )
    assert json.loads(json.dumps(asdict(described)))["understood"] == ["red top", "long sleeves", "a bag"]


@pytest.mark.parametrize("text", ["", "  ", "an old black man", "veste rouge", "red", "white shoes", "a shirt"])
def test_nothing_to_search_by_is_refused(text):
    with pytest.raises(InputError, match=r"nothing to search by.*red jacket"):
        parse_description(text)


def test_the_length_is_limited():
    assert understood("red jacket".ljust(MOST_CHARACTERS)) == RED_JACKET
    with pytest.raises(InputError, match="1,001 characters"):
        parse_description("red jacket".ljust(MOST_CHARACTERS + 1))


@settings(max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([*map(" ".join, TERMS), *["and", ",", "is", "not", "dark"] * 30]) | st.text(max_size=8))
)
def test_any_words_give_one_clue_to_an_attribute_or_a_refusal(words):
    try:
        attributes = [clue.attribute for clue in parse_description(" ".join(words)).clues]
    except InputError:
        return
    assert 0 < len(attributes) == len(set(attributes))
