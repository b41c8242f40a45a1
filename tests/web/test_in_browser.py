"""An investigator's jobs, in Chromium. Those about people run on the demo's footage, with the real networks."""

import csv
import io
import re
import shlex
import zipfile
from base64 import b64encode
from pathlib import Path

import cv2
import numpy as np
from playwright.sync_api import expect

import camreid
from camreid.video.footage import open_video
from tests.scenes import Walk, film

_HAND_OVER_FILE = """([kind, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.fromBase64(bytes)], "picture.jpg"));
  const Kind = kind === "paste" ? ClipboardEvent : DragEvent;
  document.dispatchEvent(new Kind(kind, {clipboardData: files, dataTransfer: files}));
}"""


def tracks_of(cards):
    return [int(track) for track in cards.evaluate_all("cards => cards.map(card => card.dataset.track)")]


def sought_tracks(store):
    """The demo's first walker, who starts in the entrance."""
    first = camreid.browse(store, cameras=["entrance"]).findings[0]
    return [each.track for each in camreid.list_people(store, [first.person])[0].sightings], first.person


def matches(page):
    expect(page.locator("[data-verdict=match]")).to_be_visible()
    return sorted(tracks_of(page.locator("[data-verdict=match] .card")))


def drag(page, picture, start, end):
    """Between two places, given as shares of the picture."""
    box = page.locator(picture).bounding_box()
    points = np.array([start, end]) * (box["width"], box["height"]) + (box["x"], box["y"])
    page.mouse.move(*points[0])
    page.mouse.down()
    page.mouse.move(*points[1], steps=3)
    page.mouse.up()


def told(page, words):
    expect(page.locator("#toast")).to_contain_text(words)
    expect(page.locator("body[aria-busy=true]")).to_have_count(0)


def test_the_demo_ends_with_the_command_that_opens_its_store(demo_folder):
    last = (demo_folder / "output.txt").read_text().splitlines()[-1]
    assert shlex.split(last) == ["camreid", "serve", "--db", str(demo_folder / "demo.db")]


def test_an_enquiry_from_a_picture_to_a_hand_over(visit, demo_store, demo_folder):
    page, (wanted, _) = visit(), sought_tracks(demo_store)
    assert "secret" not in page.url
    page.keyboard.press("2")
    page.locator(".way input").set_input_files(demo_folder / "query.jpg")
    assert matches(page) == sorted(wanted) and len(wanted) == 3

    page.locator(f".card[data-track='{wanted[0]}']").focus()
    page.keyboard.press("y")
    page.get_by_label("Name", exact=True).fill("The red top")
    page.get_by_label("Reason for the enquiry").fill("A lost bag")
    page.keyboard.press("Enter")
    told(page, "Confirmed 1 sighting")
    assert matches(page) == sorted(wanted[1:])
    page.locator(f".near .card[data-track='{wanted[1]}']").get_by_role("button", name="Confirm").click()
    expect(page.locator(".rail > .card")).to_have_count(2)

    page.locator("[data-verdict=no] .card").first.focus()
    page.keyboard.press("n")
    told(page, "Rejected 1 sighting")
    page.keyboard.press("u")
    told(page, "Undone")
    assert camreid.get_case(demo_store, 1).summary.rejected == 0

    page.locator("[data-verdict=match] .picture").click()
    page.get_by_label("A note on this sighting").fill("Leaves by the yard <gate>")
    page.keyboard.press("Enter")
    told(page, "Added the note")
    page.locator("#viewer").get_by_role("button", name="Confirm").click()
    told(page, "Confirmed 1 sighting")
    page.keyboard.press("n")  # the next sighting has opened
    told(page, "Rejected 1 sighting")
    page.keyboard.press("Escape")
    expect(page).not_to_have_url(re.compile("#play"))
    page.reload()
    assert tracks_of(page.locator(".rail > .card")) == wanted

    page.get_by_text("Notes and hand-over").click()
    expect(page.locator(".note")).to_contain_text("Leaves by the yard <gate>")
    page.get_by_role("button", name="Make the hand-over").click()
    with page.expect_download() as download:
        page.get_by_text("Download the zip").click()
    download.value.save_as("case.zip")
    assert camreid.verify_handover("case.zip").problems == []
    with zipfile.ZipFile("case.zip") as archive:
        [table] = (archive.read(name).decode("utf-8-sig") for name in archive.namelist() if name.endswith(".csv"))
    assert [int(row["track"]) for row in csv.DictReader(io.StringIO(table))] == wanted
    logged = {(entry.action, entry.reason) for entry in camreid.audit_log(demo_store)}
    assert {(action, "A lost bag") for action in ("search", "view", "export")} <= logged


