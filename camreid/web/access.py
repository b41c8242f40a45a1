"""Who may use the app: whoever has the secret, and calls the server by one of its own names."""

import ipaddress
import re
import secrets
import socket
from collections.abc import Sequence

_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?", re.ASCII)


class Access:
    def __init__(self, ip: str, port: int, names: Sequence[str] = ()) -> None:
        self._ip, self._port = ipaddress.ip_address(ip), port
        self._own_names = {"localhost", ip}
        self._given_names = {name.lower() for name in names} - self._own_names
        if not self.is_local:
            self._given_names.add(socket.gethostname().lower())
        self._single_use: set[str] = set()
        self.secret = secrets.token_urlsafe(24)
        self.cookie = f"camreid-{port}"  # a browser shares a host's cookies among all its ports

    @property
    def is_local(self) -> bool:
        return self._ip.is_loopback

    def address(self, secret: str) -> str:
        shown = ("127.0.0.1" if self._ip.version == 4 else "::1") if self._ip.is_unspecified else str(self._ip)
        return f"http://{f'[{shown}]' if self._ip.version == 6 else shown}:{self._port}/?secret={secret}"

    def single_use_address(self) -> str:
        """For starting a browser, whose command line the computer's other users can read."""
        self._single_use.add(secret := secrets.token_urlsafe(24))
        return self.address(secret)

    def admits(self, offered: str) -> bool:
        if offered in self._single_use:
            self._single_use.remove(offered)
            return True
        return secrets.compare_digest(offered.encode(errors="replace"), self.secret.encode())

    def answers_to(self, authority: str) -> bool:
        """Any other name may be a web site's, pointed at this address so that its scripts can read the answers."""
        if not (found := _AUTHORITY.fullmatch(authority.lower())):
            return False
        name, port = found[1] or found[2], int(found[3] or 80)
        if name in self._given_names:  # a proxy or a container may change the port
            return True
        if self._ip.is_unspecified:
            return name == "localhost" or bool(found[1] or re.fullmatch(r"\d+(\.\d+){3}", name))
        return name in self._own_names and port == self._port
