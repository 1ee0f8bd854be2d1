"""Lets numba compile the package's own rules, habits and features, just as they are written."""

import inspect
from collections.abc import Callable
from typing import Any

from numba import njit
from torch import Tensor

from hearts_tutor.bots import habits
from hearts_tutor.game import masks
from hearts_tutor.judge import features, memory, rank_features

from .device import CUDA
from .table import TABLE, Tables

if CUDA:
    from numba import cuda
    from numba.cuda import types
    from numba.cuda.extending import intrinsic, overload_method, register_jitable

    compiled = register_jitable
else:
    from numba import types
    from numba.extending import intrinsic, overload_method, register_jitable

    compiled = register_jitable(forceinline=True, _nrt=False)  # counting references is slow


@intrinsic
def _population(typing_context: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def _leading_zeros(typing_context: Any, number: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return number(number), write


@overload_method(types.Integer, "bit_count", strict=False)
def _bit_count(number: Any) -> Any:
    return lambda number: _population(number)


@overload_method(types.Integer, "bit_length", strict=False)
def _bit_length(number: Any) -> Any:
    return lambda number: 64 - _leading_zeros(number)


for module in (masks, habits, memory, features, rank_features):
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__:
            compiled(function)


def for_each_row(function: Callable[..., None]) -> Callable[..., None]:
    """Runs `function(index, *arrays)` for each row of the first array: all at once on a GPU."""
    compiled(function)

    def one_row(arrays: Any) -> None:
        index = cuda.grid(1)
        if index < len(arrays[0]):
            function(index, *arrays)

    def every_row(arrays: Any) -> None:
        for index in range(len(arrays[0])):
            function(index, *arrays)

    kernel = cuda.jit(one_row) if CUDA else njit(every_row)

    def run(*given: Tensor | Tables) -> None:
        if rows := len(given[0]):
            (kernel[-(-rows // 64), 64] if CUDA else kernel)(tuple(map(_shared, given)))

    return run


def _shared(values: Tensor | Tables) -> Any:
    """The same memory, as numba takes it."""
    if isinstance(values, Tables):
        return _shared(values.rows.view(-1)).view(TABLE)
    return cuda.as_cuda_array(values, sync=False) if CUDA else values.numpy()
