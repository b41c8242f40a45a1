from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import group
from camreid.cli.output import say
from camreid.extras import import_extra

app = group("Train the project's own networks. The same command resumes a stopped run.")

Sources = Annotated[
    list[str],
    typer.Argument(metavar="DATA", help="KIND=PATH, such as market1501=PATH, folders=PATH or store=camreid.db."),
]
Output = Annotated[Path, typer.Option(metavar="FOLDER", help="For the networks; their checkpoints go in its `runs`.")]
BlazePose = Annotated[Path, typer.Option(metavar="FILE", help="BlazePose's pose_landmark_lite.tflite.")]
Steps = Annotated[int, typer.Option(min=1, help="Batches to train on.")]
Seed = Annotated[int, typer.Option(min=0, help="For the held-out people, the order and the augmentation.")]


def _require_torch() -> None:
    import_extra("torch", "train", "camreid train")


@app.command()
def body(
    sources: Sources,
    output: Output,
    teacher: BlazePose,
    facings: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="CSV with file and label: front, front_side, side, back_side or back."),
    ] = None,
    keypoints: Annotated[
        Path | None, typer.Option(metavar="FILE", help="OpenPose's 18 keypoints for each crop.")
    ] = None,
    steps: Steps = 3600,
    seed: Seed = 0,
) -> None:
    """Train the body estimator, which reads facing, pose, shape and camera from a crop."""
    _require_torch()
    trained = camreid.train_body(
        sources, output, teacher=teacher, facings=facings, keypoints=keypoints, steps=steps, seed=seed
    )
    say(f"Held out: {trained.within_45:.1f}% within 45°; keypoints off by {trained.keypoint_error:.1f}% of height.")
    say(f"Wrote {trained.network}")


@app.command()
def outline(sources: Sources, output: Output, teacher: BlazePose, steps: Steps = 1200, seed: Seed = 0) -> None:
    """Train the outline network, which finds a crop's person and how far their body runs out of it."""
    _require_torch()
    trained = camreid.train_outline(sources, output, teacher=teacher, steps=steps, seed=seed)
    say(f"Held out: masks overlap by {trained.overlap:.1f}%; ends off by {trained.end_error:.1f}% of height.")
    say(f"Wrote {trained.network}")


@app.command()
def texture(
    sources: Sources,
    output: Output,
    plain: Annotated[bool, typer.Option("--plain", help="Texformer without SNR or the content-biased loss.")] = False,
    judge: Annotated[
        str, typer.Option(metavar="NAME", help="resnet18, or the paper's resnet50, for that loss's distances.")
    ] = "resnet18",
    steps: Steps = 1200,
    seed: Seed = 0,
) -> None:
    """Train R-Texformer, which makes a whole texture from a crop."""
    _require_torch()
    trained = camreid.train_texture(sources, output, robust=not plain, judge=judge, steps=steps, seed=seed)
    say(f"Held out: an error of {trained.error:.1f} in 255, and of {trained.restyled_error:.1f} in another style.")
    say(f"Wrote {trained.network}")


@app.command()
def van(
    sources: Sources,
    output: Output,
    recipe: Annotated[str, typer.Option(metavar="NAME", help="builtin, fusion or paper.")],
    variant: Annotated[
        str | None, typer.Option(metavar="NAME", help="For paper: baseline, 3d, trans, symmetric or full.")
    ] = None,
    protocol: Annotated[str | None, typer.Option(metavar="NAME", help="The paper's 1, 2, 3 or unseen-cameras.")] = None,
    start: Annotated[Path | None, typer.Option(metavar="FOLDER", help="A run whose weights to start from.")] = None,
    test: Annotated[
        list[str] | None, typer.Option(metavar="KIND=PATH", help="A data set to score at the end. May be repeated.")
    ] = None,
    steps: Annotated[int | None, typer.Option(min=1, help="Batches to train on. Default: the recipe's.")] = None,
    made_crops: Annotated[
        int | None, typer.Option(min=8, help="Of made-up people, to distil on. Default: the recipe's.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Train the builtin embedder, the canonical branch, or the paper's 3D-VAN."""
    _require_torch()
    trained = camreid.train_van(
        sources,
        output,
        recipe=recipe,
        variant=variant,
        protocol=protocol,
        start=start,
        tests=test or (),
        steps=steps,
        made_crops=made_crops,
        seed=seed,
    )
    with_views = f"{trained.held_out_map:.1f} with views at a share of {trained.share:g}, and " * bool(trained.share)
    say(f"Held-out mAP: {with_views}{trained.held_out_map_without_views:.1f} without views.")
    for name, scores in trained.tests.items():
        say(f"{name}: rank-1 {scores['rank1']:.1f}, mAP {scores['map']:.1f}")
    say(f"Wrote {', '.join(map(str, trained.files))}" if trained.files else "The symmetric variant cannot be exported.")


@app.command()
def detector(
    sources: Sources,
    output: Output,
    footage: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH", help="A video, or a folder of videos or pictures, to paste into. May be repeated."
        ),
    ] = None,
    teacher: Annotated[str, typer.Option(metavar="NAME", help="The detector that labels the footage.")] = "yolo26n",
    steps: Steps = 2000,
    seed: Seed = 0,
) -> None:
    """Train the builtin detector."""
    _require_torch()
    trained = camreid.train_detector(sources, output, footage=footage or (), teacher=teacher, steps=steps, seed=seed)
    say(f"Held out: {trained.recall:.1f}% of people found, and {trained.precision:.1f}% of boxes right.")
    say(f"Wrote {trained.network}")
