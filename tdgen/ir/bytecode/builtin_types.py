"""The builtin dialect's encoding of its types; those not listed go as text."""

from __future__ import annotations

from enum import IntEnum

from .. import data as ir
from .reader import BytecodeReader
from .writer import BytecodeWriter


class TypeCode(IntEnum):
    INTEGER = 0
    FUNCTION = 2
    COMPLEX = 9
    MEMREF = 10
    MEMREF_IN_SPACE = 11
    TENSOR = 13
    ENCODED_TENSOR = 14
    TUPLE = 15
    UNRANKED_MEMREF = 16
    UNRANKED_MEMREF_IN_SPACE = 17
    UNRANKED_TENSOR = 18
    VECTOR = 19
    SCALABLE_VECTOR = 20


_PLAIN: dict[int, ir.Type] = {
    1: ir.index,
    3: ir.bf16,
    4: ir.f16,
    5: ir.f32,
    6: ir.f64,
    7: ir.Float80Type(),
    8: ir.Float128Type(),
    12: ir.none,
}
_PLAIN_CODES = {type: code for code, type in _PLAIN.items()}
_SIGNEDNESS = list(ir.Signedness)


def read_type(r: BytecodeReader) -> ir.Type:
    match code := r.number():
        case TypeCode.INTEGER:
            width, sign = divmod(r.number(), 4)
            return ir.IntegerType(width, r.pick(_SIGNEDNESS, sign, "signedness"))
        case TypeCode.FUNCTION:
            return ir.FunctionType(r.items(r.type), r.items(r.type))
        case TypeCode.COMPLEX:
            return ir.ComplexType(r.type())
        case TypeCode.MEMREF | TypeCode.MEMREF_IN_SPACE:
            space = r.attribute() if code == TypeCode.MEMREF_IN_SPACE else None
            return ir.MemRefType(r.items(r.signed), r.type(), r.attribute(), space)
        case TypeCode.TENSOR | TypeCode.ENCODED_TENSOR:
            encoding = r.attribute() if code == TypeCode.ENCODED_TENSOR else None
            return ir.RankedTensorType(r.items(r.signed), r.type(), encoding)
        case TypeCode.TUPLE:
            return ir.TupleType(r.items(r.type))
        case TypeCode.UNRANKED_MEMREF | TypeCode.UNRANKED_MEMREF_IN_SPACE:
            space = r.attribute() if code == TypeCode.UNRANKED_MEMREF_IN_SPACE else None
            return ir.UnrankedMemRefType(r.type(), space)
        case TypeCode.UNRANKED_TENSOR:
            return ir.UnrankedTensorType(r.type())
        case TypeCode.VECTOR | TypeCode.SCALABLE_VECTOR:
            scalable = r.items(r.boolean) if code == TypeCode.SCALABLE_VECTOR else None
            return ir.VectorType(r.items(r.signed), r.type(), scalable)
    if code not in _PLAIN:
        raise ValueError(f"unknown type code {code} of the builtin dialect")
    return _PLAIN[code]


def write_type(type: ir.Type, w: BytecodeWriter) -> bool:
    def start(plain: TypeCode, extra: ir.Attribute | None) -> None:
        """The code after `plain` is for a type that has one more attribute."""
        w.number(plain + (extra is not None))
        if extra is not None:
            w.attribute(extra)

    match type:
        case ir.IntegerType():
            w.number(TypeCode.INTEGER)
            w.number(type.width * 4 + _SIGNEDNESS.index(type.signedness))
        case ir.FunctionType():
            w.number(TypeCode.FUNCTION)
            w.items(type.inputs, w.type)
            w.items(type.results, w.type)
        case ir.ComplexType():
            w.number(TypeCode.COMPLEX)
            w.type(type.element_type)
        case ir.TupleType():
            w.number(TypeCode.TUPLE)
            w.items(type.types, w.type)
        case ir.MemRefType():
            start(TypeCode.MEMREF, type.memory_space)
            _write_shaped(type, w)
            w.attribute(type.layout)
        case ir.UnrankedMemRefType():
            start(TypeCode.UNRANKED_MEMREF, type.memory_space)
            _write_shaped(type, w)
        case ir.RankedTensorType():
            start(TypeCode.TENSOR, type.encoding)
            _write_shaped(type, w)
        case ir.UnrankedTensorType():
            w.number(TypeCode.UNRANKED_TENSOR)
            _write_shaped(type, w)
        case ir.VectorType():
            w.number(TypeCode.SCALABLE_VECTOR if type.is_scalable else TypeCode.VECTOR)
            if type.is_scalable:
                w.items(type.scalable_dims, w.boolean)
            _write_shaped(type, w)
        case _ if type in _PLAIN_CODES:
            w.number(_PLAIN_CODES[type])
        case _:
            return False
    return True


def _write_shaped(type: ir.ShapedType, w: BytecodeWriter) -> None:
    if type.has_rank:
        w.items(type.shape, w.signed)
    w.type(type.element_type)
