"""Running a network on OpenVINO, with every core busy."""

import tempfile
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from camreid.errors import ModelError
from camreid.models.devices import gpu_in_use
from camreid.models.registry import cache_folder
from camreid.models.telemetry import silence_openvino
from camreid.types import Floats, Picture


@dataclass(frozen=True)
class Pixels:
    """What a network wants its input to be: (value - mean) / scale, with values from 0 to 255."""

    rgb: bool
    mean: tuple[float, ...] = (0.0, 0.0, 0.0)
    scale: tuple[float, ...] = (1.0, 1.0, 1.0)


RAW_BGR = Pixels(rgb=False)
RAW_RGB = Pixels(rgb=True)
UNIT_RGB = Pixels(rgb=True, scale=(255.0, 255.0, 255.0))
IMAGENET_RGB = Pixels(rgb=True, mean=(123.675, 116.28, 103.53), scale=(58.395, 57.12, 57.375))

# While OpenVINO loads a network it swaps the process's locale, which two threads at once would leave wrong.
_loading = threading.RLock()


def openvino() -> Any:
    silence_openvino()
    import openvino

    return openvino


@cache
def _core() -> Any:
    core = openvino().Core()
    with suppress(OSError):  # without a writable cache, start-up is only slower
        compiled = cache_folder() / "compiled"
        compiled.mkdir(parents=True, exist_ok=True)
        core.set_property({"CACHE_DIR": str(compiled)})
    return core


def use_one_core() -> None:
    """For the networks that this process starts from now on, where each core has a process of its own."""
    _core().set_property("CPU", {"INFERENCE_NUM_THREADS": 1})


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        cause = str(error).strip().splitlines()[-1]
        raise ModelError(f"{path}: cannot be run as a network that takes one colour picture ({cause})") from error


def read_network(path: Path) -> Any:
    with _loading, _blaming(path):
        return _core().read_model(path)


class _Request:
    def __init__(self, request: Any) -> None:
        self._request, self._inputs = request, [tensor.data[0] for tensor in request.input_tensors]

    def start(self, arrays: Sequence[np.ndarray]) -> None:
        for place, array in zip(self._inputs, arrays, strict=True):
            place[...] = array
        self._request.start_async()

    def outputs(self) -> list[Floats]:
        self._request.wait()
        return [np.array(tensor.data[0], np.float32) for tensor in self._request.output_tensors]


class Graph:
    """A network whose inputs and outputs each have a batch of one, and are given and taken without it."""

    def __init__(self, path: Path, model: Any = None, is_exact: bool = False) -> None:
        """`is_exact` forbids bfloat16, whose eight bits are too few for a place in a picture."""
        # Several networks and threads share the cores, so none is tied to one.
        settings = {"PERFORMANCE_HINT": "THROUGHPUT", "ENABLE_CPU_PINNING": False} | (
            {"INFERENCE_PRECISION_HINT": "f32"} if is_exact else {}
        )
        with _loading, _blaming(path):
            self._compiled = _core().compile_model(model or path, "CPU", settings)
        self._on_gpu = None
        if gpu := gpu_in_use():
            from camreid.models.gpu_trial import try_on_gpu

            with _loading:
                self._on_gpu = try_on_gpu(path.name, model or read_network(path), gpu, _core())
        self._idle: list[_Request] = []
        self._lock = threading.RLock()  # a dropped run may be cleaned up while this thread holds it
        self._busy, self._streams = 0, self._compiled.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS")

    @property
    def input_shapes(self) -> list[Any]:
        return [tuple(port.shape)[1:] for port in self._compiled.inputs]

    @property
    def output_shapes(self) -> list[Any]:
        return [output.partial_shape for output in self._compiled.outputs]

    def run_on(self, inputs: Iterable[Sequence[np.ndarray]]) -> Iterator[list[Floats]]:
        """The outputs for each set of inputs, in order."""
        if self._on_gpu:
            inputs = iter(inputs)
            first_few = list(islice(inputs, self._on_gpu.smallest_batch))
            inputs = chain(first_few, inputs)
            if len(first_few) == self._on_gpu.smallest_batch:
                yield from self._on_gpu.run_on(inputs)
                return
        running: deque[_Request] = deque()
        try:
            for arrays in inputs:
                with self._lock:  # threads share a network
                    request = self._idle.pop() if self._idle else _Request(self._compiled.create_infer_request())
                    self._busy += 1
                running.append(request)
                request.start(arrays)
                # Each waiting input holds pictures in memory, so all threads together keep only the streams busy.
                while len(running) > 1 and self._busy > self._streams:
                    yield self._collect(running.popleft())
            while running:
                yield self._collect(running.popleft())
        finally:
            with self._lock:
                self._busy -= len(running)

    def _collect(self, request: _Request) -> list[Floats]:
        outputs = request.outputs()
        with self._lock:
            self._idle.append(request)
            self._busy -= 1
        return outputs


