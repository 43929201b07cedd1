"""The ops inside a function of wasmssa."""

from __future__ import annotations

from collections.abc import Sequence

from generated import wasmssa
from tdgen import ir
from tdgen.library.support.integers import width_of


def parse_else_region(parser: ir.Parser) -> ir.Region:
    position, word = parser.position, parser.parse_optional_keyword_or_string()
    if word not in (None, "else", "else "):
        raise parser.error("expected '>'", position)
    return ir.Region() if word is None else parser.parse_region()


def print_else_region(printer: ir.Printer, op: ir.Operation, region: ir.Region) -> None:
    if region:
        # MLIR writes `"else "`, which it can't read.
        printer.write("else ")
        printer.print_region(region)


def _held_type(local: ir.Value) -> ir.Type:
    if not isinstance(local.type, wasmssa.LocalRefType):
        raise TypeError(f"'local_var' must be a reference, not '{local.type}'")
    return local.type.element_type


class LocalOp(wasmssa.LocalOp):
    SHAPE = "type -> result"

    def __init__(
        self,
        result: ir.Type | None,
        type: ir.Type | ir.TypeAttr,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A `result` of None is inferred."""
        self.initialize(loc, ip, result=result, type=type)

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (wasmssa.LocalRefType(self.type),)


class LocalGetOp(wasmssa.LocalGetOp):
    SHAPE = "localVar -> result"

    def __init__(
        self,
        result: ir.Type | None,
        local_var: ir.ValueLike,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A `result` of None is inferred."""
        self.initialize(loc, ip, result=result, local_var=local_var)

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (_held_type(self.local_var),)


class LocalSetOp(wasmssa.LocalSetOp):
    SHAPE = "localVar value ->"

    def verify_op(self) -> None:
        if self.value.type is not _held_type(self.local_var):
            raise self.plain_error(
                "input type and result type of local.set do not match"
            )


class LocalTeeOp(wasmssa.LocalTeeOp):
    SHAPE = "localVar value -> result"

    def __init__(
        self,
        result: ir.Type | None,
        local_var: ir.ValueLike,
        value: ir.ValueLike,
        *,
        loc: ir.Location | None = None,
        ip: ir.InsertionPoint | None = None,
    ) -> None:
        """A `result` of None is inferred."""
        self.initialize(loc, ip, result=result, local_var=local_var, value=value)

    def infer_result_types(self) -> Sequence[ir.Type]:
        return (_held_type(self.local_var),)

    def verify_op(self) -> None:
        if not _held_type(self.local_var) is self.value.type is self.result.type:
            raise self.plain_error(
                "input type and output type of local.tee do not match"
            )


class ExtendLowBitsSOp(wasmssa.ExtendLowBitsSOp):
    SHAPE = "input bitsToTake -> result"

    def verify_op(self) -> None:
        bits = min(ir.syntax.stored(self, "bitsToTake").unsigned_value, 2**64 - 1)
        if bits not in (8, 16, 32):
            raise self.plain_error(
                f"extend op can only take 8, 16 or 32 bits. Got {bits}"
            )
        if bits >= width_of(self.input.type):
            raise self.plain_error(
                f"trying to extend the {bits} low bits from a '{self.input.type}' "
                "value is illegal"
            )


class ReinterpretOp(wasmssa.ReinterpretOp):
    SHAPE = "input -> result"

    def verify_op(self) -> None:
        source, target = self.input.type, self.result.type
        if source is target:
            raise self.plain_error(
                "reinterpret input and output type should be distinct"
            )
        if width_of(source) != width_of(target):
            raise self.plain_error(
                f"input type ('{source}') and output type ('{target}') have "
                "incompatible bit widths"
            )
