"""The training loop of every stage."""

import logging
import math
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from ricecompress.data.protocol import Protocol
from ricecompress.errors import RiceError
from ricecompress.evaluate.scoring import score
from ricecompress.models.devices import place, prepare_device, reuse_freed_memory, torch_engine
from ricecompress.models.network import Network
from ricecompress.progress import track
from ricecompress.settings import Hardware
from ricecompress.train.batches import Batch, Batches
from ricecompress.train.loss import DetectionLoss
from ricecompress.train.optimizers import learning_rate
from ricecompress.train.settings import TrainSettings
from ricecompress.train.state import TrainingState

log = logging.getLogger(__name__)
MAX_GRADIENT_NORM = 10.0
History = list[dict[str, float]]


class Fitted(NamedTuple):
    network: Network
    history: History
    earlier_seconds: float  # spent before an interruption


def fit(
    network: Network,
    protocol: Protocol,
    settings: TrainSettings,
    hardware: Hardware,
    resume_file: Path,
    extra_losses: nn.Module | None = None,
) -> Fitted:
    """Trains, going on from `resume_file` if it exists, and returns the weights that did best on val.

    `extra_losses(images, output)` gives named per-image losses to add. Its own parameters train too.
    """
    device = prepare_device(hardware)
    reuse_freed_memory()
    network = place(network, device).train()
    terms = (NoExtraLosses() if extra_losses is None else extra_losses).to(device).train()
    state = TrainingState(network, terms, settings)
    if resume_file.exists():
        state.load(resume_file)
        log.info("Resuming after epoch %d of %d.", len(state.history), settings.epochs)
    earlier_seconds = sum(record["seconds"] for record in state.history)
    batches = Batches(protocol.train, network.imgsz, settings)
    epochs = range(len(state.history), settings.epochs)
    workers = hardware.workers
    if workers is None:  # on a CPU, loader processes would only take cores from the network
        workers = 0 if device.type == "cpu" else min(hardware.threads, 16)
    stream = track(batches.stream(epochs, device, workers), "training", len(epochs) * batches.steps)

    for epoch in epochs:
        if _out_of_patience(state.history, settings.patience):
            log.info("Stopping early: val has not improved for %d epochs.", settings.patience)
            break
        started = time.perf_counter()
        record = {"epoch": epoch + 1} | _train_epoch(state, stream, epoch, batches.steps, settings)
        if (settings.epochs - 1 - epoch) % settings.val_every == 0:
            metrics = score(torch_engine(state.average), network.imgsz, protocol, "val", settings).metrics
            record |= {"map50": metrics.map50, "map50_95": metrics.map50_95}
        state.history.append(record | {"seconds": time.perf_counter() - started})
        if best_epoch(state.history) == epoch + 1:
            state.best.load_state_dict(state.average.state_dict())
        state.save(resume_file)
        _log_epoch(state.history[-1], settings.epochs)
    return Fitted(state.best, state.history, earlier_seconds)


class NoExtraLosses(nn.Module):
    def forward(self, *_: object) -> dict[str, Tensor]:
        return {}


def _train_epoch(
    state: TrainingState, stream: Iterator[Batch], epoch: int, steps: int, settings: TrainSettings
) -> dict[str, float]:
    network, terms = state.trainable.values()
    assert isinstance(network, Network)
    detection_loss = DetectionLoss(network, settings)
    parameters = list(state.trainable.parameters())
    torch.manual_seed(int(np.random.SeedSequence([settings.seed, epoch]).generate_state(1)[0]))
    totals: dict[str, Tensor | float] = defaultdict(float)
    for step in range(steps):
        batch = next(stream)
        with torch.autocast(network.device.type, enabled=state.scaler.is_enabled()):
            output = network(batch["img"])
            extra = terms(batch["img"], output)
        losses = detection_loss(output, batch) | extra
        # Summed over the batch, as Ultralytics does: the papers' learning rates assume it.
        state.scaler.scale(torch.stack(list(losses.values())).sum() * len(batch["img"])).backward()
        for optimizer in state.optimizers:
            state.scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(parameters, MAX_GRADIENT_NORM, foreach=True)
        for optimizer in state.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = group["lr_share"] * learning_rate(settings, epoch + (step + 1) / steps)
            state.scaler.step(optimizer)
            optimizer.zero_grad()
        state.scaler.update()
        state.update_average(epoch * steps + step)
        for name, loss in losses.items():
            totals[name] += loss.detach()
    means = {f"{name}_loss": float(total) / steps for name, total in totals.items()}
    if not all(map(math.isfinite, means.values())):
        raise RiceError(
            f"The loss stopped being finite in epoch {epoch + 1}. Lower --lr, or --set amp=false."
        )
    return means


def best_epoch(history: History) -> int:
    """The latest epoch with the highest mAP50-95 on val, or 0 before any was scored."""
    scored = ((record["map50_95"], record["epoch"]) for record in history if "map50_95" in record)
    return int(max(scored, default=(0, 0))[1])


def _out_of_patience(history: History, patience: int) -> bool:
    best = best_epoch(history)
    return bool(patience and best) and "map50_95" in history[-1] and len(history) - best >= patience


def _log_epoch(record: Mapping[str, float], epochs: int) -> None:
    figures = " ".join(
        f"{name} {value:.4g}" for name, value in record.items() if name not in ("epoch", "seconds")
    )
    minutes_left = (epochs - record["epoch"]) * record["seconds"] / 60
    log.info(
        "epoch %d/%d %s (%.1f s; %.0f min left)",
        record["epoch"],
        epochs,
        figures,
        record["seconds"],
        minutes_left,
    )
