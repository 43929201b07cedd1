"""The signatures of the runtime's methods, for what overrides them."""

from __future__ import annotations

import functools
import inspect
import re
from collections.abc import Callable
from dataclasses import replace

from tdgen import ir
from tdgen.lower.descriptions import Function, FunctionParameter
from tdgen.pysource.statements import Statement


def override(runtime_class: type, method: str, *body: Statement) -> Function:
    return replace(_declaration(runtime_class, method), body=body)


@functools.cache
def hook_signature(runtime_class: type, method: str) -> str:
    """The `def` line of a hook that overrides this method, for messages."""
    member, decorators = _member(runtime_class, method)
    parameters = _qualified(str(inspect.signature(member)).replace("'", ""))
    return "".join(f"@{name} " for name in decorators) + f"def {method}{parameters}"


@functools.cache
def _declaration(runtime_class: type, method: str) -> Function:
    member, decorators = _member(runtime_class, method)
    signature = inspect.signature(member)
    parameters = tuple(
        FunctionParameter(
            p.name,
            "" if p.annotation is p.empty else _qualified(p.annotation),
            "" if p.default is p.empty else repr(p.default),
        )
        for p in signature.parameters.values()
    )
    returns = _qualified(signature.return_annotation)
    return Function(method, parameters, returns, (), decorators)


def _member(
    runtime_class: type, method: str
) -> tuple[Callable[..., object], tuple[str, ...]]:
    """The plain function, and its decorators."""
    member = inspect.getattr_static(runtime_class, method)
    if isinstance(member, classmethod | staticmethod):
        return member.__func__, (type(member).__name__,)
    return member, ()


def _qualified(annotation: str) -> str:
    return re.sub(
        r"\b[A-Z]\w+",
        lambda name: f"ir.{name[0]}" if name[0] in dir(ir) else name[0],
        annotation,
    )
