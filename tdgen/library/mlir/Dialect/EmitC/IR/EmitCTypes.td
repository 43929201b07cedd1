// The types of `emitc`. Errors quote the summaries.

#ifndef MLIR_DIALECT_EMITC_IR_EMITCTYPES
#define MLIR_DIALECT_EMITC_IR_EMITCTYPES

include "mlir/Dialect/EmitC/IR/EmitCBase.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

class _EmitCSupports<string kind, string words>
    : Type<CPred<"emitc::isSupported" # kind # "Type($_self)">, words # " supported by EmitC">;
def EmitCType : _EmitCSupports<"EmitC", "type">;
def EmitCIntegerType : _EmitCSupports<"Integer", "integer type">;
def EmitCFloatType : _EmitCSupports<"Float", "floating-point type">;

class EmitC_Type<string name, string typeMnemonic, list<Trait> traits = []>
    : TypeDef<EmitC_Dialect, name, traits> {
  let mnemonic = typeMnemonic;
}
class _EmitCType<string name, string short, string words, list<Trait> traits = []>
    : EmitC_Type<name, short, traits> {
  let summary = "EmitC " # words # " type";
}

def EmitC_SizeT : _EmitCType<"SizeT", "size_t", "unsigned size">;
def EmitC_SignedSizeT : _EmitCType<"SignedSizeT", "ssize_t", "signed size">;
def EmitC_PtrDiffT : _EmitCType<"PtrDiffT", "ptrdiff_t", "signed pointer diff">;

let genVerifyDecl = 1 in {
  def EmitC_ArrayType : _EmitCType<"Array", "array", "array", [ShapedTypeInterface]> {
    let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "Type":$elementType);
    let hasCustomAssemblyFormat = 1;
  }
  def EmitC_LValueType : _EmitCType<"LValue", "lvalue", "lvalue"> {
    let parameters = (ins "Type":$valueType);
    let assemblyFormat = "`<` qualified($valueType) `>`";
  }
  def EmitC_OpaqueType : _EmitCType<"Opaque", "opaque", "opaque"> {
    let parameters = (ins StringRefParameter<>:$value);
    let assemblyFormat = "`<` $value `>`";
  }
  def EmitC_PointerType : _EmitCType<"Pointer", "ptr", "pointer"> {
    let parameters = (ins "Type":$pointee);
    let assemblyFormat = "`<` qualified($pointee) `>`";
  }
}

class EmitC_LValueOf<list<Type> allowedTypes> : ContainerType<
    AnyTypeOf<allowedTypes>, EmitC_LValueType.predicate,
    "::llvm::cast<::mlir::emitc::LValueType>($_self).getValueType()", "emitc.lvalue",
    EmitC_LValueType.cppType>;

#endif // MLIR_DIALECT_EMITC_IR_EMITCTYPES
