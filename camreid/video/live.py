"""Reading a live camera: with time-outs, reconnection, and no backlog."""

import queue
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import av

from camreid.errors import InputError, without_secrets
from camreid.types import Picture
from camreid.video.certificates import Trust, tls_options
from camreid.video.display import Display, check_frame_size

STALL_SECONDS = 5.0
_FIRST_RETRY, _LONGEST_RETRY = 0.5, 30.0  # seconds
_CLOCK_TOLERANCE = 2.0  # seconds by which a stream's timestamps may stray from this machine's clock
_BACKLOG_SECONDS = 2.0
_SCHEMES = "rtsp", "rtsps", "http", "https"
_OPTIONS = {
    "rtsp_transport": "tcp",
    "protocol_whitelist": "rtsp,rtsps,rtp,tcp,tls,http,https,crypto",
    "analyzeduration": "1000000",
}


@dataclass(frozen=True)
class LiveFrame:
    times: list[float]  # seconds since 1970 of every frame since the last one handed over; this one's is last
    picture: Picture
    source_size: tuple[int, int]


@dataclass(frozen=True)
class Outage:
    cause: str


class LiveSource:
    """Decodes in a thread of its own. A reader that is too slow misses frames, and never falls behind."""

    def __init__(self, url: str, sample_seconds: float, stop: threading.Event, trust: Trust, rotate: int = 0) -> None:
        if url.partition("://")[0].lower() not in _SCHEMES:
            raise InputError(f"a stream's URL must start with one of {', '.join(f'{each}://' for each in _SCHEMES)}")
        self.address = without_secrets("".join(url.split()))
        self.dropped, self._trust, self._turns = 0, trust, -rotate // 90
        self._url, self._sample_seconds, self._stop = url, sample_seconds, stop
        self._events: queue.Queue[LiveFrame | Outage] = queue.Queue()

    def events(self) -> Iterator[LiveFrame | Outage]:
        """Until told to stop."""
        reader = threading.Thread(target=self._keep_connected, daemon=True)
        reader.start()
        while not self._stop.is_set():
            with suppress(queue.Empty):
                yield self._events.get(timeout=0.2)
        reader.join(STALL_SECONDS + 1)

    def _keep_connected(self) -> None:
        delay = _FIRST_RETRY
        while not self._stop.is_set():
            connected_at, cause = time.monotonic(), "the stream ended"
            try:
                self._read()
            except av.ExitError, TimeoutError:
                cause = f"no answer for {STALL_SECONDS:g} s"
            except av.FFmpegError as error:
                cause = str(error.strerror)  # never the whole error, which quotes the URL
            except (InputError, OSError) as error:
                cause = without_secrets(getattr(error, "strerror", None) or str(error))
            except ValueError:  # whose text may quote a piece of the password
                cause = "its address cannot be read; write # / ? and @ in a password as %23 %2F %3F and %40"
            if self._stop.is_set():
                return
            self._events.put(Outage(cause))
            delay = _FIRST_RETRY if time.monotonic() - connected_at > 2 * STALL_SECONDS + 1 else delay
            self._stop.wait(delay)
            delay = min(2 * delay, _LONGEST_RETRY)

    def _read(self) -> None:
        with (
            tls_options(self._url, self._trust, STALL_SECONDS) as tls,
            av.open(self._url, options=_OPTIONS | tls, timeout=STALL_SECONDS) as container,
        ):
            stream = container.streams.best("video")
            if not isinstance(stream, av.VideoStream) or stream.codec_context is None:
                raise InputError("it has no video that can be decoded")
            # Motion JPEG over HTTP has no timestamps: FFmpeg makes them up at 25 a second.
            is_stamped = container.format.name not in ("mpjpeg", "mjpeg", "jpeg_pipe", "h264", "hevc")
            display, times, last_sample = None, [], -1
            converter = av.video.reformatter.VideoReformatter()
            for moment, image in self._timed_images(container, stream, is_stamped):
                times.append(moment)
                if (sample := int(moment // self._sample_seconds)) == last_sample:
                    continue
                last_sample = sample
                if self._events.qsize() * self._sample_seconds >= _BACKLOG_SECONDS:
                    self.dropped += 1
                    continue
                check_frame_size("the stream", image.width, image.height)
                display = display or Display.of(image, stream.sample_aspect_ratio, self._turns)
                self._events.put(LiveFrame(times, display.picture(image, converter), display.source_size))
                times = []

    def _timed_images(
        self, container: av.container.InputContainer, stream: av.VideoStream, is_stamped: bool
    ) -> Iterator[tuple[float, av.VideoFrame]]:
        """The stream's own timestamps, for as long as they agree with this machine's clock."""
        offset, previous, last_image = None, 0.0, time.monotonic()
        for packet in container.demux(stream):
            if self._stop.is_set():
                return
            if time.monotonic() - last_image > 3 * STALL_SECONDS:
                raise InputError("its frames cannot be decoded")
            with suppress(av.InvalidDataError):
                for image in stream.decode(packet):
                    now, last_image = time.time(), time.monotonic()
                    stamp = image.time if is_stamped and image.time is not None else now
                    if offset is None or abs(stamp + offset - now) > _CLOCK_TOLERANCE:
                        offset = now - stamp
                    previous = max(previous + 1e-3, stamp + offset)
                    yield previous, image
