"""The dialect, its types, and the attributes that are no op's dimension numbers."""

from __future__ import annotations

from collections.abc import Sequence
from math import copysign
from typing import Any, Self

from generated import stablehlo
from tdgen import ir
from tdgen.library.support.hlo_axes import (
    fields_text,
    parse_sizes,
    sizes_text,
)
from tdgen.library.support.instances import require_instance
from tdgen.library.support.tensors import tensor_text


class StableHLODialect(stablehlo.StableHLODialect):
    DECLARES_ALL_TYPES = True
    DECLARES_ALL_ATTRIBUTES = True
    TRIMS_SHORT_FORMS = True

    @classmethod
    def parse_type(cls, parser: Any) -> ir.Type | None:
        if (word := parser.peek_keyword()) and word not in cls.types:
            raise parser.error(f"unknown stablehlo type: {word}")
        return None

    @classmethod
    def parse_attribute(cls, parser: Any, type: ir.Type | None) -> ir.Attribute | None:
        if parser.accept_keyword("type_extensions"):  # The long form of `bounds`.
            parser.expect("<")
            parser.expect_keyword("bounds")
            parser.expect("=")
            bounds = parse_sizes(parser)
            parser.expect(">")
            return stablehlo.TypeExtensionsAttr(bounds)
        if (word := parser.peek_keyword()) and word not in cls.attributes:
            raise parser.error("unknown StableHLO attribute")
        return None

    @classmethod
    def materialize_constant(
        cls, value: ir.Attribute, type: ir.Type, loc: ir.Location
    ) -> ir.Operation | None:
        if isinstance(value, ir.ElementsAttr) and value.type is type:
            return stablehlo.ConstantOp(value, loc=loc)
        return None


class FutureType(stablehlo.FutureType):
    SHAPE = "types"

    def verify(self) -> None:
        for type in self.types:
            require_instance(
                type,
                ir.RankedTensorType,
                "future element type must be a ranked tensor, but got '{}'",
            )


class TypeExtensionsAttr(stablehlo.TypeExtensionsAttr):
    SHAPE = "bounds"

    MNEMONIC = "bounds"

    def verify_encoding(self, shape: Sequence[int], element_type: ir.Type) -> None:
        if len(self.bounds) != len(shape):
            raise ValueError(
                f"Bounds length is {len(self.bounds)}, expected to be equal to "
                f"rank({len(shape)}) of the tensor {tensor_text(shape, element_type)}"
            )
        for axis, pair in enumerate(zip(shape, self.bounds, strict=True)):
            if ir.DYNAMIC not in pair:
                raise ValueError(
                    f"Static dimension {axis} cannot have a bound, use "
                    "ShapedType::kDynamic to indicate a missing bound in tensor "
                    + tensor_text(shape, element_type)
                )

    @classmethod
    def parse(cls, parser: Any, type: ir.Type | None) -> Self:
        return cls(parse_sizes(parser, "<", ">"))

    def print(self, printer: Any) -> None:
        printer.write(f"<{sizes_text(self.bounds)}>")


class OutputOperandAliasAttr(stablehlo.OutputOperandAliasAttr):
    SHAPE = "outputTupleIndices operandIndex operandTupleIndices"

    @classmethod
    def parse(cls, parser: Any, type: ir.Type | None) -> Self:
        values = []
        for lead, parameter in zip("<,,", cls.PARAMETERS, strict=True):
            parser.expect(lead)
            parser.expect_keyword(parameter.python_name)
            parser.expect("=")
            is_list = isinstance(parameter.kind, ir.kinds.Array)
            values.append(parse_sizes(parser) if is_list else parser.parse_integer())
        parser.expect(">")
        return cls.from_parameters(*values)

    def print(self, printer: Any) -> None:
        printer.write(f"<{fields_text(self, with_empty=True)}>")


class ResultAccuracyAttr(stablehlo.ResultAccuracyAttr):
    SHAPE = "atol rtol ulps mode"

    def verify(self) -> None:
        limits = self.atol, self.rtol, self.ulps
        if any(copysign(1, limit) < 0 for limit in limits):
            raise ValueError("Negative tolerance")
        if any(limits) and (mode := self.mode.value.name) != "TOLERANCE":
            raise ValueError(
                f"Invalid tolerances for ResultAccuracyAttr with mode {mode}, "
                "must be all zero."
            )

    @classmethod
    def parse(cls, parser: Any, type: ir.Type | None) -> Self:
        parser.expect("<")
        limits: dict[str, Any] = {"atol": 0.0, "rtol": 0.0, "ulps": 0}
        for name in limits:
            if parser.accept_keyword(name):
                parser.expect("=")
                read = parser.parse_integer if name == "ulps" else parser.parse_float
                limits[name] = read()
                parser.expect(",")
        parser.expect_keyword("mode")
        parser.expect("=")
        mode = parser.parse_attribute_of(stablehlo.ResultAccuracyModeAttr)
        parser.expect(">")
        return cls.from_parameters(*limits.values(), mode)

    def print(self, printer: Any) -> None:
        printer.write("<")
        for name, limit in ("atol", self.atol), ("rtol", self.rtol):
            if limit:
                printer.write(f"{name} = ")
                printer.print_float(limit)
                printer.write(", ")
        printer.write(f"ulps = {self.ulps}, mode = " if self.ulps else "mode = ")
        printer.print_attribute(self.mode)
        printer.write(">")


class ReplicaGroupMeshAxesAttr(stablehlo.ReplicaGroupMeshAxesAttr):
    SHAPE = "mesh axes"

    def verify(self) -> None:
        if isinstance(self.mesh, ir.FlatSymbolRefAttr):
            return
        mesh = require_instance(
            self.mesh,
            stablehlo.MeshAttr,
            "mesh must be a FlatSymbolRefAttr or MeshAttr",
        )
        names = {axis.name for axis in mesh.axes}
        for each in self.axes:
            fault = "expected AxisRefAttr in axes list"
            axis = require_instance(each, stablehlo.AxisRefAttr, fault)
            if axis.name not in names:
                raise ValueError(f"axis '{axis.name}' not found in mesh definition")

    def verify_symbol_uses(self, op: ir.Operation) -> None:
        mesh = self.mesh
        if isinstance(mesh, ir.SymbolRefAttr) and ir.lookup_symbol(op, mesh) is None:
            raise op.op_error(f"replica_groups: mesh symbol '{mesh.root}' not found")
