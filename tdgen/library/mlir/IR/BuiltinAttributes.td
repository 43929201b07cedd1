// The builtin attributes, for use as constraints and parameters. Errors quote the summaries.

#ifndef BUILTIN_ATTRIBUTES
#define BUILTIN_ATTRIBUTES

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"

class Builtin_Attr<string name, string attrMnemonic, list<Trait> traits = [],
                   string baseCppClass = "::mlir::Attribute">
    : AttrDef<Builtin_Dialect, name, traits, baseCppClass> {
  let attrName = "builtin." # attrMnemonic;
}
class _BuiltinAttrDef<string name, string short, string words, dag parts, list<Trait> traits = []>
    : Builtin_Attr<name, short, traits> {
  let summary = words;
  let parameters = parts;
}
class _Containing<string name, string short, string what, dag parts, list<Trait> traits = []>
    : _BuiltinAttrDef<name, short, "An Attribute containing " # what, parts, traits>;

defvar _ownType = AttributeSelfTypeParameter<"">;
defvar _ownShapedType = AttributeSelfTypeParameter<"", "ShapedType">;

// Single values

def Builtin_UnitAttr : _BuiltinAttrDef<"Unit", "unit", "An Attribute value of `unit` type", (ins)>;
def Builtin_IntegerAttr : _Containing<"Integer", "integer", "a integer value",
    (ins _ownType:$type, APIntParameter<"">:$value), [TypedAttrInterface]>;
def Builtin_FloatAttr : _Containing<"Float", "float", "a floating-point value",
    (ins _ownType:$type, APFloatParameter<"">:$value), [TypedAttrInterface]>;
def Builtin_StringAttr : _Containing<"String", "string", "a string",
    (ins StringRefParameter<>:$value, _ownType:$type), [TypedAttrInterface]>;
def Builtin_TypeAttr : _Containing<"Type", "type", "a Type", (ins "Type":$value)>;
def Builtin_SymbolRefAttr : _Containing<
    "SymbolRef", "symbol_ref", "a symbolic reference to an Operation",
    (ins "StringAttr":$rootReference, ArrayRefParameter<"FlatSymbolRefAttr">:$nestedReferences)>;
def Builtin_AffineMapAttr : _Containing<"AffineMap", "affine_map", "an AffineMap object",
    (ins "AffineMap":$value), [MemRefLayoutAttrInterface, OpAsmAttrInterface]>;
def Builtin_IntegerSetAttr : _Containing<"IntegerSet", "integer_set", "an IntegerSet object",
    (ins "IntegerSet":$value), [OpAsmAttrInterface]>;
def StridedLayoutAttr : _BuiltinAttrDef<
    "StridedLayout", "strided_layout",
    "An Attribute representing a strided layout of a shaped type",
    (ins "int64_t":$offset, ArrayRefParameter<"int64_t">:$strides), [MemRefLayoutAttrInterface]>;
def Builtin_OpaqueAttr : _BuiltinAttrDef<
    "Opaque", "opaque", "An opaque representation of another Attribute",
    (ins "StringAttr":$dialectNamespace, StringRefParameter<>:$attrData, _ownType:$type),
    [TypedAttrInterface]>;

// Collections

def Builtin_ArrayAttr : _BuiltinAttrDef<"Array", "array", "A collection of other Attribute values",
    (ins ArrayRefParameter<"Attribute">:$value)>;
def Builtin_DictionaryAttr : _BuiltinAttrDef<
    "Dictionary", "dictionary", "An dictionary of named Attribute values",
    (ins ArrayRefParameter<"NamedAttribute">:$value)>;

def Builtin_DenseArrayRawDataParameter : ArrayRefParameter<"char", "the bytes of the elements">;
def Builtin_DenseArray : _BuiltinAttrDef<
    "DenseArray", "dense_array", "A dense array of integer or floating point elements.",
    (ins "Type":$elementType, "int64_t":$size, Builtin_DenseArrayRawDataParameter:$rawData),
    [BlobAttrInterface]>;

class _DenseElements<string name, string short, string words, dag parts, list<Trait> traits = []>
    : _Containing<"Dense" # name # "Elements", "dense_" # short # "_elements",
                  "a dense multi-dimensional array " # words,
                  !con((ins _ownShapedType:$type), parts), [ElementsAttrInterface] # traits>;
let cppBaseClassName = "DenseElementsAttr" in {
  def Builtin_DenseIntOrFPElementsAttr : _DenseElements<
      "IntOrFP", "int_or_fp", "of integer or floating-point values",
      (ins "ArrayRef<char>":$rawData)>;
  def Builtin_DenseStringElementsAttr
      : _DenseElements<"String", "string", "of strings", (ins "ArrayRef<StringRef>":$value)>;
}
def Builtin_DenseResourceElementsAttr : _DenseElements<
    "Resource", "resource", "backed by a resource",
    (ins ResourceHandleParameter<"DenseResourceElementsHandle">:$rawHandle), [BlobAttrInterface]>;
def Builtin_SparseElementsAttr : _BuiltinAttrDef<
    "SparseElements", "sparse_elements", "An opaque representation of a multi-dimensional array",
    (ins _ownShapedType:$type, "DenseIntElementsAttr":$indices, "DenseElementsAttr":$values),
    [ElementsAttrInterface]>;

#endif // BUILTIN_ATTRIBUTES
