import fcntl
import os
import queue
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest
from playwright.sync_api import expect, sync_playwright

import camreid
from camreid.web import ingest_job
from camreid.web.workbench import Workbench
from tests.conftest import REPOSITORY, _outside, skip_for_want_of
from tests.web.browser import launch_chromium

_PATIENCE = 60_000  # milliseconds


@pytest.fixture
def serve(monkeypatch):
    """Starts the app on this test's store, on a port of its own, and returns its address."""
    monkeypatch.setattr(ingest_job, "COMMAND", [sys.executable, "-m", "tests.colour_cli"])
    monkeypatch.setattr(Workbench, "warm_up", lambda _: None)  # most tests need no network
    stop, threads = threading.Event(), []

    def start(db=None, **options):
        def run():
            with camreid.Store(db) as store:
                camreid.serve(store, port=0, announce=address.put, stop=stop, **options)

        address = queue.Queue()
        threads.append(threading.Thread(target=run))
        threads[-1].start()
        return address.get(timeout=60)

    yield start
    stop.set()
    for thread in threads:
        thread.join()


@contextmanager
def client_of(address):
    """An HTTP client that has been given the secret."""
    with httpx2.Client(base_url=address.partition("/?")[0], timeout=90, trust_env=False) as client:
        client.get(address).raise_for_status()
        yield client


@pytest.fixture
def client(site, serve):
    with client_of(serve(footage=[site])) as opened:
        yield opened


@pytest.fixture(scope="session")
def demo_folder(tmp_path_factory, cache):
    """Where `camreid demo` ran, once for all of xdist's workers."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "the demo"
    settings = {"CAMREID_MODELS": str(_outside("CAMREID_MODELS")), "CAMREID_CACHE": str(cache), "CAMREID_OFFLINE": "1"}
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "output.txt").exists():
            command = [sys.executable, "-m", "camreid", "demo", folder]
            output = subprocess.check_output(command, env=os.environ | settings, cwd=REPOSITORY)
            (folder / "output.txt").write_bytes(output)
    return folder


@pytest.fixture
def demo_store(demo_folder, models):
    with camreid.Store(shutil.copy(demo_folder / "demo.db", Path("camreid.db").absolute())) as store:
        yield store


@pytest.fixture(scope="module")
def chromium():
    if not shutil.which("chromium"):
        skip_for_want_of("chromium")
    expect.set_options(timeout=_PATIENCE)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def visit(chromium, serve):
    """Starts and opens the app. A script's error, a breach of its policy or a call elsewhere fails the test."""
    faults, contexts = [], []

    def open_page(**options):
        address = serve(**options)
        origin = address.partition("/?")[0]
        contexts.append(chromium.new_context(base_url=origin, viewport={"width": 1280, "height": 800}))
        page = contexts[-1].new_page()
        page.set_default_timeout(_PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda asked: asked.url.startswith((origin, "data:")) or faults.append(asked.url))
        page.on("response", lambda answer: answer.status == 500 and faults.append(answer.url))
        page.on("dialog", lambda question: question.accept())
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
