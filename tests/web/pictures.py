"""Takes the manual's pictures of the app: `python -m tests.web.pictures DEMO_FOLDER`."""

import io
import queue
import shutil
import sys
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

import camreid
from tests.web.browser import launch_chromium

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"


def take(page, name, height=None):
    page.wait_for_load_state("networkidle")
    page.evaluate("document.getElementById('toast')?.togglePopover(false)")
    page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture = picture.crop((0, 0, picture.width, height or picture.height))
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4).save(PICTURES / f"{name}.png", optimize=True)


def enquiry(page, demo):
    take(page, "app-site", 600)
    page.goto("/search?text=red+top")
    page.locator(".drop input").set_input_files(demo / "query.jpg")
    page.locator("[data-verdict=match] .card", has_text="entrance").get_by_role("button", name="Confirm").click()
    page.get_by_label("Name", exact=True).fill("Lost bag")
    page.get_by_label("Reason for the enquiry").fill("report 2026-114")
    page.keyboard.press("Enter")
    expect(page.locator(".near .card").first).to_be_visible()
    take(page, "app")
    page.locator("[data-verdict=match] .card", has_text="corridor").locator(".picture").click()
    page.get_by_label("Position").fill("50")
    page.wait_for_timeout(2000)
    take(page, "app-player", 775)
    page.keyboard.press("Escape")
    page.get_by_text("Person 1").first.click()
    expect(page.locator(".floor")).to_be_visible()
    take(page, "app-person", 568)


if __name__ == "__main__":
    demo, address, stop = Path(sys.argv[1]), queue.Queue(), threading.Event()
    with tempfile.TemporaryDirectory() as folder, camreid.Store(shutil.copy(demo / "demo.db", folder)) as store:
        options = {"port": 0, "announce": address.put, "stop": stop}
        (server := threading.Thread(target=camreid.serve, args=[store], kwargs=options)).start()
        try:
            with sync_playwright() as playwright:
                url, size = address.get(), {"width": 1200, "height": 900}
                page = launch_chromium(playwright).new_page(base_url=url.partition("/?")[0], viewport=size)
                expect.set_options(timeout=60_000)
                page.goto(url)
                enquiry(page, demo)
        finally:
            stop.set()
            server.join()
