"""Which pixels the detector is shown, and how its boxes come back."""

from dataclasses import dataclass, field, replace

import numpy as np
import pytest

from camreid.detection.loading import load_detector
from camreid.detection.mosaic import Mosaic, room_for_frame
from camreid.detection.tuning import DETECTION
from camreid.evaluation.mot_truth import read_truth
from camreid.geometry.boxes import iou
from camreid.tracking.motion_gating import detect_gated
from camreid.tracking.shots import pick_shots
from camreid.tracking.tuning import TRACKING
from camreid.types import Detections, Frame
from camreid.video.footage import open_video
from tests.scenes import ColourDetector, figure


@dataclass(frozen=True)
class Counting(ColourDetector):
    shown: list = field(default_factory=list)

    def find(self, patches):
        return super().find(self.shown.append(patch[0].size // 3) or patch for patch in patches)


def noisy_frames(places_in_each):
    random = np.random.default_rng(0)
    for number, places in enumerate(places_in_each):
        picture = np.full((720, 1280, 3), 120, np.uint8)
        for who, left in places.items():
            picture[300:380, left : left + 30] = figure(who)
        yield Frame(number, number / 5, (picture + random.normal(0, 5, picture.shape)).clip(0, 255).astype(np.uint8))


def test_only_what_moves_is_looked_at_and_whoever_stands_still_stays():
    places = [{"red": 100} | ({"blue": 500 + 20 * n} if 3 <= n < 8 else {}) for n in range(12)]
    detector = Counting()
    seen = detect_gated(noisy_frames(places), detector, TRACKING)
    for each, expected in zip(seen, places, strict=True):
        assert sorted(each.found.boxes[:, 0]) == pytest.approx(sorted(expected.values()), abs=2)
    assert detector.shown[0] == 1280 * 720 and len(detector.shown) == 7 and sum(detector.shown[1:]) < 0.2 * 1280 * 720


def test_someone_who_was_there_from_the_start_is_seen_to_leave():
    seen = detect_gated(noisy_frames([{"red": 100}, {"red": 103}, {}, {}]), ColourDetector(), TRACKING)
    assert [each.found.boxes[:, 0].tolist() for each in seen] == [[100], [103], [], []]


def test_a_box_that_was_mostly_background_goes_when_the_last_of_its_person_does():
    class Generous(ColourDetector):
        def find(self, patches):
            for (picture, _), found in ((each, next(ColourDetector.find(self, [each]))) for each in patches):
                yield Detections(np.where([0, 0, 0, 1], len(picture), found.boxes), found.scores)

    frames = list(noisy_frames([{}, {"red": 100}, {"red": 100}, {}, {}]))
    frames[1].picture[380:700, 100:130] = 20  # a shadow, which makes the patch and so the box tall
    assert [len(each.found.boxes) for each in detect_gated(frames, Generous(), TRACKING)] == [0, 1, 1, 0, 0]


def test_patches_share_one_input_and_get_their_own_boxes_back():
    mosaic, pictures = Mosaic((640, 640)), np.zeros((5, 288, 360, 3), np.uint8)
    pictures[3, 100:200, 50:90] = 255
    scale = (room_for_frame((640, 640), (360, 288), DETECTION) / (360, 288)).min()
    assert [mosaic.add(picture, scale) for picture in pictures] == [True] * 4 + [False]
    rows, columns = np.nonzero(mosaic.picture[..., 0] > 200)
    found = Detections(np.array([[columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]], float), np.ones(1))
    shares = mosaic.share_out(found)
    assert [len(share.boxes) for share in shares] == [0, 0, 0, 1]
    assert shares[3].boxes[0] == pytest.approx([50, 100, 90, 200], abs=1.5)


def test_shots_are_closer_together_where_people_cross():
    times, crops = np.arange(50) / 5, [figure("red")] * 50
    alone, crossing = (pick_shots(times, np.ones(50), crops, np.full(50, each), TRACKING) for each in (False, True))
    assert len(alone) == 4 and len(crossing) > 10


def test_distant_people_are_found_in_4k_once_each(models, data):
    source, frames = open_video(data / "pets" / "View_001.avi"), []
    for frame in source.read(np.arange(180, 205, 4)):
        canvas = np.full((2160, 3840, 3), 130, np.uint8)
        canvas[800:1376, 1500:2268] = frame.picture  # where four tiles meet
        frames.append(replace(frame, picture=canvas))
    truth = read_truth(data / "pets" / "gt" / "View_001.txt").scored
    people = truth.boxes[truth.frames == 205] + (1500, 800) * 2
    found = detect_gated(frames, load_detector(), TRACKING)[-1].found
    boxes_on_each = (iou(people, found.boxes[found.scores > 0.3]) > 0.5).sum(axis=1)
    assert boxes_on_each.max() == 1 and boxes_on_each.mean() > 0.7
