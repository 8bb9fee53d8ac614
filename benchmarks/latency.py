"""Batch-1 latency of our models beside stock yolo11n and yolo26n, as Ultralytics exports them.

tools/side_env.sh
python benchmarks/latency.py --data DATA.yaml rice3=rice3 scd-pruned=runs/default/distilled

All run through one engine wrapper, in one process, taking turns. Ultralytics' exporters need TorchScript, so
they run in the side environment. The peers' exports are kept between runs, and ours are made anew.
"""

import argparse
import tempfile
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from peers import CALIBRATION_IMAGES, WORK, export_peer, report

from ricecompress.artifacts.artifact import Artifact
from ricecompress.cores import usable_cores
from ricecompress.data.splits import DataSplits, open_splits
from ricecompress.evaluate.inputs import Calibration
from ricecompress.export.bundle import write_bundle
from ricecompress.export.settings import Target
from ricecompress.pipeline.context import Context
from ricecompress.pipeline.stages.store import open_network
from ricecompress.runtime.engines import Description, Options, format_module
from ricecompress.runtime.timing import noise_input, time_interleaved
from ricecompress.settings import Hardware

PEERS = ("yolo11n", "yolo26n")
TARGETS = (
    Target(format="openvino", precision="int8"),
    Target(format="onnx", precision="int8"),
    Target(format="onnx", precision="fp32"),
    Target(format="ncnn", precision="fp32"),
)
SIZES = (320, 640)


def export_ours(model: Artifact, target: Target, imgsz: int, splits: DataSplits, scratch: Path) -> Path:
    network = open_network(model, imgsz, Hardware(device="cpu"))
    folder = Path(tempfile.mkdtemp(dir=scratch))
    write_bundle(network, target, Calibration(splits.train, imgsz, CALIBRATION_IMAGES, 0), folder)
    return folder / Description.read(folder).file


def time_row(files: dict[str, Path], target: Target, imgsz: int, threads: int, seconds: float) -> dict:
    options = Options(target.precision, threads, "cpu")
    engines = [format_module(target.format).load(path, options) for path in files.values()]
    samples = time_interleaved([partial(engine.run, noise_input(imgsz)) for engine in engines], seconds)
    p50_ms = {name: round(float(np.median(each)), 3) for name, each in zip(files, samples, strict=True)}
    ours = [name for name in files if name not in PEERS]
    return {
        "format": target.format,
        "precision": target.precision,
        "imgsz": imgsz,
        "threads": threads,
        "p50_ms": p50_ms,
        "times_as_fast_as": {
            peer: {name: round(p50_ms[peer] / p50_ms[name], 2) for name in ours} for peer in PEERS
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("models", nargs="*", metavar="LABEL=MODEL", help="named as for --from")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--seconds", type=float, default=2, help="for each model; 0 only exports the peers")
    parser.add_argument("--formats", nargs="+", default=[target.format for target in TARGETS])
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES)
    parser.add_argument("--name", default="latency", help="of the result file")
    arguments = parser.parse_args()
    targets = [target for target in TARGETS if target.format in arguments.formats]
    splits = open_splits(arguments.data)
    references = dict(each.split("=", 1) for each in arguments.models)
    ours = {label: Context().find_network(reference) for label, reference in references.items()}

    rows = []
    for target, imgsz in product(targets, arguments.sizes):
        files = {name: export_peer(name, target.format, target.precision, imgsz, splits) for name in PEERS}
        if not arguments.seconds:
            continue
        thread_counts = {1, usable_cores()} if target.format == "openvino" else {usable_cores()}
        with tempfile.TemporaryDirectory(dir=WORK) as scratch:
            for label, model in ours.items():
                files[label] = export_ours(model, target, imgsz, splits, Path(scratch))
            for threads in sorted(thread_counts):
                rows.append(time_row(files, target, imgsz, threads, arguments.seconds))
    if rows:
        report(arguments.name, {"rows": rows})


if __name__ == "__main__":
    main()
