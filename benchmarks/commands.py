"""Every other command and its Python call, on a small store and a large one, of footage that nothing was tuned to."""

import shutil
import subprocess
import tempfile
import time
from contextlib import chdir
from pathlib import Path

import cv2

import camreid
from benchmarks.data import data_folder, footage, unpacked
from benchmarks.timing import run_camreid
from camreid.store import tracks
from camreid.video.footage import open_video
from camreid.video.pictures import decode_jpeg

_LOOPS = 8

# Each command, and the same through the API.
STEPS = {
    "match --query crop.jpg": lambda s: camreid.match(s, "crop.jpg"),
    "match --query photo.jpg --pick 1": lambda s: camreid.match(s, "photo.jpg", pick=[1]),
    "match --query track:1": lambda s: camreid.match(s, "track:1"),
    "match --query track:1 --report r.html": lambda s: camreid.write_report(s, camreid.match(s, "track:1"), "r.html"),
    "people list": camreid.list_people,
    "camera list": camreid.list_cameras,
    "audit": camreid.audit_log,
    "views track:1": lambda s: camreid.draw_views(s, ["track:1"], "views.png"),
    "export mot mot": lambda s: camreid.export_mot(s, "mot"),
    "export boxes boxes.csv": lambda s: camreid.export_boxes(s, "boxes.csv"),
    "export clip 1 clip.mp4": lambda s: camreid.export_clip(s, 1, "clip.mp4"),
    "reembed --embedder builtin": lambda s: camreid.reembed(s, "builtin"),
    "forget --person 1 --yes": lambda s: camreid.forget(s, person=[1]),
}


def measure(label: str, sources: list[Path]) -> None:
    cost, started = run_camreid("ingest", "video", *sources, "--db", f"{label}.db"), time.perf_counter()
    with camreid.Store(f"{label}-api.db") as store:
        found = camreid.ingest_videos(store, sources)
        print(f"{label}  ingest video: {cost}; API {time.perf_counter() - started:.2f} s;", end=" ")
        print(sum(video.tracks for video in found.videos), "tracks", flush=True)
        with store.read() as db:
            cv2.imwrite("crop.jpg", decode_jpeg(tracks.shots_of(db, [1])[1][0].jpeg))
    print(f"{label}  the same again:", run_camreid("ingest", "video", *sources, "--db", f"{label}.db"))
    for command, call in STEPS.items():
        cost = run_camreid(*command.split(), "--db", shutil.copy(f"{label}.db", "copy.db"))
        with camreid.Store(shutil.copy(f"{label}.db", "copy.db")) as store:
            started = time.perf_counter()
            call(store)
            print(f"{label}  {command}: {cost}; API {time.perf_counter() - started:.2f} s", flush=True)


def main() -> None:
    street = data_folder() / "TUD-Campus"
    cv2.imwrite("photo.jpg", next(open_video(street).read(open_video(street).info.timeline.sample(1))).picture)
    for video in footage("campus"):
        loop = ["ffmpeg", "-v", "error", "-stream_loop", str(_LOOPS - 1), "-i", video, "-c", "copy", video.name]
        subprocess.run(loop, check=True)
    measure("small", [street])
    measure("large", [Path(video.name) for video in footage("campus")])
    others = {
        "--help": ["--help"],
        "models list": ["models", "list"],
        "demo": ["demo"],
        "eval tracks": ["eval", "tracks", street, "--db", "small.db"],
        "eval viper": ["eval", "viper", unpacked("viper")],
        "train-metric-pool": ["train-metric-pool", "--db", "large.db"],
    }
    for label, words in others.items():
        print(f"{label}:", run_camreid(*words), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        main()
