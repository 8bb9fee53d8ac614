"""Draws docs/accuracy-latency.svg from the committed results.

python benchmarks/plot.py
"""

import json
from pathlib import Path

from matplotlib.figure import Figure

HERE = Path(__file__).parent
# The label, the name in latency.json, and the file and row with the scores.
MODELS = (
    ("rice3", "rice3", "edge-test", "export"),
    ("edge from paddy-n", "paddy-n", "edge-test", "paddy-n-int8"),
    ("scd-yolo11n, pruned", "scd", "paper-cpu-test", "export"),
    ("stock yolo11n, trained as rice3", "yolo11n", "edge-test", "yolo11n-int8"),
)


def results(name: str) -> list[dict]:
    return json.loads((HERE / "results" / f"{name}.json").read_text())["rows"]


timed = (row for row in results("latency") if (row["format"], row["imgsz"]) == ("openvino", 320))
p50_ms = max(timed, key=lambda row: row["threads"])["p50_ms"]
figure = Figure(figsize=(6.4, 3.2), layout="constrained")
axes = figure.subplots()
for label, name, scores, scored in MODELS:
    row = next(row for row in results(scores) if row["name"] == scored)
    score = 100 * row["metrics"]["map50_95"]
    low, high = (100 * end for end in row["interval"]["map50_95"])
    axes.errorbar(p50_ms[name], score, [[score - low], [high - score]], fmt="o", capsize=3, label=label)
axes.legend(frameon=False, loc="lower left", ncols=2)
axes.set(xlabel="latency in ms (OpenVINO INT8, 320 px, two cores)", ylabel="test mAP50-95, with 95% interval")
axes.set(xlim=(0, 1.1 * max(p50_ms.values())), ylim=(0, None))
axes.spines[["top", "right"]].set_visible(False)
figure.savefig(HERE.parent / "docs" / "accuracy-latency.svg", metadata={"Date": None})
