"""The scalar arithmetic that the implied bodies of named ops are made of.

What MLIR refuses to compute is a `ValueError` in its words.
"""

from __future__ import annotations

from generated import arith, complex, linalg, math
from tdgen import ir
from tdgen.library.support.instances import require_instance

_Class = type[ir.Operation]


def _unary_class(function: str) -> _Class | None:
    classes: dict[str, _Class] = {
        "exp": math.ExpOp,
        "log": math.LogOp,
        "abs": math.AbsFOp,
        "ceil": math.CeilOp,
        "floor": math.FloorOp,
        "negf": arith.NegFOp,
        "round": math.RoundOp,
        "sqrt": math.SqrtOp,
        "rsqrt": math.RsqrtOp,
        "tanh": math.TanhOp,
        "erf": math.ErfOp,
    }
    return classes.get(function)


# For complex numbers, floats, integers and booleans. MLIR refuses those with none.
_BINARY: dict[str, tuple[_Class | None, ...]] = {
    "add": (complex.AddOp, arith.AddFOp, arith.AddIOp, arith.OrIOp),
    "sub": (complex.SubOp, arith.SubFOp, arith.SubIOp, None),
    "mul": (complex.MulOp, arith.MulFOp, arith.MulIOp, arith.AndIOp),
    "div": (complex.DivOp, arith.DivFOp, arith.DivSIOp, None),
    "div_unsigned": (None, None, arith.DivUIOp, None),
    "max_signed": (arith.MaxSIOp, arith.MaximumFOp, arith.MaxSIOp, arith.MaxSIOp),
    "min_signed": (arith.MinSIOp, arith.MinimumFOp, arith.MinSIOp, arith.MinSIOp),
    "max_unsigned": (None, None, arith.MaxUIOp, None),
    "min_unsigned": (None, None, arith.MinUIOp, None),
    "powf": (math.PowFOp,) * 4,
}


def _arity(function: str) -> int:
    return 3 if function == "select" else 2 if function in _BINARY else 1


def _emit(
    ip: ir.InsertionPoint,
    cls: _Class,
    type: ir.Type,
    *operands: ir.Value,
    **attributes: ir.Attribute,
) -> ir.Value:
    op = cls.create(operands, (type,), attributes, location=ip.loc)
    return ip.block.append(op).results[0]


def _finish(ip: ir.InsertionPoint, *values: ir.Value) -> None:
    ip.block.append(linalg.YieldOp.create(values, location=ip.loc))


def _constant(ip: ir.InsertionPoint, value: ir.IntegerAttr | ir.FloatAttr) -> ir.Value:
    return _emit(ip, arith.ConstantOp, value.type, value=value)


def _apply(ip: ir.InsertionPoint, function: str, *values: ir.Value) -> ir.Value:
    """`function` is a case of `ElementwiseKind`."""
    if len(values) == 3:
        return _emit(ip, arith.SelectOp, values[1].type, *values)
    if len(values) == 2:
        return _binary(ip, function, *values)
    (value,) = values
    require_instance(value.type, ir.FloatType, "unsupported non numeric type")
    if cls := _unary_class(function):
        return _emit(ip, cls, value.type, value)
    if function == "square":
        return _binary(ip, "mul", value, value)
    return _binary(ip, "div", _constant(ip, ir.FloatAttr(1, value.type)), value)


def _binary(
    ip: ir.InsertionPoint, function: str, lhs: ir.Value, rhs: ir.Value
) -> ir.Value:
    left, right = lhs.type, rhs.type
    match left, right:
        case ir.FloatType(), ir.FloatType():
            kind = 1
        case ir.IntegerType(width=1), ir.IntegerType(width=1):
            kind = 3
        case ir.IntegerType(), ir.IntegerType():
            kind = 2
        case ir.ComplexType(), ir.ComplexType():
            kind = 0
        case _:
            raise ValueError(
                "Cannot build binary Linalg operation: expects allComplex, "
                f"allFloatingPoint, or allInteger, got '{left}' and '{right}'"
            )
    if cls := _BINARY[function][kind]:
        return _emit(ip, cls, left, lhs, rhs)
    name, _, sign = function.partition("_")
    fault = f"unsigned {name} not on uint" if sign else f"{name} with bools"
    raise ValueError(f"unsupported operation: {fault}")


def _cast(
    ip: ir.InsertionPoint, value: ir.Value, type: ir.Type, unsigned: bool = False
) -> ir.Value:
    """The value stays as it is where no op converts it, and fails to verify."""
    source = value.type
    if source is type:
        return value
    if isinstance(type, ir.ComplexType):
        return _to_complex(ip, value, type, unsigned)
    cls = _cast_class(source, type, unsigned)
    return value if cls is None else _emit(ip, cls, type, value)


def _to_complex(
    ip: ir.InsertionPoint, value: ir.Value, type: ir.ComplexType, unsigned: bool
) -> ir.Value:
    source, part = value.type, type.element_type
    if not isinstance(part, ir.FloatType):
        return value
    if isinstance(source, ir.ComplexType):
        element = source.element_type
        if not isinstance(element, ir.FloatType):
            return value
        parts = [_emit(ip, cls, element, value) for cls in (complex.ReOp, complex.ImOp)]
        resize = arith.TruncFOp if part.width < element.width else arith.ExtFOp
        parts = [_emit(ip, resize, part, each) for each in parts]
    elif isinstance(source, ir.FloatType | ir.IntegerType):
        parts = [
            _cast(ip, value, part, unsigned),
            _constant(ip, ir.FloatAttr(0, part)),
        ]
    else:
        return value
    return _emit(ip, complex.CreateOp, type, *parts)


def _cast_class(source: ir.Type, target: ir.Type, unsigned: bool) -> _Class | None:
    numbers = (ir.IntegerType, ir.FloatType)
    if source is ir.index and isinstance(target, ir.IntegerType):
        return arith.IndexCastOp
    if not (isinstance(source, numbers) and isinstance(target, numbers)):
        return None
    from_float, to_float = isinstance(source, ir.FloatType), isinstance(
        target, ir.FloatType
    )
    if from_float and not to_float:
        return arith.FPToUIOp if unsigned else arith.FPToSIOp
    if to_float and not from_float:
        return arith.UIToFPOp if unsigned else arith.SIToFPOp
    if target.width < source.width:
        return arith.TruncFOp if to_float else arith.TruncIOp
    if target.width > source.width:
        return (
            arith.ExtFOp if to_float else arith.ExtUIOp if unsigned else arith.ExtSIOp
        )
    return None
