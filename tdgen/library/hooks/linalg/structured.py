"""What linalg's structured ops share: loops over their operands, around one body."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self, TypeVar

from generated import linalg
from tdgen import ir
from tdgen.library.support.building import undone_on_error

from .indexing import (
    _direct_loops,
    _indexing_fault,
    _loop_ranges,
    _maps_in,
    _scalar,
    _shape,
)
from .operands import _types_text

_MEMO = "linalg.memoized_indexing_maps"
# Takes a scalar for each operand, builds ops, and gives what to yield.
_Body = Callable[..., ir.ValuesLike | None]
_Check = TypeVar("_Check", bound=Callable[[ir.Operation], None])


class _Structured(ir.DestinationStyleOpInterface):
    outputs: Any  # a field

    @ir.self_contained
    def get_dps_inits(self) -> Sequence[ir.Value]:
        inits: Sequence[ir.Value] = self.outputs
        return inits

    @ir.self_contained
    def get_indexing_maps(self) -> ir.ArrayAttr:
        maps = self.attributes.get("indexing_maps")
        return maps if isinstance(maps, ir.ArrayAttr) else ir.ArrayAttr(())

    @ir.self_contained_if("get_indexing_maps")
    def get_indexing_maps_array(self) -> Sequence[ir.AffineMap]:
        """For each operand, the map from the loops to its indices."""
        return _maps_in(self.get_indexing_maps())

    @ir.self_contained_if("get_dps_inits")
    def get_iterator_types_array(self) -> Sequence[linalg.IteratorType]:
        """By default, a parallel loop for each dimension of the output."""
        return [linalg.IteratorType.parallel] * self._output_rank()

    def get_static_loop_ranges(self) -> Sequence[int]:
        """How often each loop runs, or `ir.DYNAMIC`."""
        sizes = [size for type in self.operand_types for size in _shape(type)]
        ranges = _loop_ranges(_direct_loops(*self.get_indexing_maps_array()), sizes)
        return [size for _, size in sorted(ranges.items())]

    @property
    @ir.self_contained
    def body(self) -> ir.Block:
        return self.regions[0].entry

    def memory_effects(self) -> Sequence[ir.MemoryEffect]:
        effects: list[ir.MemoryEffect] = []
        first_init = len(self.operands) - len(self.get_dps_inits())
        arguments = self.body.arguments if self.regions[0] else ()
        for index, value in enumerate(self.operands):
            if isinstance(value.type, ir.BaseMemRefType):
                is_unread = index < len(arguments) and not arguments[index].has_uses
                if index < first_init or not is_unread:
                    effects.append((ir.Effect.READ, value))
                if index >= first_init:
                    effects.append((ir.Effect.WRITE, value))
        return effects

    def _output_rank(self) -> int:
        inits = self.get_dps_inits()
        if not inits:
            raise ir.Undecided(f"the loops of '{self.name}' without an output")
        return len(_shape(inits[0].type))

    def _name_arguments(self, output: str) -> dict[ir.Value, str]:
        arguments = self.body.arguments if self.regions[0] else ()
        inputs = len(self.operands) - len(self.get_dps_inits())
        names: dict[ir.Value, str] = dict.fromkeys(arguments, output)
        for argument in arguments[:inputs]:
            names[argument] = "in"
        return names

    def _start(
        self,
        loc: ir.Location | None,
        ip: ir.InsertionPoint | None,
        outputs_: Sequence[ir.Value],
        **parts: Any,
    ) -> None:
        """Builds the op, with a result for each tensor and an argument for each operand."""
        types = [out.type for out in outputs_ if isinstance(out.type, ir.TensorType)]
        self.initialize(loc, ip, results=types, **parts)
        for type in self.operand_types:
            self.body.add_argument(_scalar(type), self.location)

    def _finish_with(self, body: _Body | None, arguments: Sequence[ir.Value]) -> None:
        with undone_on_error([self]):
            if body is None:
                # The caller fills it, so only the op's own checks can run yet.
                self.verify_op()
                return verify_linalg_op(self)
            with ir.InsertionPoint(self.body):
                values = body(*arguments)
                if values is not None and not isinstance(values, linalg.YieldOp):
                    linalg.YieldOp(values, loc=self.location)
            self.verify(allow_unchecked=True)


def _iterators(loops: int, parallel: Iterable[int]) -> list[linalg.IteratorType]:
    """The other loops are reductions."""
    kinds, kept = linalg.IteratorType, set(parallel)
    return [kinds.parallel if n in kept else kinds.reduction for n in range(loops)]


def _as_structured(op: ir.Operation) -> _Structured:
    if not isinstance(op, _Structured):
        raise ir.Undecided(f"the loops of '{op.name}'")
    return op


def _pure_scalars(types: tuple[ir.Type, ...]) -> tuple[ir.Type, ...] | None:
    """The types in the body, unless tensors and buffers are mixed or both absent."""
    has_tensor = has_buffer = False
    for type in types:
        has_tensor |= isinstance(type, ir.TensorType)
        has_buffer |= isinstance(type, ir.BaseMemRefType)
    return None if types and has_tensor == has_buffer else tuple(map(_scalar, types))


def _self_contained(check: _Check) -> _Check:
    """Unlike a call, this decorator lets mypy type a function before its definition."""
    methods = "get_dps_inits", "get_indexing_maps_array", "get_iterator_types_array"
    return ir.self_contained_if(*methods, "body")(check)


@_self_contained
def verify_linalg_op(op: ir.Operation) -> None:
    op, types = _as_structured(op), op.operand_types
    scalars = _pure_scalars(types)
    if scalars is None:
        raise op.op_error("expected to have pure tensor or buffer semantics")
    maps, loops = op.get_indexing_maps_array(), len(op.get_iterator_types_array())
    if fault := _indexing_fault(maps, types, loops):
        raise op.op_error(fault)
    if len(op.regions[0]) != 1:
        raise op.op_error("expects to have 1 region with 1 block")
    arguments = op.body.arguments
    if len(arguments) != len(types):
        raise op.op_error(
            "expected as many non-induction variable region arguments as the number of "
            "input/output operands"
        )
    for argument in arguments:
        if argument.type is not (type := scalars[argument.index]):
            raise op.op_error(
                f"expected type of bb argument #{argument.index} ('{argument.type}') to "
                f"match element or self type of the corresponding operand ('{type}')"
            )


def _enclosing(op: ir.Operation, parent: ir.Operation | None) -> _Structured:
    if isinstance(parent, _Structured):
        return parent
    if parent is None or not parent.has_trait("LinalgOp"):
        raise op.op_error("expected parent op with LinalgOp interface")
    return _as_structured(parent)


class YieldOp(linalg.YieldOp):
    SHAPE = "values* ->"

    def verify_op(self) -> None:
        parent = self.parent
        if parent is not None and len(parent.regions) != 1:
            raise self.op_error("expected single non-empty parent region")
        values, inits = self.operands, _enclosing(self, parent).get_dps_inits()
        if len(values) != len(inits):
            raise self.op_error(
                f"expected number of yield values ({len(values)}) to match the "
                f"number of inits / outs operands of the enclosing LinalgOp ({len(inits)})"
            )
        for index, value in enumerate(values):
            if value.type is not (type := _scalar(inits[index].type)):
                raise self.op_error(
                    f"type of yield operand {index + 1} ('{value.type}') doesn't match "
                    f"the element type of the enclosing linalg.generic op ('{type}')"
                )

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        operands, types = parser.parse_operand_list(), []
        attributes = parser.parse_optional_attr_dict()
        if operands:
            parser.expect(":")
            types = parser.parse_type_list()
        return cls.create(parser.resolve_all(operands, types), (), attributes)

    def print(self, printer: ir.Printer) -> None:
        if values := self.operands:
            printer.write(f" {printer.operands_text(values)}")
        printer.print_attr_dict(printer.shown_attributes(self))
        if values:
            printer.write(f" : {_types_text(printer, values)}")


class IndexOp(linalg.IndexOp):
    SHAPE = "dim -> result"

    def verify_op(self) -> None:
        loops = len(_enclosing(self, self.parent).get_iterator_types_array())
        if self.dim >= loops:
            raise self.op_error(
                f"expected dim ({self.dim}) to be lower than the number of loops "
                f"({loops}) of the enclosing LinalgOp"
            )


class LinalgDialect(linalg.LinalgDialect):
    @classmethod
    def verify_operation_attribute(
        cls, op: ir.Operation, name: str, value: ir.Attribute
    ) -> None:
        if name != _MEMO:
            raise op.plain_error(
                f"attribute '{ir.StringAttr(name)}' not supported by the linalg dialect"
            )
