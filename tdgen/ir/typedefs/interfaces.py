"""Declared types and attributes with an interface that is a class of the runtime.

A method of the interface is answered by the parameter or the hook of its name, and is
undecided if there is neither.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ..data import FloatType, Location, ShapedType, Type, TypedAttr
from ..data.base import as_sizes, require
from ..data.elements import ElementsAttr
from ..data.forms import FULL, NESTED_LOCATION, STRIPPED, TYPE_ELIDED
from ..errors import Undecided
from .bases import DeclaredAttribute, DeclaredType
from .parameters import Parameter
from .steps import Parsed

if TYPE_CHECKING:
    from ..data.printer import AttributePrinter
    from ..text.parsing.attribute_parser import AttributeParser


def _undecided(value: object, member: str) -> Undecided:
    name = type(value).__name__
    return Undecided(
        f"the {member} of {name}, which only C++ knows",
        f"the property {name}.{member}",
    )


def _left_to_cpp(member: str) -> Any:
    def get(value: object) -> None:
        raise _undecided(value, member)

    return property(get)


class DeclaredShapedType(DeclaredType, ShapedType):
    shape = _left_to_cpp("shape")
    element_type = _left_to_cpp("element_type")

    @property
    def has_rank(self) -> bool:
        return self.shape is not None

    def _with(
        self, shape: Iterable[int | None] | None, element_type: Type
    ) -> ShapedType:
        names = [parameter.python_name for parameter in self.PARAMETERS]
        if shape is None or not {"shape", "element_type"} <= set(names):
            return super()._with(shape, element_type)
        values = dict(zip(names, self._values, strict=True))
        values.update(shape=as_sizes(shape, "shape"), element_type=element_type)
        return self.from_parameters(*values.values())


class DeclaredFloatType(DeclaredType, FloatType):
    FORMAT = _left_to_cpp("FORMAT")


class DeclaredTypedAttribute(DeclaredAttribute, TypedAttr):
    SELF_TYPE: ClassVar[str] = ""  # the parameter that follows the text, after a colon

    if TYPE_CHECKING:
        type: Any  # A subclass may put a parameter here.
    else:

        @property
        def type(self):
            if self.SELF_TYPE:
                return getattr(self, self.SELF_TYPE)
            if self._given_type is None:
                raise _undecided(self, "type")
            return self._given_type

    @classmethod
    def parse(cls, parser: AttributeParser, type: Type | None) -> Self:
        parsed: Parsed = {}
        if cls.SELF_TYPE and type is not None:
            parameter = getattr(cls, cls.SELF_TYPE)
            parsed[parameter] = parameter.kind.checked(type, parser, parser.position)
        return cls._parse(parser, parsed)

    @classmethod
    def from_text(cls, text: str, type: Type | None = None) -> Self:
        return cls._of_text(text, None if type is None else require(type, Type, "type"))

    @classmethod
    def _is_type_parameter(cls, parameter: Parameter[Any]) -> bool:
        return parameter.python_name == (cls.SELF_TYPE or "type")

    def _print_type_suffix(self, printer: AttributePrinter, form: int) -> None:
        if self.opaque_text is None:
            super()._print_type_suffix(printer, form)
        elif self._given_type is not None and form != TYPE_ELIDED:
            printer.write(" : " + printer.type_text(self._given_type))


class DeclaredElementsAttribute(DeclaredTypedAttribute, ElementsAttr):
    pass


class DeclaredLocation(DeclaredAttribute, Location):
    ALIAS = "loc"

    def _print_form(self, printer: AttributePrinter, form: int) -> None:
        if form in (NESTED_LOCATION, STRIPPED):
            super()._print_form(printer, form)
        else:
            printer.write("loc(")
            super()._print_form(printer, FULL)
            printer.write(")")
