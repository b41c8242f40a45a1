"""OpenVINO's operations in torch: those that YOLO, Intel's embedders and the shipped networks use.

Each covers the usual values of its attributes. `gpu_trial` compares a translated network with the original before use.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

OPERATIONS: dict[str, Callable[..., Any]] = {}


def torch_type(element_type: Any) -> torch.dtype:
    if element_type.is_real():
        return torch.float32
    return {"boolean": torch.bool, "u8": torch.uint8, "i8": torch.int8}.get(element_type.get_type_name(), torch.int64)


class Operation:
    """One node. Every shape is fixed, so each output's is known before anything runs."""

    def __init__(self, node: Any, constant_inputs: list[Tensor | None]) -> None:
        self.attributes = node.get_attributes()
        self.shapes = [list(port.shape) for port in node.outputs()]
        self.dtype = torch_type(node.get_output_element_type(0))
        self._function, self._constants = OPERATIONS[node.get_type_name()], constant_inputs

    def __call__(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        result = self._function(self, *inputs)
        return (result,) if isinstance(result, Tensor) else tuple(result)

    def numbers(self, position: int) -> list[Any]:
        """A constant input's values, without a trip to the GPU."""
        constant = self._constants[position]
        if constant is None:
            raise NotImplementedError("one of its settings depends on its input")
        return constant.ravel().tolist()


def _plainly(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    return lambda _, *inputs: function(*inputs)


def _reducing(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    return lambda op, x, _: function(x, dim=op.numbers(1)).reshape(op.shapes[0])


def _padding(before: list[int], after: list[int]) -> list[int]:
    return [side for pair in reversed(list(zip(before, after, strict=True))) for side in pair]


def _convolve(op: Operation, x: Tensor, weights: Tensor) -> Tensor:
    groups, weights = (len(weights), weights.flatten(0, 1)) if weights.ndim == 5 else (1, weights)
    before, after = op.attributes["pads_begin"], op.attributes["pads_end"]
    if before != after:
        x, before = functional.pad(x, _padding(before, after)), 0
    return functional.conv2d(x, weights, None, op.attributes["strides"], before, op.attributes["dilations"], groups)


def _window(op: Operation) -> dict[str, Any]:
    kernel, strides, pads, rounding = (op.attributes[k] for k in ("kernel", "strides", "pads_begin", "rounding_type"))
    return {"kernel_size": kernel, "stride": strides, "padding": pads, "ceil_mode": rounding != "floor"}


def _max_pool(op: Operation, x: Tensor) -> list[Tensor]:
    return [functional.max_pool2d(x, **_window(op))] * len(op.shapes)  # nothing reads the second output


def _multiply_matrices(op: Operation, a: Tensor, b: Tensor) -> Tensor:
    return (a.mT if op.attributes["transpose_a"] else a) @ (b.mT if op.attributes["transpose_b"] else b)


def _divide(op: Operation, a: Tensor, b: Tensor) -> Tensor:
    return a / b if op.dtype.is_floating_point else a // b


def _normalise(op: Operation, x: Tensor, _: Tensor) -> Tensor:
    variance, mean = torch.var_mean(x, op.numbers(1), correction=0, keepdim=True)
    eps, is_inside = op.attributes["eps"], op.attributes["eps_mode"].upper() == "INSIDE_SQRT"
    return (x - mean) / ((variance + eps).sqrt() if is_inside else variance.sqrt() + eps)


def _quantise(op: Operation, x: Tensor, low: Tensor, high: Tensor, new_low: Tensor, new_high: Tensor) -> Tensor:
    steps = op.attributes["levels"] - 1
    return (((x - low) / (high - low)).clamp(0, 1) * steps).round() * ((new_high - new_low) / steps) + new_low


def _gather(op: Operation, x: Tensor, indexes: Tensor, _: Tensor) -> Tensor:
    axis = op.numbers(2)[0]
    return x.index_select(axis, indexes.ravel() % x.shape[axis]).reshape(op.shapes[0])


def _slice(op: Operation, x: Tensor, *settings: Tensor) -> Tensor:
    axes, cuts = op.numbers(4) if len(settings) > 3 else range(x.ndim), [slice(None)] * x.ndim
    for axis, *cut in zip(axes, op.numbers(1), op.numbers(2), op.numbers(3), strict=False):
        cuts[axis] = slice(*cut)
    return x[tuple(cuts)]


def _split(op: Operation, x: Tensor, *_: Tensor) -> tuple[Tensor, ...]:
    axis = op.numbers(1)[0]
    return x.split([shape[axis] for shape in op.shapes], axis)


def _interpolate(op: Operation, x: Tensor, *_: Tensor) -> Tensor:
    return functional.interpolate(
        x, op.shapes[0][2:], mode="nearest" if op.attributes["mode"] == "nearest" else "bilinear"
    )


def _attend(op: Operation, queries: Tensor, keys: Tensor, values: Tensor, *mask_and_scale: Tensor) -> Tensor:
    scale = mask_and_scale[1] if len(mask_and_scale) > 1 else queries.shape[-1] ** -0.5
    return (queries @ keys.mT * scale).softmax(-1) @ values


OPERATIONS |= {
    name: _plainly(function)
    for name, function in {
        **{"Add": torch.add, "Subtract": torch.sub, "Multiply": torch.mul, "Power": torch.pow},
        **{
            "Maximum": torch.maximum,
            "Minimum": torch.minimum,
            "Greater": torch.gt,
            "Mod": torch.fmod,
            "FloorMod": torch.remainder,
        },
        **{"Exp": torch.exp, "Sqrt": torch.sqrt, "Floor": torch.floor, "Tanh": torch.tanh},
        **{"Relu": torch.relu, "Sigmoid": torch.sigmoid, "Swish": functional.silu, "Gelu": functional.gelu},
    }.items()
}
OPERATIONS |= dict.fromkeys(("Reshape", "Squeeze", "Unsqueeze"), lambda op, x, *_: x.reshape(op.shapes[0]))
OPERATIONS |= {
    "AvgPool": lambda op, x: functional.avg_pool2d(
        x, **_window(op), count_include_pad=not op.attributes["exclude-pad"]
    ),
    "Broadcast": lambda op, x, _: x.expand(op.shapes[0]),
    "Clamp": lambda op, x: x.clamp(op.attributes["min"], op.attributes["max"]),
    "Concat": lambda op, *parts: torch.cat(parts, op.attributes["axis"]),
    "Convert": lambda op, x: x.to(op.dtype),
    "Convolution": _convolve,
    "Divide": _divide,
    "FakeQuantize": _quantise,
    "Gather": _gather,
    "GatherElements": lambda op, x, indexes: x.gather(op.attributes["axis"], indexes),
    "GridSample": lambda op, x, grid: functional.grid_sample(
        x, grid, *(op.attributes[name] for name in ("mode", "padding_mode", "align_corners"))
    ),
    "GroupConvolution": _convolve,
    "Interpolate": _interpolate,
    "MVN": _normalise,
    "MatMul": _multiply_matrices,
    "MaxPool": _max_pool,
    "PRelu": lambda op, x, slopes: functional.prelu(x, slopes.ravel()),
    "Pad": lambda op, x, *_: functional.pad(x, _padding(op.numbers(1), op.numbers(2))),
    "Range": lambda op, *_: torch.from_numpy(np.arange(*(op.numbers(at)[0] for at in range(3)))).to(op.dtype),
    "ReduceL2": _reducing(torch.linalg.vector_norm),
    "ReduceMax": _reducing(torch.amax),
    "ReduceMean": _reducing(torch.mean),
    "ScaledDotProductAttention": _attend,
    "Slice": _slice,
    "Softmax": lambda op, x: x.softmax(op.attributes["axis"]),
    "Split": _split,
    "Tile": lambda op, x, _: x.tile(op.numbers(1)),
    "TopK": lambda op, x, _: x.topk(op.numbers(1)[0], op.attributes["axis"]),
    "Transpose": lambda op, x, _: x.permute(op.numbers(1)),
    "VariadicSplit": _split,
}
