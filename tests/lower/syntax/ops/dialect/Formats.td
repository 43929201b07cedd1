// One op for each corner of the format language.

include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def F_Dialect : Dialect {
  let name = "f";
  let cppNamespace = "::f";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

class F_Op<string mnemonic, dag ins_, dag outs_, string format, list<Trait> traits = []>
    : Op<F_Dialect, mnemonic, traits> {
  let arguments = ins_;
  let results = outs_;
  let assemblyFormat = format;
}

def F_BoxType : TypeDef<F_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content);
  let assemblyFormat = "`<` $content `>`";
}

def F_SecretType : TypeDef<F_Dialect, "Secret"> {
  let mnemonic = "secret";
  let parameters = (ins "int":$key);
  let hasCustomAssemblyFormat = 1;
}

let cppNamespace = "::f" in {
  def F_Side : I32EnumAttr<"Side", "side", [
    I32EnumAttrCase<"left", 0>, I32EnumAttrCase<"right", 1, "far right">]>;
  def F_Bits : I32BitEnumAttr<"Bits", "bits", [
    I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"x", 0>,
    I32BitEnumAttrCaseBit<"y", 1>]>;
  def F_Speed : I32EnumAttr<"Speed", "speed", [
      I32EnumAttrCase<"slow", 0>, I32EnumAttrCase<"fast", 1>]> {
    let genSpecializedAttr = 0;
  }
}

def F_SpeedAttr : EnumAttr<F_Dialect, F_Speed, "speed"> {
  let assemblyFormat = "`<` $value `>`";
}

def F_SpacingOp : F_Op<"spacing", (ins), (outs),
  [{ `a` `(` `)` `,` `->` `[` `]` `` `b` ` ` `<` `>` `...` `?` `\n` `c` attr-dict }]>;

def F_SameOp : F_Op<"same", (ins AnyType:$lhs, AnyType:$rhs,
    DefaultValuedAttr<F_SpeedAttr, "::f::Speed::slow">:$speed), (outs AnyType:$result),
  "$lhs `,` $rhs (`speed` `` $speed^)? attr-dict `:` type($result)",
  [SameOperandsAndResultType]>;

def F_AritiesOp : F_Op<"arities", (ins Optional<AnyType>:$maybe, Variadic<Index>:$many,
    VariadicOfVariadic<AnyType, "group_sizes">:$groups, DenseI32ArrayAttr:$group_sizes),
    (outs),
  "($maybe^ `:` type($maybe))? `[` $many `]` $groups `:` type($groups) attr-dict",
  [AttrSizedOperandSegments]>;

def F_ResultsOp : F_Op<"results", (ins), (outs Optional<AnyType>:$a, Variadic<AnyType>:$b),
  "(`a` type($a)^)? (`b` type($b)^)? attr-dict", [AttrSizedResultSegments]>;

def F_CallOp : F_Op<"call", (ins Variadic<AnyType>), (outs Variadic<AnyType>),
  "`(` operands `)` attr-dict-with-keyword `:` functional-type(operands, results)">;

def F_AttrsOp : F_Op<"attrs", (ins SymbolNameAttr:$name, I32Attr:$count, TypeAttr:$kind,
    DenseI64ArrayAttr:$dims, AnyAttr:$any, OptionalAttr<StrAttr>:$note,
    DefaultValuedAttr<I64Attr, "7">:$hidden), (outs),
  "$name $count `of` $kind $dims `,` $any `,` ($note^)? attr-dict">;

def F_EnumsOp : F_Op<"enums", (ins F_Side:$side, OptionalAttr<F_Bits>:$bits,
    OptionalAttr<F_SpeedAttr>:$speed), (outs),
  "$side ($bits^)? `end` ($speed^)? attr-dict">;

def F_ElseOp : F_Op<"else", (ins UnitAttr:$flag, Optional<I32>:$limit), (outs),
  "(`on` $flag^) : (`off`)? (`unlimited`) : (`to` $limit^)? attr-dict">;

def F_LossyOp : F_Op<"lossy", (ins UnitAttr:$flag, Optional<I32>:$limit), (outs),
  "(`on` $flag^ $limit)? attr-dict">;

def F_ClausesOp : F_Op<"clauses", (ins UnitAttr:$nowait, Variadic<AnyType>:$private,
    DefaultValuedAttr<I64Attr, "1">:$step), (outs), [{
  oilist(`nowait` $nowait | `private` `(` $private `:` type($private) `)` | `step` $step)
  attr-dict
}]>;

def F_TypesOp : F_Op<"types", (ins F_BoxType:$short, F_BoxType:$long), (outs),
  "$short `,` $long attr-dict `:` type($short) `,` qualified(type($long))">;

