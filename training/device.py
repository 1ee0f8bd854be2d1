"""Where the networks run: on a GPU if there is one. The tables stay on the processor."""

from typing import Any

import torch
from torch import Tensor

CUDA = torch.cuda.is_available()
# bfloat16 is the faster where the processor has it, and thirty times slower where it has not.
FLOAT = torch.bfloat16 if CUDA or torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
if CUDA:
    torch.set_default_device("cuda")


def tensor(array: Any) -> Tensor:
    return torch.as_tensor(array)


def inputs(array: Any) -> Tensor:
    return tensor(array).to(FLOAT)


def array(values: Tensor) -> Any:
    return values.cpu().numpy()
