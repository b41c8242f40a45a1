"""Failures that a user can act on. The command line prints each as one line."""

import re


def without_secrets(text: str) -> str:
    """Any URL in `text` cut down to its scheme and host. Cameras put passwords in paths and queries too."""
    return re.sub(r"\b([a-zA-Z][a-zA-Z0-9+]{2,}):/+(\S*)", lambda found: f"{found[1]}://{_host(found[2])}", text)


def _host(address: str) -> str:
    """An @ may end a password that holds a slash, or lie inside one that follows the host. In doubt, nothing shows."""
    authority, rest = re.split(r"(?=[/?#]|$)", address, maxsplit=1)
    host, after = authority.rpartition("@")[2], re.split(r"[/?#]", address.rpartition("@")[2])[0]
    is_host = re.fullmatch(r"(?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d{1,5})?", host)
    if "@" not in rest:
        return host if is_host else "…"
    if "=" in rest.rpartition("@")[0]:
        return host if is_host else "…"
    return after if not is_host and "@" not in authority else "…"


def first_line(error: BaseException) -> str:
    """Another library's error, short enough for a one-line message."""
    return (str(error).strip() or type(error).__name__).splitlines()[0]


class CamreidError(Exception):
    """The message names the thing that failed and the cause."""


class InputError(CamreidError):
    """A file, id or value that the user gave cannot be used."""


class StoreError(CamreidError):
    """The store cannot be opened, read or written."""


class ModelError(CamreidError):
    """A network cannot be loaded or run."""


class ModelUnavailableError(ModelError):
    """A model is not on this machine and cannot be downloaded."""


class ClusterError(CamreidError):
    """A Ray cluster cannot be reached, or cannot finish its work."""
