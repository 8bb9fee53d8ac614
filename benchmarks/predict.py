"""Whole-process time and memory of `ricecompress predict` and `yolo predict`, on 12-megapixel JPEGs.

python benchmarks/predict.py ONNX_EXPORT_FOLDER PHOTO...

Both get the same ONNX file. `pictures` is Ultralytics' default; ours are smaller than the photo.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import cv2
import numpy as np
from peers import WORK, report

BIN = Path(sys.executable).parent


def photo_folder(photos: list[Path], count: int) -> Path:
    """Enlarged photos, with sensor-like noise so that the files are as heavy as a camera's."""
    folder = WORK / f"photos-{count}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for number, photo in zip(range(count), itertools.cycle(photos)):
        if number < len(photos):
            noise = np.random.default_rng(number).integers(7, size=(3000, 4000, 3), dtype=np.uint8)
            cv2.imwrite(folder / f"{number}.jpg", cv2.add(cv2.resize(cv2.imread(photo), (4000, 3000)), noise))
        else:
            (folder / f"{number}.jpg").hardlink_to(folder / f"{number % len(photos)}.jpg")
    return folder


def measure(command: list[object]) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("export", type=Path)
    parser.add_argument("photos", type=Path, nargs="+")
    options = parser.parse_args()
    rows = []
    for count, pictures in ((1, False), (1, True), (100, False), (100, True), (1000, False)):
        folder, out = photo_folder(options.photos, count), WORK / "predictions"
        ours = [BIN / "ricecompress", "predict", folder, "--from", options.export, "--out", out]
        theirs = [
            BIN / "yolo",
            "predict",
            f"model={options.export}/model.onnx",
            f"source={folder}",
            f"project={out}",
        ]
        commands = {"ricecompress": ours + ["--no-pictures"] * (not pictures)}
        if count <= 100:
            commands["yolo"] = [*theirs, f"save={pictures}", "save_txt=True", "exist_ok=True"]
        rounds = [
            {name: measure(command) for name, command in commands.items()}
            for _ in range(3 if count == 1 else 1)
        ]
        row = {
            "photos": count,
            "pictures": pictures,
            "photo_mb": round((folder / "0.jpg").stat().st_size / 1e6, 1),
        }
        for name in commands:
            seconds, megabytes = map(statistics.median, zip(*(each[name] for each in rounds), strict=True))
            row[name] = {"seconds": round(seconds, 2), "peak_mb": round(megabytes)}
        rows.append(row)
    report("predict", {"rows": rows})


if __name__ == "__main__":
    main()
