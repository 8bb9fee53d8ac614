"""Times networks as they would be deployed, through throwaway exports."""

import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from torch import nn

from ricecompress.data.dataset import Sample
from ricecompress.evaluate.inputs import Calibration
from ricecompress.export.bundle import write_bundle
from ricecompress.export.formats import Order
from ricecompress.export.profile import profile_steps
from ricecompress.export.settings import Target
from ricecompress.models.network import Network
from ricecompress.prune.costs import LayerCosts
from ricecompress.runtime.engines import open_engine
from ricecompress.runtime.timing import noise_input, time_interleaved

SECONDS = 1.0


@dataclass(frozen=True)
class Stopwatch:
    target: Target
    train: Sequence[Sample]
    threads: int
    scratch: Path

    def _export(self, network: Network) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        # Two calibration images are enough: INT8 scales do not change the time.
        write_bundle(Order(network, self.target, Calibration(self.train, network.imgsz, 2, seed=0)), folder)
        return folder

    def latencies_ms(self, *networks: Network) -> list[float]:
        engines = [open_engine(self._export(network), self.threads, "cpu") for network in networks]
        calls = [
            partial(engine.run, noise_input(net.imgsz)) for engine, net in zip(engines, networks, strict=True)
        ]
        return [float(np.median(samples)) for samples in time_interleaved(calls, SECONDS)]

    def layer_costs(self, network: Network) -> LayerCosts:
        convolutions = {name for name, layer in network.named_modules() if isinstance(layer, nn.Conv2d)}
        own: dict[str, float] = defaultdict(float)
        after: dict[str, float] = defaultdict(float)
        fixed = 0.0
        for step in profile_steps(self._export(network), self.threads):
            if step.layer in convolutions:
                (own if step.is_convolution else after)[step.layer] += step.ms
            else:
                fixed += step.ms
        return LayerCosts(own, after, fixed)
