"""The bases of the types and attributes that `TypeDef` and `AttrDef` declare."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ..data import DialectAttribute, DialectType, Type
from ..data.base import require, set_field
from ..data.dialect_values import DialectValue
from ..data.forms import STRIPPED
from ..data.printer import Lookahead
from ..data.spelling import dialect_symbol, quote, to_bytes
from ..deferred import DeferredSibling
from ..errors import Undecided
from ..text import lookahead
from .brackets import is_balanced, is_enclosed
from .kinds.base import Tokens
from .parameters import Default, Parameter
from .steps import Element, Parsed, Shown, Step, outline_of, steps_of

if TYPE_CHECKING:
    from ..data.printer import AttributePrinter
    from ..text.parsing.attribute_parser import AttributeParser
    from . import generic_form
else:
    generic_form = DeferredSibling("generic_form", globals())

# What a value in full would read on into, by its sigil.
_AFTER_SYMBOL = {
    "!": (lookahead.runs_on,),
    "#": (lookahead.runs_on, lookahead.next_is(frozenset(":"))),
}


class Declared(DialectValue):
    """A value with the parameters that its class lists, or else with only its text."""

    FIELDS = ("_values", "opaque_text", "_given_type")

    SYNTAX: ClassVar[tuple[Element, ...]] = ()
    # What must hold of the parameters, each with the end of "failed to verify ...".
    INVARIANTS: ClassVar[tuple[tuple[str, Callable[[Any], object]], ...]] = ()
    UNCHECKED: ClassVar[tuple[str, ...]] = ()  # the verifiers that only C++ has
    PARAMETERS: ClassVar[tuple[Parameter[Any], ...]] = ()  # collected from the class
    _steps: ClassVar[tuple[Step, ...]] = ()
    _is_enclosed: ClassVar[bool] = True  # whatever the values, its text is one `<...>`
    # Its name in generic form, if its mnemonic would be read as an earlier class's.
    _other_name: ClassVar[str] = ""

    _values: tuple[Any, ...]
    _open_end: tuple[Lookahead, ...]  # what its short form would read on into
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
        cls._is_enclosed = not cls._steps or is_enclosed(outline_of(cls._steps))
        if "DIALECT" in members and (cls.MNEMONIC or not cls.OPAQUE):
            cls._enter_dialect()

    @classmethod
    def _enter_dialect(cls) -> None:
        kind = "type" if issubclass(cls, Type) else "attribute"
        table = getattr(cls.DIALECT, f"{kind}s")
        first = table.setdefault(cls.MNEMONIC, cls)
        if first is not cls and cls.MNEMONIC and not cls.OPAQUE:
            # A hook can tell the two apart, as for quant's `uniform`.
            if "parse" not in vars(first) and f"parse_{kind}" not in vars(cls.DIALECT):
                cls._other_name = cls.__name__
                table[cls._other_name] = cls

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

    def _with_parts(self, parts: tuple[Any, ...]) -> Self:
        if isinstance(self._values, _Keyed):
            parts = (_Keyed.of(self.PARAMETERS, parts[0]), *parts[1:])
        return self._intern(*parts)

    def verify(self) -> None:
        """A hook that raises ValueError if the parameters make no sense."""

    def alias(self) -> str | None:
        return self.ALIAS

    def print(self, printer: AttributePrinter) -> None:
        if self.opaque_text is not None:
            printer.write(printer.kept_text(self.opaque_text))
        else:
            self._print_steps(printer, Shown(self))

    def _print_steps(self, printer: AttributePrinter, shown: Shown) -> None:
        for step in self._steps:
            step.print(printer, shown)

    def _print_form(self, printer: AttributePrinter, form: int) -> None:
        body, open_end = self._body(printer)
        sigil, dialect = self._sigil(), self.DIALECT.NAME
        if form == STRIPPED:
            # Without its prefix, opaque text can be read back only if it is in brackets.
            is_lost = self.OPAQUE and not (body or "").startswith("<")
            if body and not is_lost and not body.lstrip().startswith(sigil):
                set_field(self, "_open_end", open_end)
                printer.write(body.lstrip() if self.DIALECT.TRIMS_SHORT_FORMS else body)
                return
            set_field(self, "_open_end", _AFTER_SYMBOL[sigil] + open_end)
        other = self._other_name
        if other or body is None or (self._steps and not self._reads_in_full(body)):
            if generic_form.exists(self):
                text = quote(other or self.MNEMONIC) + generic_form.text(printer, self)
                self._print_symbol(printer, f"{sigil}{dialect}<{text}>", form)
                return
        symbol = dialect_symbol(sigil, dialect, f"{self.MNEMONIC}{body}")
        if body and body[0] == "<" and not (self._is_enclosed or is_enclosed(body)):
            symbol = f"{sigil}{dialect}<{self.MNEMONIC}{body}>"
        self._print_symbol(printer, symbol, form)

    def _reads_in_full(self, body: str) -> bool:
        if self._is_enclosed:
            return True
        joins = lookahead.runs_on(self.MNEMONIC + body[:1], len(self.MNEMONIC))
        return not joins and is_balanced(body)

    def _body(
        self, printer: AttributePrinter
    ) -> tuple[str | None, tuple[Lookahead, ...]]:
        """What follows the mnemonic, and what must not follow that.

        The text is None if it would be misread, and the generic form can stand in.
        """
        # A `print` hook would ask for parameters that opaque text does not have.
        if self.opaque_text is not None:
            return printer.kept_text(self.opaque_text), ()
        start, first = len(printer.out), len(printer.avoided)
        self.print(printer)
        open_end = _settled(printer, first)
        body = printer._take(start)
        if open_end is None and type(self).print is Declared.print:
            self._print_steps(printer, Shown(self, defaults=True))
            open_end = _settled(printer, first)
            body = printer._take(start)
        if open_end is None and generic_form.exists(self):
            return None, ()
        return body, open_end or ()

    @classmethod
    def parse_generic(cls, parser: AttributeParser) -> Self:
        """Reads the `(name = value, ...)` of `#dialect<"mnemonic"(...)>`."""
        return cls._of_parsed(parser, generic_form.parse(parser, cls.PARAMETERS))

    @classmethod
    def _starts(cls) -> Tokens:
        """The tokens with which its short form can begin."""
        steps = (step for step in cls._steps if step.outline.strip())
        return next(steps, Step()).starts()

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
        return cls._of_parsed(parser, parsed)

    @classmethod
    def _of_parsed(cls, parser: AttributeParser, parsed: Parsed) -> Self:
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


def _settled(printer: AttributePrinter, first: int) -> tuple[Lookahead, ...] | None:
    """Like `printer.settle`, for a text that a closing bracket may follow."""
    pending = printer.settle(first)
    if pending is None or any(takes(" >", 0) for takes in pending):
        return None
    return tuple(pending)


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
