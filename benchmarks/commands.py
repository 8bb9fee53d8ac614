"""Times every command as a whole process, on a dataset and on a generated one with ten times its images.

python benchmarks/commands.py --data DATA.yaml
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from peers import WORK, report

from ricecompress.data.read.reader import read_dataset
from ricecompress.data.synthetic import generate_sample

HOME = WORK / "commands"
PIPELINE = """
stages:
  base: {stage: train-base, weights: rice3, epochs: 1}
  pruned: {stage: prune}
  distilled: {stage: distill, epochs: 1}
  export: {stage: export, format: openvino, precision: int8, max_drop: 100}
  benchmark: {stage: benchmark}
"""


def commands(data: Path) -> dict[str, list[Any]]:
    photos = read_dataset(data).splits["val"][0].path.parent
    return {
        "data check": ["data", "check", data],
        "data check, again": ["data", "check", data],
        "data split": ["data", "split", data, "--out", "split"],
        "train-base": ["train-base", "--data", data, "--weights", "rice3", "--epochs", 1],
        "prune": ["prune"],
        "distill": ["distill", "--epochs", 1],
        "export": ["export", "--format", "openvino", "--precision", "int8", "--max-drop", 100],
        "benchmark": ["benchmark"],
        "report": ["report"],
        "run, cached": ["run", HOME / "pipeline.yaml", "--data", data],
        "predict": ["predict", photos],
        "explain": ["explain", photos],
        "compress": ["compress", "--max-drop", 1, "--time-budget", "3m"],
        "status": ["status"],
        "clean": ["clean", "--yes"],
        "models": ["models"],
        "--help": ["--help"],
    }


def measure(arguments: list[Any], folder: Path) -> dict[str, float]:
    command, started = [sys.executable, "-m", "ricecompress", *map(str, arguments)], time.perf_counter()
    environment = os.environ | {"RICECOMPRESS_CACHE": str(HOME / "cache")}
    with (folder / "log").open("a") as log:
        job = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
    _, status, usage = os.wait4(job.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 3):  # 3 is a finding, such as a leak
        raise SystemExit(f"{arguments[0]} failed; see {log.name}")
    return {"seconds": round(time.perf_counter() - started, 1), "peak_mb": round(usage.ru_maxrss * 1.024e-3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data.resolve()
    samples = read_dataset(data).samples
    large = WORK / f"generated-{10 * len(samples)}" / "data.yaml"
    if not large.exists():
        generate_sample(large.parent, 10 * len(samples), samples[0].width)
    shutil.rmtree(HOME, ignore_errors=True)
    results = {}
    for source in (data, large):
        splits = {name: len(each) for name, each in read_dataset(source).splits.items()}
        (folder := HOME / str(sum(splits.values()))).mkdir(parents=True)
        (HOME / "pipeline.yaml").write_text(PIPELINE)
        timings = {name: measure(arguments, folder) for name, arguments in commands(source).items()}
        results[folder.name] = {"images": splits, "commands": timings}
    report("commands", results)


if __name__ == "__main__":
    main()
