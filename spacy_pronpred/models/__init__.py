"""The bundled weights, and the format in which all weights are stored."""

from pathlib import Path

BUNDLED = Path(__file__).parent
