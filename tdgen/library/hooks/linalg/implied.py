"""Named ops, whose text and constructors leave out the body that the name implies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from generated import linalg
from tdgen import ir
from tdgen.library.support.building import undone_on_error

from .indexing import _scalar
from .operands import _Operands, _print_operands
from .scalars import _apply, _cast, _finish
from .structured import _MEMO, _Structured

_Attributes = Mapping[str, ir.Attribute]


class _Named(_Structured):
    # A subclass serves the classes that `OPS` names, and each gets its row as `FORM`.
    OPS: ClassVar[Mapping[str, str]] = {}
    FORM: ClassVar[str] = ""
    _ELIDED: ClassVar[tuple[str, ...]] = ("operandSegmentSizes", _MEMO)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.FORM = cls.OPS.get(cls.__name__, cls.FORM)

    def __init__(
        self,
        *ins: ir.ValueLike,
        outs: ir.ValuesLike,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        self._build(ins, outs, loc, ip)

    @classmethod
    def _input_count(cls, attributes: _Attributes) -> int:
        return 2

    @classmethod
    def _compute(
        cls, ip: ir.InsertionPoint, attributes: _Attributes, *arguments: ir.Value
    ) -> ir.Value:
        """Adds the product of the inputs, each less its zero point, to the output."""
        *inputs, total = arguments
        unsigned, factors = _casts_unsigned(attributes), []
        for index in 0, 1:
            factor = _cast(ip, inputs[index], total.type, unsigned)
            if len(inputs) > 2:
                zero = _cast(ip, inputs[index + 2], total.type)
                factor = _apply(ip, "sub", factor, zero)
            factors.append(factor)
        return _apply(ip, "add", total, _apply(ip, "mul", *factors))

    def _complete(self) -> None:
        """Adds the attributes that MLIR would have stored by now."""

    def _build(
        self,
        ins: Sequence[ir.ValueLike],
        outs: ir.ValuesLike,
        loc: ir.Location | None,
        ip: ir.InsertionPoint | None,
        **attributes: Any,
    ) -> None:
        inputs, outputs = ir.as_values(ins, "ins"), ir.as_values(outs, "outs")
        self._start(loc, ip, outputs, inputs=inputs, outputs=outputs, **attributes)
        with undone_on_error([self]):
            count = self._input_count(self.attributes)
            if (len(ins), len(outputs)) != (count, 1):
                raise TypeError(
                    f"'{self.name}' takes {count} input{'s' * (count != 1)} and one "
                    f"output, not {len(ins)} and {len(outputs)}"
                )
            body = self.body
            body.operations[0].erase()
            inside = ir.InsertionPoint(body, self.location)
            _finish(inside, self._compute(inside, self.attributes, *body.arguments))
            self._complete()
            self.verify(allow_unchecked=True)

    @classmethod
    @ir.syntax.repeatable
    def parse(cls, parser: ir.Parser) -> Self:
        return cls._parse_rest(parser)

    @classmethod
    def _parse_rest(cls, parser: ir.Parser, **implied: ir.Attribute | None) -> Self:
        position, text = parser.position, _Operands(parser, cls)
        text.parse_more_attributes(parser, cls)
        types, operands = parser.parse_optional_arrow_types(), text.values
        attributes = text.with_segments(cls, implied)
        if len(operands) != (count := cls._input_count(attributes) + 1):
            raise parser.error(
                "[parseNamedStructuredOpRegion] ods-gen generated region expects "
                f"{count} args, got {len(operands)}"
            )
        scalars = [_scalar(value.type) for value in operands]

        def build() -> ir.Region:
            region = ir.Region()
            ip = ir.InsertionPoint(body := region.add_block(scalars))
            _finish(ip, cls._compute(ip, attributes, *body.arguments))
            return region

        try:
            region = parser.imply_region(build)
        except ValueError as error:
            raise parser.error(str(error), position) from None
        op = cls.create(operands, types, attributes, regions=[region])
        op._complete()
        return op

    def print(self, printer: ir.Printer) -> None:
        if len(self.operands) != self._input_count(self.attributes) + 1:
            raise ir.Undecided("operands that the implied body would not take")
        printer.print_attr_dict(self.attributes, self._ELIDED)
        _print_operands(printer, self)
        printer.print_optional_arrow_types(self.result_types)


def _casts_unsigned(attributes: _Attributes) -> bool:
    cast = attributes.get("cast")
    is_given = isinstance(cast, linalg.TypeFnAttr)
    return is_given and cast is linalg.TypeFnAttr(linalg.TypeFn.cast_unsigned)
