"""Live sources, each served by the test itself on this machine's loopback address."""

import hashlib
import shutil
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

import camreid
from camreid.errors import without_secrets
from camreid.ingest import pipeline
from camreid.ingest.tuning import INGEST
from camreid.ingest.watching import FolderWatch
from camreid.video import live
from camreid.video.pictures import encode_jpeg
from tests.conftest import people_of, sightings_of, skip_for_want_of
from tests.rtsp_camera import PASSWORD, RtspCamera
from tests.scenes import TWO_WALKS, ColourDetector, Walk, film, picture_at


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)


def stored_sightings(store):
    return [s for person in camreid.list_people(store) for s in person.sightings] if store.exists() else []


@pytest.fixture
def rtsp():
    for program in ("mediamtx", "ffmpeg"):
        shutil.which(program) or skip_for_want_of(f"{program} on PATH")
    camera = RtspCamera()
    yield camera
    camera.stop()


def test_an_rtsp_camera_that_stops_and_comes_back(cli, spawn, store, rtsp, tmp_path):
    every_second = {"g": "10", "bf": "0"}
    rtsp.start(film(tmp_path / "a.mp4", [Walk("red", 5, 8)], 20, options=every_second))
    ingest = spawn("ingest stream", rtsp.url, "--camera", "door")
    wait_until(lambda: stored_sightings(store))
    rtsp.stop()
    wait_until(lambda: camreid.list_gaps(store, "door"))
    rtsp.start(
        film(tmp_path / "b.mp4", [Walk("red", 5, 8, feet=100), Walk("blue", 5, 8, feet=185)], 20, options=every_second)
    )
    wait_until(lambda: len(stored_sightings(store)) >= 3)
    cli("match --query track:1 --report r.html")
    ingest.terminate()
    printed = "".join(ingest.communicate())

    assert ingest.returncode == 0 and "reconnecting to rtsp://127.0.0.1" in printed
    assert len(people_of(cli)) == 2
    first, *later = sightings_of(cli)
    gap = camreid.list_gaps(store, "door")[-1]
    assert first["end"] <= gap.start < gap.end <= later[0]["start"]
    assert "keeps no frames" in cli("export clip 1", status=1).err
    kept = b"".join(path.read_bytes() for path in [*Path().glob("camreid.db*"), Path("r.html")])
    assert PASSWORD not in printed and PASSWORD.encode() not in kept


def test_a_wrong_password_is_reported_and_not_repeated(cli, rtsp, tmp_path):
    rtsp.start(film(tmp_path / "a.mp4"))
    result = cli("ingest stream --camera door --duration 6", rtsp.url.replace(PASSWORD, "wrong-secret"), status=1)
    assert "401" in result.err and "wrong-secret" not in result.err + result.out + cli("camera show door").out


class MotionJpeg(BaseHTTPRequestHandler):
    """`/red` shows red walking to and fro for as long as it is watched; `/stall` never sends a frame."""

    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        who, started = self.path[1:].partition("?")[0], time.monotonic()
        while not self.server.closing.wait(0.1) and (elapsed := time.monotonic() - started) < 120:
            if who != "stall":
                jpeg = encode_jpeg(picture_at(abs(elapsed % 8 - 4), [Walk(who, 0, 4.01)]))
                self.wfile.write(
                    b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)
                )

    def log_message(self, *_):
        pass


@contextmanager
def serving(tls=None):
    server = ThreadingHTTPServer(("127.0.0.1", 0), MotionJpeg)
    server.closing, server.handle_error = threading.Event(), lambda *_: None
    if tls:
        server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield server.server_port
    finally:
        server.closing.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def http():
    with serving() as port:
        yield f"http://127.0.0.1:{port}"


def test_several_http_cameras_with_one_stalled(cli, http, monkeypatch):
    monkeypatch.setattr(live, "STALL_SECONDS", 2.0)
    monkeypatch.setattr(
        camreid, "ingest_streams", partial(camreid.ingest_streams, _tuning=replace(INGEST, segment_seconds=3))
    )
    cameras = "".join(
        f'[[cameras]]\nname = "{name}"\nstream = "{http}/{name}?pwd={PASSWORD}"\n' for name in ("red", "blue", "stall")
    )
    Path("site.toml").write_text(cameras)
    result = cli("ingest stream --site site.toml --duration 10", status=1)
    assert "stall: no answer for 2 s" in result.err and PASSWORD not in result.err + result.out
    sightings = sightings_of(cli)
    assert sorted(s["camera"] for s in sightings) == ["blue", "red"] and all(s["continues_in"] for s in sightings)
    assert abs(datetime.fromisoformat(sightings[0]["end"]).timestamp() - time.time()) < 60


def test_a_slow_machine_drops_frames_and_keeps_no_backlog(store, http):
    class Slow(ColourDetector):
        def find(self, patches):
            time.sleep(1.5)
            return super().find(patches)

    [followed] = camreid.ingest_streams(store, {"c": f"{http}/red"}, duration=8, detector=Slow())
    assert followed.dropped_frames > 0 and followed.tracks > 0


def test_a_killed_stream_is_finished_by_the_next_run(cli, spawn, store, http):
    ingest = spawn("ingest stream --camera c", f"{http}/red")
    wait_until(
        lambda: (
            store.exists()
            and camreid.list_cameras(store)
            and any(v.frames > 30 for v in camreid.list_videos(store, "c"))
        )
    )
    ingest.kill()
    ingest.wait()
    assert not stored_sightings(store)
    cli("ingest stream --camera c --duration 4", f"{http}/blue")
    assert len(people_of(cli)) == 2 and "camreid was not running" in cli("camera show c").out


