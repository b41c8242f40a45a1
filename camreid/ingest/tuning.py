"""The figures that scheduling depends on. They are not options: a benchmark varies one with `dataclasses.replace`."""

from dataclasses import dataclass

from camreid.tracking.tuning import TRACKING, TrackingTuning


@dataclass(frozen=True)
class IngestTuning:
    tracking: TrackingTuning = TRACKING

    longest_span: float = 60.0  # seconds, where keyframes allow; a worker that dies loses this much
    spans_per_worker: int = 3  # in what is left of a video, so that the workers finish together
    lead_in: float = 0.2  # share of a span that may be spent on decoding from the keyframe before it
    jobs_per_worker: int = 3  # started ahead, because a busy span takes far longer than a still one
    chunks_ahead: int = 32  # that a worker may hold for the writer; each holds crops
    ray_retries: int = 5  # of a span whose worker died

    longest_useful_step: float = 2.5  # samples; a video whose true rate makes its steps longer is tracked again
    segment_seconds: float = 300.0  # of a stream are stored as one video, so that memory stays flat
    quiet_seconds: float = 8.0  # a watched file that has not changed for this long is complete
    poll_seconds: float = 1.0  # between looks at a watched folder


INGEST = IngestTuning()
