"""Running an OpenVINO network through torch, in batches. Intel's models exist in no other form that CUDA can run."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from typing import Any

import numpy as np
import torch

from camreid.models.torch_operations import OPERATIONS, Operation, torch_type
from camreid.types import Floats

_BYTES_PER_PIXEL = 4000  # of a GPU's memory, for each pixel in a batch
_LARGEST_BATCH, _SMALLEST_BATCH = 512, 16


class TorchGraph:
    """As `Graph`. Raises `NotImplementedError` for a network with an operation that has no translation."""

    def __init__(self, model: Any, device: str) -> None:
        self._device = device
        self._inputs = [_key(port) for port in model.inputs]
        self._input_types = [port.element_type.to_dtype() for port in model.inputs]
        self._outputs = [_key(result.input_value(0)) for result in model.get_results()]
        memory = torch.cuda.get_device_properties(device).total_memory if device == "cuda" else 2**33
        self._batch = int(np.clip(3 * memory // _BYTES_PER_PIXEL // np.prod(model.inputs[0].shape), 1, _LARGEST_BATCH))
        # For fewer, stepping through the operations costs too much.
        self.smallest_batch = int(np.clip(self._batch // 16, 1, _SMALLEST_BATCH))
        self._steps: list[tuple[Operation, list[Any], list[Any]]] = []
        constants: dict[Any, torch.Tensor] = {}
        for node in model.get_ordered_ops():
            if node.get_type_name() not in ("Parameter", "Result"):
                self._add(node, constants)
        last_uses = {key: number for number, (_, sources, _) in enumerate(self._steps) for key in sources}
        self._last_uses = last_uses | dict.fromkeys(self._outputs, -1)
        self._constants = {key: value.to(device) for key, value in constants.items() if key in self._last_uses}

    def run_on(self, inputs: Iterable[Sequence[np.ndarray]]) -> Iterator[list[Floats]]:
        for batch in batched(inputs, self._batch, strict=False):
            columns = zip(zip(*batch, strict=True), self._input_types, strict=True)
            tensors = [torch.from_numpy(np.array(column, kind)).to(self._device)[:, None] for column, kind in columns]
            with torch.no_grad():  # the network is for a batch of one, which `vmap` widens
                outputs = [each[:, 0].float().cpu().numpy() for each in torch.vmap(self._run_one)(*tensors)]
            yield from map(list, zip(*outputs, strict=True))

    def _add(self, node: Any, constants: dict[Any, torch.Tensor]) -> None:
        """Whatever does not depend on the input is worked out here, once."""
        sources, targets = [list(map(_key, ports)) for ports in (node.input_values(), node.outputs())]
        kind = node.get_type_name()
        if kind in ("Constant", "ShapeOf"):
            value = node.get_data() if kind == "Constant" else list(node.get_input_shape(0))
            constants[targets[0]] = torch.from_numpy(np.array(value)).to(torch_type(node.get_element_type()))
            return
        if kind not in OPERATIONS:
            raise NotImplementedError(f"it uses the operation {kind}")
        operation = Operation(node, [constants.get(key) for key in sources])
        if all(key in constants for key in sources):
            constants.update(zip(targets, operation(*(constants[key] for key in sources)), strict=True))
        else:
            self._steps.append((operation, sources, targets))

    def _run_one(self, *inputs: torch.Tensor) -> list[torch.Tensor]:
        values = self._constants | dict(zip(self._inputs, inputs, strict=True))
        for number, (operation, sources, targets) in enumerate(self._steps):
            values.update(zip(targets, operation(*(values[key] for key in sources)), strict=True))
            for key in set(sources):
                if self._last_uses[key] == number:
                    del values[key]
        return [values[key] for key in self._outputs]


def _key(port: Any) -> tuple[int, int]:
    return port.get_node().get_instance_id(), port.get_index()
