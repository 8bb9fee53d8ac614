"""Draws a small set of leaves with lesions, for trying the pipeline. Scores on it say nothing about rice."""

from pathlib import Path

import cv2
import numpy as np
from pydantic import BaseModel

from ricecompress.data.new_folder import new_folder
from ricecompress.data.parallel import map_images

# Name, then length and width as fractions of the image, then rim and core colours (BGR).
LESIONS = (
    ("bacterial_blight", 0.34, 0.11, (70, 190, 215), (150, 215, 230)),
    ("brown_spot", 0.13, 0.12, (25, 55, 105), (15, 30, 60)),
    ("blast", 0.24, 0.13, (30, 50, 130), (195, 200, 200)),
)
SPLIT_SHARES = {"train": 0.7, "val": 0.15, "test": 0.15}


class SampleReport(BaseModel, frozen=True):
    data: str  # the new data.yaml


def _clouds(rng: np.random.Generator, size: int, cells: int) -> np.ndarray:
    clouds = cv2.resize(rng.normal(size=(cells, cells, 1)), (size, size), interpolation=cv2.INTER_CUBIC)
    return clouds[..., None]


def draw_leaf(rng: np.random.Generator, size: int) -> tuple[np.ndarray, list[str]]:
    """One picture, and its rows in YOLO format."""
    angle = rng.uniform(0, np.pi)
    y, x = np.mgrid[:size, :size] / size - rng.uniform(0.42, 0.58, (2, 1, 1))
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    ground = (
        rng.uniform((50, 70, 70), (110, 120, 130)) + 18 * _clouds(rng, size, 6) + 9 * _clouds(rng, size, 20)
    )
    veins = 7 * np.sin(across * rng.uniform(90, 150))[..., None]
    leaf = rng.uniform((25, 110, 40), (70, 170, 95)) + veins + 9 * _clouds(rng, size, 9)
    picture = np.where((np.abs(across) < rng.uniform(0.24, 0.34) - 0.12 * along**2)[..., None], leaf, ground)

    rows, taken = [], np.zeros((size, size), bool)
    for _ in range(rng.integers(3, 7)):
        index = int(rng.integers(len(LESIONS)))
        _, length, width, rim, core = LESIONS[index]
        half = rng.uniform(0.4, 0.62)
        offsets = (along - rng.uniform(-0.33, 0.33)) / length, (across - rng.uniform(-0.17, 0.17)) / width
        radius = np.hypot(*offsets) / half
        if (taken & (radius < 1.25)).any():
            continue
        taken |= radius < 1
        picture[radius < 1], picture[radius < 0.55] = rim + rng.normal(0, 8, 3), core + rng.normal(0, 8, 3)
        left, top, box_width, box_height = np.divide(cv2.boundingRect((radius < 1).astype(np.uint8)), size)
        rows.append(
            f"{index} {left + box_width / 2:.5f} {top + box_height / 2:.5f} {box_width:.5f} {box_height:.5f}"
        )
    noisy = cv2.GaussianBlur(picture, (3, 3), 0) * rng.uniform(0.8, 1.15) + rng.normal(0, 3, picture.shape)
    return noisy.clip(0, 255).astype(np.uint8), rows


def _encoded_leaf(rng: np.random.Generator, size: int) -> tuple[bytes, list[str]]:
    picture, rows = draw_leaf(rng, size)
    return cv2.imencode(".jpg", picture)[1].tobytes(), rows


def generate_sample(out: Path, images: int = 320, size: int = 160, seed: int = 0) -> Path:
    """Writes a YOLO dataset into a new or empty folder, and returns its `data.yaml`."""
    counts = {split: max(1, round(share * images)) for split, share in SPLIT_SHARES.items()}
    places = [split for split, count in counts.items() for _ in range(count)]
    leaves = map_images(
        lambda number: _encoded_leaf(np.random.default_rng([seed, number]), size),
        range(len(places)),
        "drawing",
    )
    with new_folder(out) as draft:
        for number, (split, (jpeg, rows)) in enumerate(zip(places, leaves, strict=True)):
            for kind in ("images", "labels"):
                (draft / split / kind).mkdir(parents=True, exist_ok=True)
            (draft / split / "images" / f"leaf{number:05}.jpg").write_bytes(jpeg)
            (draft / split / "labels" / f"leaf{number:05}.txt").write_text("\n".join(rows) + "\n")
        lines = [f"{split}: {split}/images\n" for split in counts]
        lines.append(f"names: [{', '.join(lesion[0] for lesion in LESIONS)}]\n")
        (draft / "data.yaml").write_text("".join(lines))
    return out / "data.yaml"
