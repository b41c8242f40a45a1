"""Moving a network to the GPU only after it has given the right answer there."""

from typing import Any

import numpy as np

from camreid.errors import first_line
from camreid.models.torch_graph import TorchGraph
from camreid.progress import log

_TOLERANCE = 0.02  # relative
_SCORE_TOLERANCE = 0.3  # a detector's scores for noise are tiny, and 8-bit rounding moves them


def try_on_gpu(name: str, model: Any, device: str, core: Any) -> TorchGraph | None:
    """None, with a notice, unless the GPU gives the answers that the CPU does."""
    try:
        # A list of the best boxes changes with the least rounding, so the scores behind it are compared.
        ranked = [node.input_value(0) for node in model.get_ordered_ops() if node.get_type_name() == "TopK"]
        checked = type(model)(ranked[:1], model.get_parameters()) if ranked else model
        trial = TorchGraph(checked, device)
        random = np.random.default_rng(0)
        example = [
            random.uniform(0, 255 if p.element_type.is_integral() else 1, tuple(p.shape)[1:]) for p in model.inputs
        ]
        inputs = [
            each.astype(port.element_type.to_dtype())[None] for each, port in zip(example, model.inputs, strict=True)
        ]
        expected = core.compile_model(checked, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(inputs).to_tuple()
        for found, wanted in zip(next(trial.run_on([example])), expected, strict=True):
            if not np.linalg.norm(found - wanted[0]) <= (_SCORE_TOLERANCE if ranked else _TOLERANCE) * np.linalg.norm(
                wanted
            ):
                raise NotImplementedError("the GPU's answers differ from the CPU's")
        graph = TorchGraph(model, device) if ranked else trial
        next(graph.run_on([example]))
    except (RuntimeError, KeyError, TypeError, ValueError, IndexError) as error:
        log.warning("%s stays on the CPU: %s", name, first_line(error))
        return None
    return graph
