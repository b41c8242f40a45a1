"""The web app: its pages among 100,000 tracks, and the time from a click on a sighting to moving video.

`python -m benchmarks.app [pages [STORE] | video]`. A store that is given gains a case and audit entries.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import httpx2
import psutil
from playwright.sync_api import sync_playwright

import camreid
from benchmarks.data import data_folder, footage, unpacked
from benchmarks.history import History, Population
from benchmarks.timing import run_camreid
from camreid.ingest.placement import Placement, add_video
from camreid.video.footage import open_video
from camreid.web.frames import frame_lines
from tests.web.browser import launch_chromium

TRACKS, _RUNS = 100_000, 5

# Milliseconds from a click until the player shows a second frame.
_CLICK_TO_MOVING = """card => new Promise(resolve => {
  const started = performance.now(), seen = new Set();
  new MutationObserver(([change]) => {
    if (seen.add(change.target.dataset.frame).size === 2) resolve(performance.now() - started);
  }).observe(document.getElementById("viewer"), {subtree: true, attributeFilter: ["data-frame"]});
  card.click();
})"""


@contextmanager
def served(db: Path) -> Iterator[tuple[str, psutil.Process]]:
    command, started = [sys.executable, "-m", "camreid", "serve", "--no-open", "--port=0", f"--db={db}"], time.time()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, process = server.stdout.readline().strip(), psutil.Process(server.pid)
            print(f"address printed after {time.time() - started:.2f} s ({core_seconds(process):.2f} core-seconds)")
            while process.cpu_percent(2) > 5:  # it is loading the networks
                pass
            yield address, process
        finally:
            server.terminate()


def core_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def measure(label: str, ask: Callable[[], httpx2.Response], server: psutil.Process) -> None:
    costs = []
    for _ in range(_RUNS):
        started, used = time.perf_counter(), core_seconds(server)
        ask().raise_for_status()
        costs.append((time.perf_counter() - started, core_seconds(server) - used))
    seconds, cores = map(statistics.median, zip(*costs, strict=True))
    print(f"{label:42} first {costs[0][0]:.2f} s, median {seconds:.2f} s, {cores:.2f} core-seconds", flush=True)


def pages(scratch: Path, db: Path | None = None) -> None:
    if db is None:
        db = scratch / "large.db"
        run_camreid("ingest", "video", data_folder() / "TUD-Campus", "--start", "2023-01-01", "--db", db)
        with camreid.Store(db) as store:
            History(store, Population.measured()).add_strangers(TRACKS)
    with camreid.Store(db) as store:
        case = camreid.open_case(store, f"benchmark {time.time()}", "timing").case
        camreid.judge_sightings(store, case, [1], "confirmed")
        last = camreid.browse(store, newest_first=True, limit=1).findings[0]
    track, person, day = last.sighting.track, last.person, last.sighting.start[:10]
    with served(db) as (address, server), httpx2.Client(base_url=address.partition("/?")[0], timeout=120) as client:
        client.get(address)
        crop = min(unpacked("market1501").glob("**/query/*.jpg")).read_bytes()
        upload = partial(client.post, "/pictures", files={"picture": crop})
        measure("upload a picture", upload, server)
        by_picture = upload().json()["to"]
        for path in (
            *("/", "/site/coverage", "/site/routes", "/camera?camera=camera-3"),
            *(by_picture, f"{by_picture}&camera=camera-3", f"{by_picture}&since={day}"),
            *(f"/search?like=track:{track}", "/search?text=red+jacket,+backpack", f"/search?case={case}"),
            *(f"/sightings/{track}", f"/sightings/{track}/route"),
            *("/browse", "/browse?page=1000", f"/browse?camera=camera-3&since={day}"),
            *("/people", "/people/doubtful", *(f"/people/{person}{tab}" for tab in ("", "/company", "/alike"))),
            *("/cases", f"/cases/{case}", f"/erase?person={person}", "/privacy", "/audit"),
        ):
            measure(re.sub(r"picture=[^&]+", "picture", path), partial(client.get, path), server)


def video(scratch: Path) -> None:
    sources = {"640×480, 40 s": footage("wisenet/set_5")[2], "1920×1080, 18 s": footage("mot16-09")[0]}
    for number, (label, source) in enumerate(sources.items()):
        run_camreid("ingest", "video", source, "--db", db := scratch / f"{number}.db")
        clicks(label, db)


def clicks(label: str, db: Path) -> None:
    with served(db) as (address, server), sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.goto(address.replace("/?", "/browse?"))
        costs = []
        for card in page.locator(".card .picture").all()[:20]:
            while server.cpu_percent(0.5) > 5:
                pass
            both = psutil.Process().children(recursive=True)
            used = sum(map(core_seconds, both))
            costs.append((card.evaluate(_CLICK_TO_MOVING) / 1000, sum(map(core_seconds, both)) - used))
            page.keyboard.press("Escape")
    for unit, values in zip(("s", "core-seconds of server and browser"), zip(*costs, strict=True), strict=True):
        print(f"{label}, click to moving video: median {statistics.median(values):.2f}, most {max(values):.2f} {unit}")


def long_file(scratch: Path) -> None:
    """The server's share of that time in an hour of footage, which is listed in the store but not tracked."""
    path = scratch / "hour.mp4"
    repeating = "-v", "error", "-stream_loop", "-1", "-i", footage("mot16-09")[0], "-t", "3600", "-c", "copy"
    subprocess.run(["ffmpeg", *repeating, path], check=True)
    started, info = time.process_time(), open_video(path).info
    print(f"an hour of 1920×1080: reading every packet takes {time.process_time() - started:.2f} core-seconds")
    with camreid.Store(scratch / "hour.db") as store:
        store.create()
        with store.write() as db:
            stored = add_video(db, "hour", str(path), "0", info, Placement("street", None, None), "none")
        costs = []
        for first in range(1000, stored.frame_count, 10_037):
            started = time.process_time()
            next(frame_lines(store, stored, first, 200))
            costs.append(time.process_time() - started)
    print(f"  its first frame for the player: median {statistics.median(costs):.2f}, most {max(costs):.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        if sys.argv[1:2] != ["video"]:
            pages(Path(folder), *map(Path, sys.argv[2:]))
        if sys.argv[1:2] != ["pages"]:
            video(Path(folder))
            long_file(Path(folder))
