"""`ingest crops`, `export tracks` and `eval people`."""

import csv
from pathlib import Path

import cv2
import numpy as np
import pytest

from camreid.evaluation.people import score_people
from tests.conftest import people_of, sightings_of
from tests.scenes import TWO_WALKS, picture_at, save_crop

ROWS = [
    ("red.png", "hall", "2026-03-14T09:00:01Z", "a", "1"),
    ("red.png", "hall", "2026-03-14T09:00:03Z", "a", "1"),
    ("blue.png", "hall", "2026-03-14T09:00:02Z", "=b", "2"),
    ("red.png", "yard", "2026-03-14T09:00:30Z", "a", "1"),
    ("green.png", "yard", "2026-03-14T09:00:40Z", "007", "3"),
]


def table(rows=ROWS, header="file,camera,time,track,person", separator=",", name="set/crops.csv"):
    Path("set").mkdir(exist_ok=True)
    for who in ("red", "blue", "green"):
        save_crop(f"set/{who}.png", who)
    lines = (header, *(",".join(row) for row in rows))
    Path(name).write_text("\n".join(lines).replace(",", separator) + "\n")
    return name


def exported(cli):
    cli("export tracks tracks.csv")
    with Path("tracks.csv").open(encoding="utf-8") as file:
        return [(row["camera"], row["source_track"], row["person"]) for row in csv.DictReader(file)]


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_crops_are_linked_exported_and_scored(cli, separator):
    assert "Added 4 tracks from 5 rows" in cli("ingest crops", table(separator=separator)).out
    assert exported(cli) == [("hall", "a", "1"), ("hall", "'=b", "2"), ("yard", "a", "1"), ("yard", "007", "3")]
    scores = cli("eval people set/crops.csv --format json").json
    assert (scores["idf1"], scores["items"], scores["sure_links"]["links"], scores["sure_links"]["right"]) == (
        100,
        4,
        1,
        100,
    )
    cli("people merge 2 3")
    assert cli("eval people set/crops.csv --format json").json["precision"] == 75


def test_an_imported_store_works_like_any_other(cli):
    cli("ingest crops", table())
    best = cli("match --format json --report r.html --query set/red.png").json["results"][0]
    assert best["is_match"] and [s["camera"] for s in best["sightings"]] == ["hall", "yard"]
    assert cli("match --format json --query", "yard@2026-03-14T09:00:40Z").json["results"][0]["person"] == 3
    assert "imported as crops" in cli("export clip 1", status=1).err
    assert "0 rows" in cli("export boxes b.csv").out and "Gap" not in cli("camera show yard").out
    cli("people cut 1 2026-03-14T09:00:02Z")
    assert len(sightings_of(cli)) == 5


def test_importing_again_adds_only_new_rows_and_brings_back_nobody_erased(cli):
    cli("ingest crops", table(ROWS[:1] + ROWS[2:]))
    cli("forget --person 2 --yes")
    assert "Added 0 tracks" in cli("ingest crops", table(ROWS[:1] + ROWS[2:], name="set/copy.csv")).out
    cli("ingest crops", table([*ROWS, ("blue.png", "hall", "2026-03-14T09:00:05Z", "=b", "2")]))
    assert [(s["camera"], s["end"][17:19]) for s in people_of(cli)[1]] == [("hall", "03"), ("yard", "30")]
    assert sorted(people_of(cli)) == [1, 3]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (("gone.png", "hall", "2026-03-14T09:00Z", "z"), "gone.png: no such file"),
        (("crops.csv", "hall", "2026-03-14T09:00Z", "z"), "not a picture"),
        (("red.png", "hall", "soon", "z"), "'soon' is not a date"),
        (("red.png", "hall", "03/04/2026 09:00", "z"), "day-first or month-first"),
        (("red.png", "hall", "2026-03-14", "z"), "no time of day"),
        (("red.png", "hall", "12.5", "z"), "both dates and seconds"),
        (("red.png", "gate", "1773478800000", "z"), "milliseconds"),
        (("red.png", "hall", "2026-03-14T09:00Z"), "`track` is empty"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_stored(cli, row, cause):
    message = cli("ingest crops", table([*ROWS, row]), status=1).err
    assert "row 7" in message and cause in message and not Path("camreid.db").exists()


def test_a_missing_column_is_named(cli):
    assert "no column `time`" in cli("ingest crops", table(header="file,camera,when,track,person"), status=1).err


@pytest.mark.parametrize("file", ["frame.png", "blue.png"])
def test_boxes_cut_whole_frames_and_only_place_crops(cli, file):
    left, top = TWO_WALKS[1].box(6)[:2]
    name = table(
        [(file, "hall", "6", "b", str(left), str(top), "30", "80")], "file,camera,time,track,left,top,width,height"
    )
    cv2.imwrite("set/frame.png", picture_at(6, TWO_WALKS))
    cli("ingest crops", name)
    assert cli("match --format json --query set/blue.png").json["results"][0]["is_match"]
    cli("export boxes b.csv")
    assert Path("b.csv").read_text().splitlines()[1].split(",")[3:10:3] == ["00:00:06.000", str(left), "80.0"]


def test_labelled_boxes_take_the_person_under_them(cli, site):
    boxes = [(1, TWO_WALKS[0].box(2), 21), (2, TWO_WALKS[1].box(6), 61), (2, np.zeros(4), 61)]
    rows = [f"hall,{frame},{who},{box[0]},{box[1]},30,80" for who, box, frame in boxes]
    Path("people.csv").write_text("\n".join(["video,frame,id,left,top,width,height", *rows]))
    scores = cli("eval people people.csv --format json").json
    assert [scores[name] for name in ("idf1", "precision", "recall", "unfound_items")] == [66.67, 100, 66.67, 1]


def test_scores_worked_by_hand():
    # People 0 and 1 hold ids (0, 0, 1) and (1,): pairing each with its own id makes three of four right.
    assert score_people(np.array([0, 0, 1, 1]), np.array([0, 0, 0, 1])) == (75, 66.67, 75)
