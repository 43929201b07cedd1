"""Device memory, and the matrices that a subgroup loads from it."""

from __future__ import annotations

from generated import gpu
from tdgen import ir
from tdgen.library.support.layouts import has_unit_inner_stride, memref_type
from tdgen.library.support.nesting import nearest_with
from tdgen.library.support.shapes import shapes_agree, verify_dynamic_sizes


class AllocOp(gpu.AllocOp):
    SHAPE = "asyncDependencies* dynamicSizes* symbolOperands* hostShared? -> memref asyncToken?"

    def verify_op(self) -> None:
        verify_dynamic_sizes(self, self.dynamic_sizes)
        type = memref_type(self.memref)
        symbols = 0 if type.has_identity_layout else type.layout_map.num_symbols
        if len(self.symbol_operands) != symbols:
            raise self.op_error(
                "symbol operand count does not equal memref symbol count"
            )


class MemcpyOp(gpu.MemcpyOp):
    SHAPE = "asyncDependencies* dst src -> asyncToken?"

    def verify_op(self) -> None:
        source, target = memref_type(self.src), memref_type(self.dst)
        if source.element_type is not target.element_type:
            raise self.op_error("arguments have incompatible element type")
        if not shapes_agree(source, target):
            raise self.op_error("arguments have incompatible shape")


class DynamicSharedMemoryOp(gpu.DynamicSharedMemoryOp):
    SHAPE = "-> resultMemref"

    def verify_op(self) -> None:
        if nearest_with(self, "SymbolTable") is None:
            raise self.op_error("must be inside an op with symbol table")
        type = memref_type(self.result_memref)
        if type.memory_space is not gpu.AddressSpaceAttr("workgroup"):
            raise self.op_error("address space must be address_space<workgroup>")
        if type.has_static_shape:
            raise self.op_error(
                "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>"
            )


class SubgroupMmaLoadMatrixOp(gpu.SubgroupMmaLoadMatrixOp):
    SHAPE = "srcMemref indices* leadDimension transpose? -> res"

    def verify_op(self) -> None:
        _verify_rows(self, self.src_memref, "source")


class SubgroupMmaStoreMatrixOp(gpu.SubgroupMmaStoreMatrixOp):
    SHAPE = "src dstMemref indices* leadDimension transpose? ->"

    def verify_op(self) -> None:
        _verify_rows(self, self.dst_memref, "destination")
        if _matrix_type(self.src).operand != "COp":
            raise self.plain_error(
                "expected the operand matrix being stored to have 'COp' operand type"
            )


class SubgroupMmaComputeOp(gpu.SubgroupMmaComputeOp):
    SHAPE = "opA opB opC a_transpose? b_transpose? -> res"

    def verify_op(self) -> None:
        a, b, c = map(_matrix_type, self.operands)
        if (a.operand, b.operand, c.operand) != ("AOp", "BOp", "COp"):
            raise self.plain_error("operands must be in the order AOp, BOp, COp")
        if a.shape[1] != b.shape[0] or tuple(c.shape) != (a.shape[0], b.shape[1]):
            raise self.plain_error("operand shapes do not satisfy matmul constraints")


def _matrix_type(value: ir.Value) -> gpu.MMAMatrixType:
    assert isinstance(value.type, gpu.MMAMatrixType)
    return value.type


def _verify_rows(op: ir.Operation, buffer: ir.Value, role: str) -> None:
    if not has_unit_inner_stride(memref_type(buffer)):
        raise op.plain_error(
            f"expected {role} memref most minor dim must have unit stride"
        )
