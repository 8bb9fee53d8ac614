"""What a field camera does to a photo, at three strengths. Each acts at the network's image size."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

GAMMA = 2.2


def motion_blur(bgr: np.ndarray, share: float, generator: Generator) -> np.ndarray:
    """A straight streak in a random direction, as long as `share` of the longer side."""
    length, angle = share * max(bgr.shape[:2]), generator.uniform(0, np.pi)
    radius = int(np.ceil(length / 2))
    along = np.linspace(-length / 2, length / 2, 32 * radius)
    edges = np.arange(-radius - 0.5, radius + 1)
    kernel, *_ = np.histogram2d(along * np.sin(angle), along * np.cos(angle), (edges, edges))
    return cv2.filter2D(bgr, -1, kernel / kernel.sum())


def sensor_noise(bgr: np.ndarray, deviation: float, generator: Generator) -> np.ndarray:
    return _to_bytes(bgr + generator.normal(0, deviation, bgr.shape))


def low_light(bgr: np.ndarray, exposure: float, generator: Generator) -> np.ndarray:
    """Less light at the same gain, with the shot noise of a sensor that saturates at 2,000 photons."""
    photons = generator.poisson((bgr / 255) ** GAMMA * exposure * 2000)
    return _to_bytes((photons / 2000) ** (1 / GAMMA) * 255)


def jpeg(bgr: np.ndarray, quality: float, _: Generator) -> np.ndarray:
    return cv2.imdecode(
        cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, int(quality)])[1], cv2.IMREAD_COLOR
    )


def _to_bytes(values: np.ndarray) -> np.ndarray:
    return values.round().clip(0, 255).astype(np.uint8)


class Damage(NamedTuple):
    kind: Callable[[np.ndarray, float, Generator], np.ndarray]
    strength: float

    def __call__(self, bgr: np.ndarray, sha256: str) -> np.ndarray:
        """Seeded by the image, so that every model sees the same damage."""
        return self.kind(bgr, self.strength, np.random.default_rng(int(sha256, 16)))


DAMAGES = {
    kind.__name__: [Damage(kind, strength) for strength in strengths]
    for kind, strengths in (
        (motion_blur, (0.015, 0.03, 0.06)),
        (sensor_noise, (8, 16, 32)),
        (low_light, (1 / 4, 1 / 16, 1 / 64)),
        (jpeg, (40, 20, 8)),
    )
}
