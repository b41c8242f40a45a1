import hashlib
import locale
import pickle
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest

from camreid.appearance.embedder import load_embedder
from camreid.detection.loading import load_detector
from camreid.errors import ModelError, ModelUnavailableError
from camreid.files import sha256_of
from camreid.models import registry, runtime
from camreid.models.export import load_ultralytics
from camreid.video.footage import open_video
from tests.conftest import people_of
from tests.scenes import encode, figure, film, sample_photo, save_crop

WEIGHTS = b"weights" * 100_000


@pytest.fixture
def maker(tmp_path, monkeypatch):
    """A model's maker, on this machine, serving the folder `served`."""
    Path("served").mkdir()
    Path("served/net.bin").write_bytes(WEIGHTS)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "served"))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.delenv("CAMREID_OFFLINE")
    monkeypatch.setenv("CAMREID_CACHE", str(tmp_path / "cache"))
    yield registry.Model(
        "net",
        "embedder",
        "",
        f"http://127.0.0.1:{server.server_port}",
        {"net.bin": hashlib.sha256(WEIGHTS).hexdigest()},
    )
    server.shutdown()
    server.server_close()


def test_a_model_is_downloaded_once(maker):
    assert registry.obtain(maker).read_bytes() == WEIGHTS
    Path("served/net.bin").unlink()
    assert registry.obtain(maker) == Path("cache/models/net.bin").absolute()


def test_the_models_folder_comes_first_and_is_checked(maker, monkeypatch):
    registry.obtain(maker)
    monkeypatch.setenv("CAMREID_MODELS", "served")
    assert registry.obtain(maker) == Path("served/net.bin")
    Path("served/net.bin").write_bytes(b"other")
    with pytest.raises(ModelError, match="wrong checksum"):
        registry.obtain(maker)


@pytest.mark.parametrize(
    ("files", "cause"), [({"net.bin": "0" * 64}, "wrong checksum"), ({"gone.bin": None}, "cannot be downloaded")]
)
def test_a_failed_download_leaves_no_file(maker, files, cause):
    with pytest.raises(ModelUnavailableError, match=cause):
        registry.obtain(replace(maker, files=files))
    assert not [path for path in Path("cache").rglob("*") if path.is_file()]


@pytest.fixture(scope="module")
def published_onnx(checkpoints, tmp_path_factory):
    """An untrained YOLO26n in the form that Ultralytics publishes."""
    import torch

    path, example = tmp_path_factory.mktemp("onnx") / "yolo26n.onnx", torch.zeros(1, 3, 640, 640)
    network = load_ultralytics(checkpoints("yolo26n"), path.parent)
    network(example)
    torch.onnx.export(network, (example,), path, external_data=False, verbose=False)
    return path


def publish(monkeypatch, maker, path, sha256):
    shutil.copy(path, "served")
    model = replace(registry.YOLO26N, base_url=maker.base_url, files={path.name: sha256})
    monkeypatch.setattr(registry, "MODELS", (model, registry.INTEL_DETECTOR))


def test_the_default_detector_is_downloaded_and_needs_no_torch(maker, published_onnx, real_cli, monkeypatch):
    publish(monkeypatch, maker, published_onnx, sha256_of(published_onnx))
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "not downloaded" in real_cli("models list").out
    assert "Exporting" not in real_cli("models pull").err and "yolo26n.onnx" in real_cli("models list").out
    Path("served/yolo26n.onnx").unlink()
    detector = load_detector()
    assert detector.name.startswith("yolo26n") and detector.network.output_shapes[0] == [1, 300, 6]


def test_a_default_detector_with_another_checksum_is_not_used(maker, published_onnx, models, monkeypatch, caplog):
    publish(monkeypatch, maker, published_onnx, "0" * 64)
    Path("few").mkdir()
    Path("few/person-detection-0202").symlink_to(models / "person-detection-0202")
    monkeypatch.setenv("CAMREID_MODELS", "few")
    assert load_detector().name.startswith("person-detection-0202") and "wrong checksum" in caplog.text


def test_a_models_folder_with_only_the_defaults_checkpoint_serves_offline(checkpoints, real_cli, monkeypatch):
    checkpoint = checkpoints("yolo26n")
    pinned = replace(registry.YOLO26N_CHECKPOINT, files={checkpoint.name: sha256_of(checkpoint)})
    monkeypatch.setattr(registry, "YOLO26N_CHECKPOINT", pinned)
    monkeypatch.setenv("CAMREID_MODELS", str(checkpoint.parent))
    monkeypatch.setenv("CAMREID_CACHE", "the site's cache")
    assert "Exporting" in real_cli("models pull yolo26n").err
    assert "Exporting" not in real_cli("models pull yolo26n").err
    assert load_detector().network.output_shapes[0] == [1, 300, 6]


