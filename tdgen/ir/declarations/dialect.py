"""Dialects, and finding them in generated packages."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar

from ..data import Attribute, Location, Type
from ..errors import Undecided
from ..graph.node import describe

if TYPE_CHECKING:
    from ..graph.operation import Operation


class Dialect:
    """A dialect is a subclass of this; it is never instantiated."""

    NAME: ClassVar[str] = ""
    ALLOWS_UNKNOWN_OPS: ClassVar[bool] = False
    DECLARES_ALL_TYPES: ClassVar[bool] = False
    DECLARES_ALL_ATTRIBUTES: ClassVar[bool] = False
    # MLIR 22 prints the short form of an enum after two spaces, and later ones after one.
    TRIMS_SHORT_FORMS: ClassVar[bool] = False
    USES_PROPERTIES: ClassVar[bool] = True
    # Which of "operation", "argument" and "result" have their verifier in C++.
    UNCHECKED_ATTRIBUTE_VERIFIERS: ClassVar[tuple[str, ...]] = ()
    # Patterns for `canonicalize`, or their names in the dialect's package.
    CANONICALIZERS: ClassVar[Sequence[Any]] = ()

    # Classes that name the dialect as their DIALECT enter these tables.
    operations: ClassVar[dict[str, type[Operation]]]
    types: ClassVar[dict[str, Any]]
    attributes: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        cls.operations = {}
        cls.types = {}
        cls.attributes = {}

    @classmethod
    def materialize_constant(
        cls, value: Attribute, type: Type, loc: Location
    ) -> Operation | None:
        """Build the constant op for the outcome of a fold, if there is one."""
        return None

    @classmethod
    def verify_operation_attribute(
        cls, op: Operation, name: str, value: Attribute
    ) -> None:
        """Check an attribute with this dialect's prefix on any op."""
        cls._skip_attribute("operation", name, "")

    @classmethod
    def verify_argument_attribute(
        cls, op: Operation, index: int, name: str, value: Attribute
    ) -> None:
        """Check an attribute with this dialect's prefix on a function's argument."""
        cls._skip_attribute("argument", name, " index,")

    @classmethod
    def verify_result_attribute(
        cls, op: Operation, index: int, name: str, value: Attribute
    ) -> None:
        """Check an attribute with this dialect's prefix on a function's result."""
        cls._skip_attribute("result", name, " index,")

    @classmethod
    def parse_type(cls, parser: Any) -> Type | None:
        """Read a type by hand, or give None to leave it to the declared ones."""
        return None

    @classmethod
    def parse_attribute(cls, parser: Any, type: Type | None) -> Attribute | None:
        """Read an attribute by hand, or give None to leave it to the declared ones."""
        return None

    @classmethod
    def read_type(cls, reader: Any) -> Type | None:
        """Read a type in the dialect's own bytecode encoding; None if it is unknown."""
        return None

    @classmethod
    def read_attribute(cls, reader: Any) -> Attribute | None:
        """Like `read_type`."""
        return None

    @classmethod
    def write_type(cls, type: Type, writer: Any) -> bool:
        """Encode a type, or give False to have the bytecode hold its text."""
        return False

    @classmethod
    def write_attribute(cls, attribute: Attribute, writer: Any) -> bool:
        """Like `write_type`."""
        return False

    @classmethod
    def read_version(cls, reader: Any) -> object:
        """Read the version of the dialect that a bytecode file states."""
        raise Undecided(
            f"what the file's version of the {cls.NAME} dialect means",
            f"{cls.__name__}.read_version(cls, reader)",
        )

    @classmethod
    def _skip_attribute(cls, kind: str, name: str, index: str) -> None:
        if kind in cls.UNCHECKED_ATTRIBUTE_VERIFIERS:
            raise Undecided(
                f"the {cls.NAME} dialect's verifier of the {kind} attribute '{name}'",
                f"{cls.__name__}.verify_{kind}_attribute(cls, op,{index} name, value)",
            )


class BuiltinDialect(Dialect):
    """Always there. `builtin.py` declares its ops."""

    NAME = "builtin"
    DECLARES_ALL_TYPES = True
    DECLARES_ALL_ATTRIBUTES = True


class DialectSet:
    """Dialects by name. Those of a package are imported when first asked for."""

    __slots__ = ("_loaded", "_modules")

    def __init__(self, sources: Iterable[DialectSource] | DialectSource = ()) -> None:
        self._loaded: dict[str, type[Dialect]] = {"builtin": BuiltinDialect}
        self._modules: dict[str, str] = {}
        several = isinstance(sources, Iterable) and not isinstance(sources, str)
        listed: Any = sources if several else [sources]
        for source in listed:
            self.add(source)

    def add(self, source: DialectSource) -> None:
        if isinstance(source, DialectSet):
            for dialect in source._loaded.values():
                self._add_class(dialect)
            for name, module in source._modules.items():
                self._add_module(name, module)
        elif isinstance(source, type) and issubclass(source, Dialect):
            self._add_class(source)
        elif isinstance(source, ModuleType) and hasattr(source, "DIALECT"):
            self._add_class(source.DIALECT)
        elif isinstance(source, ModuleType) and hasattr(source, "DIALECTS"):
            for name, module in source.DIALECTS.items():
                relative = module.startswith(".")
                self._add_module(name, source.__name__ + module if relative else module)
        else:
            found = getattr(source, "__name__", None) or describe(source)
            raise TypeError(
                "'dialects' takes generated modules, generated packages and Dialect "
                f"classes, not {found}"
            )

    def get(self, name: str) -> type[Dialect] | None:
        dialect = self._loaded.get(name)
        if dialect is None and name in self._modules:
            dialect = self._loaded[name] = import_module(self._modules[name]).DIALECT
        return dialect

    def __contains__(self, name: object) -> bool:
        return name in self._loaded or name in self._modules

    @property
    def names(self) -> list[str]:
        return sorted({*self._loaded, *self._modules})

    def _add_class(self, dialect: type[Dialect]) -> None:
        known = self.get(dialect.NAME)
        if known is not None and known is not dialect:
            raise _two_copies(dialect.NAME, known.__module__, dialect.__module__)
        self._loaded[dialect.NAME] = dialect

    def _add_module(self, name: str, module: str) -> None:
        known = self._loaded.get(name)
        if known is not None:
            # A module that holds a loaded dialect has been imported already.
            if getattr(sys.modules.get(module), "DIALECT", None) is not known:
                raise _two_copies(name, known.__module__, module)
        elif self._modules.setdefault(name, module) != module:
            raise _two_copies(name, self._modules[name], module)


DialectSource = type[Dialect] | ModuleType | DialectSet


class Origin:
    """What the root of IR that was read remembers of its file."""

    def __init__(
        self,
        dialects: DialectSet,
        external_resources: dict[str, list[tuple[str, str]]],
        unchecked_aliases: Sequence[tuple[str, Undecided, Location]] = (),
    ) -> None:
        self.dialects = dialects
        # What the file held for other tools than us; it is written back.
        self.external_resources = external_resources
        # An alias that no op uses is not in the IR, but MLIR checks it too.
        self.unchecked_aliases = unchecked_aliases


def _two_copies(name: str, first: str, second: str) -> ValueError:
    return ValueError(
        f"two different copies of dialect '{name}': {first} and {second}; generate "
        f"one of them with --extern {name}=MODULE"
    )
