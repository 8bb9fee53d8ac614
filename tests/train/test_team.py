import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import torch


def torchrun(*arguments):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launcher = [
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={port}",
    ]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    done = subprocess.run(
        [sys.executable, *launcher, *arguments], capture_output=True, text=True, env=environment, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done


def test_ranks_see_other_images_apply_every_loss_and_agree_on_the_weights(leaves, tmp_path):
    torchrun(Path(__file__).with_name("two_ranks.py"), leaves, tmp_path)
    for name, terms in (("distill", {"cwd", "bckd"}), ("sparsity", {"sparsity"})):
        first, second = (torch.load(tmp_path / f"{name}{rank}") for rank in (0, 1))
        torch.testing.assert_close(first["weights"], second["weights"], atol=0, rtol=0)
        assert len(first["images"]) == 4 and not first["images"].equal(second["images"])
        for rank in (first, second):
            assert {term for term, loss in rank["losses"].items() if loss > 0 and loss.requires_grad} == terms


def test_torchrun_and_a_device_list_give_one_and_the_same_result(cli, run):
    command = ["distill", "--run", run, "--epochs", "1", "--threads", "2", "--json"]
    launched = torchrun("-m", "--", "ricecompress", *command, "--device", "cpu")
    assert launched.stderr.count("epoch 1/1") == 1
    listed = cli(*command, "--device", "cpu,cpu", "--force").json
    assert listed["files"]["model.safetensors"] == json.loads(launched.stdout)["files"]["model.safetensors"]
