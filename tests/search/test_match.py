import csv
import io
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

import camreid
from camreid.video.pictures import read_picture
from tests.scenes import TWO_WALKS, Walk, figure, film, picture_at, save_crop


def results(cli, *words):
    return cli("match --format json", *words).json["results"]


def test_a_crop_finds_its_person_with_their_sightings_in_order(cli, site):
    best, *others = results(cli, "--query", save_crop("q.png", "red"))
    assert (best["rank"], best["person"], best["is_match"]) == (1, 1, True)
    contract = "track", "camera", "video", "start", "end", "first_frame", "last_frame"
    assert [tuple(s[key] for key in contract) for s in best["sightings"]] == [
        (1, "hall", "hall", "00:00:01.000", "00:00:04.800", 11, 49),
        (4, "yard", "yard", "00:00:09.000", "00:00:12.800", 91, 129),
    ]
    assert [other["is_match"] for other in others] == [False, False]


def test_an_absent_person_is_no_match(cli, site):
    assert "No match among 3 people" in cli("match --query", save_crop("q.png", "cyan")).out


@pytest.mark.parametrize("query", ["track:2", "Person: 2", "hall.mp4@6", "hall@0:06", "hall.mp4@00:00:06.0"])
def test_stored_queries_and_moments(cli, site, query):
    assert [(r["person"], r["is_match"]) for r in results(cli, "--top", 1, "--query", query)] == [(2, True)]


def test_a_moment_of_a_dated_camera(cli, site):
    cli("ingest video hall.mp4 --start 2026-03-14T09:00 --camera lobby")
    assert results(cli, "--query", "lobby@2026-03-14 09:00:06")[0]["person"] == 2
    assert "no footage at" in cli("match --query", "lobby@2026-03-14 10:00", status=1).err


def test_a_photo_of_several_people_lists_them_until_one_is_picked(cli, site):
    cv2.imwrite("photo.png", picture_at(3.2, TWO_WALKS))
    refusal = cli("match --query photo.png --report who.html", status=1)
    assert "shows 2 people" in refusal.err and "pick  left" in refusal.err and not refusal.out
    assert "Which person?" in Path("who.html").read_text()
    assert [results(cli, "--query", "photo.png", "--pick", number)[0]["person"] for number in (1, 2)] == [1, 2]
    assert "no person 3" in cli("match --query photo.png --pick 3", status=1).err


def test_a_photo_of_nobody_is_not_searched_for(cli, site):
    cv2.imwrite("photo.png", cv2.resize(picture_at(0, []), (640, 384)))
    assert "no person found" in cli("match --query photo.png", status=1).err


def test_several_pictures_are_averaged(cli, site):
    red, green = ("--query", save_crop("r.png", "red")), ("--query", save_crop("g.png", "green"))
    both, *alone = ({r["person"]: r["score"] for r in results(cli, *each)} for each in (red + green, red, green))
    assert both[1] == pytest.approx((alone[0][1] + alone[1][1]) / 2, abs=1e-3)


def test_filters(cli, site):
    def tracks(*options):
        return sorted(s["track"] for r in results(cli, "--query", "track:1", *options) for s in r["sightings"])

    assert tracks("--camera", "YARD") == [3, 4]
    assert tracks("--since", "6") == [2, 4]
    assert tracks("--since", "0:05.5", "--until", "00:00:08") == [2]
    assert tracks("--since", "1:00") == []
    assert "has no date" in cli("match --query track:1 --since 2026-03-14", status=1).err
    cli("ingest video yard.mp4 --start 2026-03-14T23:59:54")
    assert tracks("--until", "2026-03-14") == [3]
    assert tracks("--since", "15 March 2026") == [4]


def test_csv_has_a_row_for_each_sighting(cli, site):
    rows = list(csv.DictReader(io.StringIO(cli("match --format csv --query track:1").out)))
    assert [(row["rank"], row["is_match"], row["camera"]) for row in rows[:2]] == [
        ("1", "true", "hall"),
        ("1", "true", "yard"),
    ]
    assert [row["verdict"] for row in rows] == ["match", "match", "no", "no"] and rows[0]["probability"] == "1.0"


