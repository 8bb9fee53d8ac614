"""The tables that the terminal and the report show. Each is built from what `--json` would print."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Result = Mapping[str, Any]
MAPS = ("map50", "map50_95")


class Table(NamedTuple):
    name: str  # for its files
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = 1  # the others hold figures
    notes: Sequence[str] = ()


def points(fraction: float) -> str:
    return f"{100 * fraction:.1f}"


def maps_text(metrics: Result) -> str:
    return f"mAP50 {points(metrics['map50'])}, mAP50-95 {points(metrics['map50_95'])}"


def interval_text(interval: Sequence[float]) -> str:
    return f"({points(interval[0])} to {points(interval[1])})"


def split_note(metrics: Result) -> str:
    notes = [f"{metrics['images']} {metrics['split']} images"]
    if metrics["as_given"]:
        notes.append("split taken on trust")
    if metrics["held_out"]:
        notes.append("held out of train")
    return ", ".join(notes)


def leak_note(metrics: Result) -> str:
    leaky = metrics["with_leaks"]
    return f"with the {leaky['images'] - metrics['images']} images that leak from train: {maps_text(leaky)}"


def benchmark_tables(result: Result) -> list[Table]:
    rows = result["rows"]
    tables = [_accuracy(rows), _cost(rows), _seeds(result.get("seeds", ())), _drop(rows), _robustness(rows)]
    return [table for table in tables if table.rows]


def _change(difference: Result | None) -> list[str]:
    if not difference:
        return ["", "", ""]
    verdict = (
        "within noise" if difference["within_noise"] else "better" if difference["map50_95"] > 0 else "worse"
    )
    return [difference["from"], f"{100 * difference['map50_95']:+.1f}", verdict]


def _accuracy(rows: Sequence[Result]) -> Table:
    classes = list(dict.fromkeys(name for row in rows for name in row["metrics"]["per_class"]))
    cells, notes = [], ["Classes show AP50. Change is in mAP50-95, judged by a paired bootstrap over scenes."]
    for row in rows:
        metrics, by_class = row["metrics"], row["metrics"]["per_class"]
        cells.append(
            [
                row["name"],
                *(points(metrics[key]) for key in ("precision", "recall")),
                *(
                    text
                    for key in MAPS
                    for text in (points(metrics[key]), interval_text(row["interval"][key]))
                ),
                *_change(row["difference"]),
                *(points(by_class[name]["ap50"]) if name in by_class else "" for name in classes),
            ]
        )
        if metrics["with_leaks"]:
            notes.append(f"{row['name']}, {leak_note(metrics)}")
        for side, names in row["classes_left_out"].items():
            notes += [f"Left out, as only the {side} has them: {', '.join(names)}"] if names else []
    header = ["name", "P", "R", "mAP50", "95%", "mAP50-95", "95%", "against", "change", "verdict", *classes]
    title = f"Accuracy on {split_note(rows[0]['metrics'])}"
    return Table("accuracy", title, header, cells, notes=list(dict.fromkeys(notes)))


def _cost(rows: Sequence[Result]) -> Table:
    cells = [
        [
            row["name"],
            f"{row['engine']} {row['precision']}",
            f"{row['host'] or row['device']} x{row['threads']}",
            f"{row['model']['params']:,}",
            f"{row['model']['gflops']:.3g}",
            *(f"{value:.2f}" for value in (row["model"]["bytes"] / 1e6, *row["latency_ms"].values())),
            *(f"{row[key]:.0f}" for key in ("fps", "peak_rss_mb")),
        ]
        for row in rows
    ]
    header = ["name", "engine", "device", "params", "GFLOPs", "MB", "p50 ms", "p95 ms", "FPS", "peak MB"]
    return Table("cost", "Cost at batch 1", header, cells, text_columns=3)


def _seeds(groups: Sequence[Result]) -> Table:
    cells = [
        [
            group["name"],
            str(len(group["rows"])),
            *(points(group[part][key]) for key in MAPS for part in ("mean", "deviation")),
            *_change(group["difference"]),
            f"{group['difference']['p_value']['map50_95']:.3f}" if group["difference"] else "",
        ]
        for group in groups
    ]
    header = ["name", "seeds", "mAP50", "sd", "mAP50-95", "sd", "against", "change", "verdict", "p"]
    note = "Change is in mAP50-95, judged by a paired t-test at 0.05."
    return Table("seeds", "Across seeds", header, cells, notes=[note])


def _drop(rows: Sequence[Result]) -> Table:
    cells = [
        [
            row["name"],
            ", ".join(row["drop"]["classes"]),
            *(points(row["drop"][part][key]) for key in MAPS for part in ("home", "away", "drop")),
        ]
        for row in rows
        if row.get("drop")
    ]
    header = ["name", "shared classes", "mAP50 own", "other", "drop", "mAP50-95 own", "other", "drop"]
    return Table("drop", "From the model's own dataset to the other", header, cells, text_columns=2)


def _robustness(rows: Sequence[Result]) -> Table:
    cells = [
        [
            row["name"],
            kind.replace("_", " "),
            *(points(each[key]) for key in MAPS for each in (row["metrics"], *strengths)),
        ]
        for row in rows
        for kind, strengths in row.get("robustness", {}).items()
    ]
    strengths = ("mild", "medium", "strong")
    header = ["name", "damage", "mAP50 clean", *strengths, "mAP50-95 clean", *strengths]
    return Table("robustness", "On damaged images", header, cells, text_columns=2)


def front_table(result: Result) -> Table:
    candidates = {each["name"]: each for each in result["candidates"]}
    marks = {result["pick"]: "pick", result["nearest"]: "nearest"}
    cells = [
        [
            marks.get(each["name"], ""),
            each["name"],
            f"{each['latency_ms']['p50']:.2f}",
            *(points(each["metrics"][key]) for key in MAPS),
            f"{each['drop_points']:.1f}",
            f"{each['model']['bytes'] / 1e6:.2f}",
        ]
        for each in map(candidates.__getitem__, result["front"])
    ]
    title = f"Pareto front of {len(candidates)} candidates, on val"
    return Table("front", title, ["", "name", "p50 ms", "mAP50", "mAP50-95", "drop", "MB"], cells, 2)


def lineage_table(title: str, artifacts: Sequence[Result]) -> Table:
    """Each artifact is a manifest, with the `names` that point to it."""
    cells = [
        [
            ", ".join(each["names"]) or ("(missed its gate)" if each["missed"] else ""),
            each["folder"],
            each["stage"],
            *(each["inputs"].get(role, {}).get("artifact") or "" for role in ("model", "teacher")),
            f"{each['model']['params']:,}" if each["model"] else "",
            *(points(each["metrics"][key]) if each["metrics"] else "" for key in MAPS),
            f"{each['seconds']:.0f}",
        ]
        for each in artifacts
    ]
    header = ["name", "folder", "stage", "from", "teacher", "params", "val mAP50", "mAP50-95", "seconds"]
    return Table("lineage", title, header, cells, text_columns=5)


def audit_table(audit: Result) -> Table:
    """`audit` is the result of `data check`."""
    counts = ("images", "scenes", "leaked_images", "boxes")
    cells = [
        [
            name,
            *(f"{split[key]:,}" for key in counts),
            *(f"{split['per_class'][each]['boxes']:,}" for each in audit["classes"]),
        ]
        for name, split in audit["splits"].items()
    ]
    notes = [
        f"{len(audit['leaks'])} scenes span splits, and there are {len(audit['problems'])} other problems."
    ]
    notes += [f"{each['file']}: {each['message']}" for each in audit["problems"][:10]]
    header = ["split", "images", "scenes", "leaked images", "boxes", *audit["classes"]]
    return Table("data", audit["source"], header, cells, notes=notes)
