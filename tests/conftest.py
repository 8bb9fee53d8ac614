import json
import os
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

os.environ["RICECOMPRESS_CACHE"] = tempfile.mkdtemp(prefix="ricecompress-tests-")
os.environ.pop("RICECOMPRESS_RUN", None)

import ricecompress  # noqa: F401  (switches telemetry off before a test imports a library)

SHARED = Path(__file__).parent.parent.parent / "shared"


def pytest_sessionfinish():
    shutil.rmtree(os.environ["RICECOMPRESS_CACHE"], ignore_errors=True)


@pytest.fixture(scope="session")
def real():
    if not SHARED.is_dir():
        pytest.skip("the real rice photos and checkpoint are not beside this checkout, in ../shared")
    return SimpleNamespace(
        rice3=SHARED / "data/rice3/data.yaml",
        rice8=SHARED / "data/rice8/data.yaml",
        external=SHARED / "data/rice-external/data.yaml",
        photos=SHARED / "data/photos",
        checkpoint=SHARED / "models/yolo11n-rice3.pt",
    )


@pytest.fixture(scope="session")
def leaves(tmp_path_factory):
    from ricecompress.data.synthetic import generate_sample

    return generate_sample(tmp_path_factory.mktemp("leaves") / "set", images=120, size=96)


@pytest.fixture(scope="session")
def splits(leaves):
    from ricecompress.data.splits import open_splits

    return open_splits(leaves)


@pytest.fixture(scope="session")
def cli():
    """Runs the command line in this process, checks its exit code, and parses what --json printed."""
    from typer.testing import CliRunner

    from ricecompress.cli.main import app

    def run(*arguments, code=0):
        words = [str(word) for word in arguments]
        result = CliRunner().invoke(app, words, catch_exceptions=False)
        assert result.exit_code == code, result.stderr
        assert "Traceback" not in result.stderr
        printed = json.loads(result.stdout) if "--json" in words and result.stdout else None
        return SimpleNamespace(json=printed, out=result.stdout, err=result.stderr)

    return run


@pytest.fixture(autouse=True)
def skip_measuring_memory(request, monkeypatch):
    """It starts PyTorch anew for each row of a benchmark. `chain` is made before this, and does measure."""
    if "cli" in request.fixturenames:
        monkeypatch.setattr("ricecompress.pipeline.stages.benchmark.measure_peak_rss_mb", lambda *_: 1.0)


TINY_PIPELINE = """
defaults: {imgsz: 96, batch: 8, mosaic: 0, scale: 0.1, hsv_s: 0.1, hsv_v: 0.1, val_every: 6, lr: 0.01,
           calibration_images: 32}
stages:
  base: {stage: train-base, model: paddy-t, epochs: 24}
  pruned: {stage: prune, speedup: 1.5}
  distilled: {stage: distill, epochs: 10}
  export: {stage: export, format: onnx, precision: fp32}
  benchmark: {stage: benchmark, seconds: 0.05}
"""


@pytest.fixture(scope="session")
def chain(cli, leaves, tmp_path_factory):
    """A finished run of all five stages. Tests that change it take `run`, which is a copy."""
    home = tmp_path_factory.mktemp("chain")
    (home / "tiny.yaml").write_text(TINY_PIPELINE)
    result = cli("run", home / "tiny.yaml", "--data", leaves, "--run", home / "run", "--json")
    return SimpleNamespace(
        run=home / "run",
        pipeline=home / "tiny.yaml",
        stages=result.json["stages"],
        report=Path(result.json["report"]),
        log=result.err,
    )


@pytest.fixture
def run(chain, tmp_path):
    return Path(shutil.copytree(chain.run, tmp_path / "run", symlinks=True))


@pytest.fixture
def dataset(leaves, tmp_path):
    """A copy of `leaves` that a test may edit: its data.yaml."""
    return shutil.copytree(leaves.parent, tmp_path / "dataset") / leaves.name


@pytest.fixture
def trained(chain):
    from ricecompress.models.checkpoint import load_network

    return load_network(chain.run / "base/model.safetensors")


@pytest.fixture(scope="session")
def enliven():
    """Fresh weights give outputs that barely depend on the input, which would let a wrong network pass."""
    import torch

    def randomise(network):
        generator = torch.Generator().manual_seed(0)
        for layer in network.modules():
            if isinstance(layer, torch.nn.BatchNorm2d | torch.nn.GroupNorm):
                layer.weight.data.uniform_(0.5, 1.0, generator=generator)
                layer.bias.data.uniform_(-0.2, 0.2, generator=generator)
        torch.optim.swa_utils.update_bn([torch.rand(8, 3, 128, 128, generator=generator)], network)
        return network.eval()

    return randomise