def test_every_way_of_saying_who_is_sought(visit, demo_store, demo_folder):
    page, (wanted, _) = visit(), sought_tracks(demo_store)
    truth = np.loadtxt(demo_folder / "gt" / "corridor.txt", delimiter=",")
    frame = next(open_video(demo_folder / "corridor.mp4").read(np.array([140]))).picture
    [box] = truth[(truth[:, 0] == 141) & (truth[:, 1] == 1), 2:6] / (frame.shape[1::-1] * 2)
    corners, photo = (box[:2], box[:2] + box[2:]), b64encode(cv2.imencode(".jpg", frame)[1]).decode()

    page.evaluate(_HAND_OVER_FILE, ["drop", photo])
    expect(page.get_by_text("Click the person, or drag")).to_be_visible()
    page.wait_for_load_state()
    drag(page, ".photo image", *corners)
    assert matches(page) == sorted(wanted)
    page.go_back()
    picture = page.locator(".photo image").bounding_box()
    middle = (box[:2] + box[2:] / 2) * (picture["width"], picture["height"]) + (picture["x"], picture["y"])
    page.mouse.click(*middle)
    assert matches(page) == sorted(wanted)

    page.goto("/cases")
    page.evaluate(_HAND_OVER_FILE, ["paste", b64encode((demo_folder / "query.jpg").read_bytes()).decode()])
    assert matches(page) == sorted(wanted)

    page.goto("/watch?camera=corridor&at=00:00:09.34")
    page.locator(f"[data-box='{wanted[1]}']").click()
    assert matches(page) == sorted(wanted)
    page.go_back()
    expect(page.locator("footage-player")).to_have_attribute("data-frame", "140")
    drag(page, ".screen svg", *corners)
    assert matches(page) == sorted(wanted)

    page.goto("/search")
    page.keyboard.press("/")
    page.keyboard.type("a young man in a red top\n")
    expect(page.locator(".understood")).to_contain_text(re.compile(r"Understood:\s+red top.*Ignored:.*man", re.DOTALL))
    expect(page.locator("[data-verdict=match]")).to_have_count(0)
    assert tracks_of(page.locator(".card"))[0] in wanted
    expect(page.locator(".card").first).to_contain_text("Fits: red top")


def test_a_sighting_plays_steps_and_survives_back_and_reload(visit, site):
    page = visit()
    player = page.locator("footage-player")
    page.goto("/browse?camera=hall")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(player).to_have_attribute("data-frame", re.compile(r"[23]\d"))
    page.keyboard.press(" ")
    page.get_by_label("Position").fill("30")
    for key, frame in (("ArrowRight", 31), ("Shift+ArrowLeft", 21), ("ArrowLeft", 20)):
        page.keyboard.press(key)
        expect(player).to_have_attribute("data-frame", str(frame))
    colour_in_box = """player => {
      const canvas = player.querySelector("canvas"), {x, y, width, height} = player.querySelector(".subject").getBBox();
      const middle = [(x + width / 2) * canvas.width, (y + height / 2) * canvas.height];
      return [...canvas.getContext("2d").getImageData(...middle, 1, 1).data];
    }"""
    red, green, blue, _ = player.evaluate(colour_in_box)
    assert red > 2 * max(green, blue)
    page.go_back()
    expect(page.locator("#viewer")).to_be_hidden()
    page.go_forward()
    page.reload()
    expect(player).to_have_attribute("data-track", "1")
    page.keyboard.press("j")
    expect(player).to_have_attribute("data-track", "2")


def test_a_sighting_plays_on_into_the_next_video(visit, cli, store):
    for second in (0, 3):
        film(Path(f"door/2026-03-14_09-00-0{second}.mp4"), [Walk("red", 1, 5)], seconds=3, since=second)
    cli("ingest video door")
    [finding] = camreid.browse(store).findings
    page = visit()
    page.goto(f"/browse#play={finding.sighting.track}")
    expect(page.locator("footage-player.paused output")).to_have_text("2026-03-14 09:00:05.900 · frame 30")


