from pathlib import Path

import cv2
import numpy as np
import pytest
from scipy.io import savemat
from sklearn.metrics import average_precision_score

from camreid.appearance.vectors import unit
from camreid.cli.evaluate import DATASETS
from camreid.evaluation import features
from camreid.evaluation.datasets.catalogue import READERS, read_benchmark, read_training_set
from camreid.evaluation.open_set import Searches
from camreid.evaluation.ranking import rank_queries
from camreid.evaluation.reranking import rerank
from camreid.scoring.shot_sets import ShotSets
from camreid.scoring.site_fitting import learn_appearance
from camreid.scoring.site_pool import NOTHING_SAID

PEOPLE = range(1, 7)


def portrait(person):
    return cv2.resize(np.random.default_rng(person + 1).integers(0, 256, (8, 2, 3), np.uint8), (32, 64))


def save(name, picture):
    Path("set", name).parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(f"set/{name}", picture)


def people(*patterns, ids=PEOPLE):
    for pattern in patterns:
        for person in ids:
            save(pattern.format(person), portrait(person))


def market():
    people("Market/query/{:04}_c1s1_000001_00.jpg", "Market/bounding_box_test/{:04}_c2s1_000002_00.jpg.jpg")
    people("Market/bounding_box_test/{:04}_c1s1_000003_00.jpg", "Market/bounding_box_train/{:04}_c3s1_000003_00.jpg")
    save("Market/bounding_box_test/-1_c2s1_000002_00.jpg", portrait(1))
    save("Market/bounding_box_test/0000_c2s1_000002_00.jpg", portrait(50))
    Path("set/Market/query/Thumbs.db").write_text("x")


def msmt17():
    for part, camera in (("query", 1), ("gallery", 2)):
        pattern = f"{{0:04}}/{{0:04}}_000_{camera:02}_0303morning_0015_0.jpg"
        people(f"mask_test_v2/{pattern}", ids=range(6))
        Path(f"set/list_{part}.txt").write_text("".join(f"{pattern.format(n)} {n}\r\n" for n in range(6)))


def grid():
    people(
        "underground_reid/probe/{:04}_1_25008_169_19_94_224.jpeg", "underground_reid/gallery/{:04}_2_25116_1_1_9_9.jpeg"
    )
    save("underground_reid/gallery/0000_1_25698_101_16_87_246.jpeg", portrait(50))
    splits = np.empty((1, 10), object)
    splits[0] = [{"idxcamA": 0, "idxcamB": 0, "idxtrain": [1, 2, 3]}] * 10
    savemat("set/underground_reid/features_and_partitions.mat", {"trainIdxAll": splits})


def prid():
    people("single_shot/cam_a/person_{:04}.png", "single_shot/cam_b/person_{:04}.png")
    save("single_shot/cam_a/person_0201.png", portrait(50))
    save("single_shot/cam_b/person_0201.png", portrait(51))


def saivt():
    for person in PEOPLE:
        for camera in (1, 2, 3):
            folder = f"Uncontrolled/Subject{person:03}/Camera{camera:02}"
            save(f"{folder}/f-0001.jpeg", np.hstack([portrait(90 + camera), portrait(person)]))
            region = '<ROI image="f-0001.jpeg" l="32" t="0" r="64" b="64"/>'
            xml = f"<SoftBiometricDatabaseSubjectView>{region}</SoftBiometricDatabaseSubjectView>"
            Path(f"set/{folder}/Sub{person:03}-Cam{camera:02}-ROI.xml").write_text(xml)


def cuhk_sysu():
    def records(names, rows):
        table = np.empty((1, len(rows)), [(name, object) for name in names.split()])
        for column, row in enumerate(rows):
            table[0, column] = row
        return table

    left, right = np.array([[0, 0, 32, 64]]), np.array([[32, 0, 32, 64]])
    names = [f"{side}{person}.jpg" for side in "qg" for person in PEOPLE]
    for number, name in enumerate(names):
        save(f"Image/SSM/{name}", np.hstack([portrait(int(name[1])), portrait(50 + number)]))
    Path("set/annotation/test/train_test").mkdir(parents=True)
    boxes = records("idlocate ishard", [(left, 0), (right, 0)])
    savemat("set/annotation/Images.mat", {"Img": records("imname nAppear box", [(name, 2, boxes) for name in names])})
    searches = [
        (
            records("imname idlocate ishard", [(f"q{person}.jpg", left, 0)]),
            records(
                "imname idlocate ishard",
                [(f"g{other}.jpg", left if other == person else np.empty((1, 0)), 0) for other in PEOPLE],
            ),
        )
        for person in PEOPLE
    ]
    savemat("set/annotation/test/train_test/TestG100.mat", {"TestG100": records("Query Gallery", searches)})


