"""The `data` commands."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ricecompress.cli.options import OUTPUT, takes
from ricecompress.cli.session import emit, session

app = typer.Typer(help="Audit, split and generate datasets.", no_args_is_help=True)
Dataset = Annotated[Path, typer.Argument(help="A data.yaml or a dataset folder.")]


@app.command()
@takes(*OUTPUT)
def sample(
    out: Annotated[Path, typer.Argument(help="A new folder.")],
    images: Annotated[int, typer.Option(help="How many.", min=3)] = 320,
    size: Annotated[int, typer.Option(help="Their side in pixels.", min=64, max=4096)] = 160,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    **shared: Any,
) -> None:
    """Draw a small synthetic leaf dataset."""
    with session(shared):
        from ricecompress.data.synthetic import generate_sample

        emit(
            {"data": str(generate_sample(out, images, size, seed))}, shared, lambda done: print(done["data"])
        )
