"""The syntax of raw buffer ops, which states only the type of the data."""

from __future__ import annotations

from typing import Self

from generated import rocdl
from tdgen import ir

_ADDRESS = (ir.VectorType([4], ir.i32), ir.i32, ir.i32, ir.i32)


class _RawBufferAccess(ir.Operation):
    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        loads = cls.OPERATION_NAME.endswith(".load")
        position, operands = parser.position, parser.parse_operand_list()
        if len(operands) != (count := len(_ADDRESS) + (not loads)):
            raise parser.error(f"expected {count} operands", position)
        parser.expect(":")
        data = parser.parse_type()
        values = parser.resolve_all(operands, _ADDRESS if loads else (data, *_ADDRESS))
        return cls.create(values, [data] if loads else [])

    def print(self, printer: ir.Printer) -> None:
        if self.attributes or self.operand_types[-len(_ADDRESS) :] != _ADDRESS:
            raise ir.Undecided(
                "a place for attributes, or for the types of the address"
            )
        printer.write(" ")
        printer.print_operands(self.operands)
        ir.syntax.write(printer, " : ", (self.results or self.operands)[0].type)


class RawBufferLoadOp(rocdl.RawBufferLoadOp, _RawBufferAccess):
    SHAPE = "rsrc offset soffset aux -> res"


class RawBufferStoreOp(rocdl.RawBufferStoreOp, _RawBufferAccess):
    SHAPE = "vdata rsrc offset soffset aux ->"


class RawBufferAtomicFAddOp(rocdl.RawBufferAtomicFAddOp, _RawBufferAccess):
    SHAPE = "vdata rsrc offset soffset aux ->"


class RawBufferAtomicFMaxOp(rocdl.RawBufferAtomicFMaxOp, _RawBufferAccess):
    SHAPE = "vdata rsrc offset soffset aux ->"


class RawBufferAtomicSMaxOp(rocdl.RawBufferAtomicSMaxOp, _RawBufferAccess):
    SHAPE = "vdata rsrc offset soffset aux ->"


class RawBufferAtomicUMinOp(rocdl.RawBufferAtomicUMinOp, _RawBufferAccess):
    SHAPE = "vdata rsrc offset soffset aux ->"
