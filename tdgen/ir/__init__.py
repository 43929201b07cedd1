"""The runtime that hosts generated dialects. It needs only the standard library.

Its layers import only downward: `data`, `graph`, `declarations`, `verification`, `text`,
the makings of dialects (`typedefs`, `traits`, `interfaces` and others), and `rewriting`.
"""

from . import stack

# All that the imports make lasts, so the collector would search it in vain.
with stack.bulk_work:
    import typing

    from . import builders, codecs, deferred, services, traits
    from .builtin import ModuleOp, UnrealizedConversionCastOp
    from .codecs import AttributeLike, SymbolLike
    from .data import *
    from .declarations import *
    from .declarations import fields
    from .deferred import DeferredSibling
    from .errors import *
    from .format import FORMAT, require_format
    from .graph import *
    from .interfaces import *
    from .typedefs import *

services.services.wire(
    spell="data.printer:spell",
    clone="graph.copying:clone",
    copy="graph.copying:copy",
    layout_of="declarations.layout:layout_of",
    initialize="declarations.construction:initialize",
    infer_results="declarations.results:create_results",
    verify="verification.verifier:verify",
    summarize="text.printing.summaries:summarize",
    value_name="text.printing.summaries:value_name",
    op_line="text.printing.summaries:op_line",
    holder_text="text.printing.summaries:holder_text",
    to_dot="text.printing.graphviz:to_dot",
    first_difference="graph.comparison:first_difference",
    flatten="graph.pickling:flatten",
    to_bytecode="bytecode.files:to_bytecode",
    read_bytecode="bytecode.files:read_file",
    to_text="text.printing.printer:to_text",
)

# Building IR needs none of these, so each is imported when it is first used.
if typing.TYPE_CHECKING:
    from . import cpp, rules, syntax
    from .bytecode.reader import BytecodeReader
    from .bytecode.writer import BytecodeWriter
    from .data.affine_expr import AffineExpr
    from .data.affine_map import (
        AffineMap,
        AffineMapAttr,
        IntegerSet,
        IntegerSetAttr,
        StridedLayoutAttr,
    )
    from .data.elements import (
        DenseElementsAttr,
        DenseFPElementsAttr,
        DenseIntElementsAttr,
        DenseIntOrFPElementsAttr,
        DenseStringElementsAttr,
        ElementsAttr,
        SparseElementsAttr,
    )
    from .data.resources import DenseResourceElementsAttr, Resource
    from .declarations.narrowing import TypedResult, TypedValue
    from .declarations.terminators import ensure_terminator
    from .declarations.unregistered import UnregisteredOp
    from .graph.comparison import Difference, first_difference
    from .graph.listener import Listener
    from .graph.symbol_uses import (
        SymbolUse,
        rename_symbol,
        symbol_references,
        symbol_uses,
    )
    from .interfaces.branches import BranchOpInterface, WeightedBranchOpInterface
    from .interfaces.function_syntax import *
    from .interfaces.shaped import (
        MemorySpaceCastOpInterface,
        OffsetSizeAndStrideOpInterface,
        ShapedDimOpInterface,
    )
    from .passes import *
    from .reading import parse, parse_attribute, parse_operation, parse_type
    from .rewriting import *
    from .text.parsing.attribute_parser import AttributeParser
    from .text.parsing.parser import Parser
    from .text.parsing.unresolved import RegionArgument, UnresolvedOperand
    from .text.printing.printer import Printer, to_text
    from .typedefs.interfaces import (
        DeclaredElementsAttribute,
        DeclaredFloatType,
        DeclaredLocation,
        DeclaredShapedType,
        DeclaredTypedAttribute,
    )
    from .verification import known_dialect, self_contained, self_contained_if, surveyed