def test_an_ultralytics_model_with_one_column_per_anchor(checkpoints):
    detector = load_detector(str(checkpoints("yolov8n")))
    output = np.zeros(detector.network.output_shapes[0].to_shape(), np.float32)[0]
    output[:6, 7] = 100, 200, 40, 80, 0.9, 0.3
    found = detector.read_output(output)
    assert (found.boxes[7].tolist(), found.scores[7]) == ([80, 160, 120, 240], pytest.approx(0.9))


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("sprung").absolute(),)


def test_a_checkpoint_cannot_run_code(real_cli):
    import torch

    torch.save({"model": Trap()}, "trap.pt")
    Path("plain.pt").write_bytes(pickle.dumps(Trap()))
    for name in ("trap.pt", "plain.pt"):
        assert "cannot be exported" in real_cli("models pull", name, status=1).err
    assert not Path("sprung").exists()


@pytest.mark.parametrize("name", [None, "0202", "builtin"])
def test_real_detectors_find_the_people_in_a_photo(models, name):
    found = next(load_detector(name).detect([sample_photo()]))
    for box in ([50, 398, 246, 902], [222, 405, 345, 860]):
        assert np.abs(found.boxes[found.scores > 0.5] - box).max(axis=1).min() < (120 if name == "builtin" else 45)


def test_a_missing_default_is_announced_in_one_line(models, monkeypatch, caplog):
    Path("few").mkdir()
    Path("few/person-detection-0202").symlink_to(models / "person-detection-0202")
    monkeypatch.setenv("CAMREID_MODELS", "few")
    assert load_detector().name.startswith("person-detection-0202") and load_embedder().name == "builtin"
    assert [message.partition(",")[0] for message in caplog.messages] == [
        "Using the detector person-detection-0202",
        "Using the weaker embedder builtin",
    ]


def test_footage_that_the_last_resort_tracked_is_tracked_again_unless_it_was_chosen(
    real_cli, data, models, monkeypatch
):
    frames = list(open_video(data / "TUD-Campus").read(np.arange(10)))
    encode(Path("v.mp4"), ((frame.time, frame.picture) for frame in frames), 25)

    def detectors(db):
        terms = real_cli("models list --format json --db", db).json["store_terms"]
        return [each["part"] for each in terms if each["role"] == "detector"]

    with monkeypatch.context() as patch:
        patch.delenv("CAMREID_MODELS")
        for db in ("fell-back.db", "chosen.db"):
            assert "Using the detector builtin" in real_cli("ingest video v.mp4 --embedder rgb-hog --db", db).err
        assert "unchanged" in real_cli("ingest video v.mp4 --db fell-back.db").out
        assert "unchanged" in real_cli("ingest video v.mp4 --detector builtin --db chosen.db").out
    for db in ("fell-back.db", "chosen.db"):
        real_cli("ingest video v.mp4 --db", db)
    assert (detectors("fell-back.db"), detectors("chosen.db")) == (["yolo26n"], ["builtin"])


def test_one_setting_uses_nothing_that_is_for_research_only(cli, models, monkeypatch):
    film(Path("v.mp4"))
    cli("ingest video v.mp4 --db default.db")
    assert "This store is for research only" in cli("models list --db default.db").out
    opened = []
    monkeypatch.setattr(
        runtime.Graph,
        "run_on",
        lambda self, inputs, run=runtime.Graph.run_on: opened.append(self.input_shapes) or run(self, inputs),
    )
    cli("ingest video v.mp4 --embedder 0277#no-research")
    cli("match --crop --query", save_crop("crop.png", "red"))
    assert {tuple(each) for each in opened} == {((256, 128, 3),)}
    assert [each["licence"] for each in cli("models list --format json").json["store_terms"]] == [
        "AGPL-3.0",
        "Apache-2.0",
    ]
    for refused in (
        "views track:1",
        "match --query track:1 --report r.html --views",
        "ingest video v.mp4 --detector builtin",
    ):
        assert "research only" in cli(refused, status=1).err
    assert "research only" in cli("reembed --embedder builtin#no-research", status=1).err


