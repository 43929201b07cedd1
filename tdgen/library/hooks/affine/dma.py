"""The DMA ops of affine, which only C++ declares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from generated import affine
from tdgen import ir
from tdgen.library.support.instances import require_instance

from .access import _subscripts
from .expressions import Indices, _index_value
from .identifiers import _Scope
from .inputs import _Element, _print_element

__all__ = ["dma_start", "dma_wait"]


class _Transfer(ir.Operation):
    """Each buffer is followed by the operands of its map, and the last by counts."""

    BUFFERS: ClassVar[tuple[str, ...]]

    def _initialize_from(
        self,
        elements: Sequence[tuple[ir.ValueLike, Indices]],
        counts: Sequence[ir.ValueLike],
        loc: ir.Location | None,
        ip: ir.InsertionPoint | None,
    ) -> None:
        operands, maps = [], {}
        for name, (buffer, indices) in zip(self.BUFFERS, elements, strict=True):
            buffer = ir.as_value(buffer, name)
            own, inputs = _subscripts(buffer, indices, None, ip, f"{name}_indices")
            maps[f"{name}_map"] = ir.AffineMapAttr(own)
            operands += [buffer, *inputs]
        operands += map(_index_value, counts)
        self.initialize(loc, ip, operands_=operands)
        self.attributes.update(maps)

    def _elements(self) -> Iterator[tuple[ir.AffineMap, Sequence[ir.Value]]]:
        """The map of each buffer, and the buffer with its indices."""
        start = 0
        for name in self.BUFFERS:
            attribute = self.attributes.get(f"{name}_map")
            if not isinstance(attribute, ir.AffineMapAttr):
                raise self.op_error(f"requires attribute '{name}_map'")
            end = start + 1 + attribute.map.num_inputs
            if end > len(self.operands):
                raise self.op_error("incorrect number of operands")
            yield attribute.map, self.operands[start:end]
            start = end

    def _counts(self) -> Sequence[ir.Value]:
        return self.operands[sum(len(values) for _, values in self._elements()) :]

    def _verify_buffers(self, *nouns: str) -> None:
        for noun, (_, values) in zip(nouns, self._elements(), strict=True):
            if not isinstance(values[0].type, ir.MemRefType):
                raise self.op_error(f"expected DMA {noun} to be of memref type")

    def _verify_indices(self, *nouns: str) -> None:
        scope, name = _Scope(self.parent_block), self.name.removeprefix("affine.")
        for noun, (_, values) in zip(nouns, self._elements(), strict=True):
            for index in values[1:]:
                if index.type is not ir.index:
                    raise self.op_error(f"{noun} to {name} must have 'index' type")
                if not scope.has_dim(index):
                    raise self.op_error(
                        f"{noun} must be a valid dimension or symbol identifier"
                    )

    @classmethod
    def _parse_elements(cls, parser: ir.Parser) -> list[_Element]:
        elements = []
        for _ in cls.BUFFERS:
            elements.append(_Element(parser))
            parser.expect(",")
        return elements

    @classmethod
    def _resolved(
        cls,
        parser: ir.Parser,
        elements: Sequence[_Element],
        types: Sequence[ir.Type],
        counts: Sequence[ir.UnresolvedOperand],
    ) -> Self:
        operands, maps = [], {}
        for name, element, type in zip(cls.BUFFERS, elements, types, strict=True):
            operands += element.resolve(parser, type)
            maps[f"{name}_map"] = element.map
        return cls.create(operands + parser.resolve_all(counts, ir.index), (), maps)

    def _print_transfer(self, printer: ir.Printer, *lengths: int) -> None:
        counts, types = self._counts(), []
        has_more = (
            len(self.attributes) > len(self.BUFFERS) or len(counts) not in lengths
        )
        if has_more or any(count.type is not ir.index for count in counts):
            raise ir.Undecided("a place for each part")
        for map, values in self._elements():
            _print_element(printer, map, values)
            printer.write(",")
            types.append(values[0].type)
        ir.syntax.write(printer, " ", counts, " : ", types)


class AffineDmaStartOp(_Transfer):
    """Starts a transfer between two buffers, which signals its end on a tag."""

    CPP_NAME = "mlir::affine::AffineDmaStartOp"
    OPERATION_NAME = "affine.dma_start"
    DIALECT = affine.AffineDialect
    TRAITS = (ir.traits.MemRefsNormalizable,)
    BUFFERS = ("src", "dst", "tag")
    operands_ = ir.fields.VariadicOperand(ir.TypeConstraint("any type"))

    def __init__(
        self,
        src: ir.ValueLike,
        src_indices: Indices,
        dst: ir.ValueLike,
        dst_indices: Indices,
        tag: ir.ValueLike,
        tag_indices: Indices,
        num_elements: ir.ValueLike,
        *,
        stride: ir.ValueLike | None = None,
        elements_per_stride: ir.ValueLike | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        strides = [each for each in (stride, elements_per_stride) if each is not None]
        if len(strides) == 1:
            raise TypeError("'stride' and 'elements_per_stride' go together")
        elements = (src, src_indices), (dst, dst_indices), (tag, tag_indices)
        self._initialize_from(elements, [num_elements, *strides], loc, ip)

    def verify_op(self) -> None:
        self._verify_buffers("source", "destination", "tag")
        if len(self._counts()) not in (1, 3):
            raise self.op_error("incorrect number of operands")
        self._verify_indices("src index", "dst index", "tag index")

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        source, target, tag = (values[0] for _, values in self._elements())
        read = ir.Effect.READ
        return (read, source), (ir.Effect.WRITE, target), (read, tag)

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        elements, count = cls._parse_elements(parser), parser.parse_operand()
        strides = parser.parse_operand_list() if parser.accept(",") else []
        if len(strides) not in (0, 2):
            raise ValueError("expected two stride related operands")
        parser.expect(":")
        types = parser.parse_type_list()
        if len(types) != 3:
            raise ValueError("expected three types")
        return cls._resolved(parser, elements, types, [count, *strides])

    def print(self, printer: ir.Printer) -> None:
        self._print_transfer(printer, 1, 3)


class AffineDmaWaitOp(_Transfer):
    """Waits for the end of the transfer that has this tag."""

    CPP_NAME = "mlir::affine::AffineDmaWaitOp"
    OPERATION_NAME = "affine.dma_wait"
    DIALECT = affine.AffineDialect
    TRAITS = (ir.traits.MemRefsNormalizable,)
    BUFFERS = ("tag",)
    operands_ = ir.fields.VariadicOperand(ir.TypeConstraint("any type"))

    def __init__(
        self,
        tag: ir.ValueLike,
        tag_indices: Indices,
        num_elements: ir.ValueLike,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self._initialize_from([(tag, tag_indices)], [num_elements], loc, ip)

    def verify_op(self) -> None:
        self._verify_buffers("tag")
        self._verify_indices("index")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        elements, count = cls._parse_elements(parser), parser.parse_operand()
        parser.expect(":")
        type = parser.parse_type()
        op = cls._resolved(parser, elements, [type], [count])
        require_instance(type, ir.MemRefType, "expected tag to be of memref type")
        return op

    def print(self, printer: ir.Printer) -> None:
        self._print_transfer(printer, 1)


dma_start = ir.builders.no_result(AffineDmaStartOp, "dma_start")
dma_wait = ir.builders.no_result(AffineDmaWaitOp, "dma_wait")
