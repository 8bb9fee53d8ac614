"""Runs a detector over files, and reports as JSON, CSV, text and pictures."""

from __future__ import annotations

import csv
import json
from collections import Counter
from pathlib import Path
from typing import Any, Callable, Iterable, Sequence

from ricecompress.runtime.annotate import Annotator
from ricecompress.runtime.boxes import Detections
from ricecompress.runtime.detector import Detector
from ricecompress.runtime.sources import Failure, Frame

CSV_COLUMNS = ("path", "frame", "width", "height", "class", "name", "confidence", "x1", "y1", "x2", "y2")


def predict(
    detector: Detector,
    sources: Iterable[str | Path],
    out: Path | None = None,
    pictures: bool = True,
    on_line: Callable[[str], Any] | None = None,
) -> dict[str, Any]:
    """Returns `{images, errors}`. With `out`, also writes it there as JSON and CSV, with the pictures."""
    report: dict[str, Any] = {"images": [], "errors": []}
    if out:
        out.mkdir(parents=True, exist_ok=True)
    annotator = Annotator(out, detector.names) if out and pictures else None
    try:
        for result in detector.stream(sources):
            if isinstance(result, Failure):
                report["errors"].append({"path": str(result.path), "message": result.message})
                continue
            image = _as_json(*result, detector.names)
            if annotator and (written := annotator.add(*result)):
                image["annotated"] = str(written)
            report["images"].append(image)
            if on_line:
                on_line(_as_line(image))
    finally:
        if annotator:
            annotator.close()
        if out and (report["images"] or report["errors"]):  # also when interrupted, to keep what is done
            (out / "predictions.json").write_text(json.dumps(report))
            _write_csv(report["images"], out / "predictions.csv")
    return report


def _as_json(frame: Frame, found: Detections, names: Sequence[str]) -> dict[str, Any]:
    rows = zip(
        found.boxes_xyxy.astype(float).round(1).tolist(), found.confidences.tolist(), found.classes.tolist()
    )
    return {
        "path": str(frame.path),
        **({} if frame.number is None else {"frame": frame.number}),
        "width": frame.photo.width,
        "height": frame.photo.height,
        "detections": [
            {"class": index, "name": names[index], "confidence": round(confidence, 4), "xyxy": box}
            for box, confidence, index in rows
        ],
    }


def _as_line(image: dict[str, Any]) -> str:
    counts = Counter(detection["name"] for detection in image["detections"])
    place = f"{image['path']} frame {image['frame']}" if "frame" in image else image["path"]
    return f"{place}: " + (
        ", ".join(f"{count} {name}" for name, count in counts.most_common()) or "nothing found"
    )


def spreadsheet_text(text: str) -> str:
    """Spreadsheets run a cell that starts like a formula; an apostrophe keeps it text."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def _write_csv(images: Sequence[dict[str, Any]], path: Path) -> None:
    """One row for each detection, and one with empty cells for an image without any."""
    with path.open("w", newline="", encoding="utf-8", errors="backslashreplace") as file:
        table = csv.writer(file)
        table.writerow(CSV_COLUMNS)
        for image in images:
            place = [spreadsheet_text(image["path"]), image.get("frame"), image["width"], image["height"]]
            found = [
                [each["class"], spreadsheet_text(each["name"]), each["confidence"], *each["xyxy"]]
                for each in image["detections"]
            ]
            table.writerows(place + cells for cells in found or [[None] * (len(CSV_COLUMNS) - len(place))])
