"""Writes copies of photos and videos with their detections drawn in."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Sequence

import cv2
import numpy as np

from ricecompress.errors import RiceError
from ricecompress.runtime.boxes import Detections
from ricecompress.runtime.images import read_photo
from ricecompress.runtime.sources import BOXES_MARK, Frame

LONG_SIDE = 1000  # a larger photo is drawn at no less than this, which decodes far quicker than all of it
COLOURS_BGR = ((40, 40, 230), (230, 120, 20), (200, 40, 200), (0, 140, 255), (160, 160, 0), (90, 90, 90))


def draw(bgr: np.ndarray, found: Detections, names: Sequence[str], scale: float = 1.0) -> np.ndarray:
    """Draws on a copy. `scale` turns the boxes' pixels into the picture's."""
    picture = bgr.copy()
    size = max(min(max(picture.shape[:2]), 1500) / 1600, 0.35)
    boxes = (found.boxes_xyxy * scale).round().astype(int).tolist()
    for (left, top, right, bottom), confidence, index in reversed(list(zip(boxes, *found[1:]))):
        colour, label = COLOURS_BGR[index % len(COLOURS_BGR)], f"{names[index]} {confidence:.2f}"
        (width, height), below = cv2.getTextSize(label, cv2.FONT_HERSHEY_SIMPLEX, size, 1)
        x, y = max(min(left, picture.shape[1] - width), 0), max(top, height + below)
        cv2.rectangle(picture, (left, top), (right, bottom), colour, 2)
        cv2.rectangle(picture, (x, y - height - below), (x + width, y), colour, cv2.FILLED)
        cv2.putText(
            picture, label, (x, y - below), cv2.FONT_HERSHEY_SIMPLEX, size, (255, 255, 255), 1, cv2.LINE_AA
        )
    return picture


class FileNamer:
    def __init__(self, folder: Path, mark: str) -> None:
        self.folder, self.mark = folder, mark
        self._uses: dict[str, int] = {}

    def new_file(self, source: Path, suffix: str) -> Path:
        """Sources from different folders may share a name; later ones are numbered."""
        stem = source.stem
        while stem.casefold() in self._uses:
            self._uses[source.stem.casefold()] += 1
            stem = f"{source.stem}-{self._uses[source.stem.casefold()]}"
        self._uses[stem.casefold()] = 1
        return self.folder / f"{stem}{self.mark}{suffix}"


class Annotator:
    def __init__(self, folder: Path, names: Sequence[str]) -> None:
        self.names, self._new_file = names, FileNamer(folder, BOXES_MARK).new_file
        self._video: Any = None

    def add(self, frame: Frame, found: Detections) -> Path | None:
        """Returns the file, if this frame began one."""
        bgr = frame.photo.bgr
        if frame.number is None:
            if bgr.shape[1] < frame.photo.width:
                bgr = read_photo(frame.path, LONG_SIDE).bgr
            path, picture = (
                self._new_file(frame.path, ".jpg"),
                draw(bgr, found, self.names, bgr.shape[1] / frame.photo.width),
            )
            path.write_bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 88])[1])
            return path
        started = None
        if frame.number == 0:
            self.close()
            started, codec = self._new_file(frame.path, ".mp4"), cv2.VideoWriter_fourcc(*"mp4v")
            self._video = cv2.VideoWriter(str(started.absolute()), codec, frame.fps or 25, bgr.shape[1::-1])
            if not self._video.isOpened():
                raise RiceError(f"OpenCV cannot write {started}. Use --no-pictures.")
        self._video.write(draw(bgr, found, self.names))
        return started

    def close(self) -> None:
        if self._video is not None:
            self._video.release()
