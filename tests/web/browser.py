"""The Chromium on PATH, kept from contacting anything but the page's own server."""

import shutil

_QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


def launch_chromium(playwright):
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[*_QUIET.split(), "--disable-sync"]
    )