def test_explanations_add_up_to_the_score(cli, site):
    for result in results(cli, "--explain", "--query", "track:1"):
        terms = result["explanation"]
        assert sum(term["share"] * term["score"] for term in terms) == pytest.approx(result["score"], abs=2e-3)
    assert "query faces" in cli("match --explain --query track:1").out


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("gone.jpg", "no such file"),
        ("hall.mp4", "not a picture"),
        ("cut.png", "unreadable"),
        ("track:9", "no such track"),
        ("hall.mp4@99", "ends at"),
    ],
)
def test_bad_queries(cli, site, query, cause):
    Path("cut.png").write_bytes(save_crop(site / "q.png", "red").read_bytes()[:90])
    before = Path("camreid.db").read_bytes()
    [line] = cli("match --query", query, status=1).err.splitlines()
    assert cause in line and Path("camreid.db").read_bytes() == before


def test_pictures_as_users_have_them():
    plain = Image.fromarray(figure("yellow")[..., ::-1])
    turned = Image.Exif()
    turned[0x0112] = 6
    plain.rotate(90, expand=True).save("exif.jpg", exif=turned, quality=98)
    plain.convert("RGBA").save("alpha.png")
    plain.convert("CMYK").save("cmyk.jpg", quality=98)
    plain.save("web.webp", lossless=True)
    cv2.imwrite("deep.png", figure("yellow").astype(np.uint16) * 257)
    for name in ("exif.jpg", "alpha.png", "cmyk.jpg", "web.webp", "deep.png"):
        assert np.abs(read_picture(Path(name)).astype(int) - figure("yellow")).mean() < 3, name
    cv2.imwrite("grey.png", np.full((8, 8), 100 * 257, np.uint16))
    Image.new("RGBA", (8, 8), (255, 0, 0, 0)).save("clear.png")
    assert [read_picture(Path(name))[0, 0].tolist() for name in ("grey.png", "clear.png")] == [[100] * 3, [128] * 3]


def test_a_huge_picture_is_refused_unread():
    Image.new("1", (13_000, 13_000)).save("huge.png")
    with pytest.raises(camreid.CamreidError, match="150 megapixels"):
        read_picture(Path("huge.png"))


def test_python_api(cli, site, store):
    matches = camreid.match(store, figure("green"), top=1)
    assert [(each.person, each.is_match) for each in matches.results] == [(3, True)]
    assert all(callable(getattr(camreid, name)) for name in camreid.__all__)


def test_twins_seen_together_are_each_only_possible(cli, tmp_path):
    walks = [Walk("red", 1, 5, feet=90), Walk("red", 1, 5, feet=185), Walk("blue", 6, 9)]
    cli("ingest video", film(tmp_path / "v.mp4", walks, 10))
    found = results(cli, "--query", save_crop("q.png", "red"))
    assert [(each["verdict"], each["is_match"]) for each in found] == [("possible", False)] * 2 + [("no", False)]
    assert 0.25 < found[1]["probability"] <= found[0]["probability"] < 0.5
    printed = cli("match --explain --query q.png --report r.html").out
    assert "Possible: person" in printed and "No match" not in printed and "also fits" in printed
    assert "Possible: person" in Path("r.html").read_text()


def test_a_moment_uses_the_track_that_is_stored_there(cli, site):
    Path("hall.mp4").unlink()
    [best] = results(cli, "--top", 1, "--query", "hall@6")
    assert (best["person"], best["probability"]) == (2, 1)


def test_someone_seen_beside_the_query_is_not_them(cli, tmp_path):
    cli("ingest video", film(tmp_path / "v.mp4", [Walk("red", 1, 5, feet=90), Walk("red", 1, 5, feet=185)]))
    twin = results(cli, "--query", "track:1")[1]
    assert (twin["probability"], twin["verdict"]) == (0, "no") and "at the same moment" in twin["reasons"][0]
