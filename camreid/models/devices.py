"""Choosing between the CPU and a CUDA GPU, without importing torch on a machine that has no such GPU."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from camreid.errors import InputError, ModelError
from camreid.extras import import_extra

_gpu: str | None = None


def gpu_in_use() -> str | None:
    """torch's name for the device that networks started now should run on, if it is not OpenVINO's CPU."""
    return _gpu


@contextmanager
def running_on(device: str) -> Iterator[None]:
    global _gpu
    if device not in ("auto", "cpu", "cuda"):
        raise InputError(f"'{device}' is not a device; choose auto, cpu or cuda")
    chosen = None if device == "cpu" else _find_gpu(is_required=device == "cuda")
    if device == "cuda" and not chosen:
        raise ModelError("--device cuda: torch finds no CUDA GPU on this machine")
    before, _gpu = _gpu, chosen
    try:
        yield
    finally:
        _gpu = before


def _find_gpu(is_required: bool) -> str | None:
    try:
        if ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1").cuInit(0):
            return None
    except OSError:
        return None
    if not is_required and not find_spec("torch"):
        return None
    return "cuda" if import_extra("torch", "cuda", "--device cuda").cuda.is_available() else None
