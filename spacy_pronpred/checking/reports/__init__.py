"""A report as text for the terminal, as JSON, or as an HTML page."""

from ..finding import Report
from .data import render_json
from .page import render_html
from .terminal import render_text

__all__ = ["render"]


def render(report: Report, format: str, *, color: bool = False) -> str:
    """`format` is *text*, *json* or *html*. Only text has a use for `color`."""
    if format == "text":
        return render_text(report, color=color)
    return {"json": render_json, "html": render_html}[format](report)
