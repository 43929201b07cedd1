"""The checks of the ops on matrices."""

from __future__ import annotations

from collections.abc import Callable

from generated import spirv
from tdgen import ir

from .arithmetic import _types
from .composites import _is_scalar


def _require_equal(
    error: Callable[[str], Exception], *rules: tuple[object, object, str]
) -> None:
    for left, right, fault in rules:
        if left != right:
            raise error(fault.format(left, right))


class MatrixTimesScalarOp(spirv.MatrixTimesScalarOp):
    SHAPE = "matrix scalar -> result"

    def verify_op(self) -> None:
        matrix, scalar, _ = _types(self)
        if scalar is not matrix.element_type:
            raise self.plain_error(
                "input matrix components' type and scaling value must have the same type"
            )


class TransposeOp(spirv.TransposeOp):
    SHAPE = "matrix -> result"

    def verify_op(self) -> None:
        a, b = _types(self)
        counts = "input matrix {} count must be equal to output matrix {} count".format
        _require_equal(
            self.plain_error,
            (a.num_rows, b.num_columns, counts("rows", "columns")),
            (a.num_columns, b.num_rows, counts("columns", "rows")),
            (
                a.element_type,
                b.element_type,
                "input and output matrices must have the same component type",
            ),
        )


class MatrixTimesVectorOp(spirv.MatrixTimesVectorOp):
    SHAPE = "matrix vector -> result"

    def verify_op(self) -> None:
        m, v, r = _types(self)
        _require_equal(
            self.op_error,
            (
                m.num_columns,
                v.num_elements,
                "matrix columns ({}) must match vector operand size ({})",
            ),
            (
                r.num_elements,
                m.num_rows,
                "result size ({}) must match the matrix rows ({})",
            ),
            (
                m.element_type,
                r.element_type,
                "matrix and result element types must match",
            ),
        )


class VectorTimesMatrixOp(spirv.VectorTimesMatrixOp):
    SHAPE = "vector matrix -> result"

    def verify_op(self) -> None:
        v, m, r = _types(self)
        equal = "number of {} must equal the number of components in {}".format
        same = "matrix must be a matrix with the same component type as the component type in result"
        _require_equal(
            self.op_error,
            (
                m.num_rows,
                v.num_elements,
                equal("components in vector", "each column in matrix"),
            ),
            (m.num_columns, r.num_elements, equal("columns in matrix", "result")),
            (m.element_type, r.element_type, same),
        )


class MatrixTimesMatrixOp(spirv.MatrixTimesMatrixOp):
    SHAPE = "leftmatrix rightmatrix -> result"

    def verify_op(self) -> None:
        a, b, r = _types(self)
        inner = (
            "left matrix columns' count must be equal to the right matrix rows' count"
        )
        equal = "{} and result matrices must have equal {}' count".format
        same = " and result matrices' component type must be the same"
        _require_equal(
            self.plain_error,
            (a.num_columns, b.num_rows, inner),
            (b.num_columns, r.num_columns, equal("right", "columns")),
            (b.element_type, r.element_type, "right" + same),
            (a.element_type, r.element_type, "left" + same),
            (a.num_rows, r.num_rows, equal("left", "rows")),
        )


class KHRCooperativeMatrixMulAddOp(spirv.KHRCooperativeMatrixMulAddOp):
    SHAPE = "a b c matrix_operands? -> result"

    def verify_op(self) -> None:
        a, b, c, _ = types = _types(self)
        for index, use in enumerate(("MatrixA", "MatrixB", "MatrixAcc")):
            if str(types[index].use) != use:
                raise self.op_error(f"operand #{index} must be of use '{use}'")
        size = "matrix size mismatch on dimension '{}'".format
        _require_equal(
            self.op_error,
            ((a.scope, a.scope), (b.scope, c.scope), "matrix scope mismatch"),
            (a.shape[0], c.shape[0], size("M")),
            (b.shape[1], c.shape[1], size("N")),
            (a.shape[1], b.shape[0], size("K")),
        )
        is_integer = all(isinstance(t.element_type, ir.IntegerType) for t in types)
        if self.matrix_operands is not None and not is_integer:
            raise self.op_error(
                "Matrix Operands require all matrix element types to be Integer Types"
            )


def _verify_access(op: ir.Operation, refused: str) -> None:
    pointee = _types(op)[0].pointee_type
    if not (_is_scalar(pointee) or isinstance(pointee, ir.VectorType)):
        raise op.op_error(
            f"Pointer must point to a scalar or vector type but provided '{pointee}'"
        )
    if (flags := ir.syntax.raw(op, "memory_operand")) is None:
        return
    if refused in (words := str(flags.value).split("|")):
        raise op.op_error(f"not compatible with memory operand '{refused}'")
    if "Aligned" in words and "alignment" not in op.attributes:
        raise op.op_error("missing value for the 'Aligned' memory operand")
    if "Aligned" not in words and "alignment" in op.attributes:
        raise op.op_error("found alignment attribute for non-'Aligned' memory operand")


class KHRCooperativeMatrixLoadOp(spirv.KHRCooperativeMatrixLoadOp):
    SHAPE = "pointer matrix_layout stride memory_operand? alignment? -> result"

    def verify_op(self) -> None:
        _verify_access(self, "MakePointerAvailable")


class KHRCooperativeMatrixStoreOp(spirv.KHRCooperativeMatrixStoreOp):
    SHAPE = "pointer object matrix_layout stride memory_operand? alignment? ->"

    def verify_op(self) -> None:
        _verify_access(self, "MakePointerVisible")
