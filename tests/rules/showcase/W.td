// Ops of every shape, and rules that use each feature of declarative rewrites on them.
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def W_Dialect : Dialect {
  let name = "w";
  let cppNamespace = "::w";
  let useDefaultAttributePrinterParser = 1;
}

def W_Mode : I32EnumAttr<"Mode", "a mode",
    [I32EnumAttrCase<"a", 0>, I32EnumAttrCase<"b", 1>, I32EnumAttrCase<"c", 2>]> {
  let cppNamespace = "::w";
  let genSpecializedAttr = 0;
}
def W_ModeAttr : EnumAttr<W_Dialect, W_Mode, "mode"> { let assemblyFormat = "`<` $value `>`"; }
def Five : I32EnumAttrCase<"five", 5>;
def Ten : I32EnumAttrCase<"ten", 10>;
def W_Num : I32EnumAttr<"Num", "a number", [Five, Ten]> { let cppNamespace = "::w"; }

defvar Int = AnyInteger;
class Free<string name, dag given, dag made = (outs Int:$r), list<Trait> more = []>
    : Op<W_Dialect, name, !listconcat(more, [Pure])> {
  let arguments = given;
  let results = made;
}
class Same<string name, dag given>
    : Free<name, given, (outs Int:$r), [SameOperandsAndResultType]>;

def COp : Free<"c", (ins TypedAttrInterface:$value), (outs Int:$r),
               [ConstantLike, AllTypesMatch<["value", "r"]>]> { let hasFolder = 1; }
def AOp : Same<"a", (ins Int:$x)>;
def BOp : Same<"b", (ins Int:$x)>;
def ZOp : Same<"z", (ins Int:$x, StrAttr:$why)>;
def POp : Same<"p", (ins Int:$x, Int:$y)>;
def QOp : Same<"q", (ins Int:$x, Int:$y)>;
def ROp : Same<"r", (ins Int:$x, Int:$y)>;
def YOp : Same<"y", (ins Int:$x, Int:$y, AnyAttr:$k)>;
def XOp : Free<"x", (ins Int:$x)>;
def DOp : Same<"d", (ins Int:$x, DefaultValuedAttr<I64Attr, "3">:$d,
    DefaultValuedOptionalAttr<I64Attr, "4">:$e, OptionalAttr<I32Attr>:$o, UnitAttr:$u)>;
def EOp : Same<"e", (ins Int:$x, I64Attr:$d, I64Attr:$e, OptionalAttr<I32Attr>:$o, UnitAttr:$u)>;
def MOp : Same<"m", (ins Int:$x, W_ModeAttr:$mode, W_Num:$num)>;
def NOp : Same<"n", (ins Int:$x, I64Prop:$n, StringProp:$s, BoolProp:$b, UnitProp:$u)>;
def OOp : Free<"o", (ins Int:$x, Optional<Int>:$y)>;
def GOp : Free<"g", (ins Variadic<Int>:$v, Optional<Int>:$y), (outs Int:$r),
               [AttrSizedOperandSegments]>;
def HOp : Free<"h", (ins Variadic<Int>:$v, Variadic<Int>:$w), (outs Int:$r),
               [AttrSizedOperandSegments]>;
def VOp : Free<"v", (ins Variadic<Int>:$v), (outs Variadic<Int>:$r)>;
def JOp : Free<"j", (ins Variadic<Int>:$v), (outs Variadic<Int>:$r)>;
def TOp : Free<"t", (ins Int:$x, Int:$y), (outs Int:$lo, Int:$hi), [SameOperandsAndResultType]>;
def UOp : Free<"u", (ins Int:$x, Int:$y), (outs Int:$lo, Int:$hi)>;
def KOp : Op<W_Dialect, "k"> { let arguments = (ins Variadic<Int>:$v); }
def SOp : Op<W_Dialect, "s"> { let arguments = (ins Int:$x); }

class Why<string text> : ConstantStrAttr<StrAttr, text>;
class Call<string cpp> : NativeCodeCall<cpp>;
class Holds<string cpp> : Constraint<CPred<cpp>>;

def DeepEither : Pat<(POp (either (AOp (BOp $x)), (AOp (AOp $y)))), (QOp (BOp $x), $y)>;
def NestedEither : Pat<(QOp (either (POp (either (BOp $x), $y)), (AOp $z))),
                       (YOp $x, (ROp $y, $z), Why<"nested">)>;
def EitherSame : Pat<(ROp (either $x, (BOp $x))), (ZOp $x, Why<"same">)>;

def Constants : Pat<
    (POp (POp $x, (ConstantLikeMatcher I32Attr:$a)), (ConstantLikeMatcher AnyAttr:$b)),
    (YOp $x, (COp (Call<"$_builder.getZeroAttr($0.getType())"> $x)),
             (Call<"$_builder.getArrayAttr({$0, $1})"> $a, $b))>;
def IsOne : AttrConstraint<CPred<"matchPattern($_self, m_One())">>;
def : Pat<(QOp $x, $y), (ZOp $x, Why<"zero">), [(Holds<"matchPattern($0, m_Zero())"> $y)]>;
def : Pat<(QOp $x, (COp IsOne)), (ZOp $x, Why<"one">), [], [], (addBenefit -1)>;

