"""The detector that applications call."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Iterable, Iterator, Sequence

import numpy as np

from ricecompress.errors import InputError
from ricecompress.runtime import tiles
from ricecompress.runtime.boxes import Detections, candidates, suppress, to_photo
from ricecompress.runtime.engines import Description, Engine, open_engine
from ricecompress.runtime.images import Photo, letterbox, read_photo, to_input
from ricecompress.runtime.sources import Failure, Frame, list_files, read_frames

PACKAGED = Path(__file__).parent.parent / "packaged"
DEFAULT_CONF, DEFAULT_IOU = 0.25, 0.5
MAX_DECODERS = 4  # each holds a photo in memory


class Detector:
    """Detects lesions with an export folder, or by default with the packaged `rice3` model.

    `tile` looks at squares of that many photo pixels as well as at the whole photo. One thread at a time
    may call a detector.
    """

    def __init__(
        self,
        model: str | Path | tuple[Engine, int, Sequence[str]] = "rice3",
        conf: float = DEFAULT_CONF,
        iou: float = DEFAULT_IOU,
        tile: int | None = None,
        threads: int | None = None,
        provider: str | None = None,
    ) -> None:
        if not (0 <= conf <= 1 and 0 <= iou <= 1):
            raise InputError("--conf and --iou must lie between 0 and 1.")
        if tile is not None and tile < 32:
            raise InputError("--tile-size must be at least 32 pixels.")
        if not isinstance(model, tuple):
            folder = find_export(model)
            description = Description.read(folder)
            model = open_engine(folder, threads, provider), description.imgsz, description.names
        self.engine, self.imgsz, self.names = model
        self.conf, self.iou, self.tile = conf, iou, tile
        self.decoders = min(threads or os.cpu_count() or 1, MAX_DECODERS)

    def __call__(self, image: str | Path | np.ndarray) -> Detections:
        """`image` is a file, or (H, W, 3) BGR bytes as OpenCV reads them. Boxes are in its upright pixels."""
        if not isinstance(image, np.ndarray):
            return self._detect(read_photo(Path(image), self._needed_side))
        if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or not image.size:
            raise InputError(
                f"Expected (height, width, 3) uint8 BGR pixels, not {image.shape} {image.dtype}."
            )
        return self._detect(Photo(image, image.shape[1], image.shape[0]))

    def stream(self, sources: Iterable[str | Path]) -> Iterator[tuple[Frame, Detections] | Failure]:
        """Goes through photos, folders and videos. A bad file yields a `Failure`, and the rest go on."""
        for frame in read_frames(list_files(sources), self._needed_side, self.decoders):
            yield frame if isinstance(frame, Failure) else (frame, self._detect(frame.photo))

    @property
    def _needed_side(self) -> int | None:
        return None if self.tile else self.imgsz

    def _detect(self, photo: Photo) -> Detections:
        if not self.tile:
            return self._detect_whole(photo)
        places = tiles.windows(photo.width, photo.height, self.tile)
        crops = (Photo(photo.bgr[y0:y1, x0:x1], x1 - x0, y1 - y0) for x0, y0, x1, y1 in places)
        return tiles.merge([self._detect_whole(crop) for crop in crops], places, self.iou)

    def _detect_whole(self, photo: Photo) -> Detections:
        square, placement = letterbox(photo.bgr, self.imgsz)
        output = self.engine.run(to_input(square))[0]
        found = suppress(candidates(output, self.conf, every_class=False), self.iou)
        found = to_photo(found, placement, photo.width, photo.height)
        has_area = (found.boxes_xyxy[:, 2:] > found.boxes_xyxy[:, :2]).all(1)  # some lay only in the padding
        return found.take(np.flatnonzero(has_area))


def find_export(model: str | Path) -> Path:
    packaged = PACKAGED / model / "export"
    return packaged if not (Path(model) / "model.json").exists() and packaged.is_dir() else Path(model)
