"""A frozen multilingual encoder, XLM-RoBERTa, run in ONNX Runtime with int8 weights."""

from .cache import require_extra
from .model import Encoder, Encoding
from .pieces import GAP

__all__ = ["GAP", "Encoder", "Encoding", "require_extra"]
