"""The syntax of functions, `@name(%a: i32 {d.x}) -> i32 attributes {...} {...}`.

`parse_function` and `print_function` do it all; the signature's own pair is for ops
that put other things around it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..data import (
    ArrayAttr,
    Attribute,
    DictionaryAttr,
    FunctionType,
    StringAttr,
    Type,
    TypeAttr,
)
from ..graph import Operation, Region
from ..text.properties import join_attributes
from .functions import FunctionOpInterface
from .symbol import VISIBILITIES

if TYPE_CHECKING:
    from ..text.parsing.parser import Parser
    from ..text.parsing.unresolved import RegionArgument
    from ..text.printing.printer import Printer

__all__ = [
    "FunctionSignature",
    "parse_function",
    "parse_function_signature",
    "print_function",
    "print_function_signature",
]

_Op = TypeVar("_Op", bound=Operation)
_IMPLIED = ("sym_visibility", "sym_name")


class FunctionSignature(NamedTuple):
    """A parsed signature."""

    arguments: list["RegionArgument"]  # for the body; empty if the text names none
    inputs: list[Type]
    results: list[Type]
    attributes: dict[str, Attribute]  # `arg_attrs` and `res_attrs`, where needed
    is_variadic: bool


def parse_function(
    parser: "Parser",
    cls: type[_Op],
    make_type: Callable[[FunctionSignature], Type] | None = None,
    allow_variadic: bool = False,
    type_name: str = "function_type",
) -> _Op:
    """Read a function op. `make_type` gives its type if that is no `FunctionType`."""
    attributes: dict[str, Attribute] = {}
    if visibility := parser.parse_optional_keyword(VISIBILITIES):
        attributes["sym_visibility"] = StringAttr(visibility)
    attributes["sym_name"] = StringAttr(parser.parse_symbol_name())
    signature = parse_function_signature(parser, allow_variadic)
    attributes[type_name] = TypeAttr(
        make_type(signature)
        if make_type
        else FunctionType(signature.inputs, signature.results)
    )
    position = parser.position
    written = parser.parse_optional_attr_dict_with_keyword()
    for name in (*_IMPLIED, type_name, *signature.attributes):
        if name in written:
            raise parser.error(
                f"'{name}' is an inferred attribute and should not be specified in "
                "the explicit attribute dictionary",
                position,
            )
    position = parser.position
    body = parser.parse_optional_region(signature.arguments)
    if body is not None and not len(body):
        raise parser.error("expected non-empty function body", position)
    return cls.create(
        attributes=join_attributes(cls, written, **attributes, **signature.attributes),
        regions=[Region() if body is None else body],
    )


def parse_function_signature(
    parser: "Parser", allow_variadic: bool = False
) -> FunctionSignature:
    """Read `(%a: i32 {d.x}, ...) -> (i32 {d.y})`; the names may all be left out."""
    named: list[RegionArgument] = []
    inputs: list[Type] = []
    input_attributes: list[Mapping[str, Attribute]] = []
    is_variadic = False

    def parse_input() -> None:
        nonlocal is_variadic
        if is_variadic:
            raise parser.error(
                "variadic arguments must be in the end of the argument list"
            )
        if allow_variadic and parser.accept("..."):
            is_variadic = True
            return
        position = parser.position
        argument = parser.parse_optional_argument(with_type=True, with_attributes=True)
        if argument is None:
            if named:
                raise parser.error("expected SSA identifier")
            inputs.append(parser.parse_type())
            input_attributes.append(parser.parse_optional_attr_dict())
            parser.parse_optional_location()
        elif len(named) < len(inputs):
            raise parser.error("expected type instead of SSA identifier", position)
        else:
            assert argument.type is not None
            named.append(argument)
            inputs.append(argument.type)
            input_attributes.append(argument.attributes)

    parser.parse_list(parse_input, "(", ")")
    results = _parse_results(parser) if parser.accept("->") else []
    attributes: dict[str, Attribute] = {
        name: ArrayAttr([DictionaryAttr(entry) for entry in entries])
        for name, entries in [
            ("arg_attrs", input_attributes),
            ("res_attrs", [entry for _, entry in results]),
        ]
        if any(entries)
    }
    result_types = [type for type, _ in results]
    return FunctionSignature(named, inputs, result_types, attributes, is_variadic)


def _parse_results(parser: "Parser") -> list[tuple[Type, Mapping[str, Attribute]]]:
    if not parser.peek("("):
        return [(parser.parse_type(), {})]
    return parser.parse_list(
        lambda: (parser.parse_type(), parser.parse_optional_attr_dict()), "(", ")"
    )


def print_function(
    printer: "Printer",
    op: FunctionOpInterface,
    is_variadic: bool = False,
    elide: Sequence[str] = ("function_type",),
) -> None:
    """Write what `parse_function` reads."""
    name, visibility = op.attributes["sym_name"], op.attributes.get("sym_visibility")
    assert isinstance(name, StringAttr)
    printer.write(
        f" {visibility.value} " if isinstance(visibility, StringAttr) else " "
    )
    printer.print_symbol_name(name.value)
    print_function_signature(printer, op, is_variadic)
    printer.print_attr_dict_with_keyword(
        op.attributes, (*_IMPLIED, *elide, "arg_attrs", "res_attrs")
    )
    if not op.is_external:
        printer.write(" ")
        printer.print_region(op.regions[0], entry_arguments=False)


def print_function_signature(
    printer: "Printer", op: FunctionOpInterface, is_variadic: bool = False
) -> None:
    """Write what `parse_function_signature` reads."""
    inputs = op.get_argument_types()
    printer.write("(")
    if op.is_external:
        _print_attributed(printer, inputs, op.get_argument_attributes)
    else:
        for index, argument in enumerate(op.arguments[: len(inputs)]):
            printer.write(", " if index else "")
            printer.print_argument(argument, op.get_argument_attributes(index))
    if is_variadic:
        printer.write(", ..." if inputs else "...")
    printer.write(")")
    results = op.get_result_types()
    if len(results) > 1 or op.get_result_attributes(0):
        printer.write(" -> (")
        _print_attributed(printer, results, op.get_result_attributes)
        printer.write(")")
    else:
        printer.print_optional_arrow_types(results)


def _print_attributed(
    printer: "Printer",
    types: Sequence[Type],
    attributes_of: Callable[[int], Mapping[str, Attribute]],
) -> None:
    for index, type in enumerate(types):
        printer.write(", " if index else "")
        printer.print_type(type)
        printer.print_attr_dict(attributes_of(index))
