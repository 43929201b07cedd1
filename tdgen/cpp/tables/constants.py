"""The constants of MLIR, LLVM and `std`, by unqualified name."""

from __future__ import annotations

import math

from tdgen.cpp import (
    floats,
    integers,
    logic,
)
from tdgen.cpp.tables import constructors
from tdgen.cpp.terms import (
    DOUBLE,
    INT64,
    NULL,
    SINGLE,
    CppType,
    Term,
    literal,
)

DYNAMIC = literal("ir.DYNAMIC", INT64)._replace(bounds=(-(2**63), -(2**63)))
SHAPED_CLASSES = ("ShapedType", "TensorType", "RankedTensorType", "MemRefType")

CONSTANTS: dict[str, Term] = {
    "true": logic.TRUE,
    "false": logic.FALSE,
    "M_PI": floats.constant(math.pi, DOUBLE),
    "M_E": floats.constant(math.e, DOUBLE),
    "NAN": floats.constant(math.nan, SINGLE),
    "INFINITY": floats.constant(math.inf, SINGLE),
    **dict.fromkeys(("nullptr", "NULL"), NULL),
    **dict.fromkeys(
        ("nullopt", "None"), NULL._replace(kind=CppType("null", "nullopt"))
    ),
    **{
        f"{c}::{name}": DYNAMIC
        for c in SHAPED_CLASSES
        for name in ("kDynamic", "kDynamicSize")
    },
    **{
        f"IntegerType::{scope}{name}": term
        for scope in ("", "SignednessSemantics::")
        for name, term in constructors.SIGNEDNESS.items()
    },
    "IndexType::kInternalStorageBitWidth": integers.integer(64),
    **{
        f"{sign}INT{bits}_{end}": integers.integer(value, kind)
        for sign in ("", "U")
        for bits in (32, 64)
        for kind in [CppType("int", bits=bits, signed=not sign)]
        for end, value in zip(("MIN", "MAX"), integers.limits(kind), strict=True)
    },
}
