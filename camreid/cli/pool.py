from enum import StrEnum
from itertools import combinations_with_replacement
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.options import Db, EmbedderName, group
from camreid.cli.output import print_table, say

if TYPE_CHECKING:
    from camreid.scoring.pool import Pool

app = group("See, move and switch the store's metric pool.")

PoolFile = Annotated[Path, typer.Argument(help="An .npz file of plain arrays.")]


class Learner(StrEnum):
    kissme = "kissme"
    mahalanobis = "mahalanobis"
    ldml = "ldml"
    itml = "itml"
    lmnn = "lmnn"


def train_metric_pool(
    dataset: Annotated[str | None, typer.Argument(help="A labelled data set. Default: the store's own tracks.")] = None,
    path: Annotated[Path | None, typer.Argument(help="The data set's folder.")] = None,
    camera: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Learn in this camera only.")] = None,
    bins: Annotated[int, typer.Option(min=1, max=12, help="Poses from front to back. 1 is a single metric.")] = 3,
    learner: Annotated[
        Learner, typer.Option(case_sensitive=False, help="How each metric is learned.")
    ] = Learner.kissme,
    strength: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="From 0, plain cosine, to 1. Default: the best on held-out people."),
    ] = None,
    embedder: EmbedderName = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the pool here. With a data set and no --db, touch no store."),
    ] = None,
    db: Db = None,
) -> None:
    """Learn a metric for each pair of poses, and use the pool if it scores better on held-out people."""
    if dataset and not path:
        raise typer.BadParameter("give the data set's folder after its name")
    with camreid.Store(db) as store:
        trained = camreid.train_metric_pool(
            None if dataset and output and not db else store,
            dataset,
            path,
            cameras=camera or (),
            embedder=embedder,
            learner=learner.value,
            bins=bins,
            strength=strength,
            output=output,
        )
    _print_pool(trained.pool)
    earlier = "" if trained.held_out_before is None else f", {trained.held_out_before:.1f} with the earlier pool"
    say(f"Held-out mAP: {trained.held_out_plain:.1f} with no pool{earlier}, {trained.held_out:.1f} with this one.")
    if trained.is_activated:
        say(f"{store} now uses this pool, at strength {trained.strength:g}.")
    elif not trained.is_better:
        say("It scores worse, so it is not activated.")
    if output:
        say(f"Wrote {output}, at strength {trained.strength:g}.")


@app.command()
def show(db: Db = None) -> None:
    """Describe the pool in use."""
    with camreid.Store(db) as store:
        pool = camreid.active_pool(store)
    say(f"{pool.learner} pool for {pool.embedder}" if pool else "No pool: scores are plain cosines.")
    if pool:
        _print_pool(pool)


@app.command()
def export(file: PoolFile, db: Db = None) -> None:
    """Write the pool in use to a file."""
    with camreid.Store(db) as store:
        camreid.export_pool(store, file)
    say(str(file))


@app.command("import")
def import_(file: PoolFile, db: Db = None) -> None:
    """Use the pool in a file."""
    with camreid.Store(db) as store:
        camreid.import_pool(store, file)
    say(f"{store} now uses {file}.")


@app.command()
def reset(none: Annotated[bool, typer.Option("--none", help="Use no pool at all.")] = False, db: Db = None) -> None:
    """Go back to the shipped pool, or the one that the site learns for itself."""
    with camreid.Store(db) as store:
        camreid.use_pool(store, not none)
        pool = camreid.active_pool(store)
    say(f"{store} now uses {f'the {pool.learner} pool' if pool else 'no pool'}.")


def _print_pool(pool: Pool) -> None:
    from camreid.geometry.facing import bin_names

    names = bin_names(pool.bin_count)
    pairs = combinations_with_replacement(range(len(names)), 2)
    rows = [(f"{names[a]}/{names[b]}", pool.pair_counts[a, b], pool.metric_name(a, b)) for a, b in pairs]
    print_table(("poses", "same-person pairs", "metric"), rows)
