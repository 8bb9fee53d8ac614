import pytest

from ricecompress import Detector
from ricecompress.data.read.reader import read_dataset


def test_predict_works_straight_after_installing(cli, leaves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    photo = next(leaves.parent.glob("val/images/*"))
    result = cli("predict", photo, "--conf", 0.01, "--json")
    assert "packaged/rice8" in result.err
    assert len(result.json["images"][0]["detections"]) == len(Detector(conf=0.01)(photo).classes) > 0
    assert list(tmp_path.iterdir()) == []


def test_the_default_model_names_the_condition_of_most_val_photos(real):
    dataset, detector = read_dataset(real.rice8), Detector()
    assert list(detector.names) == list(dataset.names)
    right = [
        detector.verdict(sample.path).name in {dataset.names[index] for index in sample.classes}
        for sample in dataset.splits["val"]
    ]
    assert sum(right) > len(right) / 2


def test_the_packaged_model_exports_to_other_formats(cli, tmp_path):
    exported = cli("export", "--from", "rice3", "--run", tmp_path, "--json").json
    assert exported["model"]["names"] == ["bacterial_blight", "brown_spot", "blast"]
    assert exported["missed"] is None


def test_the_packaged_model_scores_what_its_manifest_says(cli, real, tmp_path):
    from ricecompress.pipeline.context import Context

    options = ("--data", real.rice3, "--split", "val", "--set", "seconds=0.01", "--run", tmp_path, "--json")
    row = cli("benchmark", "--from", "rice3", *options).json["rows"][-1]
    assert (row["name"], row["precision"], row["metrics"]["train_assumed"]) == ("rice3", "int8", False)
    assert row["metrics"]["map50"] == pytest.approx(Context().find("rice3/export").metrics.map50, abs=0.01)
