"""Fetching one file, checked and written atomically."""

import hashlib
from pathlib import Path

from camreid import progress
from camreid.errors import ModelUnavailableError
from camreid.files import atomic_file

_TIMEOUT_SECONDS = 30
_BLOCK_BYTES = 2**18


def download(url: str, target: Path, sha256: str | None) -> None:
    import ssl
    from http.client import HTTPException
    from urllib.request import urlopen

    import truststore

    digest, trusted = hashlib.sha256(), truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # the system's certificates
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS, context=trusted) as response, atomic_file(target) as scratch:
            size = int(response.headers.get("Content-Length", 0))
            with scratch.open("wb") as file, progress.task(f"Downloading {target.name}", size) as show:
                while block := response.read(_BLOCK_BYTES):
                    digest.update(block)
                    file.write(block)
                    show(file.tell())
            if scratch.stat().st_size < size:
                raise ModelUnavailableError(f"the download of {target.name} was cut short")
            if sha256 and digest.hexdigest() != sha256:
                raise ModelUnavailableError(f"the download of {target.name} has the wrong checksum")
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise ModelUnavailableError(f"{target.name} cannot be downloaded ({cause})") from error
