import shutil

import cv2


def test_check_passes_a_clean_set_and_exits_3_on_a_leak_that_split_removes(cli, tmp_path):
    data = cli("data", "sample", tmp_path / "set", "--images", 30, "--json").json["data"]
    assert "not empty" in cli("data", "sample", tmp_path / "set", code=2).err
    report = cli("data", "check", data, "--json").json
    assert (report["splits"]["train"]["images"], report["leaks"], report["problems"]) == (21, [], [])
    assert cv2.imread(report["sheet"]) is not None

    for kind, suffix in (("images", "jpg"), ("labels", "txt")):
        shutil.copy(
            tmp_path / f"set/train/{kind}/leaf00000.{suffix}", tmp_path / f"set/val/{kind}/copy.{suffix}"
        )
    assert "ricecompress data split" in cli("data", "check", data, code=3).out
    assert "data.yaml" in cli("data", "split", data, "--out", tmp_path / "fair", "--ratios", "70/30").out
    assert set(cli("data", "check", tmp_path / "fair", "--json").json["splits"]) == {"train", "val"}
    assert "--ratios" in cli("data", "split", data, "--out", tmp_path / "x", "--ratios", "most", code=2).err


def test_a_damaged_label_fails_the_check_and_stops_training(cli, tmp_path):
    data = cli("data", "sample", tmp_path / "set", "--images", 10, "--json").json["data"]
    (tmp_path / "set/train/labels/leaf00001.txt").write_text("0 0.5 0.5 0.1 0.1\n7 0.5 0.5 0.1 0.1\n")
    assert "leaf00001.txt, line 2" in cli("data", "check", data, code=3).out
    assert "leaf00001.txt" in cli("train-base", "--data", data, "--run", tmp_path / "run", code=2).err