def shared_graph(path: Path, is_exact: bool = False) -> Graph:
    """Compiled once, however many threads ask for it at the same moment."""
    with _loading:
        return _graph(path, path.stat().st_mtime_ns if path.exists() else 0, gpu_in_use(), is_exact)


@lru_cache(8)
def _graph(path: Path, version: int, gpu: str | None, is_exact: bool) -> Graph:
    return Graph(path, is_exact=is_exact)


class Network(Graph):
    """A network with one picture as its input."""

    def __init__(
        self, path: Path, pixels: Pixels, size_if_dynamic: tuple[int, int], model: Any = None, is_exact: bool = False
    ) -> None:
        self._pixels, self._path = pixels, path
        # Started from a file, a compiled network is found without reading and hashing the model first.
        files = [each.stat() for each in (path, path.with_suffix(".bin")) if each.exists()]
        key = ascii((path.resolve(), [(f.st_size, f.st_mtime_ns) for f in files], pixels, size_if_dynamic))
        kept = cache_folder() / "compiled" / sha256(key.encode()).hexdigest()[:16] / path.with_suffix(".xml").name
        if model or not kept.exists():
            prepared = _taking_pictures(path, model or read_network(path), pixels, size_if_dynamic)
            if model or not _keep(prepared, kept):
                kept, model = path, prepared
        super().__init__(kept, model, is_exact)
        self.height, self.width, _ = self.input_shapes[0]

    @cached_property
    def _is_channels_last(self) -> bool:
        return _input_shape(read_network(self._path))[3] == 3

    def as_model_input(self, picture: Picture) -> Floats:
        """What the network's own file takes, without the steps added here."""
        values = (
            (picture[..., ::-1] if self._pixels.rgb else picture) - np.array(self._pixels.mean)
        ) / self._pixels.scale
        return np.ascontiguousarray(values if self._is_channels_last else values.transpose(2, 0, 1), np.float32)[None]

    def run(self, pictures: Iterable[Picture]) -> Iterator[list[Floats]]:
        """The outputs for each picture of the network's size, in order."""
        import cv2

        return self.run_on([cv2.cvtColor(each, cv2.COLOR_BGR2RGB) if self._pixels.rgb else each] for each in pictures)


def _input_shape(model: Any) -> list[int | None]:
    return [side.get_length() if side.is_static else None for side in model.input().partial_shape]


def _taking_pictures(path: Path, model: Any, pixels: Pixels, size_if_dynamic: tuple[int, int]) -> Any:
    """The model with a fixed input of bytes, channels last."""
    ov = openvino()
    with _blaming(path):
        if len(shape := _input_shape(model)) != 4:
            raise RuntimeError(f"input shape {shape}")
        channels_last = shape[3] == 3
        height, width = shape[1:3] if channels_last else shape[2:]
        size = [height or size_if_dynamic[1], width or size_if_dynamic[0]]
        model.reshape([1, *size, 3] if channels_last else [1, 3, *size])

        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NHWC" if channels_last else "NCHW"))
        if model.input().element_type != ov.Type.u8:
            steps.input().preprocess().convert_element_type(ov.Type.f32)
        if pixels not in (RAW_BGR, RAW_RGB):
            steps.input().preprocess().mean(list(pixels.mean)).scale(list(pixels.scale))
        return steps.build()


def _keep(model: Any, target: Path) -> bool:
    """Without a writable cache, start-up is only slower."""
    with suppress(OSError, RuntimeError), tempfile.TemporaryDirectory(dir=target.parents[1]) as scratch:
        openvino().save_model(model, Path(scratch, "whole", target.name), compress_to_fp16=False)
        Path(scratch, "whole").rename(target.parent)
    return target.exists()
