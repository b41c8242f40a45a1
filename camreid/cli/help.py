"""What `--help` adds to every command: an example, and value names that mean something."""

from typing import Any

EXAMPLES = {
    "": "demo",
    "demo": "my-demo",
    "ingest video": "exports/ --site site.toml",
    "ingest stream": "rtsp://192.0.2.10/stream1 --camera door",
    "ingest crops": "crops.csv",
    "serve": "--footage exports/",
    "match": '--text "red jacket, backpack" --since "2026-03-14 15:00"',
    "review": "--query person.jpg --case 1",
    "follow": "12 --case 1",
    "browse": '--camera door --since "2026-03-14 15:00" --until "2026-03-14 15:10"',
    "people list": "--format csv",
    "people show": "3",
    "people company": "3",
    "people doubts": "--limit 5",
    "people settle": "12 31 --different",
    "people merge": "3 8",
    "people separate": "3 8",
    "people split": "3 12 14",
    "people cut": '12 "2026-03-14 15:02:10"',
    "people corrections": "--format json",
    "people undo": "2",
    "people relink": "--db site.db",
    "case open": '"Lost bag" --reason "report 2026-114"',
    "case list": "--format json",
    "case show": '"Lost bag"',
    "case confirm": "1 12 31",
    "case reject": "1 40",
    "case clear": "1 40",
    "case note": '1 "Picks up the bag." --track 12',
    "case remove-note": "1 2",
    "case edit": '1 --name "Stolen bag"',
    "case export": "1 lost-bag.zip",
    "case verify": "lost-bag.zip",
    "case close": "1",
    "case reopen": "1",
    "case delete": "1",
    "export clip": "12 door.mp4",
    "export mot": "mot/ --ids person",
    "export boxes": "boxes.csv",
    "export tracks": "tracks.csv",
    "camera add": "door --calibration door.yml",
    "camera rename": 'ch01 "Front door"',
    "camera clock": "door --offset -00:02:30",
    "camera list": "--format json",
    "camera show": "door",
    "video place": 'exports/clip7.mp4 --camera door --start "2026-03-14 15:00"',
    "video relocate": "/mnt/archive",
    "zone add": "shop till 120,300 340,300 340,470 120,470",
    "zone list": "--format json",
    "zone entries": "till --since 2026-03-14",
    "zone remove": "shop till",
    "calibrate": "door --picker points.html",
    "status": "--format json",
    "backup": "/mnt/backups/site.db",
    "retention": "30d",
    "forget": '--person 3 --reason "request 2026-114"',
    "audit": "--action export --last 20",
    "models list": "--format json",
    "models pull": "yolo26n",
    "models quantise": "door.mp4 --to site-detector",
    "reembed": "--embedder builtin",
    "train-metric-pool": "--bins 3",
    "pool show": "--db site.db",
    "pool export": "pool.npz",
    "pool import": "pool.npz",
    "pool reset": "--none",
    "views": "track:12 --output views.png",
    "eval": "data/ --format json",  # for each data set
    "eval tracks": "gt/",
    "eval people": "people.csv",
    "train body": "market1501=data/ --teacher pose_landmark_lite.tflite --output networks/",
    "train outline": "market1501=data/ --teacher pose_landmark_lite.tflite --output networks/",
    "train detector": "market1501=data/ --footage door.mp4 --output networks/",
    "train texture": "market1501=data/ --output networks/",
    "train van": "market1501=data/ --recipe fusion --output networks/",
}
_VALUE_NAMES = {"margin": "SECONDS", "duration": "SECONDS", "silent_minutes": "MINUTES", "unit": "UNIT", "maps": "WAY"}
_BY_TYPE = {"int": "N", "float": "NUMBER", "path": "PATH", "str": "TEXT"}


def example(path: str) -> str | None:
    """`path` is the words that name a command."""
    rest = EXAMPLES.get(path, EXAMPLES.get(path.rpartition(" ")[0]) if " " in path else None)
    return rest and " ".join(filter(None, ["camreid", path, rest]))


def complete_help(command: Any, path: str = "") -> None:
    children = getattr(command, "commands", {})
    for name, child in children.items():
        complete_help(child, f"{path} {name}".strip())
    if children and path:
        command.epilog = next(iter(children.values())).epilog
    elif shown := example(path):
        command.epilog = f"Example: {shown}"
    for parameter in command.params:
        parameter.metavar = parameter.metavar or _value_name(parameter)


def _value_name(parameter: Any) -> str | None:
    if parameter.param_type_name == "argument":
        return str(parameter.name).upper()
    if parameter.is_flag:
        return ""
    kind = str(parameter.display_type_rich(None)).lower()
    by_type = None if "|" in kind else next((name for key, name in _BY_TYPE.items() if key in kind), None)
    return _VALUE_NAMES.get(parameter.name, by_type)