# How to lay each one out, and the trials, queries and gallery size that its protocol then gives.
LAYOUTS = {
    "market1501": (market, (1, 6, 13)),
    "dukemtmc": (lambda: people("query/{:04}_c2_f0046182.jpg", "bounding_box_test/{:04}_c5_f0051341.jpg"), (1, 6, 6)),
    "cuhk03": (lambda: people("detected/query/{:04}_c1_1.png", "detected/bounding_box_test/{:04}_c2_6.png"), (1, 6, 6)),
    "msmt17": (msmt17, (1, 6, 6)),
    "cuhk02": (lambda: people("Dataset/P5/cam1/{:03}_001.png", "Dataset/P5/cam2/{:03}_003.png"), (1, 6, 6)),
    "cuhk-sysu": (cuhk_sysu, (6, 1, 12)),
    "viper": (lambda: people("cam_a/{:03}_45.bmp", "cam_b/{:03}_180.bmp"), (20, 3, 3)),
    "grid": (grid, (10, 3, 4)),
    "ilids": (
        lambda: people("i-LIDS_Pedestrian/Persons/{:04}001.jpg", "i-LIDS_Pedestrian/Persons/{:04}002.jpg"),
        (10, 3, 3),
    ),
    "prid": (prid, (10, 3, 4)),
    "saivt": (saivt, (30, 6, 6)),
    "prsa1060": (lambda: people("query/{:06}_01_001_00003090.jpg", "gallery/{:06}_03_001_00000010.jpg"), (1, 6, 6)),
    "folders": (lambda: people("person {}/a.png", "person {}/b.jpg"), (1, 12, 12)),
}


@pytest.mark.parametrize("name", DATASETS)
def test_each_data_set_from_its_layout(cli, name):
    lay_out, expected = LAYOUTS[name]
    lay_out()
    trials = read_benchmark(name, Path("set")).trials
    assert (len(trials), len(trials[0].queries), len(trials[0].gallery)) == expected
    result = cli("eval", name, "set", "--format", "json").json
    assert (result["rank1"], result["map"], result["unanswerable_queries"]) == (100, 100, 0)
    Path("empty").mkdir()
    assert "expected" in cli("eval", name, "empty", status=1).err


def test_the_commands_match_the_readers():
    assert list(DATASETS) == list(READERS)


def test_real_file_names(data):
    for part in ("probe", "gallery"):
        Path("grid", part).mkdir(parents=True)
        for name in (data / "file-lists" / f"grid-cv0-{part}.txt").read_text().split():
            Path("grid", part, name).touch()
    benchmark = read_benchmark("grid", Path("grid"))
    assert (len(benchmark.samples), sum(not sample.person for sample in benchmark.samples)) == (1025, 775)
    for part in ("query", "gallery"):
        Path(f"list_{part}.txt").write_bytes((data / "file-lists" / "msmt17-list_query.head.txt").read_bytes())
    assert [(s.person, s.camera) for s in read_benchmark("msmt17", Path()).samples[2:5]] == [
        ("0", "14"),
        ("0", "14"),
        ("1", "7"),
    ]


def test_queries_with_no_possible_match_are_counted_aloud(cli):
    market()
    Path("set/Market/bounding_box_test/0003_c2s1_000002_00.jpg.jpg").unlink()  # only its own camera is left
    assert "1 of 6 queries have no possible match" in cli("eval market1501 set").err
    assert {sample.camera for sample in read_training_set("market1501", Path("set"))} == {"3"}


def test_embeddings_are_cached_until_a_picture_changes(cli, monkeypatch):
    market()
    cli("eval market1501 set --rerank --plot cmc.png --picture ranks.jpg")
    assert cv2.imread("cmc.png").std() > 5 and cv2.imread("ranks.jpg").shape[:2] == (6 * 138, 11 * 66)
    with monkeypatch.context() as patch:
        patch.delattr(features, "describe_stills")
        cli("eval market1501 set")
    save("Market/query/0001_c1s1_000001_00.jpg", portrait(2))
    assert cli("eval market1501 set --format json").json["rank1"] == pytest.approx(500 / 6, abs=0.01)