def test_people_are_split_merged_cut_and_erased_by_sight(visit, demo_store):
    page, (wanted, person) = visit(), sought_tracks(demo_store)
    page.goto(f"/people/{person}")
    expect(page.locator(".lane a")).to_have_count(3)
    expect(page.locator(".floor polyline")).to_have_count(3)
    page.get_by_label(f"Tick track {wanted[2]}", exact=True).check()
    page.get_by_text("These are someone else").click()
    told(page, "Moved to person")
    assert sought_tracks(demo_store)[0] == wanted[:2]

    page.get_by_role("link", name="People", exact=True).click()
    for each in (person, camreid.get_sighting(demo_store, wanted[2]).person):
        page.get_by_label(f"Tick person {each}", exact=True).check()
    page.get_by_text("Compare and merge").click()
    page.get_by_text("Yes, merge them").click()
    told(page, f"They are now person {person}")
    assert sought_tracks(demo_store)[0] == wanted

    page.locator(".lane a").nth(1).click()
    page.get_by_label("Position").fill("60")
    first = page.locator("footage-player").evaluate("player => JSON.parse(player.dataset.parts)[0].first")
    expect(page.locator("footage-player")).to_have_attribute("data-frame", str(first + 60))
    page.get_by_text("Cut here").click()
    told(page, "From that frame on")
    assert camreid.browse(demo_store).total == 11
    page.goto("/people/corrections")
    page.get_by_role("button", name="Undo").first.click()
    told(page, "Undone: cut track")
    assert camreid.browse(demo_store).total == 10

    page.goto(f"/people/{person}")
    page.get_by_text("Seen with").click()
    expect(page.locator(".card")).to_have_count(len(camreid.company(demo_store, person)))
    camreid.open_case(demo_store, "The red top", "A lost bag")
    camreid.judge_sightings(demo_store, 1, wanted[:1], "confirmed")
    page.get_by_role("link", name="Erase…").click()
    expect(page.locator(".notice")).to_contain_text("The red top")
    assert sorted(tracks_of(page.locator(".card[data-track]"))) == sorted(wanted)
    page.get_by_text("Erase for good").click()
    told(page, "Erased 3 tracks. Receipt")
    assert camreid.browse(demo_store).total == 7 and camreid.get_case(demo_store, 1).confirmed == []


def test_a_doubtful_link_is_settled_with_one_key(visit, demo_store):
    with demo_store.write() as db:
        db.exec_driver_sql("UPDATE links SET probability = 0.6")
    page, link = visit(), camreid.doubtful_links(demo_store)[0]
    page.goto("/people/doubtful")
    page.keyboard.press("n")
    told(page, "They are now two people")
    assert len({camreid.get_sighting(demo_store, each.track).person for each in (link.first, link.second)}) == 2


def test_footage_is_added_corrected_and_given_zones(visit, cli, store):
    film(Path("exports/hall.mp4"))
    Path("exports/broken.mp4").write_text("not a video")
    page = visit(footage=["exports"])
    page.get_by_role("link", name="Add footage").click()
    page.get_by_role("button", name="Add footage").click()
    expect(page.locator("progress")).to_be_visible()
    expect(page.locator(".log .error")).to_contain_text("broken.mp4")
    page.locator("td a").click()

    page.get_by_label("Starts at").fill("some day")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("is not a date and time")
    page.get_by_label("Starts at").fill("2026-03-14 09:30:00")
    page.get_by_label("Camera", exact=True).fill("front hall")
    page.keyboard.press("Enter")
    told(page, "Corrected the video")
    assert camreid.list_videos(store, "front hall")[0].start.startswith("2026-03-14T09:30:00")

    page.get_by_label("Add to this camera's clock").fill("-00:02:30")
    page.keyboard.press("Enter")
    told(page, "Corrected the clock")

    page.locator(".zones svg").scroll_into_view_if_needed()
    drag(page, ".zones svg", (0.25, 0.6), (0.5, 0.83))  # only the first walker's feet
    page.keyboard.type("mat\n")
    told(page, "Saved the zone")
    assert np.abs(np.array(camreid.list_zones(store)[0].points[0]) - (80, 115)).max() <= 1
    page.get_by_text("Who entered").click()
    expect(page.locator(".card")).to_contain_text(["Entered at 09:27:31"])
    expect(page.locator(".card")).to_have_count(1)
