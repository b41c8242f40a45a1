"""From a torch network to an OpenVINO file. Detectors and trained networks all go this way."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from camreid.models.runtime import openvino


@contextmanager
def without_library_warnings() -> Iterator[None]:
    """torch and its kin warn freely about their own insides, which users can do nothing about."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"(?!camreid\b)")
        yield


def convert(network: Any, examples: Sequence[Any], target: Path) -> None:
    """Write a network that is on the CPU, with its weights in half precision and the examples' shapes fixed."""
    import torch

    with without_library_warnings(), torch.no_grad():
        program = torch.export.export(network.eval(), tuple(examples))
        converted = openvino().convert_model(program, input=[list(each.shape) for each in examples])
    openvino().save_model(converted, target)
