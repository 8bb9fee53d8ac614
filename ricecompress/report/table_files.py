"""Writes a table as CSV and Markdown, in which users' names stay text."""

import csv
import re
from pathlib import Path

from ricecompress.report.tables import Table
from ricecompress.runtime.predictions import spreadsheet_text


def write_table(table: Table, stem: Path) -> None:
    with Path(f"{stem}.csv").open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        figures = table.text_columns
        csv.writer(file).writerows(
            [_figure(cell) if index >= figures else spreadsheet_text(cell) for index, cell in enumerate(row)]
            for row in (table.header, *table.rows)
        )
    rule = ["---" if index < table.text_columns else "---:" for index in range(len(table.header))]
    header, *rows = ([_markdown(cell) for cell in row] for row in (table.header, *table.rows))
    grid = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
    text = "\n\n".join([f"### {_markdown(table.title)}", grid, *map(_markdown, table.notes)])
    Path(f"{stem}.md").write_text(text + "\n", encoding="utf-8", errors="backslashreplace")


def _figure(cell: str) -> str:
    return cell.replace(",", "") if re.fullmatch(r"[+-]?[\d,]+(\.\d+)?", cell) else spreadsheet_text(cell)


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$#!]", r"\\\g<0>", " ".join(text.split()))
