"""The one training loop: seeded, resumable, and in mixed precision where that is faster."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import cos, pi
from pathlib import Path
from typing import Any, Protocol

import cv2
import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor, nn
from torch.utils.data import DataLoader

from camreid import progress
from camreid.errors import InputError
from camreid.files import atomic_file
from camreid.models.conversion import convert

_CHECKPOINT_FORMAT = 1
_SECONDS_BETWEEN_CHECKPOINTS = 60
_VALIDATIONS, _FEWEST_STEPS_BETWEEN_THEM = 4, 400

_CORES_FOR_TORCH = 3

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def tensor(array: Any) -> Tensor:
    return _on_host(array).to(DEVICE, non_blocking=True)


def _on_host(array: Any) -> Tensor:
    values = array if isinstance(array, Tensor) else torch.from_numpy(np.ascontiguousarray(array))
    return values.float() if values.is_floating_point() else values


def mixed_precision() -> Any:
    # On a processor without bfloat16 instructions, emulating them is slower than float32.
    is_fast = torch.cuda.is_bf16_supported() if DEVICE == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE, torch.bfloat16, is_fast)


def in_workers[Made](make: Callable[[int], Made], numbers: Sequence[int]) -> Iterator[Made]:
    """In order. On a machine with cores to spare, other processes make them ahead of their use."""
    spare = int(os.environ.get("CAMREID_TRAINING_WORKERS") or cv2.getNumberOfCPUs() - _CORES_FOR_TORCH)
    if spare < 2 or sys.platform != "linux":  # only a fork shares the crops without copying them
        return map(make, numbers)
    options = {"num_workers": spare, "worker_init_fn": _use_one_core, "multiprocessing_context": "fork"}
    return iter(DataLoader(numbers, None, collate_fn=make, pin_memory=DEVICE == "cuda", **options))


def _use_one_core(_: int) -> None:
    cv2.setNumThreads(0)
    threadpool_limits(1)


def warm_cosine(done: float) -> float:
    return min(30 * done, (1 + cos(pi * done)) / 2)


class Objective(Protocol):
    def batch(self, random: np.random.Generator) -> Sequence[Any]:
        """Arrays, made without torch or any network, since this may run in another process."""

    @property
    def losses(self) -> Callable[..., Mapping[str, Tensor]]:
        """Takes the batch's arrays as tensors."""


@dataclass(frozen=True)
class Run:
    """A run lives in a folder of its own, and goes on from the checkpoint there."""

    folder: Path
    settings: Mapping[str, object]  # what must be the same for a run to be resumed
    seed: int

    def __post_init__(self) -> None:
        self.folder.mkdir(0o700, parents=True, exist_ok=True)  # it may come to hold pictures of people
        path, wanted = self.folder / "settings.json", json.loads(json.dumps({**self.settings, "seed": self.seed}))
        if not path.exists() or list(self.folder.iterdir()) == [path]:  # nothing was done under other settings
            with atomic_file(path) as scratch:
                scratch.write_text(json.dumps(wanted, indent=2))
        saved = json.loads(path.read_text())
        if changed := [name for name, value in wanted.items() if saved.get(name) != value]:
            raise InputError(f"{self.folder}: holds a run with other {changed[0]}; remove it, or name another --output")
        torch.manual_seed(self.seed)

    def train(
        self,
        network: nn.Module,
        objective: Objective,
        validate: Callable[[], str] | None,
        steps: int,
        learning_rate: float,
        schedule: Callable[[float], float] = warm_cosine,
        weight_decay: float = 0.05,
    ) -> None:
        """Each step's randomness depends on its number alone, so a resumed run ends as an unbroken one does."""
        network.to(DEVICE, memory_format=torch.channels_last)
        learned = [each for each in network.parameters() if each.requires_grad]
        groups = [
            {"params": [each for each in learned if (each.ndim > 1) == decays], "weight_decay": weight_decay * decays}
            for decays in (True, False)
        ]
        network.train()
        optimiser, first = torch.optim.AdamW(groups, fused=True), 0
        if (self.folder / "checkpoint.pt").exists():
            state = read_checkpoint(self.folder)
            network.load_state_dict(state["network"])
            optimiser.load_state_dict(state["optimiser"])
            first = state["step"]
        saved_at, recent, numbers = time.monotonic(), dict[str, Tensor](), range(first + 1, steps + 1)
        torch.backends.cudnn.benchmark = True

        def batch(step: int) -> list[Tensor]:
            return [_on_host(each) for each in objective.batch(np.random.default_rng([self.seed, step]))]

        with progress.task("Training", steps, first) as show:
            for step, arrays in zip(numbers, in_workers(batch, numbers), strict=True):
                for group in optimiser.param_groups:
                    group["lr"] = learning_rate * schedule((step - 0.5) / steps)
                if not network.training:
                    network.train()
                parts = objective.losses(*map(tensor, arrays))
                optimiser.zero_grad()
                torch.stack(list(parts.values())).sum().backward()
                nn.utils.clip_grad_norm_(learned, 5.0)
                optimiser.step()
                recent = {name: recent.get(name, x := loss.detach()).lerp(x, 0.05) for name, loss in parts.items()}
                if step == steps or time.monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
                    state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
                    with atomic_file(self.folder / "checkpoint.pt") as scratch:
                        torch.save(state | {"format": _CHECKPOINT_FORMAT}, scratch)
                    saved_at = time.monotonic()
                if step < steps and step % max(-(-steps // _VALIDATIONS), _FEWEST_STEPS_BETWEEN_THEM) == 0:
                    network.eval()
                    told = ", ".join(f"{name} {value:.3f}" for name, value in recent.items())
                    with torch.no_grad():
                        score = f"{validate()}; " if validate else ""
                    progress.log.info("Step %d of %d: %slosses: %s", step, steps, score, told)
                show(step)
        network.eval()


def read_checkpoint(folder: Path) -> dict[str, Any]:
    path = folder / "checkpoint.pt"
    if not path.is_file():
        raise InputError(f"{folder}: holds no run's checkpoint")
    try:
        state = torch.load(path, "cpu", weights_only=True)
        is_newer = state["format"] > _CHECKPOINT_FORMAT
    except Exception as error:  # torch raises every type there is for a bad file
        raise InputError(f"{path}: not a camreid checkpoint") from error
    if is_newer:
        raise InputError(f"{path}: made by a newer camreid; upgrade camreid to use it")
    return state


def export(network: nn.Module, examples: Sequence[Tensor], target: Path) -> None:
    convert(network.cpu(), examples, target)
    network.to(DEVICE)
