"""`train van`: 3D-VAN itself, or its fusion for the default embedder."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from math import ceil
from pathlib import Path

import torch

from camreid.appearance import fusion
from camreid.appearance.embedder import FUSION_FOR_0277, VAN, Embedder, load_embedder
from camreid.body.reconstruction import Reconstructor
from camreid.errors import InputError
from camreid.files import atomic_file
from camreid.models import registry
from camreid.training.loop import Run, export, read_checkpoint, warm_cosine
from camreid.training.networks import van as networks
from camreid.training.people import read_people, split_source
from camreid.training.recipes import PROTOCOLS, RECIPES, VARIANTS, Protocol, Recipe, paper_schedule
from camreid.training.synthetic_identities import CROPS_PER_LOOK
from camreid.training.training_cache import distillation_cache, real_cache, textures_of
from camreid.training.van_losses import VanLosses
from camreid.training.van_scores import Validation

_MOST_TEXTURES = 71_680  # of made-up people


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
    """`start` is the run whose weights it starts from; by default, the recipe before it in `output`."""
    output, plan, rules = Path(output), _plan(recipe, variant, made_crops), _rules(protocol, sources, tests)
    earlier = start or (plan.follows and output / "runs" / plan.follows)
    if earlier and not start and not Path(earlier).exists():
        raise InputError(f"{output}: train with --recipe {plan.follows} first, or name a run with --start")
    weights = read_checkpoint(Path(earlier))["network"] if earlier else None
    bodies = Reconstructor(output)
    teacher = load_embedder(registry.INTEL_0277.name, canonical=False) if plan.made_crops else None
    frozen = teacher if plan.freezes_teacher else None
    validations = {source: Validation.of_dataset(source, bodies, frozen) for source in tests}
    people = read_people(sources, plan.size, seed, rules.whole_sets, rules.half_the_cameras)
    batch = plan.identities * plan.crops_each
    steps = steps or plan.steps or max(1, plan.epochs * len(people.training) // batch)
    data = {"crops": len(people.crops), "protocol": protocol}
    run = Run(output / "runs" / recipe, {**data, **asdict(plan), "steps": steps}, seed)

    kept = Run(output / "runs" / "material", data, seed).folder if teacher else run.folder
    cache = distillation_cache(kept, people, bodies, teacher, plan.made_crops, seed) if teacher else real_cache(people)
    dimensions = 2048 if cache.taught is None else cache.taught.shape[1]
    channels = (cache.maps[0].shape[1], cache.maps[1].shape[1], dimensions) if frozen else None
    van = networks.VAN(networks.Design(plan.backbone, plan.size, *VARIANTS[plan.variant], channels), dimensions)
    count = min(steps * batch, len(cache.maps[0]) if frozen else _MOST_TEXTURES) if teacher else len(cache.crops)
    textures = textures_of(cache.crops, count, kept, output) if van.design.has_views else None
    objective = VanLosses(van, plan, cache, textures, bodies, dimensions)
    if weights:
        _start_from(objective, weights, earlier)
    if frozen:
        van.backbone.early.requires_grad_(False)

    held_out, is_paper = Validation.of_held_out(people, bodies, frozen), teacher is None

    def validate() -> tuple[float, float, float]:
        features = held_out.features(van)
        scores = {share: held_out.score(features, share, is_paper).map for share in plan.shares}
        share = max(scores, key=scores.__getitem__)
        return share * van.design.has_views, scores[share], held_out.score((features[0], None), 0, is_paper).map

    summary = "held-out mAP {1:.1f}, and {2:.1f} without views"
    schedule, decay = (paper_schedule, 5e-4) if is_paper else (warm_cosine, 0.05)
    run.train(
        objective, objective.losses, lambda: summary.format(*validate()), steps, plan.learning_rate, schedule, decay
    )
    share, with_views, without = validate()
    scores = {
        source: validation.score(validation.features(van), share, is_paper)
        for source, validation in validations.items()
    }
    files = _export(van, output, frozen, share, is_paper) if van.design.is_asymmetric else []
    return TrainedVan(
        files, share, with_views, without, {name: {"rank1": s.cmc[0], "map": s.map} for name, s in scores.items()}
    )


def _plan(name: str, variant: str | None, made_crops: int | None) -> Recipe:
    if name not in RECIPES or variant not in (None, *VARIANTS):
        raise InputError(
            f"the recipe must be one of {', '.join(RECIPES)}, and the variant one of {', '.join(VARIANTS)}"
        )
    plan = RECIPES[name]
    if plan.freezes_teacher and variant not in (None, "full"):
        raise InputError(f"the recipe {name} has only the variant full")
    return replace(
        plan,
        variant=variant or plan.variant,
        made_crops=plan.made_crops and CROPS_PER_LOOK * ceil((made_crops or plan.made_crops) / CROPS_PER_LOOK),
    )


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


def _start_from(objective: VanLosses, weights: dict[str, torch.Tensor], source: object) -> None:
    """Parts that are new stay as they were made. A new canonical branch starts as a copy of the crop's."""
    if not any(name.startswith("van.canonical_head") for name in weights):
        weights |= {
            name.replace("norms.0", "norms.1").replace("original_head", "canonical_head"): value
            for name, value in weights.items()
            if "norms.1" not in name
        }
    wanted = objective.state_dict()
    fitting = {name: value for name, value in weights.items() if name in wanted and value.shape == wanted[name].shape}
    if any(name.startswith("van.backbone") for name in wanted.keys() - fitting.keys()):
        raise InputError(f"{source}: its network has another backbone than this recipe's")
    objective.load_state_dict(fitting, strict=False)


def _export(
    van: networks.VAN, output: Path, frozen: Embedder | None, share: float, keeps_views_apart: bool
) -> list[Path]:
    stem = FUSION_FOR_0277 if frozen else VAN
    original, canonical, settings = (output / (stem + end) for end in ("-original.xml", "-canonical.xml", ".json"))
    picture = torch.zeros(1, *van.design.size[::-1], 3, dtype=torch.uint8)
    if frozen:
        described = [torch.from_numpy(each)[None] for each in next(iter(frozen.describe(picture.numpy())))]
    else:
        with torch.no_grad():
            described = list(networks.OriginalExport(van).cpu()(picture))
        export(networks.OriginalExport(van), [picture], original)
    settings.unlink(missing_ok=True)  # another run's views would not fit these weights
    if not van.design.has_views:
        return [original]
    export(networks.CanonicalExport(van), [picture, *described], canonical)
    stated = {
        "format": fusion.FORMAT,
        "crop_dimensions": described[0].shape[1],
        "share": share,
        "keeps_views_apart": keeps_views_apart,
    }
    with atomic_file(settings) as scratch:
        scratch.write_text(json.dumps(stated, indent=2) + "\n")
    return [*([] if frozen else [original]), canonical, settings]
