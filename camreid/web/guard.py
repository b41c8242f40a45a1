"""What every request must pass, and what every answer carries."""

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from camreid.web.access import Access

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NO_SECRET = "Open the address that `camreid serve` printed. Its secret changes each time that the server starts."


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, access = Request(scope), self._access
        refusal = self._refusal_of_sender(request)
        brings_secret = not refusal and access.admits(request.query_params.get("secret", ""))
        if not (refusal or brings_secret):
            # The cookie also goes with what a page on another port of this host asks for.
            is_from_elsewhere = request.headers.get("sec-fetch-site") in ("same-site", "cross-site")
            if is_from_elsewhere or not access.admits(request.cookies.get(access.cookie, "")):
                refusal = _NO_SECRET

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                is_static = scope["path"].startswith("/static/") and message["status"] == 200
                # A picture in the browser's cache would outlive its erasure.
                headers["Cache-Control"] = "private, max-age=604800" if is_static else "no-store"
                if brings_secret:
                    headers.append("Set-Cookie", f"{access.cookie}={access.secret}; HttpOnly; Path=/; SameSite=Strict")
            await send(message)

        return await (PlainTextResponse(refusal, 403) if refusal else self._app)(scope, receive, send_guarded)

    def _refusal_of_sender(self, request: Request) -> str | None:
        host = request.headers.get("host", "")
        if not self._access.answers_to(host):
            return "camreid does not answer to this host name. `camreid serve --name` adds one."
        if request.headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            return "camreid answers only its own pages."
        return None
