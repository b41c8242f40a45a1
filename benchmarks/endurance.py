"""Memory on long footage; with `--stream MINUTES`, memory and delay on a live camera. Needs Linux and ffmpeg."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from datetime import datetime
from pathlib import Path

import numpy as np

import camreid
from benchmarks.data import footage
from benchmarks.timing import run_camreid
from tests.rtsp_camera import RtspCamera


def ffmpeg(*arguments: object) -> None:
    subprocess.run(["ffmpeg", "-v", "error", *map(str, arguments)], check=True)


def recorded(videos: list[Path]) -> None:
    for video in videos:
        ffmpeg("-stream_loop", 9, "-i", video, "-c", "copy", f"long-{video.name}")
        short, long = (
            run_camreid("ingest", "video", each, "--db", f"{each.stem}.db")
            for each in (video, Path(f"long-{video.name}"))
        )
        print(
            f"{video.stem}: {short.peak_megabytes:.0f} MB; ten times as long, {long.peak_megabytes:.0f} MB", flush=True
        )


def live(video: Path, minutes: float) -> None:
    ffmpeg("-i", video, "-g", 25, "-bf", 0, "feed.mp4")  # as cameras encode
    camera = RtspCamera()
    camera.start("feed.mp4")
    command = ["ingest", "stream", camera.url, "--camera", "live", "--duration", str(60 * minutes), "--db", "live.db"]
    ingest = subprocess.Popen([sys.executable, "-m", "camreid", *command])
    peaks, delays = [], {}
    try:
        time.sleep(10)
        with camreid.Store("live.db") as store:
            while ingest.poll() is None:
                peaks += re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{ingest.pid}/status").read_text())
                for sighting in (each for person in camreid.list_people(store) for each in person.sightings):
                    delays.setdefault(sighting.track, time.time() - datetime.fromisoformat(sighting.end).timestamp())
                time.sleep(1)  # which adds up to a second to each delay
    finally:
        ingest.kill()
        camera.stop()
    early, late = (int(peak) / 1024 for peak in (peaks[len(peaks) // 10], peaks[-1]))
    print(f"peak memory: {early:.0f} MB after a tenth of the run, {late:.0f} MB after {minutes:g} minutes")
    typical, slow, worst = np.percentile(list(delays.values()), [50, 99, 100])
    print(f"{len(delays)} tracks, searchable after: median {typical:.1f} s, 99% {slow:.1f} s, most {worst:.1f} s")


if __name__ == "__main__":
    sources = [footage(name)[0].resolve() for name in ("terrace", "mot16-09")]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        live(sources[0], float(sys.argv[2])) if "--stream" in sys.argv else recorded(sources)
