"""The app's addresses, behind its guard."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from camreid.web.access import Access
from camreid.web.guard import Guard
from camreid.web.notices import UNEXPECTED
from camreid.web.pages import (
    browse,
    cameras,
    cases,
    corrections,
    footage,
    people,
    pictures,
    player,
    privacy,
    search,
    site,
)
from camreid.web.rendering import STATIC_FOLDER, STATIC_PATH
from camreid.web.routing import Call
from camreid.web.uploads import MOST_BYTES
from camreid.web.workbench import Workbench

_PARTS = site, cameras, footage, player, pictures, search, browse, people, corrections, cases, privacy
_EXPLANATIONS = {404: "There is no such page.", 500: UNEXPECTED}


def build_app(workbench: Workbench, access: Access) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        workbench.warm_up()
        yield
        workbench.close()  # here, since uvicorn ends the process once it has handled a SIGTERM

    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and a browser then runs no module
    static = Mount(STATIC_PATH, StaticFiles(directory=STATIC_FOLDER))
    app = Starlette(
        routes=[*(route for part in _PARTS for route in part.routes), static],
        exception_handlers={HTTPException: _explain, Exception: _explain},
        lifespan=lifespan,
        max_body_size=MOST_BYTES,
    )
    app.state.workbench = workbench
    return Guard(app, access)


def _explain(request: Request, error: Exception) -> Response:
    status, detail = (error.status_code, error.detail) if isinstance(error, HTTPException) else (500, "")
    return Call(request, request.query_params).failure(_EXPLANATIONS.get(status, detail), status)
