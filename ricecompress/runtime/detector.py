"""The detector that applications call."""

from __future__ import annotations

import math
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Callable, Generator, Iterable, Mapping, NamedTuple, Sequence

import numpy as np

from ricecompress.cores import usable_cores
from ricecompress.errors import InputError, nearest_hint
from ricecompress.runtime import tiles
from ricecompress.runtime.boxes import MAX_DETECTIONS, Detections, candidates, suppress, to_photo
from ricecompress.runtime.engine_pool import EnginePool
from ricecompress.runtime.engines import DESCRIPTION, Description, Engine, open_engine
from ricecompress.runtime.frames import Frame, map_frames
from ricecompress.runtime.images import Photo, letterbox, read_photo
from ricecompress.runtime.sizes import Size
from ricecompress.runtime.sources import Failure, Skipped, find_live_source, list_files
from ricecompress.runtime.verdicts import Verdict, verdict

PACKAGED = Path(__file__).parent.parent / "packaged"
DEFAULT_MODEL = "rice8"  # the packaged model that runs where none is named
DEFAULT_CONF, DEFAULT_IOU = 0.25, 0.5
MAX_WORKERS = 4  # each holds a photo in memory


class Detected(NamedTuple):
    """A photo, or a frame of a video, with what was found in it."""

    frame: Frame
    found: Detections
    verdict: Verdict
    top_scores: np.ndarray  # (classes,): the highest anywhere in the image, even if under the threshold


