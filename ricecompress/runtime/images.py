"""Decoding and letterboxing, shared by training, calibration, evaluation and prediction."""

from __future__ import annotations

import struct
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from ricecompress.errors import InputError

IMAGE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
MAX_PIXELS = 250_000_000
PAD_GREY = 114

_REDUCED_DECODES = (
    (8, cv2.IMREAD_REDUCED_COLOR_8),
    (4, cv2.IMREAD_REDUCED_COLOR_4),
    (2, cv2.IMREAD_REDUCED_COLOR_2),
)
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class Photo(NamedTuple):
    """`bgr` is upright and may be smaller than the photo; `width` and `height` are the full upright size."""

    bgr: np.ndarray
    width: int
    height: int


class Placement(NamedTuple):
    """Where a photo lies in the network's square input, in input pixels."""

    left: int
    top: int
    width: int
    height: int


def read_photo(path: Path, long_side: int | None = None) -> Photo:
    """Decodes to 8-bit BGR, turned upright by its EXIF tag.

    With `long_side`, a JPEG is decoded at 1/2, 1/4 or 1/8 size where that still leaves as many pixels.
    """
    try:
        encoded = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error
    stored_size = _jpeg_size(encoded)
    factor, flags = 1, cv2.IMREAD_COLOR
    if stored_size:
        if stored_size[0] * stored_size[1] > MAX_PIXELS:
            raise InputError(f"{path}: more than {MAX_PIXELS:,} pixels. Cut it into smaller images.")
        fitting = (
            pair for pair in _REDUCED_DECODES if long_side and _can_reduce(stored_size, pair[0], long_side)
        )
        factor, flags = next(fitting, (factor, flags))
    bgr = cv2.imdecode(np.frombuffer(encoded, np.uint8), flags) if encoded else None
    if bgr is None:
        raise InputError(f"{path}: not a readable image. Replace or remove it.")
    height, width = bgr.shape[:2]
    if stored_size and factor > 1:
        turned = width != -(-stored_size[0] // factor)
        width, height = stored_size[::-1] if turned else stored_size
    return Photo(bgr, width, height)


def _can_reduce(size: tuple[int, int], factor: int, long_side: int) -> bool:
    """The reduced shape is our only sign of an EXIF turn, so unequal sides must stay unequal."""
    return max(size) >= factor * long_side and not 0 < abs(size[0] - size[1]) < factor


def _jpeg_size(encoded: bytes) -> tuple[int, int] | None:
    """Width and height from a JPEG's frame header, which OpenCV cannot read without decoding."""
    offset = 2
    while encoded[:2] == b"\xff\xd8" and offset + 9 <= len(encoded) and encoded[offset] == 0xFF:
        marker, length, _, height, width = struct.unpack_from(">BHBHH", encoded, offset + 1)
        if marker in _JPEG_FRAME_MARKERS:
            return width, height
        offset += 2 + length
    return None


def fit(bgr: np.ndarray, long_side: int) -> np.ndarray:
    """Scales an image so that its longer side is `long_side`."""
    height, width = bgr.shape[:2]
    scale = long_side / max(height, width)
    if scale == 1:
        return bgr
    size = (max(round(width * scale), 1), max(round(height * scale), 1))
    return cv2.resize(bgr, size, interpolation=cv2.INTER_LINEAR)


def letterbox(bgr: np.ndarray, imgsz: int) -> tuple[np.ndarray, Placement]:
    """Fits an image into the middle of a grey square."""
    fitted = fit(bgr, imgsz)
    height, width = fitted.shape[:2]
    left, top = (imgsz - width) // 2, (imgsz - height) // 2
    square = np.full((imgsz, imgsz, 3), PAD_GREY, np.uint8)
    square[top : top + height, left : left + width] = fitted
    return square, Placement(left, top, width, height)


def to_input(square_bgr: np.ndarray) -> np.ndarray:
    """(H, W, 3) BGR bytes to the (1, 3, H, W) RGB floats in [0, 1] that every network takes."""
    planes = np.stack(cv2.split(square_bgr)[::-1])[None]
    return np.divide(planes, np.float32(255), dtype=np.float32)
