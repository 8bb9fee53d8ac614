"""Decides what the report shows, section by section."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from safetensors import safe_open

from ricecompress.artifacts.artifact import HISTORY, Artifact
from ricecompress.report import plots, tables
from ricecompress.report.tables import Result, Table

MAX_CHANNEL_PLOTS = 8


class Picture(NamedTuple):
    caption: str
    content: bytes
    media_type: str = "image/svg+xml"


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table] = ()
    pictures: Sequence[Picture] = ()
    note: str = ""


@dataclass(frozen=True)
class Illustrations:
    """What manifests cannot tell: it takes the dataset, and running the recommended model on val."""

    errors: Result  # from `describe_errors`
    audit: Result  # from `check_dataset`
    detections: list[Picture] = field(default_factory=list)
    heat_maps: list[Picture] = field(default_factory=list)


def build_sections(named: Mapping[str, Artifact], illustrations: Illustrations | str) -> list[Section]:
    """`illustrations` is text where it says why there are none."""
    manifests = [each.to_json() | {"names": [name]} for name, each in named.items()]
    sections = [
        Section("Lineage", [tables.lineage_table("What came from what", manifests)]),
        *(section for name, artifact in named.items() for section in _comparison(name, artifact)),
        Section("Channels per layer", pictures=_channels(named)),
        Section("Training", pictures=_training(named)),
        *(
            [Section("On the dataset", note=illustrations)]
            if isinstance(illustrations, str)
            else _illustrated(illustrations)
        ),
    ]
    return [section for section in sections if section.tables or section.pictures or section.note]


def _comparison(name: str, artifact: Artifact) -> Iterator[Section]:
    results = artifact.manifest.results
    if artifact.manifest.stage == "compress":
        rows, shown = results["candidates"], [tables.front_table(results)]
    elif artifact.manifest.stage == "benchmark":
        rows, shown = results["rows"], tables.benchmark_tables(results)
    else:
        return
    caption = f"On {tables.split_note(rows[0]['metrics'])}." + " Bars are 95% intervals." * (
        "rows" in results
    )
    pictures = [Picture(caption, plots.accuracy_against_latency(rows))]
    shown = [table._replace(name=f"{name}-{table.name}") for table in shown]
    yield Section(f"Accuracy against latency: {name}", shown, pictures)
    yield Section(f"Sweeps: {name}", pictures=list(_sweeps(rows)))
    yield Section(f"Robustness: {name}", pictures=list(_robustness(rows)))


def _robustness(rows: Sequence[Result]) -> Iterator[Picture]:
    for kind in rows[0].get("robustness", ()):
        series = {
            row["name"]: (
                ["clean", "mild", "medium", "strong"],
                [100 * each["map50"] for each in (row["metrics"], *row["robustness"][kind])],
            )
            for row in rows
        }
        yield Picture(f"Under {kind.replace('_', ' ')}.", plots.lines(series, "", "mAP50"))


def _sweeps(rows: Sequence[Result]) -> Iterator[Picture]:
    for setting in dict.fromkeys(key for row in rows for key in row.get("varied", ())):
        swept = [row for row in rows if row["varied"].get(setting) is not None]
        if len({repr(row["varied"][setting]) for row in swept}) > 1:
            yield Picture("One point for each model that has this setting.", plots.sweep(setting, swept))


def _conv_widths(artifact: Artifact) -> dict[str, int]:
    """In the network's own order, which only the metadata keeps."""
    with safe_open(artifact.weights, "numpy") as file:
        widths = json.loads(file.metadata()["ricecompress"])["widths"]
        return {
            name: outputs
            for name, (_, outputs) in widths.items()
            if len(file.get_slice(f"{name}.weight").get_shape()) == 4
        }


def _channels(named: Mapping[str, Artifact]) -> list[Picture]:
    pictures = []
    pruned = [(name, each) for name, each in named.items() if each.manifest.stage == "prune"]
    for name, artifact in pruned[:MAX_CHANNEL_PLOTS]:
        if parent := artifact.parent():
            caption = f"{name}: {artifact.manifest.results['flops_speedup']:.2f}x fewer FLOPs."
            before, after = (list(_conv_widths(each).values()) for each in (parent, artifact))
            pictures.append(Picture(caption, plots.channels(before, after)))
    return pictures


def _training(named: Mapping[str, Artifact]) -> list[Picture]:
    histories = {
        name: json.loads((each.path / HISTORY).read_bytes())
        for name, each in named.items()
        if HISTORY in each.manifest.files
    }

    def curves(key: str, scale: float, label: str) -> Picture:
        series: dict[str, Any] = {
            name: np.array([(each["epoch"], scale * each[key]) for each in history if key in each]).T
            for name, history in histories.items()
        }
        return Picture(f"{label}, by epoch.", plots.lines(series, "epoch", label))

    return (
        [curves("map50_95", 100, "mAP50-95 on val"), curves("box_loss", 1, "Box loss")] if histories else []
    )


def _illustrated(shown: Illustrations) -> list[Section]:
    errors = shown.errors
    series = {name: (np.linspace(0, 1, len(each)), each) for name, each in errors["precision"].items()}
    pictures = [
        Picture("Precision against recall, at IoU 0.5.", plots.lines(series, "recall", "precision")),
        Picture(
            "Confusion, at confidence 0.25 and IoU 0.45.",
            plots.confusion(errors["confusion"], errors["names"]),
        ),
    ]
    return [
        Section("Errors of the recommended model on val", pictures=pictures),
        Section("Sample detections on val", pictures=shown.detections),
        Section("Heat maps (HiResCAM)", pictures=shown.heat_maps),
        Section("Data audit", [tables.audit_table(shown.audit)]),
    ]
