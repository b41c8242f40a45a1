"""`camreid serve`: listening, announcing the address, and running until stopped."""

import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from camreid.errors import InputError
from camreid.progress import log
from camreid.store.database import Store
from camreid.web.access import Access

_USUAL_PORT = 8765


def serve(
    store: Store,
    *,
    port: int | None = None,
    host: str = "127.0.0.1",
    names: Sequence[str] = (),
    footage: Sequence[str | Path] = (),
    detector: str | None = None,
    opens_browser: bool = False,
    announce: Callable[[str], None] = print,
    stop: threading.Event | None = None,
) -> None:
    """Run the web app until Ctrl-C, or until `stop` is set. `announce` is given its address, with the secret.

    `footage` names the folders from which videos may be added, and `names` other host names that lead here.
    """
    folders = [Path(each).expanduser().resolve() for each in footage]
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise InputError(f"{missing[0]}: no such folder")
    if not store.exists():
        log.warning("%s: no store here yet; adding footage makes one, and --db names another", store)
    with _listen(host, port) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer's end waits 40 ms
        ip, port_in_use, *_ = listener.getsockname()
        access = Access(ip, port_in_use, [host, *names])
        announce(access.address(access.secret))
        if not access.is_local:
            log.warning("Other computers can reach this, and nothing is encrypted; an SSH tunnel is safer")

        # The address is out before these slow imports. A browser that comes meanwhile waits in the socket's queue.
        import uvicorn

        from camreid.web.app import build_app
        from camreid.web.workbench import Workbench

        with closing(Workbench(store, folders, detector)) as workbench, suppress(KeyboardInterrupt):
            config = uvicorn.Config(
                build_app(workbench, access),
                log_config=None,
                log_level="error",
                access_log=False,  # it would hold the secret, and whom people searched for
                server_header=False,
                proxy_headers=False,
                ws="none",
                timeout_graceful_shutdown=2,
            )
            server = uvicorn.Server(config)

            def stop_when_told() -> None:
                server.should_exit = bool(stop and stop.wait())

            if stop:
                threading.Thread(target=stop_when_told, daemon=True).start()
            if opens_browser:
                threading.Thread(target=webbrowser.open, args=[access.single_use_address()], daemon=True).start()
            server.run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, _USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from error
