"""The syntax of `omp.map.info`, and of memory on a device."""

from __future__ import annotations

from typing import Any, Self

from generated import omp
from tdgen import ir
from tdgen.library.support.clauses import require_place

from .clauses import _parse_case

# In the order of printing.
_MAP_WORDS = [
    "always",
    "implicit",
    "ompx_hold",
    "close",
    "present",
    "tofrom",
    "to",
    "from",
    "delete",
    "return_param",
    "storage",
    "private",
    "literal",
    "attach",
    "attach_always",
    "attach_none",
    "attach_auto",
    "ref_ptr",
    "ref_ptee",
    "ref_ptr_ptee",
    "is_device_ptr",
]
_MAP_CASES = {"tofrom": "to|from", "delete": "del", "private": "priv"}


def _map_flags(word: str) -> omp.ClauseMapFlags:
    return omp.ClauseMapFlags.from_spelling(_MAP_CASES.get(word, word))


def parse_map_clause(parser: ir.Parser) -> ir.Attribute:
    flags = omp.ClauseMapFlags(0)
    for word in parser.parse_list(parser.parse_keyword):
        if word in _MAP_WORDS:  # MLIR passes over all others.
            flags |= _map_flags(word)
    return omp.ClauseMapFlagsAttr(flags)


def print_map_clause(
    printer: ir.Printer, op: ir.Operation, kind: omp.ClauseMapFlagsAttr
) -> None:
    left, words = int(kind.value), []
    for word in _MAP_WORDS:
        if left and left & (bits := int(_map_flags(word))) == bits:
            left ^= bits
            words.append(word)
    require_place(not left)
    printer.write(", ".join(words) or "none")


def parse_capture_type(parser: ir.Parser) -> ir.Attribute:
    return _parse_case(parser, omp.VariableCaptureKindAttr)


def print_capture_type(printer: ir.Printer, op: ir.Operation, kind: Any) -> None:
    printer.write(str(kind.value))


def parse_members_index(parser: ir.Parser) -> ir.ArrayAttr:
    def parse_path() -> ir.ArrayAttr:
        parser.expect("[")
        path = parser.parse_list(parser.parse_integer)
        parser.expect("]")
        return ir.ArrayAttr([ir.IntegerAttr(index) for index in path])

    return ir.ArrayAttr(parser.parse_list(parse_path))


def print_members_index(printer: ir.Printer, op: ir.Operation, paths: Any) -> None:
    require_place(paths and all(paths))
    printer.write(", ".join(str([index.value for index in path]) for path in paths))


class TargetAllocMemOp(omp.TargetAllocMemOp):
    SHAPE = "device in_type uniq_name? bindc_name? typeparams* shape* -> _"

    def get_allocated_type(self) -> ir.Type:
        return self.in_type

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        device = parser.parse_operand()
        parser.expect(":")
        operands = [parser.resolve(device, parser.parse_type())]
        parser.expect(",")
        in_type = ir.TypeAttr(parser.parse_type())
        parameters, shape = [], []
        if parser.accept("("):
            names = parser.parse_operand_list()
            parser.expect(":")
            parameters = parser.resolve_all(names, parser.parse_type_list())
            parser.expect(")")
        if parser.accept(","):
            shape = parser.resolve_all(parser.parse_operand_list(), ir.index)
        attributes = ir.syntax.join_attributes(
            cls,
            parser.parse_optional_attr_dict(),
            in_type=in_type,
            operandSegmentSizes=ir.syntax.sizes(1, parameters, shape),
        )
        return cls.create(operands + parameters + shape, [ir.i64], attributes)

    def print(self, printer: ir.Printer) -> None:
        require_place(all(size.type is ir.index for size in self.shape))
        device = self.device
        ir.syntax.write(printer, " ", device, " : ", device.type, ", ", self.in_type)
        if values := self.typeparams:
            ir.syntax.write(printer, "(", values, " : ", ir.syntax.types(values), ")")
        if self.shape:
            ir.syntax.write(printer, ", ", self.shape)
        printer.print_attr_dict(self.attributes, ("in_type", "operandSegmentSizes"))
