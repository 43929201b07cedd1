"""Functions that build an op and give what its users mostly want of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, wraps
from types import MappingProxyType
from typing import Any, ParamSpec, TypeVar, cast, get_overloads
from typing import overload as overload  # for a class whose accessor has that name

from .data import Attribute
from .graph import Operation, OpResult

P = ParamSpec("P")
OpT = TypeVar("OpT", bound=Operation)
FunctionT = TypeVar("FunctionT", bound=Callable[..., object])

# The default of a builder's further attributes.
NO_ATTRIBUTES: Mapping[str, Attribute] = MappingProxyType({})


def one_result(cls: Callable[P, Operation], name: str) -> Callable[P, OpResult]:
    """A function that builds the op and gives its result."""

    def build(*args: P.args, **kwargs: P.kwargs) -> OpResult:
        return cls(*args, **kwargs).results[0]

    return _presented(build, name, cls, OpResult)


def all_results(
    cls: Callable[P, Operation], name: str
) -> Callable[P, tuple[OpResult, ...]]:
    """A function that builds the op and gives its results."""

    def build(*args: P.args, **kwargs: P.kwargs) -> tuple[OpResult, ...]:
        return cls(*args, **kwargs).results

    return _presented(build, name, cls, tuple[OpResult, ...])


def no_result(cls: Callable[P, OpT], name: str) -> Callable[P, OpT]:
    """A function that builds the op and gives it."""

    def build(*args: P.args, **kwargs: P.kwargs) -> OpT:
        return cls(*args, **kwargs)

    return _presented(build, name, cls, cls)


def any_results(cls: Callable[P, Operation], name: str) -> Callable[P, Any]:
    """A function that builds the op and gives its result, its results, or itself."""

    def build(*args: P.args, **kwargs: P.kwargs) -> Any:
        op = cls(*args, **kwargs)
        return op.results[0] if len(op.results) == 1 else op.results or op

    return _presented(build, name, cls, Any)


def dispatched(method: FunctionT) -> FunctionT:
    """Makes a method run the one of its overloads that takes the arguments.

    A method without overloads has its arguments checked against its own signature.
    """
    stated = (getattr(each, "__func__", each) for each in get_overloads(method))
    # `typing` also keeps those of an earlier load of the module.
    functions = [f for f in stated if not hasattr(f, "is_dispatched")]
    for function in functions:
        vars(function)["is_dispatched"] = True

    @cache
    def overloads() -> Any:
        from .overloads import Overloads  # It needs `inspect`, which is slow to import.

        return Overloads(functions or [method])

    @wraps(method)
    def dispatch(owner: object, /, *arguments: Any, **keywords: Any) -> Any:
        return overloads().call(owner, arguments, keywords)

    return cast(FunctionT, dispatch)


class _Constructor:
    """What `inspect` finds behind a builder. Its signature is made only on demand."""

    def __init__(self, cls: Any, returns: object) -> None:
        self.__wrapped__ = cls.__init__.__get__(cls)  # Bound, to hide its `self`.
        self._returns = returns

    @property
    def __signature__(self) -> object:
        from inspect import signature  # Slow to import, and the caller has it loaded.

        return signature(self.__wrapped__).replace(return_annotation=self._returns)


def _presented(function: FunctionT, name: str, cls: Any, returns: object) -> FunctionT:
    function.__name__ = function.__qualname__ = name
    function.__module__ = cls.__module__
    function.__doc__ = cls.__doc__
    vars(function)["__wrapped__"] = _Constructor(cls, returns)
    return function
