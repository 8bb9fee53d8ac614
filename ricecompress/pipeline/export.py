"""The `export` stage."""

from typing import Any

from ricecompress.artifacts.artifact import Artifact
from ricecompress.artifacts.keys import Job
from ricecompress.artifacts.run import Workspace
from ricecompress.export.settings import ExportSettings
from ricecompress.pipeline.context import Context, DerivedRequest
from ricecompress.pipeline.datasets import training_data


class ExportRequest(DerivedRequest, ExportSettings):
    name: str = "export"


def export(request: ExportRequest, context: Context) -> Artifact:
    """Writes a folder that runs on a device, and verifies it against the network."""
    source = context.find_network(request.source, "distilled", "pruned", "base")
    data = training_data(request, context.run, source)

    def compute(workspace: Workspace) -> dict[str, Any]:
        from ricecompress.export.verify import export_verified
        from ricecompress.models.devices import place, prepare_device
        from ricecompress.pipeline.results import describe, open_network

        network = place(open_network(source, data.config["imgsz"]), prepare_device(context.hardware))
        result = export_verified(network, data.protocol, request, workspace.out, context.hardware.threads)
        return {
            "model": describe(network, result.weight_bytes),
            "metrics": result.metrics,
            "verification": result.verification,
            "missed": result.missed,
        }

    job = Job("export", 1, request.config(**data.config), {"model": source.as_input(), "data": data.input})
    return context.run.produce(job, request.name, compute, context.force)
