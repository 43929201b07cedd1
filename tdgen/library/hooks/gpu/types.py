"""The types of `gpu`, which only its C++ declares."""

from typing import Self

from generated import gpu
from tdgen import ir


class AsyncTokenType(ir.DeclaredType):
    CPP_NAME = "mlir::gpu::AsyncTokenType"
    DIALECT = gpu.GPUDialect
    MNEMONIC = "async.token"


class SparseDnTensorHandleType(ir.DeclaredType):
    CPP_NAME = "mlir::gpu::SparseDnTensorHandleType"
    DIALECT = gpu.GPUDialect
    MNEMONIC = "sparse.dntensor_handle"


class SparseSpMatHandleType(ir.DeclaredType):
    CPP_NAME = "mlir::gpu::SparseSpMatHandleType"
    DIALECT = gpu.GPUDialect
    MNEMONIC = "sparse.spmat_handle"


class SparseSpGEMMOpHandleType(ir.DeclaredType):
    CPP_NAME = "mlir::gpu::SparseSpGEMMOpHandleType"
    DIALECT = gpu.GPUDialect
    MNEMONIC = "sparse.spgemmop_handle"


class MMAMatrixType(ir.DeclaredType):
    CPP_NAME = "mlir::gpu::MMAMatrixType"
    DIALECT = gpu.GPUDialect
    MNEMONIC = "mma_matrix"
    shape = ir.Parameter("shape", ir.kinds.Array(ir.kinds.Integer(64)))
    element_type = ir.Parameter("elementType", ir.kinds.Instance(ir.Type))
    operand = ir.Parameter("operand", ir.kinds.String())

    @classmethod
    def parse(cls, parser: ir.AttributeParser) -> Self:
        parser.expect("<")
        shape = parser.parse_dimension_list(allow_dynamic=False)
        element_type = parser.parse_type()
        parser.expect(",")
        operand = parser.parse_string()
        parser.expect(">")
        return cls.from_parameters(shape, element_type, operand)

    def print(self, printer: ir.AttributePrinter) -> None:
        sizes = "".join(f"{size}x" for size in self.shape)
        printer.write(f'<{sizes}{self.element_type}, "{self.operand}">')

    def verify(self) -> None:
        if self.operand not in ("AOp", "BOp", "COp"):
            raise ValueError("operand expected to be one of AOp, BOp or COp")
        if len(self.shape) != 2:
            raise ValueError("MMAMatrixType must have exactly two dimensions")
        if str(self.element_type) not in [
            "si8",
            "ui8",
            "i32",
            "si32",
            "ui32",
            "f16",
            "f32",
            "f64",
        ]:
            kinds = "SI8, UI8, I32, F16, F32, or F64"
            raise ValueError(f"MMAMatrixType elements must be {kinds}")
