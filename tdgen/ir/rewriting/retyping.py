"""Converting the types of an op that otherwise stays what it is."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from ..data import ArrayAttr, Attribute, DenseI32ArrayAttr, Type, TypeAttr
from ..declarations.groups import stored_sizes
from ..declarations.layout import layout_of
from ..declarations.unregistered import UnregisteredOp
from ..declarations.value_fields import VariadicOfVariadicOperand
from ..graph import Operation, Region, raw
from ..interfaces import CallableOpInterface, CallOpInterface
from .conversion_rewriter import ConversionRewriter
from .type_converter import TypeConverter


def retype(op: Operation, rewriter: ConversionRewriter) -> None:
    """Convert an op's operands, results, block arguments and type attributes."""
    types = rewriter.types
    attributes = {**raw.attributes(op), **_resized(op, types)}
    for name, value in raw.attributes(op).items():
        if isinstance(value, TypeAttr):
            attributes[name] = TypeAttr(types.convert_declared(value.value))
    # A rule may raise, so all are asked before anything changes.
    result_types = types.convert_all(op.result_types)
    for block in [block for region in op.regions for block in region]:
        types.convert_all(block.argument_types)
    operands = rewriter.converted(op.operands)
    for region in op.regions:
        rewriter.convert_arguments(region)
    if result_types == op.result_types:
        op.operands, op.attributes = operands, attributes
        return
    regions = [Region(list(region)) for region in op.regions]
    successors = raw.successors(op)
    new = type(op).create(
        operands, result_types, attributes, successors, regions, op.location
    )
    if isinstance(op, UnregisteredOp) and isinstance(new, UnregisteredOp):
        new.identify(op.name, op.properties, op.dialect)
    rewriter.replace_op(op, new)


def _resized(op: Operation, types: TypeConverter) -> dict[str, Attribute]:
    """The attributes that count values, for when a type becomes several or none."""
    layout = layout_of(type(op))
    found: dict[str, Attribute] = {}

    def resize(name: str, old: Sequence[Type]) -> None:
        rest = iter(old)
        groups = [islice(rest, size) for size in stored_sizes(op, name, len(old))]
        found[name] = DenseI32ArrayAttr([len(types.convert_all(g)) for g in groups])

    def repeat(name: str, old: Sequence[Type]) -> None:
        entries = raw.attributes(op).get(name)
        if isinstance(entries, ArrayAttr) and len(entries) == len(old):
            pairs = zip(entries, old, strict=True)
            found[name] = ArrayAttr(
                [e for e, type in pairs for _ in types.expand(type)]
            )

    if layout.operands.sizes_name:
        resize(layout.operands.sizes_name, op.operand_types)
    if layout.results.sizes_name:
        resize(layout.results.sizes_name, op.result_types)
    for field in layout.operands.fields:
        if isinstance(field, VariadicOfVariadicOperand):
            resize(field.sizes_attribute, [value.type for value in field.values(op)])
    if "arg_attrs" in raw.attributes(op) or "res_attrs" in raw.attributes(op):
        if isinstance(op, CallableOpInterface):
            repeat("arg_attrs", op.get_argument_types())
            repeat("res_attrs", op.get_result_types())
        elif isinstance(op, CallOpInterface):
            repeat("arg_attrs", [value.type for value in op.get_arg_operands()])
            repeat("res_attrs", op.result_types)
    return found
