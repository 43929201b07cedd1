"""Making masks, and `vector.mask`, which applies one to another op."""

from __future__ import annotations

from typing import Self

from generated import vector
from tdgen import ir

from .types import _dimensions, _vector_type


class ConstantMaskOp(vector.ConstantMaskOp):
    SHAPE = "mask_dim_sizes -> _"

    def verify_op(self) -> None:
        if fault := self._fault():
            raise self.op_error(fault)

    def _fault(self) -> str | None:
        type, sizes = _vector_type(self.result), self.mask_dim_sizes
        if not type.shape:
            if len(sizes) != 1:
                raise self.plain_error("array attr must have length 1 for 0-D vectors")
            if sizes[0] not in (0, 1):
                raise self.plain_error(
                    "mask dim size must be either 0 or 1 for 0-D vectors"
                )
            return None
        if len(sizes) != type.rank:
            return "must specify array attr of size equal vector result rank"
        for size, (bound, scalable) in zip(sizes, _dimensions(type), strict=True):
            if not 0 <= size <= bound:
                return (
                    "array attr of size out of bounds of vector result dimension size"
                )
            if scalable and size not in (0, bound):
                return "only supports 'none set' or 'all set' scalable dimensions"
        if any(sizes) and not all(sizes):
            return (
                "expected all mask dim sizes to be zeros, as a result of conjunction "
                "with zero mask dim"
            )
        return None


class CreateMaskOp(vector.CreateMaskOp):
    SHAPE = "operands* -> _"

    def verify_op(self) -> None:
        rank = _vector_type(self.result).rank
        if len(self.operands) != max(rank, 1):
            raise self.op_error(
                "must specify an operand for each result vector dimension"
                if rank
                else "must specify exactly one operand for 0-D create_mask"
            )


class MaskableOpInterface(vector.MaskableOpInterface):
    def is_masked(self) -> bool:
        return isinstance(self.parent, vector.MaskingOpInterface)


class MaskOp(vector.MaskOp):
    SHAPE = "mask passthru? -> results* | maskRegion"

    def get_maskable_op(self) -> ir.Operation | None:
        first = self.mask_region.entry.first_op
        return None if isinstance(first, vector.YieldOp) else first

    def get_mask(self) -> ir.Value:
        return self.mask

    def get_passthru(self) -> ir.Value | None:
        return self.passthru

    def has_passthru(self) -> bool:
        return self.passthru is not None

    def verify_op(self) -> None:
        ops = list(self.mask_region.entry)
        if len(ops) > 2:
            raise self.op_error("expects only one operation to mask")
        if not ops or not isinstance(ops[-1], vector.YieldOp):
            raise self.op_error("expects a terminator within the mask region")
        if len(ops[-1].operands) != len(self.results):
            raise self.op_error(
                "expects number of results to match mask region yielded values"
            )
        if len(ops) == 2 and (fault := self._fault(*ops)):
            raise self.op_error(fault)

    def _fault(self, masked: ir.Operation, end: ir.Operation) -> str | None:
        if not isinstance(masked, vector.MaskableOpInterface):
            return "expects a MaskableOpInterface within the mask region"
        types = masked.result_types
        if len(types) != len(self.results):
            return (
                "expects number of results to match maskable operation number of "
                "results"
            )
        if list(masked.results) != list(end.operands):
            return (
                "expects all the results from the MaskableOpInterface to match all "
                "the values returned by the terminator"
            )
        if types != self.result_types:
            return "expects result type to match maskable operation result type"
        if sum(isinstance(type, ir.VectorType) for type in types) > 1:
            return "multiple vector results not supported"
        try:
            expected = masked.get_expected_mask_type()
        except (ir.VerifyError, ir.AccessError):  # Its own checks come later.
            raise ir.Undecided(f"the mask of a faulty '{masked.name}'") from None
        if self.mask.type is not expected:
            return f"expects a '{expected}' mask for the maskable operation"
        if self.passthru is None:
            return None
        if not masked.supports_passthru():
            return "doesn't expect a passthru argument for this maskable operation"
        if len(types) != 1:
            return "expects result when passthru argument is provided"
        if self.passthru.type is not types[0]:
            return "expects passthru type to match result type"
        return None

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        operands = [parser.parse_operand()]
        if parser.accept(","):
            operands.append(parser.parse_operand())
        region = parser.parse_region()
        block = region.entry if region else region.add_block()
        last = block.last_op
        if not isinstance(last, vector.YieldOp):
            is_alone = last is not None and last.prev_op is None
            yielded = last.results if last is not None and is_alone else ()
            location = parser.location(parser.op_position)
            block.append(vector.YieldOp.create(yielded, (), location=location))
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        mask, results = parser.parse_type(), parser.parse_optional_arrow_types()
        if len(operands) > 1 and not results:
            raise ValueError("expects a result if passthru operand is provided")
        values = parser.resolve_all(operands, [mask, *results][: len(operands)])
        return cls.create(values, results, attributes, regions=[region])

    def print(self, printer: ir.Printer) -> None:
        *masked, end = self.mask_region.entry
        passthru, results = self.passthru, self.result_types
        if masked and end.attributes:
            raise ir.Undecided("the attributes of the implied terminator")
        if passthru is not None and [passthru.type] != list(results[:1]):
            raise ir.Undecided("a passthru of another type than the result")
        ir.syntax.write(printer, " ", self.operands, " { ")
        printer.print_bare_operation(masked[0] if masked else end)
        printer.write(" }")
        printer.print_attr_dict(self.attributes)
        ir.syntax.write(printer, " : ", self.mask.type)
        if len(results) > 1:  # MLIR leaves out these parentheses, but needs them.
            printer.print_optional_arrow_types(results)
        elif results:
            ir.syntax.write(printer, " -> ", results)