def Defaults : Pat<(DOp $x, $d, $e, $o, $u), (EOp $x, $d, $e, $o, $u), [(I32 $x)]>;
def Absent : Pat<(DOp $x, ConstantAttr<I64Attr, "3">, $_, IsNullAttr, $_),
                 (ZOp $x, Why<"absent">), [], [], (addBenefit 1)>;
def Present : Pat<(DOp I8:$x, $d, $e, ConfinedAttr<I32Attr, [IntMinValue<2>]>, ConstUnitAttr),
                  (EOp $x, $e, $d, (Call<"Attribute()">), ConstUnitAttr)>;

def Cases : Pat<(MOp $x, ConstantEnumCase<W_ModeAttr, "a">, Five),
                (MOp $x, ConstantEnumCase<W_ModeAttr, "b">, Ten)>;
def NextMode : Call<[{
  ModeAttr::get($_builder.getContext(), $_self.getValue() == Mode::b ? Mode::c : Mode::a)}]>;
def LeafCall : Pat<(MOp (AOp $x), $mode, $num), (MOp $x, NextMode:$mode, $num)>;

def Properties : Pat<(NOp $x, ConstantProp<I64Prop, "1">, $s, $b, $u),
                     (NOp $x, ConstantProp<I64Prop, "-5">, $s, (Call<"!$0"> $b), $u)>;
def Large : PropConstraint<CPred<"$_self > 1">>;
def PropertyCall : Pat<(NOp (BOp $x), Large:$n, $s, $b, $u),
    (NOp $x, (Call<"$0 * 2 + $1.size()"> $n, $s), ConstantProp<StringProp, "\"hi\"">, $u, $b)>;

def WithOperand : Pat<(OOp (AOp $x), $y), (GOp (variadic $x, (BOp $x)), $y),
                      [(Holds<"$0 != Value()"> $y)]>;
def WithoutOperand : Pat<(OOp (BOp $x), $y), (ZOp $x, Why<"none">), [(Holds<"!$0"> $y)]>;
def ManyResults : Pat<(VOp $v), (JOp $v), [(Holds<"$0.size() > 2"> $v)]>;
def SameTwice : Pat<(VOp:$all (variadic $a, $a)), (replaceWithValue $a),
                    [(Holds<"$0.size() == 1 && $0[0].getType() == $1.getType()"> $all, $a)]>;
def Slices : Pat<(HOp $v, $w), (GOp (Call<"$0.drop_front()"> $v), (Call<"$0[0]"> $w)),
                 [(Holds<"$0.size() > 1 && !$1.empty()"> $v, $w)]>;
def Groups : Pat<(HOp (variadic $a), (variadic (AOp $b), (BOp $c))),
                 (GOp (variadic $c, $a), $b, (location $a, "why", $c))>;

def Swap : NativeCodeCall<"swapped($0, $1)", 2>;
def TwoReturns : Pattern<(TOp (AOp $x), $y),
                         [(BOp (Swap:$s__0 $x, $y)), (ZOp $s__1, Why<"two">)]>;
def Auxiliary : Pattern<(TOp:$t (BOp $x), $y),
    [(UOp:$u $x, $y, (returnType $x, "$_builder.getI8Type()")),
     (XOp $u__1, (location $u__0)), (replaceWithValue $u__0)],
    [(HasNoUseOf:$t__1)]>;
def OneOfTwo : Pattern<(UOp:$u (ROp $x, $y), $_), [(TOp:$t__1 $x, $y), (XOp $t__0)],
                       [(Holds<"$0.getType() == $1.getType()"> $u__0, $x)]>;

def Tag : NativeCodeCallVoid<[{$0.getDefiningOp()->setAttr("tag", $_builder.getUnitAttr())}]>;
def Supplemental : Pat<(XOp (XOp:$old $x)), (OOp:$fresh $x, $x), [],
                       [(Tag $fresh), (NativeCodeCallVoid<"note($0...)"> $old, $fresh)]>;
def Split : Call<"split($_self, $0, &$1)">;
def Matcher : Pat<(AOp (Split $v, StrAttr:$s)), (YOp $v, $v, $s)>;
def Create : Pat<(BOp (QOp $x, $y)), (Call<[{
  XOp::create($_builder, $_loc, $0.getType(), $_builder.create<ROp>($_loc, $0, $1))}]>
  $x, (AOp $y))>;
def NoResults : Pattern<(SOp:$l (POp $x, $y)), [(SOp $x, (location $l)), (KOp (variadic $y, $y))]>;

multiclass Thrice<Op op, string why> {
  def NAME : Pat<(op (op (op $x))), (ZOp $x, Why<why>)>;
  def : Pat<(op (op (op $x))), (ZOp $x, Why<"anonymous">)>;
}
defm late : Thrice<AOp, "late">;
defm Early10 : Thrice<BOp, "ten">;
defm Early9 : Thrice<BOp, "nine">;