else:
    deferred.defer_exports(
        globals(),
        {
            "bytecode.reader": ("BytecodeReader",),
            "bytecode.writer": ("BytecodeWriter",),
            "cpp": (),
            "rules": (),
            "syntax": (),
            "data.elements": (
                "DenseElementsAttr",
                "DenseFPElementsAttr",
                "DenseIntElementsAttr",
                "DenseIntOrFPElementsAttr",
                "DenseStringElementsAttr",
                "ElementsAttr",
                "SparseElementsAttr",
            ),
            "data.resources": ("DenseResourceElementsAttr", "Resource"),
            "data.affine_expr": ("AffineExpr",),
            "data.affine_map": (
                "AffineMap",
                "AffineMapAttr",
                "IntegerSet",
                "IntegerSetAttr",
                "StridedLayoutAttr",
            ),
            "declarations.narrowing": ("TypedResult", "TypedValue"),
            "declarations.unregistered": ("UnregisteredOp",),
            "declarations.terminators": ("ensure_terminator",),
            "graph.comparison": ("Difference", "first_difference"),
            "graph.listener": ("Listener",),
            "graph.symbol_uses": (
                "SymbolUse",
                "rename_symbol",
                "symbol_references",
                "symbol_uses",
            ),
            "interfaces.function_syntax": (
                "FunctionSignature",
                "parse_function",
                "parse_function_signature",
                "print_function",
                "print_function_signature",
            ),
            "interfaces.branches": ("BranchOpInterface", "WeightedBranchOpInterface"),
            "interfaces.shaped": (
                "MemorySpaceCastOpInterface",
                "OffsetSizeAndStrideOpInterface",
                "ShapedDimOpInterface",
            ),
            "passes": ("Pass", "PassManager", "option"),
            "reading": ("parse", "parse_attribute", "parse_operation", "parse_type"),
            "rewriting": (
                "ConversionRewriter",
                "Pattern",
                "TypeConverter",
                "apply_conversion",
                "apply_patterns",
                "fuse",
                "pattern",
                "Rewriter",
                "canonicalize",
                "constant_value",
                "effects_of",
                "is_trivially_dead",
            ),
            "text.parsing.attribute_parser": ("AttributeParser",),
            "text.parsing.parser": ("Parser",),
            "text.parsing.unresolved": ("RegionArgument", "UnresolvedOperand"),
            "text.printing.printer": ("Printer", "to_text"),
            "typedefs.interfaces": (
                "DeclaredElementsAttribute",
                "DeclaredFloatType",
                "DeclaredLocation",
                "DeclaredShapedType",
                "DeclaredTypedAttribute",
            ),
            "verification": (
                "known_dialect",
                "self_contained",
                "self_contained_if",
                "surveyed",
            ),
        },
    )

