"""From vectors to ratios and reasons: with heads whose answers are known, and with the shipped ones."""

import numpy as np
import pytest

from benchmarks.data import clear_crops
from camreid.appearance.embedder import load_embedder
from camreid.description.bands import colour_bands
from camreid.description.clues import ATTRIBUTES
from camreid.description.colours import COLOURS
from camreid.description.heads import CLASSES, COLUMNS, Heads
from camreid.description.parsing import parse_description
from camreid.description.reading import AttributeReader, attribute_reader, pooled
from camreid.errors import ModelError
from camreid.training import redressing
from camreid.training.attribute_labels import colour_shares, set_class

PRIOR = np.concatenate([np.full(len(classes), 1 / len(classes)) for classes in ATTRIBUTES.values()])
# Each dimension stands for one class.
EXACT = AttributeReader(
    Heads(np.zeros(CLASSES), np.eye(CLASSES + 1, CLASSES), 40 * np.eye(CLASSES + 1, CLASSES), PRIOR, np.eye(CLASSES))
)


def wearing(top, **others):
    vector = np.zeros(CLASSES)
    for attribute, name in {"upper colour": top, **others}.items():
        set_class(vector, attribute, name)
    return vector


def fit(text, *people, grey=False):
    return EXACT.fit(parse_description(text), np.array(people), np.empty((len(people), 0)), np.full(len(people), grey))


def test_the_named_colour_beats_a_neighbouring_one_which_beats_the_rest():
    found = fit("red top", wearing("red"), wearing("dark red"), wearing("pink"), wearing("green"))
    red, dark_red, pink, green = found.log_ratios
    assert red == pytest.approx(dark_red) and red > pink > green and red > 0 > green
    assert found.contradicts.tolist() == [False, False, False, True]


def test_the_ratio_averages_to_one_over_passers_by():
    assert np.exp(fit("dark top", *map(wearing, COLOURS)).log_ratios).mean() == pytest.approx(1, abs=1e-3)


def test_reasons_name_what_fits_what_does_not_and_what_cannot_be_told():
    found = fit("red top, shorts, backpack, no hat", wearing("red", legs="long", bag="backpack"))
    assert found.reasons(0) == ["Fits: red top, a backpack.", "Does not fit: bare lower legs.", "Cannot tell: no hat."]


def test_a_grey_tracks_colours_are_unknown_and_the_rest_still_counts():
    person = wearing("black", bag="backpack")
    assert fit("black top", person, grey=True).log_ratios == fit("red top", person, grey=True).log_ratios == 0
    found = fit("red top, backpack", person, grey=True)
    assert found.log_ratios == fit("backpack", person).log_ratios > 0 and not found.contradicts[0]
    assert found.reasons(0) == ["Fits: a backpack.", "Colours are unknown in a grey picture."]


def test_a_canonical_part_and_a_signatures_length_change_nothing():
    person = wearing("teal", hat="yes")
    assert fit("green top, cap", np.r_[0.3 * person, np.ones(9)]).by_clue == pytest.approx(
        fit("green top, cap", person).by_clue
    )


def test_the_probe_is_as_long_as_the_stores_vectors_and_points_to_the_colour():
    probe = EXACT.probe(parse_description("yellow top"), CLASSES + 9)
    assert probe.shape == (1, CLASSES + 9) and COLOURS[probe[0, COLUMNS["upper colour"]].argmax()] == "yellow"


def test_no_tracks_and_a_track_with_no_shots():
    assert len(fit("red top").log_ratios) == 0
    assert fit("red top", np.zeros(CLASSES)).log_ratios == pytest.approx(0, abs=1e-5)


def test_more_tracks_of_one_person_are_not_more_evidence():
    assert pooled([2, 2, 2], [1, 1, 1]) == pytest.approx(pooled([2], [0]))
    assert pooled([2, -2], [3, 1]) == pytest.approx(1, abs=1e-4)


def test_an_embedder_without_heads_is_told_what_to_do():
    with pytest.raises(ModelError, match="camreid reembed"):
        attribute_reader("rgb-hog+body-0123")


@pytest.mark.parametrize(
    ("rgb", "name"),
    [
        *[("141416", "black"), ("f0f0f0", "white"), ("787878", "grey"), ("c81e1e", "red"), ("1a2350", "navy")],
        *[("f08214", "orange"), ("e6d728", "yellow"), ("6e4628", "brown"), ("c8b48c", "beige"), ("f096b4", "pink")],
        *[("28963c", "green"), ("1e50c8", "blue"), ("96bee6", "light blue"), ("6e2d96", "purple")],
    ],
)
def test_made_up_clothes_are_labelled_with_their_colours_name(rgb, name):
    assert COLOURS[colour_shares(np.array([list(bytes.fromhex(rgb))[::-1]])).argmax()] == name


@pytest.mark.parametrize("name", ["0277", "builtin"])
def test_the_shipped_heads_find_people_in_winter_clothes(name, data, models):
    """PETS 2009, which nothing was trained on. One who comes back has a second id."""
    crops, people = clear_crops(next((data / "pets").glob("*.avi")))
    embedder, everyone = load_embedder(name, canonical=False), np.unique(people)
    vectors, reader = embedder.embed(crops), attribute_reader(embedder.fingerprint)
    signatures = np.array([vectors[people == person].mean(axis=0) for person in everyone])
    bands = colour_bands([max((crops[at] for at in np.flatnonzero(people == each)), key=len) for each in everyone])
    for text, expected in {"red jacket, blue jeans": {6, 10}, "blue coat and grey trousers": {7}}.items():
        found = reader.fit(parse_description(text), signatures, bands, np.zeros(len(everyone), bool))
        assert everyone[found.log_ratios.argmax()] in expected and not found.contradicts[found.log_ratios.argmax()]


def test_a_redressed_figure_has_the_colours_of_its_labels(monkeypatch):
    monkeypatch.setattr(redressing, "cloth_colour", lambda *_: np.array([30.0, 30.0, 200.0]))
    keypoints, right = np.full((18, 2), -1.0), np.array([(20, 24), (15, 44), (14, 60), (25, 64), (25, 90), (25, 116)])
    keypoints[1], keypoints[[2, 3, 4, 8, 9, 10]], keypoints[[5, 6, 7, 11, 12, 13]] = (
        (32, 24),
        right,
        (64, 0) + right * (-1, 1),
    )
    grey, labels, seen = np.full((128, 64, 3), 120, np.uint8), wearing("grey", sleeves="short", legs="short"), set()
    for seed in range(40):
        crop, known = redressing.redressed(grey, keypoints, labels, np.random.default_rng(seed))
        blue, _, red = np.median(crop[34:50, 26:38], axis=(0, 1))
        shares = known[COLUMNS["upper colour"]]
        seen.add(name := COLOURS[shares.argmax()] if shares.any() else None)
        assert (red > 1.6 * blue) == (name == "red")
    assert {"red", "grey"} <= seen
