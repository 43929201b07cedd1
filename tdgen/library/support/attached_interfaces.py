"""Interfaces that projects attach to their own types and attributes in C++."""

from __future__ import annotations

from tdgen import ir

# What MLIR attaches to the values of these dialects is known.
_NAMES = """acc affine amdgpu amx arith arm_sme async bufferization builtin complex dlti
    emitc gpu index irdl linalg llvm ml_program mpi nvgpu nvvm omp pdl ptr quant rocdl
    shape shard smt sparse_tensor spirv tosa transform ub vector wasmssa xegpu xevm"""
_MLIRS = frozenset(_NAMES.split())


def has_interface(value: ir.Type | ir.Attribute, name: str, *others: str) -> bool:
    """Undecided for a value of another project, unless it lists this or one of `others`."""
    if ir.cpp.has_trait(value, name):
        return True
    if ir.cpp.dialect_name(value) in _MLIRS or any(map(value.has_trait, others)):
        return False
    raise ir.Undecided(f"whether C++ attaches {name} to '{value}'")
