"""Failures that a user can act on. The command line prints each as one line."""

import re


def without_secrets(text: str) -> str:
    """Any URL in `text` cut down to its scheme and host. Cameras put passwords in paths and queries too."""
    return re.sub(r"\b([a-zA-Z][a-zA-Z0-9+]{2,}):/+(?:\S*@)?([^\s/?#]*)\S*", r"\1://\2", text)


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
