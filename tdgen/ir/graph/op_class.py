"""The metaclass of ops, and what an op needs of things that it cannot import."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from ..data import Attribute, Type


class OperationClass(type):
    """Keeps op classes free of a `__dict__`, so that a misspelt accessor fails."""

    def __new__(
        mcs, name: str, bases: tuple[type, ...], namespace: dict[str, Any]
    ) -> OperationClass:
        namespace.setdefault("__slots__", ())
        namespace["LAYOUT"] = None
        cls: Any = super().__new__(mcs, name, bases, namespace)
        if namespace.get("OPERATION_NAME") and cls.DIALECT is not None:
            cls.DIALECT.operations[cls.OPERATION_NAME] = cls
        made: OperationClass = cls
        return made


class Place(Protocol):
    """An `InsertionPoint`."""

    def insert(self, op: Any) -> Any: ...


class ClassFacts(Protocol):
    """What follows from an op class's fields and traits: a part of its `Layout`."""

    registered: bool
    trait_names: frozenset[str]
    is_terminator: bool
    may_terminate: bool
    is_isolated: bool
    is_constant: bool
    effect_summary: int | None  # None unless it is that of every op of the class
    is_symbol_table: bool
    native_names: frozenset[str]  # the properties that are no attributes in MLIR
    implicit_terminator: Callable[[], Any] | None
    region_count: int
    defaults: dict[str, Attribute]
    inherent_names: frozenset[str]
    infer_only_result: Callable[[Any], Type] | None

    def overrides(self, hook: str) -> bool: ...

    def has_trait(self, trait: Any) -> bool: ...

    def declared_effects(self, op: Any) -> Sequence[Any] | None: ...

    def declared_result_types(self, op: Any) -> Sequence[Type]: ...
