"""`linalg.map` and `linalg.reduce`, whose body may be written as the name of one op."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar

from generated import linalg
from tdgen import ir
from tdgen.library.support.shapes import joined

from .indexing import _map_array, _pointwise_maps, _projection, _scalar, _shape
from .operands import _Operands, _print_operands
from .structured import _Body, _iterators, _Structured

_OpT = TypeVar("_OpT", bound=ir.Operation)


class _Tensorial(_Structured):
    """An op whose results follow from its outputs, and are left out of its text."""

    _RESULT: ClassVar[str]
    _LIST: ClassVar[str] = (
        ""  # the attribute that follows the operands, as `name = [0]`
    )

    init: Any  # a field

    @ir.self_contained
    def get_dps_inits(self) -> Sequence[ir.Value]:
        return (self.init,)

    def result_names(self) -> Sequence[str | None]:
        return (self._RESULT,)

    def _print_operands(self, printer: ir.Printer) -> None:
        _print_operands(printer, self)
        if self._LIST:
            printer.write(f" {self._LIST} = ")
            printer.print_stripped(self.attributes[self._LIST])
            printer.write(" ")
        printer.print_attr_dict(self.attributes, (self._LIST,))


def _parse_operands(cls: type[_Tensorial], parser: ir.Parser) -> _Operands:
    text = _Operands(parser, cls)
    if cls._LIST:
        parser.expect_keyword(cls._LIST)
        parser.expect("=")
        listed = {cls._LIST: parser.parse_stripped_attribute(ir.DenseI64ArrayAttr)}
        text.attributes = ir.syntax.join_attributes(cls, text.attributes, **listed)
    text.parse_more_attributes(parser, cls)
    return text


def _from_text(cls: type[_OpT], text: _Operands, region: ir.Region) -> _OpT:
    types = [v.type for v in text.outputs if isinstance(v.type, ir.RankedTensorType)]
    return cls.create(text.values, types, text.attributes, regions=[region])


class _HasPayload(_Tensorial):
    @staticmethod
    def _payload_operands(arguments: Sequence[ir.Value]) -> list[ir.Value]:
        return list(arguments[:-1])

    def argument_names(self, region: ir.Region) -> Mapping[ir.Value, str]:
        return self._name_arguments("init")

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        if not parser.accept("{"):
            text = _parse_operands(cls, parser)
            arguments = parser.parse_argument_list("(", ")", True, True)
            return _from_text(cls, text, parser.parse_region(arguments))
        payload, written = (
            parser.parse_operation_name(),
            parser.parse_optional_attr_dict(),
        )
        parser.expect("}")
        text, region = _parse_operands(cls, parser), ir.Region()
        if text.values:
            body = region.add_block(
                [ir.element_type_or_self(v.type) for v in text.values]
            )
            operands, place = cls._payload_operands(body.arguments), parser.location(
                parser.op_position
            )
            attributes = ir.syntax.join_attributes(payload, written)
            op = payload.create(
                operands, body.argument_types[-1:], attributes, location=place
            )
            body.append(op)
            body.append(linalg.YieldOp.create(op.results, location=place))
        return _from_text(cls, text, region)

    def print(self, printer: ir.Printer) -> None:
        if payload := self._payload():
            printer.write(f" {{ {payload.name}")
            names = sorted(payload.attributes)
            plain = [
                n
                for n in names
                if str(payload.attributes[n]) == "#arith.fastmath<none>"
            ]
            printer.print_attr_dict(payload.attributes, plain[:1])
            printer.write(" }")
        self._print_operands(printer)
        if payload is None:
            printer.indent()
            printer.newline()
            printer.write("(")
            printer.print_list(self.body.arguments, printer.print_argument)
            printer.write(") ")
            printer.print_region(self.regions[0], entry_arguments=False)
            printer.dedent()

    def _payload(self) -> ir.Operation | None:
        """The op that stands for the whole body, if there is one."""
        op, end = self.body.first_op, self.body.last_op
        if op is None or end is None or op.next_op is not end:
            return None
        expected = self._payload_operands(self.body.arguments)
        if not expected or list(op.operands) != expected or len(end.operands) != 1:
            return None
        # MLIR would drop regions and other results, and could not read an unknown op.
        is_whole = op.IS_REGISTERED and not op.regions
        return op if is_whole and op.results == tuple(end.operands) else None


class MapOp(linalg.MapOp, _HasPayload):
    SHAPE = "inputs* init -> result* | mapper"

    _RESULT = "mapped"

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        body: _Body | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` takes an element of each input, and returns that of the output."""
        init = _only_output(outs)
        self._start(loc, ip, [init], inputs=ins, init=init)
        self._finish_with(body, self.body.arguments[:-1])

    @ir.self_contained_if("get_dps_inits")
    def get_indexing_maps(self) -> ir.ArrayAttr:
        return _pointwise_maps(self._output_rank(), *[True] * len(self.operands))

    @ir.self_contained_if("body")
    def verify_op(self) -> None:
        arguments, inputs = self.body.arguments, self.inputs
        if len(self.operands) != len(arguments):
            raise self.op_error(
                "expects number of operands to match the arity of mapper, but got: "
                f"{len(self.operands)} and {len(arguments)}"
            )
        for value, argument in zip(inputs, arguments, strict=False):
            if argument.type is not (element := _scalar(value.type)):
                raise self.op_error(
                    f"expected element type of input '{element}' to match bbArg type "
                    f"'{argument.type}'"
                )
        output = _shape(self.init.type)
        for value in inputs:
            if (shape := _shape(value.type)) != output:
                raise self.op_error(
                    f"expected shape of input ({joined(shape)}) to match shape of "
                    f"output ({joined(output)})"
                )


