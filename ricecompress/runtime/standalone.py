"""The command line of `predict.pyz`, which runs the export folder that it lies in."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from ricecompress.errors import InputError, RiceError
from ricecompress.runtime.detector import DEFAULT_CONF, DEFAULT_IOU, Detector
from ricecompress.runtime.engines import PROVIDERS, Description
from ricecompress.runtime.predictions import predict
from ricecompress.runtime.timing import time_export


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="predict.pyz", description="Detect lesions with the model in this folder."
    )
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help="photos, folders and videos")
    add("--out", type=Path, help="folder for predictions.json, predictions.csv and annotated pictures")
    add("--no-pictures", action="store_true", help="write only the JSON and the CSV")
    add("--json", action="store_true", help="print one JSON object")
    add("--conf", type=float, default=DEFAULT_CONF, help="lowest confidence to report (%(default)s)")
    add("--iou", type=float, default=DEFAULT_IOU, help="overlap above which boxes are merged (%(default)s)")
    add("--tile", action="store_true", help="also look at overlapping tiles, for large frames")
    add(
        "--tile-size",
        type=int,
        metavar="PIXELS",
        help="a tile's side (default: twice the model's image size)",
    )
    add("--threads", type=int)
    add("--provider", choices=list(PROVIDERS), help="for ONNX Runtime (default: the fastest installed)")
    add("--time", action="store_true", help="print this device's latency and memory as JSON; --out saves it")
    return parser


def _run(arguments: argparse.Namespace, folder: Path) -> int:
    if arguments.time:
        timings = json.dumps(time_export(folder, arguments.threads, arguments.provider, seconds=3), indent=2)
        if arguments.out:
            arguments.out.mkdir(parents=True, exist_ok=True)
            (arguments.out / "timings.json").write_text(timings)
        print(timings)
        return 0
    if not arguments.sources:
        raise InputError("Name a photo, folder or video, or pass --time.")
    tile = tile_side(arguments.tile, arguments.tile_size, Description.read(folder).imgsz)
    detector = Detector(folder, arguments.conf, arguments.iou, tile, arguments.threads, arguments.provider)
    print(f"Running on {detector.engine.name} ({detector.engine.device}).", file=sys.stderr)
    return print_predictions(
        detector, arguments.sources, arguments.out, not arguments.no_pictures, arguments.json
    )


def tile_side(tile: bool, tile_size: int | None, imgsz: int) -> int | None:
    return 2 * imgsz if tile and tile_size is None else tile_size


def print_predictions(
    detector: Detector, sources: list[Path], out: Path | None, pictures: bool, as_json: bool
) -> int:
    """Returns the exit code."""
    report = predict(detector, sources, out, pictures, None if as_json else print)
    if as_json:
        print(json.dumps(report))
    for error in report["errors"]:
        print(f"Error: {error['message']}", file=sys.stderr)
    return InputError.exit_code if report["errors"] else 0


def main() -> int:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        return _run(_parser().parse_intermixed_args(), Path(sys.argv[0]).resolve().parent)
    except (RiceError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        return getattr(error, "exit_code", 1)
    except KeyboardInterrupt:
        return 130
