"""Shows results to people. Each function takes the object that `--json` would print."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any

from ricecompress.report.tables import (
    Table,
    benchmark_tables,
    front_table,
    leak_note,
    lineage_table,
    maps_text,
    split_note,
)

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


def _show(table: Table) -> None:
    print_table(table.title, table.header, table.rows, table.text_columns)
    for note in table.notes:
        print(note)


def show_artifact(result: Result) -> None:
    print(result["path"] + (" (cached)" if result["cached"] else ""))
    if model := result["model"]:
        size = f"{model['params']:,} parameters, {model['gflops']:.3g} GFLOPs at {model['imgsz']} px"
        print(f"  {model['arch']}: {size}, {model['bytes'] / 1e6:.2f} MB")
    if metrics := result["metrics"]:
        print(f"  {maps_text(metrics)} ({split_note(metrics)})")
        if metrics["with_leaks"]:
            print(f"  {leak_note(metrics)}")
    if measured := result.get("measured"):
        print(
            f"  {result['flops_speedup']:.2f}x fewer FLOPs; "
            f"measured {result['measured_speedup']:.2f}x as fast "
            f"({measured['after_ms']:.2f} ms on {measured['engine']} {measured['precision']})"
        )
    for table in benchmark_tables(result) if "rows" in result else ():
        _show(table)
    if result.get("front"):
        _show(front_table(result))
    if "answer" in result:
        print(f"  {result['answer']}")
    _show_report_path(result)


def _show_report_path(result: Result) -> None:
    if "report" in result:
        print(f"Report: {result['report']}")


def show_pictures(result: Result) -> None:
    for image in result["images"]:
        print(image["picture"])
    for error in result["errors"]:
        print(f"Error: {error['message']}", file=sys.stderr)


def show_pipeline(result: Result) -> None:
    for name, artifact in result["stages"].items():
        print(f"{name}: ", end="")
        show_artifact(artifact)
    _show_report_path(result)


def show_plan(result: Result) -> None:
    for step in result["steps"]:
        settings = " ".join(f"{key}={value}" for key, value in step.items() if key not in ("name", "stage"))
        print(f"{step['name']}: {step['stage']} {settings}")


def show_status(result: Result) -> None:
    _show(lineage_table(result["run"], result["artifacts"]))
    if result["unfinished"]:
        print(f"{result['unfinished']} unfinished: running, or waiting for the same command to go on.")


def show_models(result: Result) -> None:
    rows = ([each["name"], f"{each['params']:,}", f"{each['gflops']:.2f}"] for each in result["models"])
    print_table("3 classes at 640 px", ["name", "params", "GFLOPs"], rows)
