"""The bases of the types and attributes that `TypeDef` and `AttrDef` declare."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ..data import DialectAttribute, DialectType, Type
from ..data.base import require
from ..data.dialect_values import DialectValue
from ..data.spelling import to_bytes
from ..errors import Undecided
from .parameters import Default, Parameter
from .steps import Element, Parsed, Step, steps_of

if TYPE_CHECKING:
    from ..text.parsing.attribute_parser import AttributeParser
    from ..text.printing.attribute_printer import AttributePrinter


class Declared(DialectValue):
    """A value with the parameters that its class lists, or else with only its text."""

    FIELDS = ("_values", "opaque_text", "_given_type")

    ALIAS: ClassVar[str | None] = None
    SYNTAX: ClassVar[tuple[Element, ...]] = ()
    # What must hold of the parameters, each with the end of "failed to verify ...".
    INVARIANTS: ClassVar[tuple[tuple[str, Callable[[Any], object]], ...]] = ()
    UNCHECKED: ClassVar[tuple[str, ...]] = ()  # the verifiers that only C++ has
    PARAMETERS: ClassVar[tuple[Parameter[Any], ...]] = ()  # collected from the class
    _steps: ClassVar[tuple[Step, ...]] = ()

    _values: tuple[Any, ...]
    opaque_text: str | None  # what follows the mnemonic, if that is all that is known
    _given_type: Type | None  # the type that followed opaque text

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        members = vars(cls)
        if own := [item for item in members.values() if isinstance(item, Parameter)]:
            cls.PARAMETERS = tuple(own)
            for index, parameter in enumerate(own):
                parameter.index = index
        cls._steps = steps_of(cls.SYNTAX)
        if "DIALECT" in members and (cls.MNEMONIC or not cls.OPAQUE):
            dialect = cls.DIALECT
            table = dialect.types if issubclass(cls, Type) else dialect.attributes
            table.setdefault(cls.MNEMONIC, cls)

    def __new__(cls) -> Self:
        return cls.from_parameters()

    @classmethod
    def from_parameters(cls, *values: object) -> Self:
        """Builds a value from all its parameters, in the order of their declaration."""
        parameters = cls.PARAMETERS
        if len(values) != len(parameters):
            count = len(parameters)
            raise TypeError(f"{cls.__name__} has {count} parameters, not {len(values)}")
        if cls.OPAQUE and cls.print is Declared.print:
            if not parameters and cls.MNEMONIC:
                return cls._of_text("", None)
            raise Undecided(
                f"building a {cls.__name__}, whose syntax exists only as C++ "
                "(from_text takes its text)",
                cls._syntax_hooks(),
            )
        stored = tuple(map(Parameter.convert, parameters, values))
        for parameter in parameters:
            if parameter.kind.needs_key:
                return cls._intern(_Keyed.of(parameters, stored), None, None)
        return cls._intern(stored, None, None)

    def verify(self) -> None:
        """A hook that raises ValueError if the parameters make no sense."""

    def alias(self) -> str | None:
        return self.ALIAS

    def print(self, printer: AttributePrinter) -> None:
        if self.opaque_text is not None:
            printer.write(self.opaque_text)
            return
        for step in self._steps:
            step.print(printer, self)

    def _print_body(self, printer: AttributePrinter) -> None:
        # A `print` hook would ask for parameters that opaque text does not have.
        if self.opaque_text is None:
            self.print(printer)
        else:
            printer.write(self.opaque_text)

    @classmethod
    def _of_text(cls, text: str, type: Type | None) -> Self:
        to_bytes(require(text, str, "text"))  # refuses text that no file could hold
        values = tuple(
            type if type and cls._is_type_parameter(parameter) else Default.UNKNOWN
            for parameter in cls.PARAMETERS
        )
        return cls._intern(values, text, type)

    @classmethod
    def _is_type_parameter(cls, parameter: Parameter[Any]) -> bool:
        return False

    @classmethod
    def _parse(cls, parser: AttributeParser, parsed: Parsed) -> Self:
        if cls.OPAQUE:
            raise Undecided(f"the syntax of {cls._title()}", cls._syntax_hooks())
        for step in cls._steps:
            step.parse(parser, parsed)
        values = []
        for parameter in cls.PARAMETERS:
            if parameter in parsed:
                values.append(parsed[parameter])
            elif parameter.is_optional:
                values.append(Default.STATED)
            else:
                name = parameter.name
                raise parser.error(f"{cls._title()} needs its parameter '{name}'")
        return cls.from_parameters(*values)

    def _verify(self) -> Iterator[Undecided]:
        if self.opaque_text is not None:
            what = f"{self._title()}, whose syntax exists only as C++"
            yield Undecided(what, self._syntax_hooks())
            return
        for parameter, value in zip(self.PARAMETERS, self._values, strict=True):
            if value is not Default.UNKNOWN:
                yield from parameter.kind.doubts(value)
        for summary, holds in self.INVARIANTS:
            try:
                if not holds(self):
                    raise ValueError(f"failed to verify {summary}")
            except Undecided as undecided:
                yield undecided.with_traceback(None)
        for check in self.UNCHECKED:
            hook = f"{type(self).__name__}.verify(self)"
            yield Undecided(f"{check} of {self._title()}", hook)
        self.verify()

    @classmethod
    def _title(cls) -> str:
        if not cls.MNEMONIC:
            return cls.__name__
        start = "type '!" if issubclass(cls, Type) else "attribute '#"
        return f"{start}{cls.DIALECT.NAME}.{cls.MNEMONIC}'"

    @classmethod
    def _syntax_hooks(cls) -> str:
        extra = "" if issubclass(cls, Type) else ", type"
        name = cls.__name__
        return f"{name}.parse(cls, parser{extra}) and {name}.print(self, printer)"


class DeclaredType(Declared, DialectType):
    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        return cls._parse(parser, {})

    @classmethod
    def from_text(cls, text: str) -> Self:
        """An unchecked type of which only the text after the mnemonic is known."""
        return cls._of_text(text, None)


class DeclaredAttribute(Declared, DialectAttribute):
    @classmethod
    def parse(cls, parser: AttributeParser, type: Type | None) -> Self:
        return cls._parse(parser, {})

    @classmethod
    def from_text(cls, text: str, type: Type | None = None) -> Self:
        """An unchecked attribute of which only the text after the mnemonic is known."""
        return cls._of_text(text, None)


class _Keyed(tuple[Any, ...]):
    """Parameters that Python's `==` would confuse, such as 0.0 and -0.0."""

    key: object

    @classmethod
    def of(
        cls, parameters: tuple[Parameter[Any], ...], values: tuple[Any, ...]
    ) -> Self:
        self = cls(values)
        self.key = tuple(
            value if value is Default.UNKNOWN else parameter.kind.key(value)
            for parameter, value in zip(parameters, values, strict=True)
        )
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Keyed) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)
