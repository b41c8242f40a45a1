"""Trusting a camera that has a certificate of its own."""

import hashlib
import re
import socket
import ssl
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from camreid.errors import InputError

_PORTS = {"rtsps": 322, "https": 443}


@dataclass(frozen=True)
class Trust:
    """With neither, the system's own authorities decide."""

    ca_file: Path | None = None
    fingerprint: str | None = None  # the certificate's SHA-256


def parse_fingerprint(typed: object) -> str | None:
    """As OpenSSL or a browser shows it."""
    if typed is None:
        return None
    digits = re.sub(r"[\s:]", "", re.sub(r"(?i)^\s*sha-?256(?: fingerprint)?\s*[=:]", "", str(typed))).lower()
    if not re.fullmatch(r"[0-9a-f]{64}", digits):
        raise InputError("a fingerprint is the certificate's SHA-256, which has 64 hexadecimal digits")
    return digits


@contextmanager
def tls_options(url: str, trust: Trust, seconds: float) -> Iterator[dict[str, str]]:
    """FFmpeg's options for a camera whose certificate has been checked here, where the cause of a refusal is known.

    FFmpeg is then told to accept that one certificate, whatever host it names.
    """
    parts = urlsplit(url)
    if parts.scheme not in _PORTS:
        yield {}
        return
    address = parts.hostname or "", parts.port or _PORTS[parts.scheme]
    pem = ssl.get_server_certificate(address, timeout=seconds)
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).hexdigest()
    if trust.fingerprint not in (None, fingerprint):
        raise InputError(f"its certificate is not the pinned one; its fingerprint is now {fingerprint}")
    try:
        if not trust.fingerprint:
            _handshake(address, _context(trust.ca_file), seconds, pem)
        pinned = ssl.create_default_context(cadata=pem)
        pinned.check_hostname, pinned.verify_flags = False, ssl.VERIFY_X509_PARTIAL_CHAIN
        details = _handshake(address, pinned, seconds, pem)
    except ssl.SSLCertVerificationError as error:
        advice = f'give the camera a `ca_file`, or `fingerprint = "{fingerprint}"`, in the site file'
        raise InputError(f"its certificate is not trusted ({error.verify_message}); {advice}") from None
    common_names = [value for names in details["subject"] for key, value in names if key == "commonName"]
    host = next(iter([*(value for _, value in details.get("subjectAltName", ())), *common_names]), address[0])
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "camera.pem")).write_text(pem)
        yield {"tls_verify": "1", "ca_file": str(path), "verifyhost": host.replace("*", "camera")}


def _context(ca_file: Path | None) -> ssl.SSLContext:
    import truststore

    if not ca_file:
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        context = ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise InputError(f"{ca_file}: cannot be read as certificates in PEM") from error
    context.verify_flags = ssl.VERIFY_X509_PARTIAL_CHAIN  # cameras' certificates seldom meet the strict rules
    return context


def _handshake(address: tuple[str, int], context: ssl.SSLContext, seconds: float, pem: str) -> Any:
    with socket.create_connection(address, seconds) as raw, context.wrap_socket(raw, server_hostname=address[0]) as tls:
        if tls.getpeercert(binary_form=True) != ssl.PEM_cert_to_DER_cert(pem):
            raise InputError("its certificate changed while connecting")
        return tls.getpeercert()
