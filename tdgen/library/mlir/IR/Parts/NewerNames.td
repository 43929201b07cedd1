// Names that MLIR has added since 22. Dialects from before may have taken them, so tdgen
// lets a user's file redefine any name in this one.

#ifndef TDGEN_NEWER_NAMES
#define TDGEN_NEWER_NAMES

def Token : _BuiltinType<"TokenType", "token">,
            BuildableType<"$_builder.getType<::mlir::TokenType>()">;

foreach name = ["SymbolName", "SymbolVisibility", "TokenConsumerTrait", "TokenProducerTrait"] in
  def name : NativeOpTrait<name>;

class AncestorOneOf<list<string> ops>
    : ParamNativeOpTrait<"HasAncestor", !interleave(ops, ", ")>, StructuralOpTrait;
class HasAncestor<string op> : ParamNativeOpTrait<"HasAncestor", op>, StructuralOpTrait;

// Inside `struct(...)` it is written as the bare enum.
class EnumAttrParameter<EnumAttr attr, string desc = ""> : AttrOrTypeParameter<attr.cppType, desc>;

// Methods of a dialect interface that have no body in the .td file.
class InterfaceMethodDeclaration<string desc, string retTy, string methodName, dag args = (ins)>
    : InterfaceMethod<desc, retTy, methodName, args>;
class PureVirtualInterfaceMethod<string desc, string retTy, string methodName, dag args = (ins)>
    : InterfaceMethod<desc, retTy, methodName, args>;

#endif // TDGEN_NEWER_NAMES
