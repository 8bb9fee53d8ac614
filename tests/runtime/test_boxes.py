import cv2
import numpy as np
import pytest
import torch
from PIL import Image, ImageOps
from torchvision.ops import batched_nms

from ricecompress.errors import InputError
from ricecompress.runtime import tiles
from ricecompress.runtime.boxes import Detections, suppress, to_photo
from ricecompress.runtime.images import letterbox, read_photo, to_input


@pytest.mark.parametrize(("count", "spread"), [(0, 1), (1, 1), (50, 30), (3000, 40), (3000, 600)])
def test_suppression_agrees_with_torchvision(count, spread):
    rng = np.random.default_rng(count)
    corners = rng.uniform(-10, spread, (count, 2))
    boxes = np.hstack([corners, corners + rng.uniform(20, 40, (count, 2))]).astype(np.float32)
    found = Detections(
        boxes, (rng.permutation(count) + 1).astype(np.float32) / 4096, rng.integers(3, size=count)
    )
    shifted = torch.from_numpy(boxes).double() + 10
    expected = batched_nms(
        shifted, torch.from_numpy(found.confidences).double(), torch.from_numpy(found.classes), 0.5
    )
    np.testing.assert_array_equal(suppress(found, 0.5).boxes_xyxy, boxes[expected[:300].numpy()])


@pytest.mark.parametrize(("width", "height"), [(64, 64), (300, 101), (77, 400), (20, 9)])
def test_a_box_survives_the_letterbox(width, height):
    picture = np.zeros((height, width, 3), np.uint8)
    box = [width // 4, height // 3, width // 2, height]
    picture[box[1] : box[3], box[0] : box[2], 2] = 255
    square, placement = letterbox(picture, 128)
    x, y, w, h = cv2.boundingRect((to_input(square)[0, 0] > 0.5).astype(np.uint8))
    found = Detections(np.array([[x, y, x + w, y + h]], np.float32), np.ones(1), np.zeros(1))
    np.testing.assert_allclose(to_photo(found, placement, width, height).boxes_xyxy[0], box, atol=2.5)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("size", [(803, 401), (801, 803)])
def test_a_reduced_decode_is_upright_and_knows_its_full_size(orientation, size, tmp_path):
    picture, exif = Image.new("RGB", size), Image.Exif()
    picture.paste("white", (0, 0, 200, 100))
    exif[0x0112] = orientation
    picture.save(tmp_path / "leaf.jpg", exif=exif)
    upright = ImageOps.exif_transpose(Image.open(tmp_path / "leaf.jpg"))
    photo = read_photo(tmp_path / "leaf.jpg", long_side=96)
    assert (photo.width, photo.height) == upright.size
    assert max(photo.bgr.shape) == (101 if size[1] == 401 else 402)
    assert np.abs(np.array(upright.resize(photo.bgr.shape[1::-1]), int) - photo.bgr).mean() < 3


@pytest.mark.parametrize("kept", [0, 10, 0.5])
def test_a_truncated_photo_is_an_error(kept, tmp_path):
    encoded = cv2.imencode(
        ".jpg", np.random.default_rng(0).integers(256, size=(200, 200, 3), dtype=np.uint8)
    )[1]
    (tmp_path / "cut.jpg").write_bytes(encoded[: int(kept * len(encoded)) if kept < 1 else kept])
    with pytest.raises(InputError, match=r"cut\.jpg"):
        read_photo(tmp_path / "cut.jpg")


@pytest.mark.parametrize(("width", "height"), [(50, 50), (100, 100), (101, 730), (999, 333)])
def test_tiles_cover_the_frame_with_overlap(width, height):
    whole, *parts = tiles.windows(width, height, 100)
    assert whole == (0, 0, width, height)
    lefts = sorted({part[0] for part in parts})
    assert (np.diff(lefts) <= 81).all()
    assert not parts or tuple(np.max(parts, 0)[2:]) == (width, height)


def test_a_lesion_cut_by_a_tile_is_reported_once():
    def found(*boxes):
        return Detections(
            np.array(boxes, np.float32).reshape(-1, 4), np.full(len(boxes), 0.9), np.zeros(len(boxes), int)
        )

    places = tiles.windows(180, 100, 100)
    merged = tiles.merge(
        [found(), found([90, 10, 100, 30], [60, 60, 100, 90]), found([10, 10, 50, 30])], places, 0.5
    )
    assert sorted(merged.boxes_xyxy.tolist()) == [[60, 60, 100, 90], [90, 10, 130, 30]]
