"""From a request to a plain function that takes a `Call`, and from what it raises to an answer."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import ImmutableMultiDict, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

import camreid
from camreid.cases.records import CaseSummary
from camreid.errors import CamreidError, InputError
from camreid.store.database import Store
from camreid.web.notices import collecting_notices, for_the_app
from camreid.web.rendering import PAGE_SIZE, render
from camreid.web.workbench import Workbench

type Handler = Callable[[Call], Response]

_LONGEST_VALUE = 20_000  # characters


@dataclass
class Call:
    """One request. Its values come from its path, and from its form or else its query."""

    request: Request
    values: ImmutableMultiDict[str, Any]
    notices: list[str] = field(default_factory=list)

    @property
    def workbench(self) -> Workbench:
        return self.request.app.state.workbench

    @property
    def store(self) -> Store:
        return self.workbench.store

    @property
    def case(self) -> int | None:
        """The case that the user is working on. Links hand it on."""
        return self.number("case") if self.text("case") else None

    @property
    def case_summary(self) -> CaseSummary | None:
        return (
            next((each for each in camreid.list_cases(self.store) if each.case == self.case), None)
            if self.case
            else None
        )

    @property
    def offset(self) -> int:
        return (max(1, min(self.number("page", 1), 10**9)) - 1) * PAGE_SIZE

    def texts(self, name: str) -> list[str]:
        in_path = self.request.path_params.get(name)
        given = self.values.getlist(name) if in_path is None else [str(in_path)]
        texts = [each.replace("\r\n", "\n").strip() for each in given if isinstance(each, str) and each.strip()]
        if any(len(each) > _LONGEST_VALUE or "\0" in each for each in texts):
            raise InputError(f"The {name} must be plain text of up to {_LONGEST_VALUE:,} characters.")
        return texts

    def text(self, name: str) -> str | None:
        return next(iter(self.texts(name)), None)

    def required(self, name: str) -> str:
        if (text := self.text(name)) is None:
            raise InputError(f"Give the {name.replace('_', ' ')}.")
        return text

    def numbers(self, name: str) -> list[int]:
        texts = self.texts(name)
        if wrong := [each for each in texts if not (each.isascii() and each.isdigit() and len(each) < 19)]:
            raise InputError(f"'{wrong[0][:40]}' is not a number for the {name}.")
        return list(map(int, texts))

    def number(self, name: str, default: int | None = None) -> int:
        if default is None:
            self.required(name)
        return next(iter(self.numbers(name)), default or 0)

    def file(self, name: str) -> UploadFile:
        if not isinstance(upload := self.values.get(name), UploadFile):
            raise InputError(f"Choose a {name}.")
        return upload

    def link(self, path: str, /, **query: object) -> str:
        """An address in the app that stays with the current case."""
        case = self.values.get("case") or self.request.path_params.get("case")
        given = {name: value for name, value in ({"case": case} | query).items() if value not in (None, "", [])}
        return f"{path}?{urlencode(given, doseq=True)}" if given else path

    def query(self, /, **changes: object) -> dict[str, Any]:
        """This page's query with some values changed."""
        own = self.request.query_params
        return {name: own.getlist(name) for name in own if name not in ("secret", "page")} | changes

    def here(self, **changes: object) -> str:
        return self.link(self.request.url.path, **self.query(**changes))

    def page(self, template: str, status: int = 200, /, **values: object) -> Response:
        return HTMLResponse(render(template, app=self, **values).encode(errors="replace"), status)

    def done(self, message: str = "", to: str | None = None, **more: object) -> Response:
        """The answer to a form: what to tell the user, and where to go. By default the page is drawn again."""
        return JSONResponse({"message": message, "warnings": self.notices, "to": to, **more})

    def failure(self, message: str, status: int) -> Response:
        if self.request.method == "POST" or "text/html" not in self.request.headers.get("accept", ""):
            return JSONResponse({"error": message}, status)
        return self.page("error.html", status, message=message)


def coordinates(text: str, largest: float = 1e6) -> list[float]:
    """Numbers with commas between them."""
    try:
        numbers = [float(each) for each in text.split(",")]
    except ValueError:
        numbers = [math.nan]
    if not all(abs(each) < largest for each in numbers):
        raise InputError(f"'{text[:40]}' is not a list of coordinates.")
    return numbers


class Routes(list[Route]):
    def get(self, path: str, needs_store: bool = True) -> Callable[[Handler], Handler]:
        return self._adder("GET", path, needs_store)

    def post(self, path: str, needs_store: bool = True) -> Callable[[Handler], Handler]:
        return self._adder("POST", path, needs_store)

    def _adder(self, method: str, path: str, needs_store: bool) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            async def endpoint(request: Request) -> Response:
                async with request.form(max_files=1, max_fields=10_000) as form:
                    call = Call(request, form if method == "POST" else request.query_params)
                    return await run_in_threadpool(_answer, handler, call, needs_store)

            self.append(Route(path, endpoint, methods=[method], name=handler.__name__))
            return handler

        return add


def _answer(handler: Handler, call: Call, needs_store: bool) -> Response:
    with collecting_notices() as call.notices:
        try:
            if needs_store and call.request.method == "GET" and not call.store.exists():
                return call.page("no_store.html")
            return handler(call)
        except (CamreidError, OSError) as error:
            return call.failure(for_the_app(error), 400 if isinstance(error, InputError) else 503)
