import io
import re
import socket
from pathlib import Path
from random import Random

import httpx2

import camreid
from camreid.web import uploads
from camreid.web.access import Access
from camreid.web.app import _PARTS
from tests.scenes import film, save_crop
from tests.web.conftest import client_of

MARKUP = """<img src=x onerror="alert(1)">'&"""


def test_every_address_needs_the_secret_or_its_cookie(site, serve):
    address = serve()
    origin = address.partition("/?")[0]
    with httpx2.Client(base_url=origin, trust_env=False) as stranger:
        for route in (route for part in _PARTS for route in part.routes):
            method, path = min(route.methods), re.sub(r"{.*?}", "1", route.path)
            assert stranger.request(method, path).status_code == 403, path
        for path in ("/?secret=", "/?secret=wrong", "/?secret=%C3%A9", "/static/1/main.js"):
            assert stranger.get(path).status_code == 403
        assert not stranger.cookies
        welcome = stranger.get(address)
        assert welcome.status_code == 200
        assert re.search("HttpOnly.*SameSite=Strict", welcome.headers["set-cookie"])
        assert address.partition("=")[2] not in welcome.text
        assert stranger.get("/shots/1.jpg").headers["content-type"] == "image/jpeg"


def test_another_host_or_origin_is_refused_even_with_the_secret(client, store):
    port, opening = client.base_url.port, {"name": "a", "reason": "b"}
    for headers in (
        {"host": f"camreid.example:{port}"},
        {"host": f"127.0.0.1.example:{port}"},
        {"host": "127.0.0.1:1"},
        {"origin": "http://camreid.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
    ):
        assert client.get("/people", headers=headers).status_code == 403
        assert client.post("/cases", data=opening, headers=headers).status_code == 403
    assert camreid.list_cases(store) == []
    own = {"host": f"localhost:{port}", "origin": f"http://localhost:{port}"}
    assert client.post("/cases", data=opening, headers=own).status_code == 200


def test_names_that_a_server_answers_to_when_told_to_listen_elsewhere():
    assert Access("127.0.0.1", 80, ["Proxy.example"]).answers_to("proxy.example:443")
    everywhere = Access("0.0.0.0", 8765)
    assert everywhere.answers_to("192.0.2.7:9000") and everywhere.answers_to(f"{socket.gethostname()}:8765")
    assert not everywhere.answers_to("camreid.example:8765")


def test_the_secret_on_a_browsers_command_line_works_once():
    access = Access("127.0.0.1", 8765)
    secret = access.single_use_address().partition("=")[2]
    assert [access.admits(secret), access.admits(secret)] == [True, False]


def test_pages_may_load_only_their_own_files_and_pictures_are_never_cached(client):
    for path in ("/", "/shots/1.jpg", "/nowhere"):
        headers = client.get(path).headers
        assert "default-src 'none'" in headers["content-security-policy"]
        assert "unsafe" not in headers["content-security-policy"]
        assert headers["cache-control"] == "no-store"


def test_uploads_are_limited_and_explained(client):
    def upload(content):
        return client.post("/pictures", files={"picture": ("holiday.jpg", io.BytesIO(content))})

    assert upload(b"0" * (uploads.MOST_BYTES + 1)).status_code == 413
    assert upload(b"words").json() == {"error": "holiday.jpg: not a picture"}
    assert upload(b"").json() == {"error": "holiday.jpg: the file is empty"}
    assert client.post("/pictures").json() == {"error": "Choose a picture."}


def test_no_file_but_the_stores_own_media_is_read(client, site):
    picture = save_crop(site / "private.png", "red")
    refused = client.get("/search", params={"like": str(picture)})
    assert refused.status_code == 400 and "neither a sighting nor a person" in refused.text
    assert "data-verdict" not in client.get("/search", params={"picture": str(picture)}).text
    static = re.search(r"/static/\w+", client.get("/").text)[0]
    assert client.get(f"{static}/%2e%2e/access.py").status_code == 404
    assert client.get("/videos/99/frames?first=0&count=1").status_code == 400


def test_footage_is_added_only_from_the_named_folders(site, serve, store):
    (exports := site / "exports").mkdir()
    outside = film(site / "exports-private" / "office.mp4", seconds=1)
    (exports / "way-out").symlink_to(outside.parent)
    with client_of(serve(footage=[exports])) as client:
        for path in (outside, exports / ".." / "hall.mp4", exports / "way-out" / "office.mp4", "--site=x"):
            assert "only from the folders" in client.post("/footage", data={"path": str(path)}).json()["error"]
            assert client.get("/footage", params={"folder": str(Path(path).parent)}).status_code == 400
        assert "way-out" not in client.get("/footage").text
    assert len(camreid.list_cameras(store)) == 2


def test_users_text_stays_text(client, store):
    camreid.rename_camera(store, "hall", MARKUP)
    camreid.set_zone(store, MARKUP, MARKUP, [(0, 0), (320, 192)])
    camreid.open_case(store, MARKUP, MARKUP)
    camreid.judge_sightings(store, 1, [1], "confirmed")
    camreid.add_note(store, 1, MARKUP, 1)
    pages = (
        "/ /site/coverage /camera /search /browse /people /people/1 /sightings/1 /cases /cases/1 /cases/choice /audit"
    )
    for path in [*pages.split(), "/videos/1", "/privacy", "/erase"]:
        page = client.get(path, params={"camera": MARKUP, "zone": MARKUP, "text": MARKUP, "reason": MARKUP, "case": 1})
        assert "&lt;img src=x" in page.text and "<img src=x" not in page.text, path


def test_nonsense_is_never_an_internal_error(client):
    names = "case page camera person track other_track answer video frame first count box points seconds at since top"
    values = ["1"] * 6 + ["hall", "0", "-1", "x\0", "9" * 18, "9" * 30, "nan,1,2,3", "5,5,-9,0", "9000-12-31 23:59"]
    random = Random(0)
    for route in sorted((route for part in _PARTS for route in part.routes), key=lambda route: "POST" in route.methods):
        for _ in range(8):
            method, path = min(route.methods), re.sub(r"{.*?}", random.choice(["1", "1", "9" * 18]), route.path)
            given = {name: random.choice(values) for name in [*names.split(), "moment"] if random.random() < 0.6}
            answer = client.request(method, path, **{"params" if method == "GET" else "data": given})
            assert answer.status_code < 500, (path, given)


def test_the_command_prints_one_address_and_stops_cleanly(site, spawn, cli):
    server = spawn("serve --no-open --port 0")
    address = server.stdout.readline().strip()
    port = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\?secret=[\w-]{32}", address)[1]
    with client_of(address) as client:
        assert "2 cameras" in client.get("/").text
    assert "already in use" in cli("serve --no-open --port", port, status=1).err
    assert "no such folder" in cli("serve --no-open --footage nowhere", status=1).err
    server.send_signal(2)
    rest, notices = server.communicate(timeout=60)
    assert (server.returncode, rest) == (0, "") and "Traceback" not in notices
