"""`train van`: `builtin`'s crop network, the canonical branch, or the paper's whole 3D-VAN."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from math import ceil
from pathlib import Path
from typing import Any

import torch

from camreid.appearance import fusion
from camreid.appearance.embedder import FUSION_FOR_0277, VAN, Embedder, load_embedder
from camreid.body.reconstruction import Reconstructor
from camreid.errors import InputError
from camreid.models import registry
from camreid.models.devices import running_on
from camreid.training.distillation_losses import CanonicalLosses, CropLosses
from camreid.training.loop import DEVICE, Run, export, read_checkpoint
from camreid.training.networks import van as networks
from camreid.training.networks.canonical import CanonicalBranch
from camreid.training.people import read_people, split_source
from camreid.training.recipes import PAPER_SHARE, PROTOCOLS, RECIPES, SHARE, VARIANTS, Protocol, Recipe, paper_schedule
from camreid.training.synthetic_identities import CROPS_PER_LOOK
from camreid.training.training_cache import TrainingCache, distillation_cache
from camreid.training.van_losses import VanLosses
from camreid.training.van_scores import Validation

_PAPER_DIMENSIONS = 2048


@dataclass(frozen=True)
class TrainedVan:
    """Scores are in percent, by plain cosine."""

    files: list[Path]
    share: float  # of a score that comes from the canonical views
    held_out_map: float
    held_out_map_without_views: float
    tests: dict[str, dict[str, float]]


def train_van(
    sources: Sequence[str],
    output: str | Path,
    *,
    recipe: str = "builtin",
    variant: str | None = None,
    protocol: str | None = None,
    start: str | Path | None = None,
    tests: Sequence[str] = (),
    steps: int | None = None,
    made_crops: int | None = None,
    seed: int = 0,
) -> TrainedVan:
    """`start` is a run whose weights it starts from."""
    output, plan, rules = Path(output), _plan(recipe, variant, made_crops), _rules(protocol, sources, tests)
    weights = read_checkpoint(Path(start))["network"] if start else None
    bodies = Reconstructor(output)
    validations = [Validation.of_dataset(source, bodies) for source in tests]
    people = read_people(sources, plan.size, seed, rules.whole_sets, rules.half_the_cameras)
    validations.insert(0, Validation.of_held_out(people, bodies))
    steps = steps or plan.steps or max(1, plan.epochs * len(people.training) // (plan.identities * plan.crops_each))
    data = {"crops": len(people.crops), "protocol": protocol}
    settings = {name: value for name, value in asdict(plan).items() if value is not None}
    run = Run(output / "runs" / recipe, {**data, **settings, "steps": steps, "variant": variant or "full"}, seed)

    def train(objective: Any, validate: Callable[[], str] | None = None, *schedule: Any) -> None:
        if weights:
            _start_from(objective, weights, start)
        run.train(objective, objective, validate, steps, plan.learning_rate, *schedule)

    if plan.made_crops:
        kept = Run(
            output / "runs" / f"made-up-{plan.teacher}", data | {"body estimator": bodies.fingerprint}, seed
        ).folder
        with running_on(DEVICE):
            teacher = load_embedder(plan.teacher, canonical=False)
            cache = distillation_cache(kept, people, bodies, teacher, plan.made_crops, seed)
        files, embedder = (_train_canonical if recipe == "fusion" else _train_crop)(train, plan, cache, output)
        share, scores = embedder.fusion.share if embedder.fusion else 0, [v.of_embedder(embedder) for v in validations]
    else:
        van = networks.VAN(networks.Design(plan.backbone, plan.size, *VARIANTS[variant or "full"]), _PAPER_DIMENSIONS)
        share = PAPER_SHARE * van.design.has_views

        def validate() -> str:
            with_views, without = validations[0].of_network(van, share)
            return f"held-out mAP {with_views.map:.1f}, and {without.map:.1f} without views"

        train(VanLosses(van, plan, people, bodies, _PAPER_DIMENSIONS), validate, paper_schedule, 5e-4)
        scores = [each.of_network(van, share) for each in validations]
        files = _export_paper(van, output, share) if van.design.is_asymmetric else []
    tested = {name: {"rank1": s.cmc[0], "map": s.map} for name, (s, _) in zip(tests, scores[1:], strict=True)}
    return TrainedVan(files, share, scores[0][0].map, scores[0][1].map, tested)


def _train_crop(
    train: Callable[..., None], plan: Recipe, cache: TrainingCache, output: Path
) -> tuple[list[Path], Embedder]:
    van = networks.VAN(networks.Design(plan.backbone, plan.size, *VARIANTS["baseline"]), cache.taught.shape[1])
    train(CropLosses(van, plan, cache))
    export(networks.OriginalExport(van), [_picture(plan.size)], path := output / f"{VAN}-original.xml")
    _use_canonical_branch(output, VAN, cache)
    return [path], load_embedder(str(output))


def _train_canonical(
    train: Callable[..., None], plan: Recipe, cache: TrainingCache, output: Path
) -> tuple[list[Path], Embedder]:
    train(CanonicalLosses(branch := CanonicalBranch(), plan, cache))
    export(branch, [_picture(plan.size, 4), _picture(plan.size)], path := output / fusion.CANONICAL_FILE)
    if (output / f"{VAN}-original.xml").exists():
        _use_canonical_branch(output, VAN, cache)
    settings = _use_canonical_branch(output, FUSION_FOR_0277, cache)
    default = load_embedder(registry.INTEL_0277.name, canonical=False)
    trained = fusion.find_fusion(settings, output, default.describe)
    return [path, settings], replace(default, fusion=trained, bodies=Reconstructor(output))


def _use_canonical_branch(output: Path, stem: str, cache: TrainingCache) -> Path:
    return fusion.write_settings(output / f"{stem}.json", cache.taught.shape[1], SHARE)


def _plan(name: str, variant: str | None, made_crops: int | None) -> Recipe:
    if name not in RECIPES or variant not in (None, *VARIANTS):
        raise InputError(
            f"the recipe must be one of {', '.join(RECIPES)}, and the variant one of {', '.join(VARIANTS)}"
        )
    plan = RECIPES[name]
    if plan.made_crops and variant:
        raise InputError("only the recipe paper has variants")
    looks = ceil((made_crops or plan.made_crops) / CROPS_PER_LOOK)
    return replace(plan, made_crops=plan.made_crops and CROPS_PER_LOOK * looks)


def _rules(name: str | None, sources: Sequence[str], tests: Sequence[str]) -> Protocol:
    if name is None:
        return Protocol(())
    if name not in PROTOCOLS:
        raise InputError(f"the protocol must be one of {', '.join(PROTOCOLS)}")
    rules, given = PROTOCOLS[name], sorted(split_source(source)[0] for source in sources)
    if given != sorted(rules.sources) if rules.needs_all else len(given) != 1 or given[0] not in rules.sources:
        raise InputError(f"protocol {name} trains on {(' and ' if rules.needs_all else ' or ').join(rules.sources)}")
    if rules.whole_sets and (seen := set(given) & {split_source(source)[0] for source in tests}):
        raise InputError(f"protocol {name} trains on all of {min(seen)}, so it cannot also test on it")
    return rules


def _start_from(objective: torch.nn.Module, weights: dict[str, torch.Tensor], source: object) -> None:
    """Parts that are new stay as they were made. A backbone is taken whichever branch it was trained in."""

    def plain(name: str) -> str:
        return re.sub(r"^(van|branch)\.|norms\.\d\.", "", name)

    # Of a dual batch norm's two halves, each takes its own where the run has it, and else the crop's.
    given = {plain(name): value for name, value in weights.items() if "norms.1" not in name}
    wanted = objective.state_dict()
    found = {name: weights.get(name, given.get(plain(name))) for name in wanted}
    fitting = {name: value for name, value in found.items() if value is not None and value.shape == wanted[name].shape}
    if any("backbone" in name for name in wanted.keys() - fitting.keys()):
        raise InputError(f"{source}: its network has another backbone than this recipe's")
    objective.load_state_dict(fitting, strict=False)


def _picture(size: tuple[int, int], channels: int = 3) -> torch.Tensor:
    return torch.zeros(1, size[1], size[0], channels, dtype=torch.uint8)


def _export_paper(van: networks.VAN, output: Path, share: float) -> list[Path]:
    original, canonical, settings = (output / (VAN + end) for end in ("-original.xml", "-canonical.xml", ".json"))
    picture = _picture(van.design.size)
    with torch.no_grad():
        described = list(networks.OriginalExport(van).cpu()(picture))
    export(networks.OriginalExport(van), [picture], original)
    settings.unlink(missing_ok=True)  # another run's views would not fit these weights
    if not van.design.has_views:
        return [original]
    export(networks.CanonicalExport(van), [picture, *described], canonical)
    return [original, canonical, fusion.write_settings(settings, described[0].shape[1], share, is_paper=True)]
