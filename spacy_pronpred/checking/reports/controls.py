"""Characters in a user's text that would steer a terminal, or reorder the report around them."""

import re

CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Replace them one for one, so that offsets hold."""
    return CONTROL.sub(lambda control: " " if control[0].isspace() else "\ufffd", text)
