"""Constructors, syntax and rewrites of the ops in LLOps.td."""

import math
from collections.abc import Sequence
from typing import Any, overload

from generated import func
from generated import iree_ll_seq as ll
from tdgen import ir


class IREESeqLLDialect(ll.IREESeqLLDialect):
    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ir.ElementsAttr) and isinstance(type, ir.MemRefType):
            return ll.ConstantOp(type, value, loc=loc)
        return None


class ConstantOp(ll.ConstantOp):
    def fold(self, operands: Sequence[ir.Attribute | None]) -> ir.FoldResult:
        return self.value


# Calls and branches


class _NamedCall(ir.Operation):
    @overload
    def __init__(
        self,
        function: func.FuncOp,
        /,
        inputs: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None: ...

    @overload
    def __init__(
        self,
        outputs: Sequence[ir.Type],
        /,
        callee: ir.SymbolLike,
        inputs: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None: ...

    def __init__(self, first: Any, /, *rest: Any, **keywords: Any) -> None:
        """Call a `func.func`, or give the result types and the callee's name."""
        if isinstance(first, func.FuncOp):
            first, rest = first.function_type.results, (first, *rest)
        self._build(first, *rest, **keywords)

    def _build(
        self,
        outputs: Sequence[ir.Type],
        callee: ir.SymbolLike,
        inputs: ir.ValuesLike = (),
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self.initialize(loc, ip, outputs=outputs, callee=callee, inputs=inputs)

    @property
    def callee_type(self) -> ir.FunctionType:
        return ir.FunctionType(self.operand_types, self.result_types)


class CallOp(ll.CallOp, _NamedCall):
    pass


class CallImportOp(ll.CallImportOp, _NamedCall):
    pass


class CallIndirectOp(ll.CallIndirectOp):
    def infer_result_types(self) -> Sequence[ir.Type]:
        type = self.callee.type
        if not isinstance(type, ir.FunctionType):
            raise TypeError(f"'callee' must have a function type, not '{type}'")
        return type.results


def parse_callee_type(
    parser: ir.Parser,
) -> tuple[ir.Type, Sequence[ir.Type], Sequence[ir.Type]]:
    type = parser.parse_type_of(ir.FunctionType)
    return type, type.inputs, type.results


def print_callee_type(
    printer: ir.Printer,
    op: ir.Operation,
    type: ir.Type,
    inputs: Sequence[ir.Type],
    outputs: Sequence[ir.Type],
) -> None:
    if type != ir.FunctionType(inputs, outputs):
        raise ir.Undecided("operands or results that do not follow from the callee")
    printer.print_type(type)


_CONDITION_TYPE = ir.MemRefType([], ir.i8)


def parse_condition_type(parser: ir.Parser) -> ir.Type:
    return _CONDITION_TYPE


def print_condition_type(printer: ir.Printer, op: ir.Operation, type: ir.Type) -> None:
    if type != _CONDITION_TYPE:
        raise ir.Undecided("a condition with a layout or a memory space")


# Dispatch


class DynamicDispatchOp(ll.DynamicDispatchOp):
    @property
    def arg_operand_types(self) -> list[ir.Type]:
        return [value.type for value in self.inputs]

    @property
    def entry_point_type(self) -> ir.FunctionType:
        return ir.FunctionType(self.arg_operand_types, self.result_types)

    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        workload = _constant_integers(self.workload, rewriter)
        if workload is None or not _fit(workload, ir.i32):
            return False
        static = ll.StaticDispatchOp(
            self.result_types, self.executable, self.entry_point, workload, self.inputs
        )
        return _replace(self, static, rewriter)


class StaticDispatchOp(ll.StaticDispatchOp):
    @property
    def arg_operand_types(self) -> list[ir.Type]:
        return list(self.operand_types)

    @property
    def entry_point_type(self) -> ir.FunctionType:
        return ir.FunctionType(self.operand_types, self.result_types)


def parse_entry_point(parser: ir.Parser) -> tuple[ir.Attribute, ir.Attribute]:
    start = parser.position
    symbol = parser.parse_attribute()
    if not isinstance(symbol, ir.SymbolRefAttr) or len(symbol.nested) != 1:
        raise parser.error("expected '@executable::@entry_point'", start)
    return ir.FlatSymbolRefAttr(symbol.root), ir.FlatSymbolRefAttr(symbol.leaf)


def print_entry_point(
    printer: ir.Printer,
    op: ir.Operation,
    executable: ir.SymbolRefAttr,
    entry_point: ir.SymbolRefAttr,
) -> None:
    if executable.nested or entry_point.nested:
        raise ir.Undecided("an executable or an entry point with a nested name")
    printer.print_attribute(ir.SymbolRefAttr(executable.root, [entry_point.root]))


# Shapes and offsets


class ShapeOp(ll.ShapeOp):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        shape = _static_shape(self.input)
        return shape is not None and _write_early(self, [(self.dst, shape)], rewriter)


class LengthOp(ll.LengthOp):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        shape = _static_shape(self.input)
        if shape is None:
            return False
        return _write_early(self, [(self.dst, [math.prod(shape)])], rewriter)


class ComputeOffsetOp(ll.ComputeOffsetOp):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        index = _row_major_index(self.shape, self.indices, rewriter)
        if index is None:
            return False
        offset = index * _unsigned(self.element_size)
        return _write_early(self, [(self.dst, [offset])], rewriter)


class ComputeRangeOp(ll.ComputeRangeOp):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        index = _row_major_index(self.shape, self.indices, rewriter)
        lengths = _constant_integers(self.lengths, rewriter)
        if index is None or lengths is None:
            return False
        size = _unsigned(self.element_size)
        writes = [
            (self.dst_offset, [index * size]),
            (self.dst_length, [math.prod(lengths) * size]),
        ]
        return _write_early(self, writes, rewriter)


def _unsigned(byte: int) -> int:
    return byte % 256


def _static_shape(buffer: ir.Value) -> Sequence[int] | None:
    type = buffer.type
    if isinstance(type, ir.MemRefType) and type.has_static_shape:
        return type.shape
    return None


def _row_major_index(
    shape: ir.Value, indices: ir.Value, rewriter: ir.Rewriter
) -> int | None:
    sizes = _constant_integers(shape, rewriter)
    position = _constant_integers(indices, rewriter)
    if sizes is None or position is None or len(sizes) != len(position):
        return None
    flat = 0
    for size, index in zip(sizes, position, strict=True):
        flat = flat * size + index
    return flat


def _write_early(
    op: ir.Operation,
    writes: Sequence[tuple[ir.Value, Sequence[int]]],
    rewriter: ir.Rewriter,
) -> bool:
    """Replace the buffers that `op` fills by constants, if no one can tell."""
    tensors = []
    for buffer, numbers in writes:
        shape = _static_shape(buffer)
        if shape is None or math.prod(shape) != len(numbers):
            return False
        if not _fit(numbers, ir.i32) or not _is_first_write(op, buffer, rewriter):
            return False
        tensors.append(ir.RankedTensorType(shape, ir.i32))
    for (buffer, numbers), tensor in zip(writes, tensors, strict=True):
        constant = ll.ConstantOp(buffer.type, ir.DenseElementsAttr(tensor, numbers))
        rewriter.replace_all_uses(buffer, constant)
    rewriter.erase_op(op)
    return True


def _is_first_write(op: ir.Operation, buffer: ir.Value, rewriter: ir.Rewriter) -> bool:
    """Whether `buffer` is fresh when `op` writes it, and is then only read."""
    maker = buffer.defining_op
    if not isinstance(maker, _ALLOCATIONS) or maker.parent_block is not op.parent_block:
        return False
    if not rewriter.all_uses(buffer, _only_reads, but=1):
        return False
    return list(op.operands).count(buffer) == 1 and all(
        use.owner is op
        or use.owner.parent_block is op.parent_block
        and op.is_before_in_block(use.owner)
        for use in buffer.uses
    )


# Ranges of bytes


class DynamicCopyOp(ll.DynamicCopyOp):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        operands = self.src_offset, self.dst_offset, self.length
        match [_constant_integers(operand, rewriter) for operand in operands]:
            case [[src_offset], [dst_offset], [length]]:
                static = ll.StaticCopyOp(
                    self.src, src_offset, self.dst, dst_offset, length
                )
                return _replace(self, static, rewriter)
        return False


class DynamicFillOp(ll.DynamicFillOp):
    def canonicalize(self, rewriter: ir.Rewriter) -> bool:
        operands = self.value, self.dst_offset, self.length
        match [_constant_integers(operand, rewriter) for operand in operands]:
            case [[value], [dst_offset], [length]]:
                static = ll.StaticFillOp(value, self.dst, dst_offset, length)
                return _replace(self, static, rewriter)
        return False


def _replace(op: ir.Operation, static: ir.Operation, rewriter: ir.Rewriter) -> bool:
    """Put the static twin in the op's place, with any attributes that a user added."""
    static.attributes = op.attributes | static.attributes
    rewriter.replace_op(op, static)
    return True


# Which buffers are constant

_ALLOCATIONS = (ll.AllocStaticOp, ll.AllocStackOp, ll.AllocStackInitOp, ll.AllocHeapOp)


def _constant_integers(buffer: ir.Value, rewriter: ir.Rewriter) -> Sequence[int] | None:
    """The contents of a buffer that a constant made and that nothing writes."""
    value, type = rewriter.constant(buffer), buffer.type
    if not isinstance(value, ir.DenseIntElementsAttr):
        return None
    assert isinstance(type, ir.MemRefType)
    assert isinstance(type.element_type, ir.IntegerType)
    if type.has_static_shape and type.num_elements != value.num_elements:
        return None
    if not rewriter.all_uses(buffer, _only_reads):
        return None
    return value.values if _fit(value.values, type.element_type) else None


def _only_reads(use: ir.Use) -> bool:
    match use.owner:
        case ll.TraceOp() | ll.CloneOp():
            return True
        case ll.DynamicDispatchOp() | ll.StaticCopyOp():
            return use.index == 0  # the workload; the source
        case ll.DynamicSliceOp() | ll.ReshapeOp():
            return use.index > 0  # The result is a view of the first operand.
        case ll.ComputeOffsetOp():
            return use.index < 2  # shape and indices
        case ll.ComputeRangeOp():
            return use.index < 3  # shape, indices and lengths
        case ll.DynamicCopyOp():
            return use.index != 2  # all but `dst`
        case ll.DynamicFillOp():
            return use.index != 1  # all but `dst`
    return isinstance(use.owner, _ALLOCATIONS)


def _fit(numbers: Sequence[int], type: ir.IntegerType) -> bool:
    limit = 2 ** (type.width - 1)
    return all(-limit <= number < limit for number in numbers)