def _only_output(outs: ir.ValuesLike) -> ir.Value:
    values = ir.as_values(outs, "outs")
    if len(values) != 1:
        raise TypeError(f"'outs' must be one value, not {len(values)}")
    return values[0]


class ReduceOp(linalg.ReduceOp, _HasPayload):
    SHAPE = "inputs* inits* dimensions -> _* | combiner"

    _RESULT = "reduced"
    _LIST = "dimensions"

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        dimensions: Sequence[int] | ir.DenseI64ArrayAttr,
        body: _Body | None = None,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """`body` takes an element of each input, then the totals, and returns these."""
        inits = ir.as_values(outs, "outs")
        if len(ins) != len(inits) or not ins:
            raise TypeError("'outs' must have a value for each of one or more inputs")
        self._start(loc, ip, inits, inputs=ins, inits=inits, dimensions=dimensions)
        self._finish_with(body, self.body.arguments)

    @staticmethod
    def _payload_operands(arguments: Sequence[ir.Value]) -> list[ir.Value]:
        return [*arguments[1:], *arguments[:1]]

    @ir.self_contained
    def get_dps_inits(self) -> Sequence[ir.Value]:
        return self.inits

    def _loops(self) -> tuple[int, list[int]]:
        """How many there are, and those that the outputs keep."""
        if not self.operands:
            raise ir.Undecided("a reduction of nothing")
        rank, reduced = len(_shape(self.operands[0].type)), self.dimensions
        return rank, [dim for dim in range(rank) if dim not in reduced]

    @ir.self_contained
    def get_iterator_types_array(self) -> Sequence[linalg.IteratorType]:
        return _iterators(*self._loops())

    @ir.self_contained
    def get_indexing_maps(self) -> ir.ArrayAttr:
        (rank, kept), count = self._loops(), len(self.inputs)
        maps = [ir.AffineMap.identity(rank)] * count + [_projection(rank, kept)] * count
        return _map_array(maps)

    @ir.self_contained_if("body")
    def verify_op(self) -> None:
        operands, half = self.operands, len(self.inits)
        # Of an odd number of operands, MLIR takes the middle one for an input too.
        groups = ("input", operands[: len(operands) - half]), ("output", self.inits)
        for noun, values in groups:
            for index, value in enumerate(values):
                if _shape(value.type) != _shape(values[0].type):
                    raise self.op_error(
                        f"expects all {noun}s to have the same shapes. Shape at {noun}-"
                        f"index {index} is not equal to the shape at {noun}-index 0."
                    )
        rank, kept = self._loops()
        if not all(0 <= dim < rank for dim in self.dimensions):
            raise self.op_error(
                f"dimensions for reduction should be in the range [0, {rank - 1}]."
            )
        shape, output = _shape(operands[0].type), _shape(operands[half].type)
        if len(kept) != len(output):
            raise self.op_error(
                f"number of dimensions after reduction {len(kept)} doesn't match the "
                f"init rank {len(output)}"
            )
        if (left := tuple(shape[dim] for dim in kept)) != output:
            raise self.op_error(
                f"init dimensions [{joined(output)}] doesn't match input "
                f"dimensions after reduction [{joined(left)}]"
            )
        if len(self.body.arguments) != len(self.operands):
            raise self.op_error("mismatching number of operands and block arguments")
        arguments = iter(self.body.arguments)
        for noun, values in groups:
            for value, argument in zip(values, arguments, strict=False):
                if argument.type is not (element := _scalar(value.type)):
                    raise self.op_error(
                        f"{noun} element type '{element}' does not match corresponding "
                        f"block argument type '{argument.type}'"
                    )
