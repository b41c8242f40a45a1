"""One video's chunks in, its finished tracks out."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from camreid.appearance.embedder import Embedder
from camreid.appearance.impostors import REFERENCES, Impostors
from camreid.geometry.camera import CameraModel
from camreid.tracking.shots import favouring_whole
from camreid.tracking.smoothing import smoothed
from camreid.tracking.stitching import stitch
from camreid.tracking.track_features import with_features
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Tracklet
from camreid.video.timeline import Timeline


@dataclass
class VideoTracker:
    frame_size: tuple[int, int]
    camera: CameraModel | None
    embedder: Embedder
    tuning: TrackingTuning
    pending: list[Tracklet]  # all that must be kept to go on after a restart

    def advance(self, tracklets: list[Tracklet], until: float, timeline: Timeline) -> list[Tracklet]:
        """Take a chunk that ends at `until`, which is infinite at the video's end. Returns the tracks now finished."""
        step = max(self.tuning.sample_seconds, timeline.frame_interval)
        impostors = Impostors(REFERENCES.get(self.embedder.crop_fingerprint))
        stitched = stitch(self.pending, tracklets, self.frame_size, impostors, until, step, self.tuning)
        self.pending = stitched.pending

        def complete(track: Tracklet) -> Tracklet:
            path = smoothed(
                favouring_whole(track, self.frame_size, self.tuning), self.frame_size, timeline.times, step, self.tuning
            )
            return with_features(path, self.camera, self.embedder)

        with ThreadPoolExecutor(self.tuning.tracks_at_once, "features") as threads:
            return list(threads.map(complete, stitched.finished))