def test_embedders_from_files(models):
    crops = [sample_photo()[398:902, 50:246], sample_photo()[410:880, 60:240], sample_photo()[405:860, 222:345]]
    onnx = load_embedder(str(models / "osnet_x0_25_msmt17.onnx"))
    same, other = onnx.embed(crops)[1:] @ onnx.embed(crops)[0]
    assert onnx.name.endswith("#imagenet") and same > 0.8 and other < 0.65
    assert load_embedder(onnx.name.replace("imagenet", "bgr")).fingerprint != onnx.fingerprint
    name = "person-reidentification-retail-0288"
    assert load_embedder(str(models / name / f"{name}.xml")).fingerprint == load_embedder("0288").fingerprint
    with pytest.raises(ModelError, match="not an embedder"):
        load_embedder(str(models / "person-detection-0202"))


def test_the_papers_descriptor_has_33_regions_and_ignores_exposure():
    crop = sample_photo()[398:902, 50:246]
    bright, dark, other = load_embedder("RGB+HOG").embed([crop, crop // 2, figure("red")])
    assert len(bright) == 33 * (3 * 8 + 9) and bright @ dark > 0.95 > 0.5 > bright @ other


@pytest.mark.parametrize("option", ["--detector", "--embedder"])
def test_bad_models_are_named(real_cli, tmp_path, option):
    Path("junk.onnx").write_bytes(b"junk")
    for name in ("junk.onnx", "nonesuch"):
        assert f"error: {name}" in real_cli("ingest video", film(tmp_path / "v.mp4"), option, name, status=1).err
    assert not Path("camreid.db").exists()


def test_a_store_keeps_its_embedder_until_it_is_reembedded(cli, site, request, monkeypatch):
    request.getfixturevalue("models")
    query = "match --format json --query", save_crop("q.png", "green")
    before = cli(*query).json
    assert "made with the embedder rgb-hog" in cli("ingest video hall.mp4 --embedder 0288", status=1).err
    cli("people split 1 4")
    for name in ("hall.mp4", "yard.mp4"):
        Path(name).unlink()
    cli("reembed --embedder 0288")
    after = cli(*query).json
    assert after["threshold"] != before["threshold"] and after["results"] != before["results"]
    assert not any({1, 4} <= {s["track"] for s in each} for each in people_of(cli).values())
    assert all(cli("people show", person).out for person in (1, 2, 3, 4))
    monkeypatch.delenv("CAMREID_MODELS")
    assert "needs the embedder" in cli(*query, status=1).err


def test_loading_networks_from_several_threads_leaves_the_locale_alone(models):
    before = locale.setlocale(locale.LC_ALL)
    with ThreadPoolExecutor(3) as threads:
        for _ in range(3):
            assert all(threads.map(lambda load: load(), (load_detector, load_embedder, load_detector)))
    assert locale.setlocale(locale.LC_ALL) == before


def test_a_detector_with_another_output_layout_is_refused(real_cli):
    from onnx import TensorProto, helper, numpy_helper, save

    rows = numpy_helper.from_array(np.zeros((1, 8400, 85), np.float32), "rows")  # as YOLOX's
    nodes = [
        helper.make_node("ReduceMean", ["in"], ["mean"], keepdims=0),
        helper.make_node("Add", ["rows", "mean"], ["out"]),
    ]
    ports = (
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)]
        for name, shape in (("in", (1, 3, 640, 640)), ("out", (1, 8400, 85)))
    )
    save(helper.make_model(helper.make_graph(nodes, "x", *ports, [rows])), "yolox.onnx")
    assert "not laid out" in real_cli("ingest video --detector yolox.onnx", film(Path("v.mp4")), status=1).err


def test_naming_another_detector_tracks_again(real_cli, models):
    real_cli("ingest video", film(Path("v.mp4"), seconds=1))
    assert "unchanged" not in real_cli("ingest video v.mp4 --detector 0202").out
    assert "unchanged" in real_cli("ingest video v.mp4 --detector 0202").out
    assert "unchanged" in real_cli("ingest video v.mp4").out


@pytest.mark.parametrize(("chosen", "moves"), [("", True), ("--embedder rgb-hog", False)])
def test_a_stand_in_embedder_gives_way_to_the_default(cli, request, chosen, moves):
    cli(f"ingest video {chosen}", film(Path("v.mp4")))
    cli("people merge 1 2 --force")
    request.getfixturevalue("models")
    assert ("is here now" in cli("ingest video v.mp4").err) == moves
    assert [len(each) for each in people_of(cli).values()] == [2]