def F_OpenOp : F_Op<"open", (ins), (outs F_SecretType:$secret),
  "attr-dict `:` type($secret)">;

def F_RiddleAttr : AttrDef<F_Dialect, "Riddle"> {
  let mnemonic = "riddle";
  let parameters = (ins "int":$key);
  let hasCustomAssemblyFormat = 1;
}

def F_AskOp : F_Op<"ask", (ins F_RiddleAttr:$riddle, DefaultValuedAttr<UnitAttr, "false">:$loud),
  (outs AnyType:$answer), "$riddle (`loud` $loud^)? attr-dict `:` type($answer)">;

class F_NestOp<string mnemonic, list<Trait> traits>
    : F_Op<mnemonic, (ins), (outs), "$body attr-dict", traits> {
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration = [{ static StringRef getDefaultDialect() { return "f"; } }];
}

def F_HomeOp : F_NestOp<"home", [OpAsmOpInterface]>;
def F_AbroadOp : F_NestOp<"abroad", []>;

def F_ConstantOp : F_Op<"constant", (ins TypedAttrInterface:$value), (outs AnyType:$result),
  "attr-dict $value", [AllTypesMatch<["value", "result"]>]>;

def F_ElementOp : F_Op<"element", (ins AnyRankedTensor:$tensor), (outs AnyType:$result),
  "$tensor attr-dict `:` type($tensor)",
  [TypesMatchWith<"result is an element", "tensor", "result",
                  "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">]>;

def F_MagicOp : F_Op<"magic", (ins AnyType:$input), (outs AnyType:$result),
  "$input attr-dict `:` type($input)",
  [TypesMatchWith<"result is magic", "input", "result", "$_self.unheardOf()">]>;

def F_InferOp : F_Op<"infer", (ins AnyType:$input), (outs AnyType:$result),
  "$input attr-dict `:` type($input)", [DeclareOpInterfaceMethods<InferTypeOpInterface>]>;

def F_SpreadOp : F_Op<"spread", (ins AnyRankedTensor:$tensor), (outs Variadic<AnyType>:$parts),
  "$tensor attr-dict `:` type($tensor)",
  [ShapedTypeMatchesElementCountAndTypes<"tensor", "parts">,
   DeclareOpInterfaceMethods<InferTypeOpInterface>]>;

def F_UnknownOp : F_Op<"unknown", (ins), (outs Variadic<AnyType>:$parts), "attr-dict",
  [DeclareOpInterfaceMethods<InferTypeOpInterface>]>;

def F_EndOp : F_Op<"end", (ins), (outs), "attr-dict", [Terminator]>;

def F_ScopeOp : F_Op<"scope", (ins), (outs),
    "$body (`else` $other^)? (`cases` $cases^)? attr-dict",
    [SingleBlockImplicitTerminator<"EndOp">]> {
  let regions = (region AnyRegion:$body, AnyRegion:$other, VariadicRegion<AnyRegion>:$cases);
}

def F_RegionsOp : F_Op<"regions", (ins), (outs), "regions attr-dict"> {
  let regions = (region AnyRegion:$body);
}

def F_JumpOp : F_Op<"jump", (ins), (outs), "$first `[` $rest `]` attr-dict", [Terminator]> {
  let successors = (successor AnySuccessor:$first, VariadicSuccessor<AnySuccessor>:$rest);
}

def F_PropsOp : F_Op<"props", (ins I64Prop:$size, UnitProp:$flag, StringProp:$text,
    OptionalProp<I32Prop>:$limit, IntArrayProp<I64Prop>:$dims,
    DefaultValuedProp<BoolProp, "true">:$safe, I32Attr:$count), (outs),
  "$size (`flag` $flag^)? $text (`limit` $limit^)? $dims prop-dict attr-dict">;

def F_CustomOp : F_Op<"custom", (ins Optional<AnyType>:$value, OptionalAttr<I64Attr>:$size),
    (outs),
  [{ (custom<Size>($size)^ `wide`)?
     custom<Typed>($value, type($value), ref($size), "3") attr-dict }]>;

def F_UnhookedOp : F_Op<"unhooked", (ins OptionalAttr<I64Attr>:$size), (outs),
  "(`size` custom<Unwritten>($size)^)? attr-dict">;

def F_NamesOp : F_Op<"names", (ins I1:$parser, I1:$printer, Optional<I1>:$cls, I1:$ir,
    AnyType:$type, I1:$attrs, I1:$l, I1:$lambda, I1:$parse_size), (outs), [{
  $parser $printer `(` $cls `)` $ir $type $attrs $l $lambda $parse_size
  attr-dict `:` type($type)
}]>;
