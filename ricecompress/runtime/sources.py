"""Finds photos and videos, and decodes them ahead of the detector."""

from __future__ import annotations

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Callable, Iterable, Iterator, NamedTuple

import cv2

from ricecompress.errors import InputError
from ricecompress.runtime.images import IMAGE_SUFFIXES, Photo, read_photo

VIDEO_SUFFIXES = frozenset({".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".webm"})
UNREADABLE_PHOTO_SUFFIXES = frozenset({".heic", ".heif", ".dng"})  # reported, rather than passed over
BOXES_MARK, HEAT_MARK = ".boxes", ".heat"  # one of these ends the stem of every picture that we write


class Frame(NamedTuple):
    path: Path
    photo: Photo
    number: int | None = None  # within a video, from 0
    fps: float = 0.0


class Failure(NamedTuple):
    path: Path
    message: str


def list_files(sources: Iterable[str | Path], videos: bool = True) -> list[Path]:
    """Files as given; from folders, every photo and video below them, except hidden ones and our own."""
    wanted = IMAGE_SUFFIXES | UNREADABLE_PHOTO_SUFFIXES | (VIDEO_SUFFIXES if videos else set())
    files = []
    for source in map(Path, sources):
        if not source.is_dir():
            files.append(source)
            continue
        inside = [
            path
            for path in sorted(source.rglob("*"))
            if path.suffix.lower() in wanted
            and not path.is_dir()
            and not path.stem.endswith((BOXES_MARK, HEAT_MARK))
            and not any(part.startswith(".") for part in path.relative_to(source).parts)
        ]
        if not inside:
            raise InputError(f"{source} holds no photos{' or videos' if videos else ''}.")
        files += inside
    return files


def read_frames(files: Iterable[Path], long_side: int | None, threads: int) -> Iterator[Frame | Failure]:
    """In order. Only a few frames wait at any time, so memory does not grow with their number."""
    waiting: deque[Future[Frame | Failure]] = deque()
    # A video's frames must be read one after another, so videos get a single thread of their own.
    with ThreadPoolExecutor(threads) as photos, ThreadPoolExecutor(1) as videos:
        for path in files:
            if path.suffix.lower() in VIDEO_SUFFIXES:
                while waiting:
                    yield waiting.popleft().result()
                step: Callable[[], Frame | Failure | None] = partial(next, _video_frames(path), None)
                upcoming = videos.submit(step)
                while (frame := upcoming.result()) is not None:
                    upcoming = videos.submit(step)
                    yield frame
            else:
                waiting.append(photos.submit(_photo_frame, path, long_side))
                if len(waiting) > threads:
                    yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


def _photo_frame(path: Path, long_side: int | None) -> Frame | Failure:
    try:
        return Frame(path, read_photo(path, long_side))
    except InputError as error:
        return Failure(path, str(error))


def _video_frames(path: Path) -> Iterator[Frame | Failure]:
    # An absolute path, so that FFmpeg never takes a file's name for a URL.
    capture = cv2.VideoCapture(os.fspath(path.absolute()), cv2.CAP_FFMPEG)
    number, fps, promised = 0, capture.get(cv2.CAP_PROP_FPS), capture.get(cv2.CAP_PROP_FRAME_COUNT)
    try:
        while (bgr := capture.read()[1]) is not None:
            yield Frame(path, Photo(bgr, bgr.shape[1], bgr.shape[0]), number, fps)
            number += 1
    finally:
        capture.release()
    if not number:
        yield Failure(path, f"{path}: not a readable video. Replace or remove it.")
    elif number < 0.9 * promised - 1:  # some containers only estimate their length
        yield Failure(
            path, f"{path}: only {number} of {promised:.0f} frames could be read. It may be cut short."
        )
