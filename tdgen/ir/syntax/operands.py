"""Operands and types in declarative syntax. An optional one is a list of none or one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence, Sized
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from ..data import (
    Attribute,
    DenseI32ArrayAttr,
    DialectType,
    OpaqueType,
    ShapedType,
    Type,
)
from ..data.base import Interned
from ..data.forms import FULL
from ..declarations.attribute_fields import FieldOfClass
from ..declarations.layout import layout_of
from ..errors import Undecided
from ..graph import raw
from ..graph.value import BlockArgument, OpResult, Value
from ..verification.opaque import may_be_equal

if TYPE_CHECKING:
    from ..graph.operation import Operation
    from ..text.parsing.parser import Parser
    from ..text.parsing.unresolved import UnresolvedOperand
    from ..text.printing.printer import Printer

T = TypeVar("T")

# What the parts of an optional group are until the text gives them.
NOTHING: Sequence[Any] = ()

_MAX_ELEMENTS = 1 << 24
_type_of = attrgetter("type")
_VALUES = frozenset({OpResult, BlockArgument})


def undecided(what: str) -> Any:
    """Stands in an expression for a piece that only C++ can work out."""
    raise Undecided(what)


def listed(item: T | None) -> list[T]:
    return [] if item is None else [item]


def first(items: Sequence[T]) -> T | None:
    return items[0] if items else None


def flat(groups: Iterable[Iterable[T]]) -> list[T]:
    return [item for group in groups for item in group]


def sizes(*groups: Sized | int) -> DenseI32ArrayAttr:
    """The attribute of segment sizes, for lists and counts."""
    return DenseI32ArrayAttr([g if isinstance(g, int) else len(g) for g in groups])


def types(values: Value | Iterable[Value] | None) -> list[Type]:
    if isinstance(values, Value):
        return [values.type]
    return [] if values is None else [*map(_type_of, values)]


def common_type(op: Operation) -> Type:
    """The type of all operands and results, where the text has room for just one."""
    if (type := raw.only_type(op)) is not None:
        return type
    require_one_type(op.result_types, op.operand_types)
    return op.results[0].type


def require_one_type(*groups: Iterable[Type]) -> None:
    found = flat(groups)
    if not all(may_be_equal(found[0], type) for type in found):
        raise Undecided("a place for types that differ")


def require_inferred_types(op: Operation) -> None:
    if tuple(op.infer_result_types()) != op.result_types:
        raise Undecided("a place for other result types than the inferred")


def result_names(op: Operation, *names: str) -> list[str | None]:
    """A name for the first result of each of the op's result fields."""
    found: list[str | None] = [None] * len(op.results)
    for index, field in enumerate(layout_of(type(op)).results.fields):
        for first_result in field.values(op)[:1]:
            found[first_result.index] = names[index]
    return found


def type_list(given: Type | Iterable[Type]) -> list[Type]:
    return [given] if isinstance(given, Type) else list(given)


def only(parser: Parser, items: Sequence[T], name: str) -> T:
    """The first of a list that the rest of the op cannot do without."""
    if not items:
        raise parser.error(f"expected {name}", parser.op_position)
    return items[0]


def optional_operand(parser: Parser) -> list[UnresolvedOperand]:
    return listed(parser.parse_optional_operand())


def optional_type(parser: Parser) -> list[Type]:
    return listed(parser.parse_optional_type())


def operand_groups(parser: Parser) -> list[list[UnresolvedOperand]]:
    return _groups(parser, parser.parse_operand)


def type_groups(parser: Parser) -> list[list[Type]]:
    return _groups(parser, parser.parse_type)


def _groups(parser: Parser, parse_item: Callable[[], T]) -> list[list[T]]:
    groups = []
    while parser.peek("("):
        groups.append(parser.parse_list(parse_item, "(", ")"))
        if not parser.accept(","):
            break
    return groups


def write(
    printer: Printer,
    *pieces: str | Value | Type | Attribute | Iterable[Value | Type] | None,
) -> None:
    """Prints text as it is, values by name, and the items of a list with commas."""
    put = printer.write
    piece: Any
    for piece in pieces:
        if type(piece) in _VALUES:  # A failing `isinstance` costs more than this.
            put(printer.names[piece])
        elif isinstance(piece, str):
            put(piece)
        elif isinstance(piece, Interned):
            put(piece._text or printer._spell(piece, FULL))
        elif piece:
            items: list[Any] = [*piece]
            if items and type(items[0]) in _VALUES:
                printer.print_operands(items)
            else:
                printer.print_types(items)


def print_groups(
    printer: Printer, groups: Iterable[Sequence[Value]], as_types: bool = False
) -> None:
    for index, group in enumerate(groups):
        printer.write(", (" if index else "(")
        if as_types:
            printer.print_types(types(group))
        else:
            printer.print_operands(group)
        printer.write(")")


def type_like(parser: Parser, interface: type[Type]) -> Type:
    """A type with a builtin interface. The verifier judges those of dialects."""
    position = parser.position
    type = parser.parse_type()
    if not isinstance(type, (interface, DialectType, OpaqueType)):
        raise parser.error("invalid kind of type specified", position)
    return type


def foreign_type(parser: Parser, cpp_class: str) -> Type:
    """A type whose class is written in C++, and so is its short form if it has one."""
    type = parser.parse_optional_type()
    if type is None:
        raise Undecided(f"the short form of {cpp_class}")
    return type


def type_of(parser: Parser, attributes: dict[str, Any], name: str) -> Any:
    """The type of an attribute that has been read."""
    type = getattr(attributes.get(name), "type", None)
    if type is None:
        raise parser.error(f"expected '{name}' to have a type", parser.op_position)
    return type


def checked(parser: Parser, field: FieldOfClass, name: str, given: Any) -> Any:
    """`given`, a type or several, once it is fit for other types to be derived from."""
    constraint = field.constraint
    for type in (given,) if isinstance(given, Type) else given:
        try:
            if constraint is None or constraint(type):
                continue
        except Undecided:
            continue  # The verifier meets the same constraint, and reports it.
        prefix = "" if isinstance(given, Type) else "variadic of "
        raise parser.error(
            f"'{name}' must be {prefix}{constraint.summary}, but got '{type}'",
            parser.op_position,
        )
    return given


def element_types(parser: Parser, type: Type) -> list[Type]:
    """The element type of a shaped type, once for each element."""
    if not isinstance(type, ShapedType) or not type.has_static_shape:
        problem = "has no static shape"
    elif type.num_elements > _MAX_ELEMENTS:
        problem = f"has more than {_MAX_ELEMENTS} elements"
    else:
        return [type.element_type] * type.num_elements
    raise parser.error(f"'{type}' {problem}", parser.op_position)
