import functools
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import camreid
from camreid.cli.main import main
from tests.colour_cli import use_colour_detector
from tests.scenes import Walk, film

REPOSITORY = Path(__file__).parent.parent
_OUTSIDE = {name: os.environ.get(name) for name in ("CAMREID_DATA", "CAMREID_MODELS")}


needs_python_3_14 = pytest.mark.skipif(
    sys.version_info >= (3, 15), reason="needs Python 3.14: Ray and metric-learn do not run on later ones"
)


def skip_for_want_of(what):
    if os.environ.get("CAMREID_NO_SKIPS"):
        pytest.fail(f"needs {what}")
    pytest.skip(f"needs {what}")


@pytest.fixture(scope="session")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch, cache):
    """A folder of the test's own, with no models and no way to download any."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CAMREID_DB", raising=False)
    monkeypatch.delenv("CAMREID_MODELS", raising=False)
    monkeypatch.setenv("CAMREID_CACHE", str(cache))
    monkeypatch.setenv("CAMREID_OFFLINE", "1")
    monkeypatch.setenv("PYTHONPATH", str(REPOSITORY))


def _outside(variable):
    if not _OUTSIDE[variable]:
        skip_for_want_of(f"{variable}; see docs/development.md")
    return REPOSITORY / _OUTSIDE[variable]


@pytest.fixture(scope="session")
def data():
    return _outside("CAMREID_DATA")


@pytest.fixture
def models(monkeypatch, isolated):
    monkeypatch.setenv("CAMREID_MODELS", str(_outside("CAMREID_MODELS")))
    return _outside("CAMREID_MODELS")


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def real_cli(capsys):
    """Runs a command, given as words or as one string, and insists on this exit status."""

    def run(*words, status=0):
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_:
            main([*words[0].split(), *map(str, words[1:])])
        result = Result(exit_.value.code, *capsys.readouterr())
        assert result.status == status, result.err
        return result

    return run


@pytest.fixture
def cli(real_cli, monkeypatch):
    """As `real_cli`, with the colour detector."""
    use_colour_detector(monkeypatch.setattr)
    return real_cli


@pytest.fixture
def spawn():
    """Starts the command line, with the colour detector, in a process of its own."""
    started = []

    def start(*words, **options):
        command = [sys.executable, "-m", "tests.colour_cli", *words[0].split(), *map(str, words[1:])]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def store(isolated):
    with camreid.Store() as opened:
        yield opened


@pytest.fixture
def site(cli, tmp_path):
    """Red (person 1) passes both cameras, blue (2) only the hall, and green (3) only the yard."""
    film(tmp_path / "hall.mp4")
    film(tmp_path / "yard.mp4", [Walk("green", 1, 5, feet=120), Walk("red", 9, 13, 290, 30)], 14)
    cli("ingest video hall.mp4 yard.mp4")
    return tmp_path


def people_of(cli, *options):
    """Each person's sightings."""
    return {each["person"]: each["sightings"] for each in cli("people list --format json", *options).json["people"]}


def sightings_of(cli, *options):
    return sorted((s for each in people_of(cli, *options).values() for s in each), key=lambda s: s["start"])


_BUILD_CHECKPOINT = """
import pathlib, sys
from camreid.models import telemetry

kind, path = sys.argv[1], pathlib.Path(sys.argv[2])
if kind == "hub":
    telemetry.silence_hugging_face()
    import transformers

    small = dict(hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32, image_size=[64, 64])
    config = transformers.YolosConfig(id2label={0: "cat", 1: "person"}, **small)
    transformers.YolosForObjectDetection(config).save_pretrained(path)
    transformers.YolosImageProcessor().save_pretrained(path)
else:
    telemetry.silence_ultralytics(path.parent)
    import cv2, torch, ultralytics
    from tests.scenes import sample_photo

    torch.manual_seed(0)
    model = ultralytics.YOLO(f"{kind}.yaml")
    # As they start out, the layers shrink every picture to the same answer.
    for layer in model.model.modules():
        if isinstance(layer, torch.nn.BatchNorm2d):
            layer.momentum, layer.weight.data = 1.0, 0.3 * layer.weight.data
    photo = torch.from_numpy(cv2.resize(sample_photo(), (640, 640))[..., ::-1] / 255)
    model.model.train()(photo.float().permute(2, 0, 1)[None])
    model.model.names = {number: f"thing {number}" if number else "person" for number in range(80)}
    model.save(path)
"""


@pytest.fixture(scope="session")
def checkpoints(tmp_path_factory):
    """Untrained detectors, saved as their libraries save them."""

    @functools.cache
    def build(kind):
        path = tmp_path_factory.mktemp("checkpoint") / (kind if kind == "hub" else f"{kind}.pt")
        subprocess.run([sys.executable, "-c", _BUILD_CHECKPOINT, kind, path], check=True, cwd=REPOSITORY)
        return path

    return build


@pytest.fixture
def random_backbones(monkeypatch):
    """In place of the ImageNet weights, which are a download."""
    import timm

    from camreid.training.networks import layers

    create = timm.create_model
    monkeypatch.setattr(layers, "download_from_hub", lambda name, extra: Path(name))
    monkeypatch.setattr(
        timm,
        "create_model",
        lambda name, checkpoint_path: create(name, **({"zero_init_last": False} if "resnet" in name else {})),
    )
