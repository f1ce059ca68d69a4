"""The report as JSON."""

import json
from dataclasses import asdict, fields
from typing import Any

from ..finding import Finding, Report
from .controls import CONTROL


def render_json(report: Report) -> str:
    data = {
        "checked": report.checked,
        "findings": [_record(finding) for finding in report.findings],
        "skipped": [asdict(skipped) for skipped in report.skipped],
    }
    lines = json.dumps(data, ensure_ascii=False, indent=2).split("\n")
    # Accents stay readable, so `json` leaves some controls as they are too.
    return "".join(CONTROL.sub(lambda c: f"\\u{ord(c[0]):04x}", line) + "\n" for line in lines)


def _record(finding: Finding) -> dict[str, Any]:
    names = (field.name for field in fields(finding) if field.name != "excerpt")
    return {name: getattr(finding, name) for name in names}
