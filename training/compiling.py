"""Lets numba compile the package's own rules, habits and features, just as they are written."""

import inspect
from typing import Any

from numba import types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable

from hearts_tutor.bots import habits
from hearts_tutor.game import masks
from hearts_tutor.judge import features, memory, rank_features


@intrinsic
def _population(typing_context: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, args: builder.ctpop(args[0])


@overload_method(types.Integer, "bit_count", strict=False)
def _bit_count(number: Any) -> Any:
    return lambda number: _population(number)


@overload_method(types.Integer, "bit_length", strict=False)
def _bit_length(number: Any) -> Any:
    return lambda number: 64 - leading_zeros(number)


def share_with_numba() -> None:
    for module in (masks, habits, memory, features, rank_features):
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                # Reference counts would take most of the time, and only lists need them.
                uses_lists = "list[" in str(inspect.signature(function))
                register_jitable(forceinline=True, _nrt=uses_lists)(function)
