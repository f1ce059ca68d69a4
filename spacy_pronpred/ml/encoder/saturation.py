"""Whether this processor adds int8 products correctly at full speed.

On x86 without VNNI, ONNX Runtime's fast kernel adds them in 16 bits, which overflow. Its safe
kernel takes twice as long, and once asked for is used even where there is no need.
"""

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

_SIZE = 64


def overflows() -> bool:
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["values", "weights"], ["sums"])],
        "largest",
        [helper.make_tensor_value_info("values", TensorProto.UINT8, [_SIZE, _SIZE])],
        [helper.make_tensor_value_info("sums", TensorProto.INT32, [_SIZE, _SIZE])],
        [numpy_helper.from_array(np.full((_SIZE, _SIZE), 127, np.int8), "weights")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(
        model.SerializeToString(), options, providers=["CPUExecutionProvider"]
    )
    (sums,) = session.run(None, {"values": np.full((_SIZE, _SIZE), 255, np.uint8)})
    return bool((sums != _SIZE * 255 * 127).any())
