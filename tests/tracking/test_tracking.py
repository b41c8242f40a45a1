from dataclasses import replace

import cv2
import numpy as np
import pytest

from camreid.appearance.embedder import load_embedder
from camreid.detection.detector import combine
from camreid.detection.patches import Look, Patch
from camreid.detection.tuning import DETECTION
from camreid.scoring import odds
from camreid.tracking.association import chain_detections
from camreid.tracking.chunks import track_chunk
from camreid.tracking.shots import box_quality, favouring_whole, keep_varied, pick_shots
from camreid.tracking.tuning import TRACKING
from camreid.types import Detections, Frame, Shot, Tracklet
from tests.conftest import people_of, sightings_of
from tests.scenes import TWO_WALKS, ColourDetector, Walk, figure, film, picture_at


def detections(*centres):
    return Detections(np.array([(x - 15, 70, x + 15, 150) for x in centres], float), np.full(len(centres), 0.9))


def test_a_lone_walker_is_one_chain():
    chains = chain_detections(np.arange(10) * 0.2, [detections(20 + 12 * n) for n in range(10)], TRACKING)
    assert [len(chain) for chain in chains] == [10]


def test_chains_end_where_two_people_could_be_swapped():
    found = [detections(100, 200)] * 3 + [detections(100, 104)] * 3
    chains = chain_detections(np.arange(6) * 0.2, found, TRACKING)
    assert not any(chain[0][0] < 3 < chain[-1][0] for chain in chains)


def test_people_who_cross_keep_their_tracks(cli, tmp_path):
    walks = [Walk("red", 0, 6), Walk("green", 0, 6, 290, 30, feet=151)]
    film(tmp_path / "v.mp4", walks)
    cli("ingest video v.mp4")
    cli("export mot out")
    rows = np.loadtxt("out/v.txt", delimiter=",")
    assert sorted(np.sign(np.diff(rows[rows[:, 1] == track][[0, -1], 2])).item() for track in (1, 2)) == [-1, 1]
    assert len(rows) == pytest.approx(120, abs=4)  # the hidden one has a box on every frame too


def test_someone_who_stands_still_stays_tracked_across_chunks(cli, tmp_path):
    film(
        tmp_path / "v.mp4",
        [Walk("red", 1, 3, 30, 150), Walk("red", 3, 33, 150, 150), Walk("red", 33, 35, 150, 290)],
        36,
    )
    cli("ingest video v.mp4")
    [sighting] = sightings_of(cli)
    assert (sighting["start_s"], sighting["end_s"], sighting["never_moves"]) == (1, pytest.approx(34.8), False)


def test_a_look_alike_across_the_frame_is_not_the_same_track(cli, tmp_path):
    film(tmp_path / "v.mp4", [Walk("red", 0, 3, 200, 290), Walk("red", 3.2, 6, 30, 110)])
    cli("ingest video v.mp4")
    assert len(sightings_of(cli)) == 2


def test_posters_are_flagged_ranked_last_and_can_be_ignored(cli, tmp_path, monkeypatch):
    film(tmp_path / "v.mp4", [Walk("pink", 0, 25, 100, 100, feet=100), Walk("blue", 2, 6, feet=185)], 25)
    cli("ingest video v.mp4")
    cv2.imwrite("q.png", figure("pink") // 2 + figure("red")[::-1] // 2)  # a little like the poster
    monkeypatch.setattr(odds, "SCORING", replace(odds.SCORING, match=0.99999))
    results = cli("match --format json --query q.png").json["results"]
    assert [result["sightings"][0]["never_moves"] for result in results] == [False, True]
    assert results[0]["score"] < results[1]["score"]

    cli("camera add v --ignore 60,0,80,192")
    assert [s["never_moves"] for s in sightings_of(cli)] == [False]  # blue walks through the zone
    cli("camera add v --ignore none")
    assert sorted(people_of(cli)) == [1, 2]


def test_a_chunk_depends_on_its_frames_alone():
    frames = [Frame(n, n / 5, picture_at(n / 5, TWO_WALKS)) for n in range(40)]
    detector, embedder = ColourDetector(), load_embedder("rgb-hog")
    first, _ = track_chunk(frames, detector, embedder, TRACKING)
    track_chunk(frames[::2], detector, embedder, TRACKING)
    again, _ = track_chunk(frames, detector, embedder, TRACKING)
    assert [t.boxes.tolist() for t in first] == [t.boxes.tolist() for t in again]
    assert 2 <= sum(len(t.shots) for t in first) < sum(len(t.frames) for t in first) / 3


def test_duplicate_boxes_go_and_neighbours_stay():
    found = replace(detections(100, 102, 120), scores=np.array([0.6, 0.9, 0.5]))
    assert combine(Look(0, 0, (400, 400), [Patch(np.array([0, 0, 400, 400]), 1)], []), [found], DETECTION)[
        0
    ].scores.tolist() == [
        0.9,
        0.5,
    ]


def test_shots_are_unoccluded_and_sharp():
    behind_in_front_alone = Detections(
        np.array([[100, 60, 130, 140], [110, 70, 140, 160], [200, 70, 230, 150.0]]), np.full(3, 0.9)
    )
    assert np.argsort(box_quality(behind_in_front_alone, (320, 192))).tolist() == [0, 1, 2]
    crops = [np.zeros((80, 30, 3), np.uint8) for _ in range(3)]
    crops[1][::2] = 255
    assert pick_shots(np.arange(3) / 5, np.array([0.9, 0.88, 0.9]), crops, np.zeros(3, bool), TRACKING) == [1]


def test_kept_shots_cover_the_facings():
    shots = [Shot(n, 0.9 - n / 1000, b"", np.array([1.0, 0]), np.array([-1.0 if n == 17 else 1, 0])) for n in range(20)]
    assert 17 in [shot.frame for shot in keep_varied(shots, 2)]


def test_twins_who_are_briefly_in_view_together_stay_two(cli, tmp_path):
    film(tmp_path / "v.mp4", [Walk("red", 0, 4, 290, 30, feet=90), Walk("red", 3, 7, 30, 290, feet=175)])
    cli("ingest video v.mp4")
    assert len(people_of(cli)) == 2


def test_people_in_uniform_are_tracked_by_motion(cli, tmp_path):
    film(
        tmp_path / "v.mp4",
        [Walk("red", 0, 25, 30 + 45 * n, 110 + 45 * n, feet=90 + 95 * (n % 2)) for n in range(5)],
        25,
    )
    cli("ingest video v.mp4")
    assert [(s["start_s"], s["end_s"]) for s in sightings_of(cli)] == [(0, 24.9)] * 5


@pytest.mark.parametrize(("whole", "expected"), [(3, [0.16, 0.8, 0.8, 0.8]), (2, [0.8, 0.8, 0.8])])
def test_a_shot_cut_by_the_edge_counts_for_less_only_beside_enough_whole_ones(whole, expected):
    boxes, frames = np.array([(0, 50, 20, 130), *[(100, 50, 130, 130)] * whole], np.float32), np.arange(whole + 1)
    shots = tuple(Shot(frame, 0.8, b"", np.ones(1), np.zeros(2)) for frame in frames)
    track = Tracklet(frames, frames / 5, boxes, np.ones(whole + 1), np.zeros((whole + 1, 2)), shots, 1)
    assert [shot.quality for shot in favouring_whole(track, (320, 240), TRACKING).shots] == pytest.approx(expected)
