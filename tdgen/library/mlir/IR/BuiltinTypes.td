// The builtin types, for use as constraints and parameters. Errors quote the summaries.

#ifndef BUILTIN_TYPES
#define BUILTIN_TYPES

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

def ValueSemantics : NativeTypeTrait<"ValueSemantics"> { let cppNamespace = "::mlir"; }

class Builtin_Type<string name, string typeMnemonic, list<Trait> traits = [],
                   string baseCppClass = "::mlir::Type">
    : TypeDef<Builtin_Dialect, name, traits, baseCppClass> {
  let typeName = "builtin." # typeMnemonic;
}
class _BuiltinTypeDef<string name, string short, string words, dag parts = (ins),
                      list<Trait> traits = [], string base = "::mlir::Type">
    : Builtin_Type<name, short, traits, base> {
  let summary = words;
  let parameters = parts;
}

// Floats

class _BuiltinFloat<string name, string short, string words>
    : _BuiltinTypeDef<name, short, words, (ins), [FloatTypeInterface]>;
class _NarrowFloat<int width, string layout, string words>
    : _BuiltinFloat<"Float" # width # layout, "f" # width # layout,
                    width # "-bit floating point with " # words>;

foreach width = [16, 32, 64, 80, 128] in
  def "Builtin_Float" # width
      : _BuiltinFloat<"Float" # width, "f" # width, width # "-bit floating-point type">;
def Builtin_BFloat16 : _BuiltinFloat<"BFloat16", "bf16", "bfloat16 floating-point type">;
def Builtin_FloatTF32 : _BuiltinFloat<"FloatTF32", "tf32", "TF32 floating-point type">;

foreach layout = ["E5M2", "E5M2FNUZ"] in
  def "Builtin_Float8" # layout : _NarrowFloat<8, layout, "2 bit mantissa">;
foreach layout = ["E4M3", "E4M3FN", "E4M3FNUZ", "E4M3B11FNUZ"] in
  def "Builtin_Float8" # layout : _NarrowFloat<8, layout, "3 bit mantissa">;
def Builtin_Float8E3M4 : _NarrowFloat<8, "E3M4", "3 bits exponent and 4 bit mantissa">;
def Builtin_Float8E8M0FNU : _NarrowFloat<8, "E8M0FNU", "8-bit exponent, no mantissa or sign">;
def Builtin_Float6E2M3FN : _NarrowFloat<6, "E2M3FN", "2-bit exponent and 3-bit mantissa">;
def Builtin_Float6E3M2FN : _NarrowFloat<6, "E3M2FN", "3-bit exponent and 2-bit mantissa">;
def Builtin_Float4E2M1FN : _NarrowFloat<4, "E2M1FN", "2-bit exponent and 1-bit mantissa">;

// Other types without a shape

def Builtin_None : _BuiltinTypeDef<"None", "none", "A unit type">;
def Builtin_Token : _BuiltinTypeDef<"Token", "token", "token">;
def Builtin_Index : _BuiltinTypeDef<
    "Index", "index", "Integer-like type with unknown platform-dependent bit width", (ins),
    [VectorElementTypeInterface]>;
def Builtin_Integer : _BuiltinTypeDef<
    "Integer", "integer", "Integer type with arbitrary precision up to a fixed limit",
    (ins "unsigned":$width, "SignednessSemantics":$signedness), [VectorElementTypeInterface]>;
def Builtin_Complex : _BuiltinTypeDef<
    "Complex", "complex", "Complex number with a parameterized element type",
    (ins "Type":$elementType)>;
def Builtin_Tuple : _BuiltinTypeDef<
    "Tuple", "tuple", "Fixed-sized collection of other types", (ins "ArrayRef<Type>":$types)>;
def Builtin_Opaque : _BuiltinTypeDef<
    "Opaque", "opaque", "Type of a non-registered dialect",
    (ins "StringAttr":$dialectNamespace, StringRefParameter<>:$typeData)>;
foreach name = ["Function", "Graph"] in
  def "Builtin_" # name : _BuiltinTypeDef<
      name, !tolower(name), "Map from a list of inputs to a list of results",
      (ins "ArrayRef<Type>":$inputs, "ArrayRef<Type>":$results)>;

// Shaped types

defvar _shape = ArrayRefParameter<"int64_t">;
class _BuiltinTensor<string name, string short, string words, dag parts>
    : _BuiltinTypeDef<name, short, "Multi-dimensional array with " # words, parts,
                      [ShapedTypeInterface, ValueSemantics], "TensorType">;
class _BuiltinMemRef<string name, string short, string words, dag parts>
    : _BuiltinTypeDef<name, short, "Shaped reference" # words # " to a region of memory", parts,
                      [PtrLikeTypeInterface, ShapedTypeInterface], "BaseMemRefType">;

def Builtin_RankedTensor : _BuiltinTensor<"RankedTensor", "tensor", "a fixed number of dimensions",
    (ins _shape:$shape, "Type":$elementType, "Attribute":$encoding)>;
def Builtin_UnrankedTensor : _BuiltinTensor<
    "UnrankedTensor", "unranked_tensor", "unknown dimensions", (ins "Type":$elementType)>;
def Builtin_MemRef : _BuiltinMemRef<"MemRef", "memref", "",
    (ins _shape:$shape, "Type":$elementType, "MemRefLayoutAttrInterface":$layout,
         "Attribute":$memorySpace)>;
def Builtin_UnrankedMemRef : _BuiltinMemRef<
    "UnrankedMemRef", "unranked_memref", ", with unknown rank,",
    (ins "Type":$elementType, "Attribute":$memorySpace)>;

def Builtin_VectorTypeElementType : AnyTypeOf<[VectorElementTypeInterface]>;
def Builtin_Vector : _BuiltinTypeDef<"Vector", "vector", "Multi-dimensional SIMD vector type",
    (ins _shape:$shape, Builtin_VectorTypeElementType:$elementType,
         ArrayRefParameter<"bool">:$scalableDims),
    [ShapedTypeInterface, ValueSemantics]>;

#endif // BUILTIN_TYPES
