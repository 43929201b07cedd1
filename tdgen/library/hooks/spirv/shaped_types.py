"""The types of `spirv` that have a shape, and so can be those of dense constants."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from generated import spirv
from tdgen import ir

from .types import _parse_case, _parse_cases, _parse_element, _parse_sizes, _print_parts


class CooperativeMatrixType(ir.DeclaredShapedType):
    CPP_NAME = "mlir::spirv::CooperativeMatrixType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "coopmatrix"
    element_type = ir.Parameter("elementType", ir.kinds.Instance(ir.Type))
    shape = ir.Parameter("shape", ir.kinds.Array(ir.kinds.Unsigned(32)))
    scope = ir.Parameter("scope", lambda: ir.kinds.Enum(spirv.Scope))
    use = ir.Parameter("use", lambda: ir.kinds.Enum(spirv.CooperativeMatrixUseKHR))

    def __new__(
        cls,
        element_type: ir.Type,
        rows: int,
        columns: int,
        scope: spirv.Scope | str,
        use: spirv.CooperativeMatrixUseKHR | str,
    ) -> Self:
        return cls.from_parameters(element_type, (rows, columns), scope, use)

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        shape = _parse_sizes(parser, 2, "expected row and column count")
        element = _parse_element(parser)
        parser.expect(",")
        fault = "invalid %s <id> attribute specification: {}"
        scope = _parse_case(parser, spirv.Scope, fault % "scope")
        use = _parse_cases(parser, spirv.CooperativeMatrixUseKHR, fault=fault % "use")
        return cls.from_parameters(element, shape, scope, *use)

    def print(self, printer: ir.AttributePrinter) -> None:
        sizes = "".join(f"{size}x" for size in self.shape)
        _print_parts(printer, sizes, self.element_type, self.scope, self.use)


class TensorArmType(ir.DeclaredShapedType):
    """A tensor whose shape is empty if it has no rank."""

    CPP_NAME = "mlir::spirv::TensorArmType"
    DIALECT = spirv.SPIRVDialect
    MNEMONIC = "arm.tensor"
    shape = ir.Parameter("shape", ir.kinds.Array(ir.kinds.Integer(64)))
    element_type = ir.Parameter("elementType", ir.kinds.Instance(ir.Type))

    def __new__(cls, shape: Sequence[int], element_type: ir.Type) -> Self:
        return cls.from_parameters(shape, element_type)

    @property
    def has_rank(self) -> bool:
        return bool(self.shape)

    def verify(self) -> None:
        if 0 in self.shape:
            raise ValueError("arm.tensors do not support zero dimensions")
        if 0 < self.num_dynamic_dims < self.rank:
            raise ValueError(
                "arm.tensor shape dimensions must be either fully dynamic or "
                "completed shaped"
            )

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        position, shape = parser.position, []
        if parser.accept("*"):
            parser.expect("x")
        elif not (shape := parser.parse_dimension_list()):
            raise parser.error("arm.tensors do not support rank zero", position)
        element = _parse_element(parser)
        parser.expect(">")
        return cls(shape, element)

    def print(self, printer: ir.AttributePrinter) -> None:
        sizes = "".join("?x" if n == ir.DYNAMIC else f"{n}x" for n in self.shape)
        _print_parts(printer, sizes or "*x", self.element_type)
