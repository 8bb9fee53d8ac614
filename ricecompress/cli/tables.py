"""Shows results to people. Each function takes the object that `--json` would print."""

import shutil
import sys
from collections.abc import Iterable, Sequence
from typing import Any

Result = dict[str, Any]


def print_table(
    title: str, header: Sequence[str], rows: Iterable[Sequence[object]], text_columns: int = 1
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(
        title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True
    )
    for index, heading in enumerate(header):
        table.add_column(heading, justify="left" if index < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    # No markup, since class and file names are users' text. A log has no width to wrap at.
    width = None if sys.stdout.isatty() else 240
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


def points(fraction: float) -> str:
    return f"{100 * fraction:.1f}"


def _maps(metrics: Result) -> str:
    return f"mAP50 {points(metrics['map50'])}, mAP50-95 {points(metrics['map50_95'])}"


def _split_note(metrics: Result) -> str:
    notes = [f"{metrics['images']} {metrics['split']} images"]
    if metrics["as_given"]:
        notes.append("split taken on trust")
    if metrics["held_out"]:
        notes.append("held out of train")
    return ", ".join(notes)


def _leak_note(metrics: Result) -> str:
    leaky = metrics["with_leaks"]
    return f"with the {leaky['images'] - metrics['images']} images that leak from train: {_maps(leaky)}"


def show_artifact(result: Result) -> None:
    print(result["path"] + (" (cached)" if result["cached"] else ""))
    if model := result["model"]:
        size = f"{model['params']:,} parameters, {model['gflops']:.3g} GFLOPs at {model['imgsz']} px"
        print(f"  {model['arch']}: {size}, {model['bytes'] / 1e6:.2f} MB")
    if metrics := result["metrics"]:
        print(f"  {_maps(metrics)} ({_split_note(metrics)})")
        if metrics["with_leaks"]:
            print(f"  {_leak_note(metrics)}")
    if measured := result.get("measured"):
        print(
            f"  {result['flops_speedup']:.2f}x fewer FLOPs; "
            f"measured {result['measured_speedup']:.2f}x as fast "
            f"({measured['after_ms']:.2f} ms on {measured['engine']} {measured['precision']})"
        )
    if "rows" in result:
        _show_rows(result["rows"])
    if result.get("front"):
        _show_front(result)


def _show_front(result: Result) -> None:
    candidates = {each["name"]: each for each in result["candidates"]}
    marks = {result["pick"]: "pick", result["nearest"]: "nearest"}
    rows = [
        [
            marks.get(each["name"], ""),
            each["name"],
            f"{each['latency_ms']['p50']:.2f}",
            *(points(each["metrics"][key]) for key in ("map50", "map50_95")),
            f"{each['drop_points']:.1f}",
            f"{each['model']['bytes'] / 1e6:.2f}",
        ]
        for each in map(candidates.__getitem__, result["front"])
    ]
    title = f"Pareto front of {len(candidates)} candidates, on val"
    print_table(title, ["", "name", "p50 ms", "mAP50", "mAP50-95", "drop", "MB"], rows, text_columns=2)


def _show_rows(rows: list[Result]) -> None:
    classes = list(dict.fromkeys(name for row in rows for name in row["metrics"]["per_class"]))
    accuracy, cost = [], []
    for row in rows:
        metrics, model, latency, change = row["metrics"], row["model"], row["latency_ms"], row["difference"]
        accuracy.append(
            [
                row["name"],
                *(points(metrics[key]) for key in ("precision", "recall", "map50", "map50_95")),
                "-".join(map(points, row["interval"]["map50_95"])),
                f"{100 * change['map50_95']:+.1f}{'~' * change['within_noise']}" if change else "",
                *(
                    points(metrics["per_class"][name]["ap50"]) if name in metrics["per_class"] else ""
                    for name in classes
                ),
            ]
        )
        cost.append(
            [
                f"{row['engine']} {row['precision']}",
                f"{row['host'] or row['device']} x{row['threads']}",
                f"{model['params']:,}",
                f"{model['gflops']:.3g}",
                *(f"{value:.2f}" for value in (model["bytes"] / 1e6, latency["p50"], latency["p95"])),
                *(f"{row[key]:.0f}" for key in ("fps", "peak_rss_mb")),
            ]
        )
    accuracy_header = ["name", "P", "R", "mAP50", "mAP50-95", "95%", "change", *classes]
    cost_header = ["engine", "device", "params", "GFLOPs", "MB", "p50 ms", "p95 ms", "FPS", "peak MB"]
    title = _split_note(rows[0]["metrics"])
    if _fits(len(accuracy_header) + len(cost_header)):
        print_table(title, accuracy_header + cost_header, map(list.__add__, accuracy, cost))
    else:
        print_table(title, accuracy_header, accuracy)
        print_table(
            "", ["name", *cost_header], ([row["name"], *cells] for row, cells in zip(rows, cost, strict=True))
        )
    print("Classes show AP50. Change is mAP50-95 against the oldest ancestor; ~ is within the noise.")
    for row in rows:
        if row["metrics"]["with_leaks"]:
            print(f"{row['name']}, {_leak_note(row['metrics'])}")
    left_out = (
        (side, ", ".join(names)) for row in rows for side, names in row["classes_left_out"].items() if names
    )
    for side, names in dict.fromkeys(left_out):
        print(f"Left out, as only the {side} has them: {names}")


def _fits(columns: int) -> bool:
    return not sys.stdout.isatty() or shutil.get_terminal_size().columns >= 9 * columns


def show_pipeline(result: Result) -> None:
    for name, artifact in result["stages"].items():
        print(f"{name}: ", end="")
        show_artifact(artifact)


def show_plan(result: Result) -> None:
    for step in result["steps"]:
        settings = " ".join(f"{key}={value}" for key, value in step.items() if key not in ("name", "stage"))
        print(f"{step['name']}: {step['stage']} {settings}")


def show_status(result: Result) -> None:
    rows = [
        [
            ", ".join(each["names"]) or ("(missed its gate)" if each["missed"] else ""),
            each["folder"],
            each["stage"],
            each["inputs"].get("model", {}).get("artifact") or "",
            f"{each['model']['params']:,}" if each["model"] else "",
            *(points(each["metrics"][key]) if each["metrics"] else "" for key in ("map50", "map50_95")),
            f"{each['seconds']:.0f}",
        ]
        for each in result["artifacts"]
    ]
    header = ["name", "folder", "stage", "from", "params", "val mAP50", "mAP50-95", "seconds"]
    print_table(result["run"], header, rows, text_columns=4)
    if result["unfinished"]:
        print(f"{result['unfinished']} unfinished: running, or waiting for the same command to go on.")


def show_models(result: Result) -> None:
    rows = ([each["name"], f"{each['params']:,}", f"{each['gflops']:.2f}"] for each in result["models"])
    print_table("3 classes at 640 px", ["name", "params", "GFLOPs"], rows)
