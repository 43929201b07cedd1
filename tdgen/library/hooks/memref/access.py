"""The ops that read and write single elements of a memref."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Self

from generated import memref
from tdgen import ir
from tdgen.library.support.layouts import memref_type


class LoadOp(memref.LoadOp):
    SHAPE = "memref indices* nontemporal? alignment? -> result"

    @ir.self_contained
    def verify_op(self) -> None:
        rank, count = len(memref_type(self.memref).shape), len(self.indices)
        if count != rank:
            raise self.op_error(
                f"incorrect number of indices for load, expected {rank} but got {count}"
            )


class StoreOp(memref.StoreOp):
    SHAPE = "value memref indices* nontemporal? alignment? ->"

    @ir.self_contained
    def verify_op(self) -> None:
        if len(self.indices) != len(memref_type(self.memref).shape):
            raise self.op_error("store index operand count not equal to memref rank")


class PrefetchOp(memref.PrefetchOp):
    SHAPE = "memref indices* isWrite localityHint isDataCache ->"

    def verify_op(self) -> None:
        if len(self.indices) != memref_type(self.memref).rank:
            raise self.op_error("too few indices")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        buffer, indices = parser.parse_operand(), parser.parse_operand_list("[", "]")
        parser.expect(",")
        access = parser.parse_keyword()
        parser.expect(",")
        parser.expect_keyword("locality")
        parser.expect("<")
        locality = parser.parse_attribute_of(ir.IntegerAttr, ir.i32)
        parser.expect(">")
        parser.expect(",")
        cache = parser.parse_keyword()
        parser.expect(":")
        type = parser.parse_type_of(ir.MemRefType)
        operands = _resolve_element(parser, buffer, indices, type)
        if access not in ("read", "write"):
            message = "rw specifier has to be 'read' or 'write'"
            raise parser.error(message, parser.op_position)
        if cache not in ("data", "instr"):
            message = "cache type has to be 'data' or 'instr'"
            raise parser.error(message, parser.op_position)
        attributes: dict[str, ir.Attribute] = {
            "isWrite": ir.BoolAttr(access == "write"),
            "localityHint": locality,
            "isDataCache": ir.BoolAttr(cache == "data"),
        }
        return cls.create(operands, (), attributes)

    def print(self, printer: ir.Printer) -> None:
        if self.attributes.keys() - {"isWrite", "localityHint", "isDataCache"}:
            raise ir.Undecided("a place for further attributes")
        access = "write" if self.is_write else "read"
        cache = "data" if self.is_data_cache else "instr"
        _print_element(printer, self.memref, self.indices)
        printer.write(f", {access}, locality<{self.locality_hint}>, {cache} : ")
        printer.print_type(self.memref.type)


def _resolve_element(
    parser: ir.Parser,
    buffer: ir.UnresolvedOperand,
    indices: Sequence[ir.UnresolvedOperand],
    type: ir.Type,
) -> list[ir.Value]:
    return [parser.resolve(buffer, type), *parser.resolve_all(indices, ir.index)]


def _print_element(
    printer: ir.Printer, buffer: ir.Value, indices: Sequence[ir.Value]
) -> None:
    """` %buffer[%i, %j]`."""
    printer.write(f" {printer.operand_text(buffer)}[")
    printer.print_operands(indices)
    printer.write("]")


class AtomicRMWOp(memref.AtomicRMWOp):
    SHAPE = "kind value memref indices* -> result"

    def verify_op(self) -> None:
        if len(self.indices) != memref_type(self.memref).rank:
            raise self.op_error(
                "expects the number of subscripts to be equal to memref rank"
            )
        kind, is_float = self.kind.spelling, isinstance(self.value.type, ir.FloatType)
        if kind in ("addf", "mulf", "maximumf", "minimumf") and not is_float:
            raise self.op_error(f"with kind '{kind}' expects a floating-point type")
        if kind.endswith(("i", "s", "u")) and is_float:
            raise self.op_error(f"with kind '{kind}' expects an integer type")


class GenericAtomicRMWOp(memref.GenericAtomicRMWOp):
    SHAPE = "memref indices* -> result | atomic_body"

    def __init__(
        self,
        memref: ir.ValueLike,
        indices: ir.ValuesLike = (),
        *,
        results: Sequence[ir.Type] | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """The block of `atomic_body` gets the current value as its argument."""
        memref_type(ir.as_value(memref, "memref"), "memref")
        self.initialize(loc, ip, results=results, memref=memref, indices=indices)
        self.atomic_body.entry.add_argument(self.result.type, self.location)

    def verify_op(self) -> None:
        body = self.atomic_body
        if not body or len(body.entry.arguments) != 1:
            raise self.op_error("expected single number of entry block arguments")
        if body.entry.arguments[0].type != self.result.type:
            raise self.op_error("expected block argument of the same type result type")
        unknown = None
        for op in _innermost_first(body):
            effects = op.memory_effects()
            if effects is None and _may_state_effects(op):
                unknown = op
            elif effects or effects is None and not _inherits_effects(op):
                raise op.plain_error(
                    "body of 'memref.generic_atomic_rmw' should contain only "
                    "operations with no side effects"
                )
        if unknown:
            raise ir.Undecided(
                f"the side effects of '{unknown.name}'",
                "def memory_effects(self) -> Sequence[ir.MemoryEffect]",
            )

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        buffer, indices = parser.parse_operand(), parser.parse_operand_list("[", "]")
        parser.expect(":")
        type = parser.parse_type_of(ir.MemRefType)
        operands = _resolve_element(parser, buffer, indices, type)
        body = parser.parse_region()
        attributes = ir.syntax.attr_dict(parser, cls)
        return cls.create(operands, [type.element_type], attributes, regions=[body])

    def print(self, printer: ir.Printer) -> None:
        _print_element(printer, self.memref, self.indices)
        printer.write(f" : {printer.type_text(self.memref.type)} ")
        printer.print_region(self.atomic_body)
        printer.print_attr_dict(self.attributes)


def _innermost_first(region: ir.Region) -> Iterator[ir.Operation]:
    """Every op in the region, each after those that it holds."""
    open_ops: list[ir.Operation] = []
    for op in region.walk():
        while open_ops and open_ops[-1] is not op.parent:
            yield open_ops.pop()
        open_ops.append(op)
    yield from reversed(open_ops)


def _may_state_effects(op: ir.Operation) -> bool:
    if isinstance(op, ir.UnregisteredOp):
        return op.dialect is not None
    return op.has_trait("MemoryEffectOpInterface")


def _inherits_effects(op: ir.Operation) -> bool:
    return op.has_trait(ir.traits.HasRecursiveMemoryEffects)


class AtomicYieldOp(memref.AtomicYieldOp):
    SHAPE = "result ->"

    def verify_op(self) -> None:
        assert self.parent
        given, expected = self.result_.type, self.parent.results[0].type
        if given != expected:
            raise self.op_error(
                f"types mismatch between yield op: '{given}' and its parent: "
                f"'{expected}'"
            )
