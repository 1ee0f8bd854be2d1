"""Where the tables and the networks are: on a GPU if there is one."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from hearts_tutor.judge.holdings import Lookups, lookups

CUDA = torch.cuda.is_available()
# bfloat16 is the faster where the processor has it, and thirty times slower where it has not.
FLOAT = torch.bfloat16 if CUDA or torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
GRAIN = 1024 if CUDA else 64  # each new size of batch is planned afresh, so sizes are kept few
AT_ONCE = 65536 if CUDA else 4096  # tables: enough to fill a GPU, or to stay in a processor's cache
if CUDA:
    torch.set_default_device("cuda")


def array(values: Tensor) -> Any:
    return values.cpu().numpy()


def bits(cards: Tensor) -> Tensor:
    """A last axis of 52 noughts and ones."""
    return cards[..., None] >> torch.arange(52) & 1


LOOKUPS = Lookups(
    *(torch.tensor(table, dtype=FLOAT) for table in lookups()[:3]),
    *map(torch.tensor, lookups()[3:5]),
    torch.hstack,
)


def replayed(step: Callable[..., Any]) -> Callable[..., Any]:
    """`step` as one CUDA graph for each shape of its tensors: Python cannot keep a GPU busy."""
    graphs: dict[tuple[torch.Size, ...], Any] = {}

    def record(slots: list[Tensor]) -> Any:
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        torch.cuda.synchronize()
        with torch.cuda.stream(stream):
            step(*slots)  # whatever is set up on first use must be there before the recording
        with torch.cuda.graph(graph, stream=stream):
            return graph, slots, step(*slots)

    def replay(*tensors: Tensor) -> Any:
        shapes = tuple(tensor.shape for tensor in tensors)
        if shapes not in graphs:
            graphs[shapes] = record([tensor.clone() for tensor in tensors])
        graph, slots, result = graphs[shapes]
        for slot, tensor in zip(slots, tensors, strict=True):
            slot.copy_(tensor)
        graph.replay()
        return result

    return replay if CUDA else step