# fmt: off
__all__ = [
    # Types
    "Type", "IntegerType", "Signedness", "IndexType", "NoneType", "ComplexType",
    "FunctionType", "TupleType", "OpaqueType", "DialectType", "ShapedType",
    "TensorType", "RankedTensorType", "UnrankedTensorType", "BaseMemRefType",
    "MemRefType", "UnrankedMemRefType", "VectorType", "DYNAMIC", "element_type_or_self",
    "i1", "i8", "i16", "i32", "i64", "index", "none", "f16", "bf16", "f32", "f64",
    # Float types
    "FloatType", "BFloat16Type", "Float16Type", "Float32Type", "Float64Type",
    "Float80Type", "Float128Type", "FloatTF32Type", "Float4E2M1FNType",
    "Float6E2M3FNType", "Float6E3M2FNType", "Float8E3M4Type", "Float8E4M3Type",
    "Float8E4M3B11FNUZType", "Float8E4M3FNType", "Float8E4M3FNUZType", "Float8E5M2Type",
    "Float8E5M2FNUZType", "Float8E8M0FNUType", "FloatFormat",
    # Attributes
    "ArrayLike",
    "Attribute", "TypedAttr", "IntegerAttr", "BoolAttr", "FloatAttr", "StringAttr",
    "UnitAttr", "TypeAttr", "SymbolRefAttr", "FlatSymbolRefAttr", "ArrayAttr",
    "DictionaryAttr", "DistinctAttr", "OpaqueAttr", "DialectAttribute", "AffineExpr",
    "AffineMap", "AffineMapAttr", "IntegerSet", "IntegerSetAttr", "StridedLayoutAttr",
    "AttributeLike", "SymbolLike", "to_attribute",
    # Arrays and elements
    "DenseArrayAttr", "DenseBoolArrayAttr", "DenseI8ArrayAttr", "DenseI16ArrayAttr",
    "DenseI32ArrayAttr", "DenseI64ArrayAttr", "DenseF32ArrayAttr", "DenseF64ArrayAttr",
    "ElementsAttr", "DenseElementsAttr", "DenseIntOrFPElementsAttr",
    "DenseIntElementsAttr", "DenseFPElementsAttr", "DenseStringElementsAttr",
    "SparseElementsAttr", "DenseResourceElementsAttr", "Resource",
    # Locations
    "Location", "UnknownLoc", "FileLineColLoc", "FileLineColRange", "NameLoc",
    "CallSiteLoc", "FusedLoc", "fuse_locations",
    # The graph
    "Value", "OpResult", "BlockArgument", "Use", "Operation", "Block", "Region",
    "InsertionPoint", "Listener", "ValueLike", "ValuesLike", "as_value", "as_values",
    "ModuleOp", "UnrealizedConversionCastOp", "UnregisteredOp", "SymbolTable",
    "SymbolTables", "lookup_symbol", "nearest_symbol_table", "SymbolUse",
    "symbol_references", "symbol_uses", "rename_symbol", "Difference",
    "first_difference", "TypedValue", "TypedResult",
    # Errors
    "IRError", "AccessError", "ParseError", "RewriteError", "VerifyError",
    "UncheckedError", "Undecided",
    # Text and bytecode
    "parse", "parse_attribute", "parse_type", "to_text", "Parser", "AttributeParser",
    "Printer", "AttributePrinter", "RegionArgument", "UnresolvedOperand",
    "FunctionSignature", "parse_function", "parse_function_signature", "print_function",
    "print_function_signature",
    "parse_operation", "BytecodeReader", "BytecodeWriter",
    # Rewriting
    "canonicalize", "Rewriter", "FoldResult", "Effect", "MemoryEffect",
    "constant_value", "effects_of", "is_trivially_dead", "Pattern", "pattern",
    "apply_patterns", "fuse", "apply_conversion", "ConversionRewriter", "TypeConverter",
    # Passes
    "Pass", "PassManager", "option", "PassError",
    # Interfaces
    "OpInterface", "ArgAndResultAttrsOpInterface", "BranchOpInterface",
    "CallOpInterface", "CallableOpInterface", "CastOpInterface",
    "DestinationStyleOpInterface", "FunctionOpInterface", "InParallelOpInterface",
    "InferTypeOpInterface", "LoopLikeOpInterface", "MemorySpaceCastOpInterface",
    "OffsetSizeAndStrideOpInterface", "ParallelCombiningOpInterface",
    "RegionBranchOpInterface", "RegionBranchTerminatorOpInterface", "RegionSuccessor",
    "ShapedDimOpInterface", "SymbolOpInterface", "SymbolUserOpInterface",
    "WeightedBranchOpInterface",
    # What generated code declares ops and dialects with
    "Dialect", "DialectSet", "DialectSource", "Trait", "AttrConstraint",
    "TypeConstraint", "RegionConstraint", "SuccessorConstraint", "Codec",
    "known_dialect", "self_contained", "self_contained_if", "surveyed",
    "DeferredSibling",
    "ensure_terminator", "FORMAT", "require_format", "builders", "codecs", "cpp",
    "fields", "rules", "syntax", "traits",
    # What it declares types, attributes and enums with
    "DeclaredType", "DeclaredFloatType", "DeclaredShapedType", "DeclaredAttribute",
    "DeclaredTypedAttribute", "DeclaredElementsAttribute", "DeclaredLocation",
    "Parameter", "OptionalParameter", "Default", "IntEnum", "IntFlag", "kinds", "steps",
]
# fmt: on
