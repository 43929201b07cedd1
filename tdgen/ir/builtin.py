"""The ops of the builtin dialect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from . import codecs, traits
from .data import Attribute, Location, StringAttr, Type
from .declarations import AttrConstraint, RegionConstraint, TypeConstraint, fields
from .declarations.dialect import BuiltinDialect
from .graph import Block, InsertionPoint, Operation, Value, ValuesLike
from .interfaces import SymbolOpInterface

if TYPE_CHECKING:
    from .text.parsing.parser import Parser
    from .text.printing.printer import Printer

__all__ = ["ModuleOp", "UnrealizedConversionCastOp"]

_ANY_TYPE = TypeConstraint("any type")
_STRING = AttrConstraint(
    "string attribute", lambda a: isinstance(a, StringAttr), codecs.String()
)
_ONE_BLOCK = RegionConstraint("region with 1 blocks", lambda region: len(region) == 1)


class ModuleOp(SymbolOpInterface):
    """A container of ops, and the table of the symbols that they define."""

    OPERATION_NAME = "builtin.module"
    DIALECT = BuiltinDialect
    DEFAULT_DIALECT = "builtin"
    TRAITS = (
        traits.NoRegionArguments,
        traits.NoTerminator,
        traits.SingleBlock,
        traits.AffineScope,
        traits.IsIsolatedFromAbove,
        traits.SymbolTable,
        SymbolOpInterface,
        traits.RegionKindInterface,
        traits.HasOnlyGraphRegion,
    )

    sym_name = fields.OptionalAttr("sym_name", _STRING)
    sym_visibility = fields.OptionalAttr("sym_visibility", _STRING)
    body_region = fields.Region("bodyRegion", _ONE_BLOCK)

    def __init__(
        self,
        sym_name: str | None = None,
        *,
        sym_visibility: str | None = None,
        loc: Location | None = None,
        ip: InsertionPoint | None = None,
    ) -> None:
        self.initialize(loc, ip, sym_name=sym_name, sym_visibility=sym_visibility)
        self.body_region.add_block()

    @property
    def body(self) -> Block:
        return self.body_region.entry

    def is_optional_symbol(self) -> bool:
        return True

    def verify_op(self) -> None:
        named = sorted(self.attributes.items())
        for name, _ in named:
            if "." not in name and name not in ("sym_name", "sym_visibility"):
                raise self.op_error(
                    "can only contain attributes with dialect-prefixed names, "
                    f"found: '{name}'"
                )
        layouts = [name for name, a in named if a.has_trait("DataLayoutSpecInterface")]
        if len(layouts) > 1:
            raise self.op_error(
                "expects at most one data layout attribute",
                *((f"'{name}' is a data layout attribute", None) for name in layouts),
            )

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        attributes: dict[str, Attribute] = {}
        if (name := parser.parse_optional_symbol_name()) is not None:
            attributes["sym_name"] = StringAttr(name)
        attributes |= parser.parse_optional_attr_dict_with_keyword()
        body = parser.parse_region()
        if not body.blocks:
            body.add_block()
        return cls.create(attributes=attributes, regions=[body])

    def print(self, printer: Printer) -> None:
        if self.sym_name is not None:
            printer.write(" ")
            printer.print_symbol_name(self.sym_name)
        printer.print_attr_dict_with_keyword(self.attributes, ("sym_name",))
        printer.write(" ")
        printer.print_region(self.body_region)


class UnrealizedConversionCastOp(Operation):
    """Stands for a conversion between types that a later step is to remove."""

    OPERATION_NAME = "builtin.unrealized_conversion_cast"
    DIALECT = BuiltinDialect
    TRAITS = (traits.MemoryEffects(),)

    inputs = fields.VariadicOperand(_ANY_TYPE)
    outputs = fields.VariadicResult(_ANY_TYPE)

    def __init__(
        self,
        result_types: Sequence[Type],
        inputs: ValuesLike = (),
        *,
        loc: Location | None = None,
        ip: InsertionPoint | None = None,
    ) -> None:
        self.initialize(loc, ip, outputs=result_types, inputs=inputs)

    def verify_op(self) -> None:
        if not self.results:
            raise self.op_error("expected at least one result for cast operation")

    def fold(self, operands: Sequence[Attribute | None]) -> Sequence[Value] | None:
        """A cast to the same types, or one that undoes another, changes nothing."""
        if self.operand_types == self.result_types:
            return self.inputs
        source = self.inputs[0].defining_op if self.inputs else None
        if (
            isinstance(source, UnrealizedConversionCastOp)
            and source is not self
            and source.results == self.inputs
            and source.operand_types == self.result_types
        ):
            return source.inputs
        return None

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        operands, types = parser.parse_operand_list(), []
        if operands:
            parser.expect(":")
            types = parser.parse_type_list()
        parser.expect_keyword("to")
        results = parser.parse_type_list()
        attributes = parser.parse_optional_attr_dict()
        return cls.create(parser.resolve_all(operands, types), results, attributes)

    def print(self, printer: Printer) -> None:
        if self.inputs:
            printer.write(" ")
            printer.print_operands(self.inputs)
            printer.write(" : ")
            printer.print_types(self.operand_types)
        printer.write(" to ")
        printer.print_types(self.result_types)
        printer.print_attr_dict(self.attributes)
