"""Functions that build an op and give what its users mostly want of it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

from .graph import Operation, OpResult

P = ParamSpec("P")
OpT = TypeVar("OpT", bound=Operation)
FunctionT = TypeVar("FunctionT", bound=Callable[..., object])


def one_result(cls: Callable[P, Operation]) -> Callable[P, OpResult]:
    """A function that builds the op and gives its result."""

    def build(*args: P.args, **kwargs: P.kwargs) -> OpResult:
        return cls(*args, **kwargs).results[0]

    return _named_after(cls, build)


def all_results(cls: Callable[P, Operation]) -> Callable[P, tuple[OpResult, ...]]:
    """A function that builds the op and gives its results."""

    def build(*args: P.args, **kwargs: P.kwargs) -> tuple[OpResult, ...]:
        return cls(*args, **kwargs).results

    return _named_after(cls, build)


def no_result(cls: Callable[P, OpT]) -> Callable[P, OpT]:
    """A function that builds the op and gives it."""

    def build(*args: P.args, **kwargs: P.kwargs) -> OpT:
        return cls(*args, **kwargs)

    return _named_after(cls, build)


def any_results(cls: Callable[P, Operation]) -> Callable[P, Any]:
    """A function that builds the op and gives its result, its results, or itself."""

    def build(*args: P.args, **kwargs: P.kwargs) -> Any:
        op = cls(*args, **kwargs)
        return op.results[0] if len(op.results) == 1 else op.results or op

    return _named_after(cls, build)


def _named_after(cls: Any, function: FunctionT) -> FunctionT:
    mnemonic = cls.OPERATION_NAME.partition(".")[2]
    name = mnemonic.replace(".", "_").replace("-", "_")
    function.__name__ = function.__qualname__ = name
    function.__module__ = cls.__module__
    function.__doc__ = cls.__doc__
    # `inspect.signature` follows this; binding the constructor hides its `self`.
    vars(function)["__wrapped__"] = cls.__init__.__get__(cls)
    return function
