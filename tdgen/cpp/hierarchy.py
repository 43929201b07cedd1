"""MLIR's builtin classes, by their names in C++ and in the runtime."""

from __future__ import annotations

from collections.abc import Iterator

# The short name of each kind of float, as in `isF32()` and `getF32Type()`.
FLOAT_CLASSES = {
    "BF16": "BFloat16Type",
    "TF32": "FloatTF32Type",
    **{f"F{width}": f"Float{width}Type" for width in (16, 32, 64, 80, 128)},
    **{
        f"Float{form}": f"Float{form}Type"
        for form in """4E2M1FN 6E2M3FN 6E3M2FN 8E3M4 8E4M3 8E4M3B11FNUZ 8E4M3FN
        8E4M3FNUZ 8E5M2 8E5M2FNUZ 8E8M0FNU""".split()
    },
}

DENSE_ARRAY_ELEMENTS = {
    "DenseBoolArrayAttr": "bool",
    "DenseF32ArrayAttr": "float",
    "DenseF64ArrayAttr": "double",
    **{f"DenseI{width}ArrayAttr": f"int{width}_t" for width in (8, 16, 32, 64)},
}

_SUBCLASSES = {
    "Type": """IntegerType IndexType FloatType NoneType ComplexType TupleType
        FunctionType ShapedType OpaqueType TokenType""",
    "FloatType": " ".join(FLOAT_CLASSES.values()),
    "ShapedType": "TensorType BaseMemRefType VectorType",
    "TensorType": "RankedTensorType UnrankedTensorType",
    "BaseMemRefType": "MemRefType UnrankedMemRefType",
    "Attribute": """TypedAttr UnitAttr TypeAttr ArrayAttr DictionaryAttr SymbolRefAttr
        DenseArrayAttr AffineMapAttr IntegerSetAttr StridedLayoutAttr DistinctAttr
        Location""",
    "TypedAttr": "IntegerAttr FloatAttr StringAttr ElementsAttr OpaqueAttr",
    "IntegerAttr": "BoolAttr",
    "SymbolRefAttr": "FlatSymbolRefAttr",
    "DenseArrayAttr": " ".join(DENSE_ARRAY_ELEMENTS),
    "ElementsAttr": "DenseElementsAttr SparseElementsAttr DenseResourceElementsAttr",
    "DenseElementsAttr": "DenseIntOrFPElementsAttr DenseStringElementsAttr",
    "DenseIntOrFPElementsAttr": "DenseIntElementsAttr DenseFPElementsAttr",
    "Location": "UnknownLoc FileLineColRange NameLoc CallSiteLoc FusedLoc",
    "Operation": "ModuleOp UnrealizedConversionCastOp",
    "Value": "OpResult BlockArgument",
}
_BASES = {name: base for base, names in _SUBCLASSES.items() for name in names.split()}

ROOTS = {"Type": "type", "Attribute": "attribute", "Operation": "op", "Value": "value"}

# Classes that the runtime lacks, each with the one that holds its values.
REFINEMENTS = {
    "FixedVectorType": "VectorType",
    "ScalableVectorType": "VectorType",
    "SplatElementsAttr": "DenseElementsAttr",
    "LocationAttr": "Location",
    "FileLineColLoc": "FileLineColRange",  # It has no `classof` of its own.
}

CLASSES = tuple({**_BASES, **REFINEMENTS})

CONSTANT_TYPES = {
    "IndexType": "ir.index",
    "NoneType": "ir.none",
    "TokenType": "ir.TokenType()",
    "BFloat16Type": "ir.bf16",
    **{f"Float{width}Type": f"ir.f{width}" for width in (16, 32, 64)},
}

RANKED = ("ir.RankedTensorType", "ir.MemRefType", "ir.VectorType")


def lineage(name: str) -> Iterator[str]:
    """The class and its bases, nearest first."""
    while name:
        yield name
        name = REFINEMENTS.get(name) or _BASES.get(name, "")


def root_of(name: str) -> str | None:
    """The name of the kind of a builtin class."""
    return ROOTS.get([*lineage(name)][-1]) if name else None


def is_subclass(cls: str, base: str) -> bool:
    """Both are Python code, such as `ir.VectorType`."""
    return cls == base or (
        cls[:3] == base[:3] == "ir." and base[3:] in lineage(cls[3:])
    )
