import signal
import threading
from dataclasses import astuple
from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, DetectorName, Device, DeviceChoice, EmbedderName, Format, OutputFormat, group
from camreid.cli.output import counted, print_csv, print_json, print_records, say

app = group("Track the people in footage, and store them.")

SiteFile = Annotated[Path | None, typer.Option(metavar="FILE", help="A TOML file of cameras, videos and clocks.")]


@app.command()
def video(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Video files, folders of them, or folders of numbered pictures."),
    ] = None,
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="Put all the paths in this camera.")] = None,
    start: Annotated[
        str | None, typer.Option(metavar="TIME", help="When each camera's first video starts: 2026-03-14T09:30:00.")
    ] = None,
    fps: Annotated[
        float | None, typer.Option(min=0.001, max=10_000, help="The true frame rate, where the file's is wrong.")
    ] = None,
    rotate: Annotated[
        int | None, typer.Option(metavar="DEGREES", help="Turn the picture clockwise by 90, 180 or 270.")
    ] = None,
    grid: Annotated[
        str | None, typer.Option(metavar="COLUMNSxROWS", help="Make each tile of a split screen a camera: 2x2.")
    ] = None,
    every_frame: Annotated[
        bool, typer.Option("--every-frame", help="Decode still stretches too, also those of a stored video.")
    ] = False,
    site: SiteFile = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Keep following the folders as a recorder writes them.")
    ] = False,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Track on this Ray cluster: HOST:PORT, or auto.")
    ] = None,
    detector: DetectorName = None,
    embedder: EmbedderName = None,
    device: DeviceChoice = Device.auto,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """Ingest recorded video. Running it again resumes it, or corrects its --camera, --start or --fps."""
    if not paths and not site:
        raise typer.BadParameter("give a video, a folder or --site")
    with camreid.Store(db) as store:
        result = camreid.ingest_videos(
            store,
            paths or [],
            camera=camera,
            start=start,
            fps=fps,
            rotate=rotate,
            grid=grid,
            every_frame=every_frame,
            site=site,
            detector=detector,
            embedder=embedder,
            device=device.value,
            watch_until=_stop_signal() if watch else None,
            ray=ray,
        )
    rows = [(v.path, v.camera, v.status, v.tracks) for v in result.videos]
    if output is Format.json:
        print_json(result)
    elif len(result.failures) < len(rows):
        print_records("videos", ("video", "camera", "status", "tracks"), rows, output)
        if output is Format.table:
            say(f"{store} holds {counted(result.people, 'person', 'people')}.")
    raise typer.Exit(1 if result.failures or result.calibration_errors else 0)


@app.command()
def stream(
    urls: Annotated[list[str] | None, typer.Argument(help="RTSP or HTTP addresses.")] = None,
    camera: Annotated[list[str] | None, typer.Option(metavar="NAME", help="One for each URL, in order.")] = None,
    site: SiteFile = None,
    duration: Annotated[float | None, typer.Option(min=0, help="Seconds to run for. Default: until Ctrl-C.")] = None,
    detector: DetectorName = None,
    embedder: EmbedderName = None,
    device: DeviceChoice = Device.auto,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """Follow live cameras. Tracks can be searched while it runs."""
    names = camera or []
    if not len(urls or ()) == len(names) == len(set(names)) or not (urls or site):
        raise typer.BadParameter("give each URL a --camera of its own, or give --site")
    with camreid.Store(db) as store:
        followed = camreid.ingest_streams(
            store,
            dict(zip(names, urls or (), strict=True)),
            site=site,
            duration=duration,
            stop=_stop_signal(),
            detector=detector,
            embedder=embedder,
            device=device.value,
        )
    rows = [(each.camera, round(each.seconds), *astuple(each)[2:]) for each in followed]
    print_records("cameras", ("camera", "seconds", "tracks", "outages", "dropped_frames"), rows, output)
    raise typer.Exit(0 if all(each.seconds for each in followed) else 1)


@app.command()
def crops(
    file: Annotated[Path, typer.Argument(help="A CSV file with the columns file, camera, time and track.")],
    embedder: EmbedderName = None,
    device: DeviceChoice = Device.auto,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """Import another tracker's tracks as crops, and link them into people."""
    with camreid.Store(db) as store:
        result = camreid.ingest_crops(store, file, embedder=embedder, device=device.value)
    if output is Format.json:
        print_json(result)
    elif output is Format.csv:
        print_csv(list(vars(result)), [astuple(result)])
    else:
        known = f"; {counted(result.known_rows, 'row')} had been imported before" if result.known_rows else ""
        say(f"Added {counted(result.tracks, 'track')} from {counted(result.rows, 'row')}{known}.")
        say(f"{store} holds {counted(result.people, 'person', 'people')}.")


def _stop_signal() -> threading.Event:
    """Set when a service manager asks the process to stop."""
    stop = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    return stop
