"""What `jax.shard_map` becomes."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Self

from generated import sdy
from tdgen import ir

from .shardings import _bound_axis_faults, _mesh_of, _verify_shardings


def _parse_shardings(parser: ir.Parser, key: str) -> ir.Attribute:
    parser.expect_keyword(key)
    parser.expect("=")
    return sdy.TensorShardingPerValueAttr.parse_list(parser)


class ManualComputationOp(sdy.ManualComputationOp):
    SHAPE = "tensors* in_shardings out_shardings manual_axes -> results* | body"

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        operands = parser.parse_operand_list("(", ")")
        own = {
            k: _parse_shardings(parser, k) for k in ("in_shardings", "out_shardings")
        }
        parser.expect_keyword("manual_axes")
        parser.expect("=")
        axes = sdy.ManualAxesAttr.parse(parser, None)
        body = parser.parse_region(parser.parse_argument_list("(", ")", with_type=True))
        written = parser.parse_optional_attr_dict()
        attributes = ir.syntax.join_attributes(cls, written, manual_axes=axes, **own)
        parser.expect(":")
        type = parser.parse_type_of(ir.FunctionType)
        values = parser.resolve_all(operands, type.inputs)
        return cls.create(values, type.results, attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        printer.write("(")
        printer.print_operands(self.tensors)
        printer.write(
            f") in_shardings={self.in_shardings.spelling()[1:-1]}"
            f" out_shardings={self.out_shardings.spelling()[1:-1]}"
            f" manual_axes={self.manual_axes.spelling()} ("
        )
        printer.print_list(self.body.entry.arguments, printer.print_argument)
        printer.write(") ")
        printer.print_region(self.body, entry_arguments=False)
        printer.print_attr_dict(
            self.attributes, ("in_shardings", "out_shardings", "manual_axes")
        )
        printer.write(" : ")
        printer.print_functional_type(self.operand_types, self.result_types)

    def verify_op(self) -> None:
        for fault in _bound_axis_faults(self, self.manual_axes.names):
            raise self.op_error(fault)

    def verify_symbol_uses(self, symbols: ir.SymbolTables) -> None:
        block, manual = self.body.entry, self.manual_axes.names
        given = block.terminator.operand_types if block.terminator else ()
        inputs, outputs = self.in_shardings, self.out_shardings
        _verify_parts(self, "operand", inputs, self.operand_types, block.argument_types)
        _verify_parts(self, "result", outputs, self.result_types, given)
        found = {
            _mesh_of(self, each) for each in (*inputs.shardings, *outputs.shardings)
        }
        meshes = [mesh for mesh in found if mesh and (mesh.names or mesh.device_ids)]
        if manual and len(meshes) > 1:
            raise self.op_error(
                "all in and out shardings must be bound to the same mesh or an empty mesh."
            )
        for name in manual if found else ():
            if not any(name in mesh.names for mesh in meshes):
                raise self.op_error(f'unknown manual axis: "{name}"')


def _verify_parts(
    op: sdy.ManualComputationOp,
    kind: str,
    shardings: sdy.TensorShardingPerValueAttr,
    wholes: Sequence[ir.Type],
    parts: Sequence[ir.Type],
) -> None:
    """Inside, each value is what the manual axes leave of it to one device."""
    _verify_shardings(op, shardings, wholes, kind)
    if len(wholes) != len(parts):
        raise op.op_error(
            f"number of op {kind}s and region {kind}s must match. "
            f"Op has {len(wholes)} op {kind}s and {len(parts)} region {kind}s"
        )
    for index, whole in enumerate(wholes):
        sharding = shardings.shardings[index]
        if not isinstance(whole, ir.ShapedType) or not (mesh := _mesh_of(op, sharding)):
            continue
        shape = list(whole.shape)
        for dim, each in enumerate(sharding.dimensions):
            axes = tuple(a for a in each.axes if a.name in op.manual_axes.names)
            if axes != each.axes[: len(axes)]:
                raise op.op_error(
                    f"{kind} sharding at index {index} must have all manual axes come "
                    f"before free axes in its dimension sharding at index {dim}"
                )
            ways = prod(a.part[1] if a.part else mesh.axes()[a.name] for a in axes)
            if shape[dim] == ir.DYNAMIC:
                continue
            if shape[dim] % ways:
                raise op.op_error(
                    f"{kind} dimension size {shape[dim]} is not divisible by the "
                    f"manual axes size {ways}"
                )
            shape[dim] //= ways
        expected = ir.RankedTensorType(shape, whole.element_type)
        if expected is not parts[index]:
            raise op.op_error(
                f"{kind} shape, corresponding sharding, and region {kind} shape at "
                f"index {index} must match. Expected local shape '{expected}', "
                f"actual local shape '{parts[index]}'"
            )