class Detector:
    """Detects lesions with an export folder, or by default with a packaged model.

    `conf` is one threshold, or thresholds by class name. Classes that it leaves out keep the model's own.
    `tile` looks at squares of that many photo pixels as well as at the whole photo. Without
    `max_detections`, the whole photo and each tile may have 3,000. One thread at a time may call a detector.
    """

    def __init__(
        self,
        model: str | Path | tuple[Engine, Size, Sequence[str]] = DEFAULT_MODEL,
        conf: float | Mapping[str, float] | None = None,
        iou: float = DEFAULT_IOU,
        tile: int | None = None,
        threads: int | None = None,
        provider: str | None = None,
        max_detections: int | None = None,
    ) -> None:
        if not 0 <= iou <= 1:
            raise InputError("--iou must lie between 0 and 1.")
        if tile is not None and tile < 32:
            raise InputError("--tile-size must be at least 32 pixels.")
        if max_detections is not None and max_detections < 1:
            raise InputError("--max-detections must be at least 1.")
        if threads is not None and threads < 1:
            raise InputError("--threads must be at least 1.")
        self.iou, self.tile, self.max_detections = iou, tile, max_detections
        threads = threads or usable_cores()
        self.workers = min(threads, MAX_WORKERS)

        stored_conf: dict[str, float] = {}
        open_copy = None
        if not isinstance(model, tuple):
            folder = find_export(model)
            description = Description.read(folder)
            stored_conf = _conf_by_name(description.conf, description.names, f"{folder / DESCRIPTION}: conf")
            engine = open_engine(folder, threads, provider, pixels=True)
            if engine.device == "cpu" and self.workers > 1:
                threads_each = math.ceil(threads / self.workers)
                open_copy = partial(open_engine, folder.resolve(), threads_each, "cpu", pixels=True)
            model = engine, description.imgsz, description.names
        self.engine, self.imgsz, self.names = model
        self._engines = EnginePool(self.engine, open_copy, self.workers)

        chosen = {**stored_conf, **_conf_by_name(conf, self.names, "--conf")}
        self.conf = np.array([chosen.get(name, DEFAULT_CONF) for name in self.names], np.float32)

    def __call__(self, image: str | Path | np.ndarray) -> Detections:
        """`image` is a file, or (H, W, 3) BGR bytes as OpenCV reads them. Boxes are in its upright pixels."""
        return self._detect(self._photo(image), self._engines.run_alone)[0]

    def verdict(self, image: str | Path | np.ndarray) -> Verdict:
        """The main finding in a file or an array, as `predict` reports it."""
        photo = self._photo(image)
        found, _ = self._detect(photo, self._engines.run_alone)
        return verdict(found, self.names, photo.width, photo.height)

    def stream(
        self,
        sources: Iterable[str | Path | int],
        stop: threading.Event | None = None,
        shrink_videos: bool = False,
    ) -> Generator[Detected | Failure | Skipped, None, None]:
        """Goes through photos, folders and videos. A file that is not read yields the reason, in its turn.

        One camera's number or stream's URL gives its newest frame each time, until `stop` is set.
        `shrink_videos` is quicker, where the caller does not need the frames' own pixels.
        """
        names = [str(source) for source in sources]
        if (live := find_live_source(names)) is None:
            judge = partial(self._judge, run=self._engines.run_beside_others)
            yield from map_frames(judge, list_files(names), self._decoded_size, self.workers, shrink_videos)
            return
        from ricecompress.runtime.live import live_frames  # predict.pyz compiles each import at each start

        for frame in live_frames(live, stop or threading.Event()):
            yield self._judge(frame, self._engines.run_alone) if isinstance(frame, Frame) else frame

    @property
    def _decoded_size(self) -> Size | None:
        return None if self.tile else self.imgsz

    def _photo(self, image: str | Path | np.ndarray) -> Photo:
        if not isinstance(image, np.ndarray):
            return read_photo(Path(image), self._decoded_size)
        if image.dtype != np.uint8 or image.ndim != 3 or image.shape[2] != 3 or not image.size:
            raise InputError(
                f"Expected (height, width, 3) uint8 BGR pixels, not {image.shape} {image.dtype}."
            )
        return Photo.whole(image)

    def _judge(self, frame: Frame, run: Callable[[np.ndarray], np.ndarray]) -> Detected:
        photo = frame.photo
        found, top_scores = self._detect(photo, run)
        return Detected(frame, found, verdict(found, self.names, photo.width, photo.height), top_scores)

    def _detect(self, photo: Photo, run: Callable[[np.ndarray], np.ndarray]) -> tuple[Detections, np.ndarray]:
        """The boxes, and each class's top score."""
        if self.tile and max(photo.width, photo.height) > self.tile:
            found, top_scores = self._detect_tiled(photo, self.tile)
        else:
            found, top_scores = self._detect_whole(photo, run)
        return found.take(slice(self.max_detections)), top_scores

    def _detect_tiled(self, photo: Photo, tile: int) -> tuple[Detections, np.ndarray]:
        places = tiles.windows(photo.width, photo.height, tile)
        crops = [Photo.whole(photo.bgr[top:bottom, left:right]) for left, top, right, bottom in places]
        detect = partial(self._detect_whole, run=self._engines.run_beside_others)
        with ThreadPoolExecutor(self.workers) as workers:
            found, top_scores = zip(*workers.map(detect, crops))
        return tiles.merge(found, places, self.iou), np.max(top_scores, axis=0)

    def _detect_whole(
        self, photo: Photo, run: Callable[[np.ndarray], np.ndarray]
    ) -> tuple[Detections, np.ndarray]:
        canvas, placement = letterbox(photo.bgr, self.imgsz)
        output = run(canvas)
        top_scores = output[4:].max(1, initial=0)
        if not (top_scores > self.conf).any():
            return Detections.empty(), top_scores
        proposed = candidates(output, self.conf, every_class=False)
        # A lower limit is applied last, so that boxes which are dropped later do not use it up.
        found = suppress(proposed, self.iou, max(self.max_detections or 0, MAX_DETECTIONS))
        found = to_photo(found, placement, photo.width, photo.height)
        has_area = (found.boxes_xyxy[:, 2:] > found.boxes_xyxy[:, :2]).all(1)  # some lay only in the padding
        return found if has_area.all() else found.take(has_area), top_scores


def _conf_by_name(
    conf: float | Mapping[str, float] | None, names: Sequence[str], origin: str
) -> dict[str, float]:
    """Users edit these by hand in model.json. `origin` starts each error."""
    if conf is None:
        return {}
    by_name = dict(conf) if isinstance(conf, Mapping) else dict.fromkeys(names, conf)
    for name, value in by_name.items():
        if name not in names:
            raise InputError(f"{origin}: the model has no class {name!r}. {nearest_hint(str(name), names)}")
        is_number = isinstance(value, (int, float, np.floating)) and not isinstance(value, bool)
        if not (is_number and 0 <= value <= 1):
            raise InputError(f"{origin} must be a number between 0 and 1, not {value!r}.")
    return by_name


def find_export(model: str | Path) -> Path:
    """A folder of the user's wins over a packaged model of the same name."""
    folder, packaged = Path(model), PACKAGED / model / "export"
    if not (folder / DESCRIPTION).exists() and packaged.is_dir():
        return packaged
    return folder
