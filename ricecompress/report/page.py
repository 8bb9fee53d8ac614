"""Writes the report: one HTML file that needs no other, and each table as CSV and Markdown."""

import base64
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from ricecompress.report.answer import Answer
from ricecompress.report.sections import Section
from ricecompress.report.table_files import write_table


def write_page(answer: Answer, sections: Sequence[Section], page: Path) -> None:
    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined
    )
    environment.filters["base64"] = lambda content: base64.b64encode(content).decode()
    html = environment.get_template("page.html").render(answer=answer, sections=sections)
    page.write_text(html, encoding="utf-8", errors="backslashreplace")
    for table in (table for section in sections for table in section.tables):
        write_table(table, page.parent / table.name)