def test_the_blank_control_and_the_upper_body_protocol(cli, monkeypatch):
    market()
    seen, describe = [], features.describe_stills

    def noting(embedder, crops, mirror):
        seen.append((embedder.fusion.is_blank, {len(crop) for crop in crops}))
        return describe(embedder, crops, mirror)

    monkeypatch.setattr(features, "describe_stills", noting)
    command = "eval market1501 set --embedder builtin --no-pool --no-camera-means --format json"
    assert "blank views" in cli(command, "--blank-texture").json["method"]
    assert "upper 55%" in cli(command, "--upper-body", "--rerank").json["protocol"]
    [height] = seen[0][1]
    assert seen == [(True, {height}), (False, {height}), (False, {round(0.55 * height)})]
    assert "has none" in cli(command, "--blank-texture", "--no-canonical", status=1).err


def test_ranks_worked_by_hand():
    scores = np.array([[0.9, 0.8, 0.7, 0.6, 0.5], [0.5] * 5, [0.1] * 5])
    is_right = np.array([[1, 0, 1, 0, 1], [1, 0, 0, 0, 0], [0] * 5], bool)
    is_ignored = np.array([[1, 0, 0, 0, 0], [0] * 5, [0] * 5], bool)
    ranks, precisions = rank_queries(scores, is_right, is_ignored)
    assert ranks == pytest.approx([2, 5, np.nan], nan_ok=True)
    assert precisions == pytest.approx([(1 / 2 + 2 / 4) / 2, 1 / 5, np.nan], nan_ok=True)


def test_average_precision_equals_scikit_learns():
    scores, chance, other = np.random.default_rng(0).random((3, 20, 200))
    is_right, is_kept = chance < 0.1 + scores / 10, other < 0.9
    expected = [average_precision_score(r[k], s[k]) for s, r, k in zip(scores, is_right, is_kept, strict=True)]
    assert rank_queries(scores, is_right, ~is_kept)[1] == pytest.approx(expected)


def clusters(count, each, noise, size=32):
    random, owners = np.random.default_rng(0), np.tile(np.arange(count), each)
    return unit(random.normal(size=(count, size))[owners] + random.normal(0, noise, (len(owners), size))), owners


def test_reranking_equals_the_papers_equations_written_out():
    vectors, _ = clusters(10, 8, 1.2)
    distances = np.maximum(1 - vectors @ vectors.T, 0)
    distances /= distances.max(axis=1, keepdims=True)
    order = distances.argsort(axis=1)

    def reciprocal(item, k):
        return {other for other in order[item, : k + 1] if item in order[other, : k + 1]}

    codes = np.zeros_like(distances)
    for item in range(80):
        own = reciprocal(item, 20)
        circles = [reciprocal(other, 10) for other in own]
        members = list(own.union(*(circle for circle in circles if len(circle & own) > 2 / 3 * len(circle))))
        codes[item, members] = np.exp(-distances[item, members]) / np.exp(-distances[item, members]).sum()
    codes = codes[order[:, :6]].mean(axis=1)
    jaccard = 1 - np.minimum(codes[:10, None], codes[10:]).sum(axis=2) / np.maximum(codes[:10, None], codes[10:]).sum(
        axis=2
    )
    found = rerank(lambda rows: vectors[rows] @ vectors.T, 80, 10)
    assert found == pytest.approx(1 - 0.7 * jaccard - 0.3 * distances[:10, 10:], abs=1e-5)


def test_what_is_learned_without_labels_holds_for_other_people():
    vectors, owners = clusters(600, 4, 0.35, 96)
    rows = np.arange(len(owners))
    shots = ShotSets(vectors, np.zeros((len(rows), 2)), np.ones(len(rows)), rows // 1200, rows)
    model = learn_appearance(shots.regroup(rows[owners < 300]), NOTHING_SAID, "unknown", False)
    errors = Searches(shots, owners, rows[owners >= 300], rows[owners >= 300], model).errors()
    assert [each.gallery_people for each in errors] == [10, 100]
    assert all(each.false_matches < 5 and each.misses < 5 and each.sure_right > 95 for each in errors)


def test_the_output_says_what_was_learned_from(cli):
    market()
    assert cli("eval market1501 set --format json").json["learned_from"] == "all the pictures given"
    assert cli("eval market1501 set --no-pool --no-camera-means --format json").json["learned_from"] is None
    for camera in (1, 2):
        save(f"Market/bounding_box_train/0009_c{camera}s1_000001_00.jpg", portrait(camera))
    assert "from the training split's pictures" in cli("eval market1501 set").out
