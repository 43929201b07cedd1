"""The signatures of the runtime's methods, for what overrides them."""

from __future__ import annotations

import functools
import inspect
import re
from dataclasses import replace

from tdgen import ir
from tdgen.lower.descriptions import Function, FunctionParameter
from tdgen.pysource.statements import Statement

# The graph lies below these classes, so its own signatures can only say `Any`.
_FROM_ABOVE = {
    "parser": "Parser",
    "printer": "Printer",
    "rewriter": "Rewriter",
    "symbols": "SymbolTables",
}


def override(runtime_class: type, method: str, *body: Statement) -> Function:
    return replace(_declaration(runtime_class, method), body=body)


@functools.cache
def hook_signature(runtime_class: type, method: str) -> str:
    """The `def` line of a hook that overrides this method, for messages."""
    signature, decorators = _signature(runtime_class, method)
    parameters = _qualified(str(signature).replace("'", ""))
    return "".join(f"@{name} " for name in decorators) + f"def {method}{parameters}"


@functools.cache
def _declaration(runtime_class: type, method: str) -> Function:
    signature, decorators = _signature(runtime_class, method)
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


def _signature(
    runtime_class: type, method: str
) -> tuple[inspect.Signature, tuple[str, ...]]:
    """That of the plain function, and its decorators."""
    member = inspect.getattr_static(runtime_class, method)
    decorators: tuple[str, ...] = ()
    if isinstance(member, classmethod | staticmethod):
        member, decorators = member.__func__, (type(member).__name__,)
    signature = inspect.signature(member)
    parameters = [
        (
            p.replace(annotation=_FROM_ABOVE.get(name, "Any"))
            if p.annotation == "Any"
            else p
        )
        for name, p in signature.parameters.items()
    ]
    return signature.replace(parameters=parameters), decorators


def _qualified(annotation: str) -> str:
    return re.sub(
        r"\b[A-Z]\w+",
        lambda name: f"ir.{name[0]}" if name[0] in dir(ir) else name[0],
        annotation,
    )
