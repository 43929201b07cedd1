"""The syntax of matrix multiplications: `A[%a] B[%b] C[%c] ... : (f16, f16, f32) -> t`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from generated import nvvm
from tdgen import ir

_PTX_TYPES = ("multiplicandAPtxType", "multiplicandBPtxType")
_SPARSE = {"sparseMetadata": (ir.i32,), "selector": (ir.i32,)}
_SCALES: dict[str, tuple[ir.Type, ...]] = dict.fromkeys(
    ("scaleA", "scaleB"), (ir.i32, ir.i16, ir.i16)
)


def _ptx_type(type: Any) -> ir.Attribute | None:
    """The kind of element that a multiplicand's type implies; integers imply none."""
    while body := getattr(type, "body", ()):
        type = body[0]
    half2 = ir.VectorType([2], ir.f16)
    name = {ir.f64: "f64", ir.f16: "f16", half2: "f16", ir.f32: "tf32"}.get(type)
    return None if name is None else nvvm.MMATypesAttr(name)


def _parse_group(parser: ir.Parser, name: str) -> list[ir.UnresolvedOperand]:
    parser.expect_keyword(name)
    return parser.parse_operand_list("[", "]") if parser.peek("[") else []


class _Multiplies(ir.Operation):
    # The groups that follow A, B and C, with their types.
    EXTRA_GROUPS: ClassVar[Mapping[str, tuple[ir.Type, ...]]] = {}

    @classmethod
    def parse(cls, parser: ir.Parser) -> Self:
        matrices = [_parse_group(parser, name) for name in "ABC"]
        extras = {name: _parse_group(parser, name) for name in cls.EXTRA_GROUPS}
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":")
        types = parser.parse_parenthesized_types()
        if len(types) != len(matrices):
            raise parser.error("expected exactly 3 types", parser.op_position)
        parser.expect("->")
        results = parser.parse_result_types()
        values = []
        for group, type in zip(matrices, types, strict=True):
            values += parser.resolve_all(group, type)
        sizes = [len(group) for group in matrices]
        for name, group in extras.items():
            values += parser.resolve_all(group, cls.EXTRA_GROUPS[name])
            sizes += [1] * len(group)
        for name, type in zip(_PTX_TYPES, types, strict=False):
            if (implied := _ptx_type(type)) is not None:
                attributes.setdefault(name, implied)
            elif name not in attributes and not cls.EXTRA_GROUPS:
                message = f"attribute {name} is not provided explicitly and cannot be "
                raise parser.error(message + "inferred", parser.op_position)
        if cls.OPERATION_NAME == "nvvm.mma.sp.block_scale":
            attributes.setdefault("orderedMetadata", ir.UnitAttr())
        segments = ir.DenseI32ArrayAttr(sizes)
        joined = ir.syntax.join_attributes(
            cls, attributes, operandSegmentSizes=segments
        )
        return cls.create(values, results, joined)

    def print(self, printer: ir.Printer) -> None:
        stored: Any = self.attributes["operandSegmentSizes"]
        sizes = dict(zip("ABC", stored.values, strict=False))
        sizes |= {name: len(types) for name, types in self.EXTRA_GROUPS.items()}
        start, types = 0, []
        for name, size in sizes.items():
            group, start = self.operands[start : start + size], start + size
            if name not in self.EXTRA_GROUPS:
                if len({value.type for value in group}) != 1:
                    raise ir.Undecided(f"the types of the operands of {name}")
                types.append(group[0].type)
            printer.write(f" {name}[")
            printer.print_operands(group)
            printer.write("]" if self.EXTRA_GROUPS else "] ")
        hidden = ["operandSegmentSizes"]
        for name, type in zip(_PTX_TYPES, types, strict=False):
            if self.attributes.get(name) is _ptx_type(type):
                hidden.append(name)
        printer.print_attr_dict(self.attributes, hidden)
        printer.write(" : ")
        printer.print_functional_type(types, self.result_types)


class MmaOp(nvvm.MmaOp, _Multiplies):
    SHAPE = "shape b1Op? intOverflowBehavior? layoutA layoutB multiplicandAPtxType? multiplicandBPtxType? operandA* operandB* operandC* -> res"


class MmaSpOp(nvvm.MmaSpOp, _Multiplies):
    SHAPE = "shape intOverflowBehavior? multiplicandAPtxType? multiplicandBPtxType? orderedMetadata? kind? operandA* operandB* operandC* sparseMetadata sparsitySelector -> res"

    EXTRA_GROUPS = _SPARSE


class MmaBlockScaleOp(nvvm.MmaBlockScaleOp, _Multiplies):
    SHAPE = "shape multiplicandAPtxType? multiplicandBPtxType? scaleVecSize blockScaleFormat kind operandA* operandB* operandC* scaleAData byteIdA threadIdA scaleBData byteIdB threadIdB -> res"

    EXTRA_GROUPS = _SCALES


class MmaSpBlockScaleOp(nvvm.MmaSpBlockScaleOp, _Multiplies):
    SHAPE = "shape multiplicandAPtxType? multiplicandBPtxType? scaleVecSize blockScaleFormat kind orderedMetadata? operandA* operandB* operandC* sparseMetadata sparsitySelector scaleAData byteIdA threadIdA scaleBData byteIdB threadIdB -> res"

    EXTRA_GROUPS = _SPARSE | _SCALES
