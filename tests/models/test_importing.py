import pathlib
from types import SimpleNamespace

import pytest
import torch
from ultralytics.nn.tasks import SegmentationModel

from ricecompress.errors import InputError
from ricecompress.models.checkpoint import load_network, save_network
from ricecompress.models.importing import import_checkpoint
from ricecompress.models.stock import build_original, stock_blueprint
from ricecompress.models.transfer import starting_network


@pytest.fixture
def coco_like(enliven):
    model = enliven(build_original(stock_blueprint("yolo11n") | {"yaml_file": "C:\\runs\\yolo11n.yaml"}, 80))
    model.names = {index: f"thing{index}" for index in range(80)}
    return model


def saved(model, tmp_path):
    torch.save({"model": model, "train_args": {"imgsz": 300}}, tmp_path / "best.pt")
    return tmp_path / "best.pt"


def test_an_imported_checkpoint_detects_the_same(coco_like, tmp_path):
    images = torch.rand(1, 3, 64, 64)
    save_network(import_checkpoint(saved(coco_like, tmp_path)), tmp_path / "ours")
    network = load_network(tmp_path / "ours")
    assert (network.arch, network.imgsz, len(network.names)) == ("yolo11n", 320, 80)
    torch.testing.assert_close(network.detect(images), coco_like(images)[0], atol=0.02, rtol=1e-3)


def test_other_releases_forms_are_kept_and_an_edited_model_is_refused(coco_like, tmp_path):
    images = torch.rand(1, 3, 64, 64)
    coco_like.model[9].cv1.act = torch.nn.Identity()
    coco_like.model[10].m[0].attn.pe.conv.bias = torch.nn.Parameter(torch.ones(128))
    save_network(import_checkpoint(saved(coco_like, tmp_path)), tmp_path / "ours")
    torch.testing.assert_close(
        load_network(tmp_path / "ours").detect(images), coco_like(images)[0], atol=0.05, rtol=1e-3
    )
    coco_like.model[0].act = torch.nn.ReLU()
    with pytest.raises(InputError, match="edited"):
        import_checkpoint(saved(coco_like, tmp_path))


def test_starting_from_80_classes_keeps_all_but_the_class_outputs(coco_like, tmp_path):
    images = torch.rand(1, 3, 64, 64)
    donor = import_checkpoint(saved(coco_like, tmp_path))
    boxes = donor.detect(images)[:, :4]
    save_network(
        starting_network("yolo11n", SimpleNamespace(names=("a", "b", "c")), 64, donor), tmp_path / "ours"
    )
    output = load_network(tmp_path / "ours").detect(images)
    assert output.shape[1] == 4 + 3
    torch.testing.assert_close(output[:, :4], boxes)


def test_code_in_a_checkpoint_never_runs(coco_like, tmp_path):
    marker = tmp_path / "ran"

    class Touch:
        def __reduce__(self):
            return pathlib.Path.touch, (marker,)

    with pytest.raises(InputError, match="safely"):
        import_checkpoint(saved(Touch(), tmp_path))
    coco_like.yaml["activation"] = f"open({str(marker)!r}, 'w')"
    with pytest.raises(InputError, match="activation"):
        import_checkpoint(saved(coco_like, tmp_path))
    assert not marker.exists()


def test_other_tasks_and_fused_or_damaged_files_are_refused(coco_like, tmp_path):
    with pytest.raises(InputError, match="Segment head"):
        import_checkpoint(saved(SegmentationModel("yolo11n-seg.yaml", verbose=False), tmp_path))
    path = saved(coco_like.fuse(verbose=False), tmp_path)
    with pytest.raises(InputError, match="fused"):
        import_checkpoint(path)
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(InputError, match="damaged"):
        import_checkpoint(path)
