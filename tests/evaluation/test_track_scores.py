import zipfile
from pathlib import Path

import numpy as np
import pytest

from camreid.errors import InputError
from camreid.evaluation.mot_truth import read_truth
from camreid.evaluation.track_scores import LabelledBoxes, overlaps_by_frame, score_tracks
from tests.conftest import skip_for_want_of
from tests.scenes import film

ROWS = "1,1,10.5,20,30,60,1,1,1\n2,1,11.5,20,30,60,1,1,1\n2,2,100,20,30,60,0,7,1\n"


def standing(frames, ids):
    return LabelledBoxes(np.array(frames), np.array(ids), np.tile([0.0, 0, 10, 20], (len(frames), 1)))


def test_a_switch_of_id_halfway_worked_by_hand():
    scores = score_tracks(standing([1, 2, 3, 4], [1] * 4), standing([1, 2, 3, 4], [7, 7, 8, 8]))
    assert (scores.idf1, scores.detection_accuracy, scores.hota) == pytest.approx((50, 100, 100 * 0.5**0.5))
    assert score_tracks(standing([1], [1]), standing([], [])).hota == 0


@pytest.mark.parametrize("seed", range(3))
def test_scores_equal_trackevals(seed):
    try:
        from trackeval.metrics import HOTA, Identity
    except ImportError:
        skip_for_want_of("trackeval, which `make test` installs")
    random = np.random.default_rng(seed)
    frames, ids = np.repeat(np.arange(40), 5), np.tile(np.arange(5), 40)
    corners = 12.0 * ids[:, None] + random.normal(0, 3, (200, 2))
    truth = LabelledBoxes(frames, ids, np.hstack([corners, corners + 40]))
    found = LabelledBoxes(frames, (ids + (frames > 25) * (ids > 2)) % 6, truth.boxes + random.normal(0, 4, (200, 4)))
    found = found.select((random.random(200) < 0.85) | (ids == 0))
    _, found_ids = np.unique(found.ids, return_inverse=True)
    rows, columns, overlaps = zip(*overlaps_by_frame(truth, found), strict=True)
    data = {
        "gt_ids": [ids[each] for each in rows],
        "tracker_ids": [found_ids[each] for each in columns],
        "similarity_scores": overlaps,
    }
    data |= {
        "num_gt_ids": 5,
        "num_tracker_ids": found_ids.max() + 1,
        "num_gt_dets": 200,
        "num_tracker_dets": len(found_ids),
    }
    ours = score_tracks(truth, found)
    assert ours.hota == pytest.approx(100 * HOTA().eval_sequence(data)["HOTA"].mean())
    assert ours.idf1 == pytest.approx(100 * Identity({"PRINT_CONFIG": False}).eval_sequence(data)["IDF1"])


@pytest.mark.parametrize(
    "saved",
    [
        ROWS,
        "\ufeff" + ROWS.replace("\n", "\r\n\r\n"),
        "Frame,Id,Left,Top,Width,Height,Flag,Class,Visibility\n" + ROWS + ",,,,,,,,\n",
        ROWS.replace(",", " "),
        ROWS.replace(",", "\t"),
        ROWS.replace(",", ";").replace(".", ","),
    ],
)
def test_ground_truth_as_people_save_it(saved):
    Path("gt.txt").write_bytes(saved.encode())
    truth = read_truth(Path("gt.txt"))
    assert truth.scored.boxes.tolist() == [[10.5, 20, 40.5, 80], [11.5, 20, 41.5, 80]]
    assert truth.without_distractors(truth.rows).ids.tolist() == [1, 1]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [(ROWS + "3,1,x,1,1,1", "line 4"), (ROWS * 2, "twice"), ("0,1,1,1,1,1", "from 1"), ("\n", "no rows")],
)
def test_bad_ground_truth(saved, cause):
    Path("gt.txt").write_text(saved)
    with pytest.raises(InputError, match=cause):
        read_truth(Path("gt.txt"))


def test_eval_tracks_scores_people_across_cameras(cli, site):
    cli("export mot truth --ids person")
    assert cli("eval tracks truth --ids person --format json").json["idf1"] == 100
    cli("people split 1 4")
    assert cli("eval tracks truth --ids person --format json").json["idf1"] == 75
    assert cli("eval tracks truth --format json").json["idf1"] == 100
    assert "has no ground truth" in cli("eval tracks .", status=1).err


@pytest.mark.parametrize("step", [1, 5])
def test_a_zip_from_cvat_with_people_as_its_second_class(cli, step):
    cli("ingest video", film(Path("v.mp4")))
    cli("export mot found")
    rows = [line.split(",")[:6] for line in Path("found/v.txt").read_text().splitlines()]
    people = "".join(",".join(row) + ",1,2,1\n" for row in rows if (int(row[0]) - 1) % step == 0)
    with zipfile.ZipFile("export.zip", "w") as archive:
        archive.writestr("gt/gt.txt", people + "11,9,200,5,40,20,1,1,1\n")
        archive.writestr("gt/labels.txt", "car\nperson\n")
    result = cli("eval tracks export.zip --format json")
    assert result.json["idf1"] == 100 and (step == 1 or "only those are scored" in result.err)
