"""Adding footage, from the folders that the server was started with and no others."""

from pathlib import Path

from starlette.responses import Response

import camreid
from camreid.errors import InputError
from camreid.store import videos
from camreid.video.folders import VIDEO_SUFFIXES
from camreid.video.footage import name_order
from camreid.web.ingest_job import IngestJob
from camreid.web.rendering import counted
from camreid.web.routing import Call, Routes

routes = Routes()

_MOST_LISTED = 500


@routes.get("/footage", needs_store=False)
def choose(call: Call) -> Response:
    roots, asked = call.workbench.folders, call.text("folder")
    folder = _permitted(call, asked) if asked else roots[0] if len(roots) == 1 else None
    entries = sorted(filter(_may_be_footage, folder.iterdir()), key=name_order) if folder else roots
    entries = [each for each in entries if _is_under(each.resolve(), roots)]
    added = {}
    if call.store.exists():
        with call.store.read() as db:
            added = {video.path: video.camera for video in videos.find(db, finished=True)}
    trail = [each for each in (*reversed(folder.parents), folder) if _is_under(each, roots)] if folder else []
    listed = [(each, each.is_dir(), added.get(str(each.resolve()))) for each in entries[:_MOST_LISTED]]
    return call.page("footage.html", folder=folder, trail=trail, entries=listed, unlisted=len(entries) - len(listed))


@routes.get("/footage/progress", needs_store=False)
def progress(call: Call) -> Response:
    return call.page("parts/ingest.html", job=call.workbench.ingest)


@routes.post("/footage")
def add(call: Call) -> Response:
    workbench = call.workbench
    if not (paths := [_permitted(call, each) for each in call.texts("path") or call.texts("folder")]):
        raise InputError("Tick the videos or folders to add.")
    if workbench.ingest and workbench.ingest.is_running:
        raise InputError("Other footage is still being added. Wait for it, or stop it.")
    options = {name: call.text(name) for name in ("camera", "start", "fps", "rotate", "grid")}
    workbench.ingest = IngestJob(call.store, paths, options | {"detector": workbench.detector})
    return call.done()


@routes.post("/footage/stop")
def stop(call: Call) -> Response:
    if call.workbench.ingest:
        call.workbench.ingest.stop()
    return call.done("Stopped. Adding the same footage again resumes it.")


@routes.post("/footage/relocate")
def relocate(call: Call) -> Response:
    if not call.workbench.folders:
        raise InputError("Start the server with --footage and the folder where the videos are now.")
    found = camreid.relocate_footage(call.store, call.workbench.folders)
    return call.done(f"Found {counted(len(found.moved), 'video')}; {len(found.missing)} still missing.")


def _permitted(call: Call, asked: str) -> Path:
    if not _is_under(path := Path(asked).resolve(), call.workbench.folders):
        raise InputError("Footage can be added only from the folders that the server was started with.")
    return path


def _is_under(path: Path, roots: list[Path]) -> bool:
    return any(path.is_relative_to(root) for root in roots)


def _may_be_footage(path: Path) -> bool:
    is_shown = not path.name.startswith(".") and str(path).isprintable()
    return is_shown and (path.is_dir() or path.suffix.lower() in VIDEO_SUFFIXES)
