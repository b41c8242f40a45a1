"""The one training loop: seeded, resumable, and in mixed precision where that is faster."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import cos, pi
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from camreid import progress
from camreid.errors import InputError
from camreid.files import atomic_file
from camreid.models.conversion import convert

_CHECKPOINT_FORMAT = 1
_SECONDS_BETWEEN_CHECKPOINTS = 60
_VALIDATIONS, _FEWEST_STEPS_BETWEEN_THEM = 4, 400

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def tensor(array: Any) -> Tensor:
    values = torch.from_numpy(np.ascontiguousarray(array))
    return (values.float() if values.is_floating_point() else values).to(DEVICE)


def mixed_precision() -> Any:
    # On a processor without bfloat16 instructions, emulating them is slower than float32.
    is_fast = torch.cuda.is_bf16_supported() if DEVICE == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE, torch.bfloat16, is_fast)


def warm_cosine(done: float) -> float:
    return min(30 * done, (1 + cos(pi * done)) / 2)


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
        elif changed := [name for name, value in json.loads(path.read_text()).items() if wanted.get(name) != value]:
            raise InputError(f"{self.folder}: holds a run with other {changed[0]}; remove it, or name another --output")
        torch.manual_seed(self.seed)

    def train(
        self,
        network: nn.Module,
        losses: Callable[[np.random.Generator], Mapping[str, Tensor]],
        validate: Callable[[], str],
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
        optimiser, first = torch.optim.AdamW(groups, fused=True), 0
        if (self.folder / "checkpoint.pt").exists():
            state = read_checkpoint(self.folder)
            network.load_state_dict(state["network"])
            optimiser.load_state_dict(state["optimiser"])
            first = state["step"]
        saved_at, recent = time.monotonic(), dict[str, float]()
        with progress.task("Training", steps, first) as show:
            for step in range(first + 1, steps + 1):
                for group in optimiser.param_groups:
                    group["lr"] = learning_rate * schedule((step - 0.5) / steps)
                network.train()
                parts = losses(np.random.default_rng([self.seed, step]))
                optimiser.zero_grad()
                torch.stack(list(parts.values())).sum().backward()
                nn.utils.clip_grad_norm_(learned, 5.0)
                optimiser.step()
                recent = {name: 0.95 * recent.get(name, x := loss.item()) + 0.05 * x for name, loss in parts.items()}
                if step == steps or time.monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
                    state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
                    with atomic_file(self.folder / "checkpoint.pt") as scratch:
                        torch.save(state | {"format": _CHECKPOINT_FORMAT}, scratch)
                    saved_at = time.monotonic()
                if step < steps and step % max(-(-steps // _VALIDATIONS), _FEWEST_STEPS_BETWEEN_THEM) == 0:
                    network.eval()
                    told = ", ".join(f"{name} {value:.3f}" for name, value in recent.items())
                    with torch.no_grad():
                        progress.log.info("Step %d of %d: %s (losses: %s)", step, steps, validate(), told)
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