@pytest.mark.parametrize(
    "url",
    [
        "rtsp://u:s3c@ret@host:554/x",
        "http://host:554/v?pwd=s3cret",
        "rtsp://host:554/user=a_password=s3cret",
    ],
)
def test_only_a_urls_scheme_and_host_are_ever_shown(cli, url):
    assert without_secrets(f"at {url} now") == f"at {url[:4]}://host:554 now"
    assert "s3c" not in cli("ingest video", url, status=1).err


def test_a_watched_folder_is_searchable_while_a_file_grows(cli, store, tmp_path, monkeypatch):
    walks = [*TWO_WALKS, Walk("green", 26, 34)]
    whole = film(tmp_path / "whole.ts", walks, 40, options={"g": "10", "bf": "0"}).read_bytes()
    growing = tmp_path / "cam" / "20260314_093000.ts"
    growing.parent.mkdir()
    growing.write_bytes(whole[: len(whole) * 3 // 4 // 188 * 188])
    watch = FolderWatch(quiet_seconds=1000)
    monkeypatch.setattr(pipeline, "FolderWatch", lambda _: watch)
    stop = threading.Event()
    watcher = threading.Thread(target=lambda: camreid.ingest_videos(store, "cam", watch_until=stop))
    watcher.start()
    try:
        wait_until(lambda: len(stored_sightings(store)) == 2)
        growing.write_bytes(whole)
        watch.quiet_seconds = 1
        film(tmp_path / "cam" / "20260314_093100.mp4", [Walk("red", 1, 5)])
        wait_until(lambda: [video.finished for video in camreid.list_videos(store, "cam")] == [True, True])
    finally:
        stop.set()
        watcher.join()
    assert [(s["start"][14:19], s["end"][14:19]) for s in sightings_of(cli)] == [
        ("30:01", "30:04"),
        ("30:03", "30:06"),
        ("30:26", "30:33"),
        ("31:01", "31:04"),
    ]
    assert "added" not in cli("ingest video cam").out


def test_a_file_that_grew_after_it_was_ingested_is_extended(cli, tmp_path):
    whole = film(tmp_path / "v.ts", options={"g": "10", "bf": "0"}).read_bytes()
    Path("v.ts").write_bytes(whole[: len(whole) // 2 // 188 * 188])
    cli("ingest video v.ts")
    Path("v.ts").write_bytes(whole)
    cli("ingest video v.ts")
    assert [(s["start_s"], s["end_s"]) for s in sightings_of(cli)] == [(1, 4.8), (3, 6.8)]


def test_another_recording_at_the_same_path_is_not_taken_for_growth(cli, tmp_path):
    intra_only = {"codec": "mjpeg", "pix_fmt": "yuvj420p"}  # so that both start with the very same bytes
    cli("ingest video", film(tmp_path / "v.avi", [Walk("red", 1, 5)], 6, **intra_only))
    assert "added" in cli("ingest video", film(tmp_path / "v.avi", [Walk("blue", 1, 5)], 8, **intra_only)).out
    assert len(people_of(cli)) == 2


@pytest.mark.parametrize(
    "url", ["rtsp://host/user=a&password=x@s3c", "rtsp://host/v?user=a@b.example&pwd=s3c", "rtsp://u:s3c/r#et@host:554"]
)
def test_an_at_sign_after_the_host_shows_no_password(url):
    assert "s3c" not in without_secrets(f"at {url} now")


def test_a_camera_with_a_certificate_of_its_own(cli):
    shutil.which("openssl") or skip_for_want_of("openssl on PATH")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=camera -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", "key.pem", "-out", "camera.pem"], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("camera.pem", "key.pem")
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(Path("camera.pem").read_text())).hexdigest()
    trust = {"ca": 'ca_file = "camera.pem"', "pin": f'fingerprint = "{fingerprint}"', "none": ""}
    trust["wrong"] = f'fingerprint = "{"0" * 64}"'
    with serving(context) as port:
        camera = '[[cameras]]\nname = "{}"\nstream = "https://127.0.0.1:{}/red"\n{}\n'
        Path("site.toml").write_text("".join(camera.format(name, port, line) for name, line in trust.items()))
        errors = cli("ingest stream --site site.toml --duration 6", status=1).err
    assert {s["camera"] for s in sightings_of(cli)} == {"ca", "pin"}
    assert f'fingerprint = "{fingerprint}"' in errors and "not the pinned one" in errors


def test_a_watch_follows_the_site_files_patterns(cli, store, monkeypatch):
    film(Path("nvr/door_20260314_093000.mp4"), [Walk("red", 1, 5)])
    Path("site.toml").write_text('[[cameras]]\nname = "door"\nvideos = ["nvr/door_*.mp4"]\n')
    monkeypatch.setattr(pipeline, "FolderWatch", lambda _: FolderWatch(quiet_seconds=0.5))
    stop = threading.Event()
    watcher = threading.Thread(target=lambda: camreid.ingest_videos(store, site="site.toml", watch_until=stop))
    watcher.start()
    try:
        wait_until(lambda: len(stored_sightings(store)) == 1)
        for name, who in (("yard", "green"), ("door", "blue")):
            film(Path(f"nvr/{name}_20260314_093100.mp4"), [Walk(who, 1, 5)])
        wait_until(lambda: len(stored_sightings(store)) == 2)
    finally:
        stop.set()
        watcher.join()
    assert [s["video"][:4] for s in sightings_of(cli)] == ["door", "door"]
