"""A call of each entry of the tables, on boundary values. `$_self` is the subject."""

import itertools
import re

from tdgen.cpp import hierarchy
from tdgen.cpp.tables import builders, constructors, functions, matchers, members

MODULE = """
%a:3 = "x.make"() {n = 3, s = "t"} : () -> (i1, i2, f32)
"x.hold"(%a#0, %a#0, %a#1) ({
^first(%b: i8, %c: i16):
  "x.use"(%b) : (i8) -> ()
  "builtin.module"() ({ "x.deep"() : () -> () }) : () -> ()
  "x.jump"()[^second] : () -> ()
^second:
  "x.end"() : () -> ()
}, {}) : (i1, i1, i2) -> ()
%d = "builtin.unrealized_conversion_cast"(%a#1) : (i2) -> i4
%zero = arith.constant 0 : index
%true = arith.constant true
%ones = arith.constant dense<1.0> : vector<2xf16>
%minus = arith.constant -0.0 : f32
%mixed = arith.constant dense<[0, 1]> : tensor<2xi8>
%buffer = arith.constant dense<0> : memref<2xi8>
func.func @f(%p: i1, %q: i1, %r: i1) {
  "x.use"(%p) : (i1) -> ()
  return
}
"""
SUBJECTS = {
    "none": ["-"],
    "op": [str(index) for index in range(1, 16)],
    "type": [
        *"""i0 i1 i8 si8 ui8 i64 i128 index none bf16 f16 tf32 f32 f64 f80 f128 f8E5M2
        f8E4M3FN complex<f32> tuple<> tuple<i1,tuple<f32,i8>> (i1,f32)->i8 ()->()
        tensor<f32> tensor<*xi8> tensor<2x1x?xi1> vector<2x[3]x4xi1>
        tensor<2x?xi8> tensor<2x3xf16,1> tensor<0x2xindex>
        vector<f32> vector<2x3xsi8> vector<[2]x3xbf16> vector<[4]xf32> memref<*xf32,2>
        memref<2x3xf32> memref<f32,3> memref<2x?xi8,strided<[?,2],offset:1>>
        memref<2x3xi8,strided<[3,1]>> memref<4xi8,affine_map<(i)->(i*2)>> !x.y""".split(),
        "memref<4xi8, affine_map<(i) -> (i floordiv 2)>>",
    ],
    "attribute": """unit true false 0 1 -1 4 9 -9223372036854775808 -1:i8 255:ui8
        -128:si8 2:index 36893488147419103232:i128 -1:i128 0.0 -0.0 0.1 0.1:f32 1.5:f16
        -2.5 0x7FC00000:f32 0x7F800000:f32 "" "a" "ab\\C3\\A9" f32 [] [1,2] ["a",unit]
        {} {a=1,n="x"} @a @a::@b::@c array<i8:-1,2> array<i1:true> array<i32> array<i16:3>
        array<i64:1,0,2> array<f32:0.1> array<f64:0.1> dense<1>:tensor<2xi32>
        dense<[1,-2]>:vector<2xi32> dense<[0.5,-0.0]>:tensor<2xf32> dense<>:tensor<0xi32>
        1.0:bf16 0xFF800000:f32 dense<0>:tensor<0xi32> dense<0>:vector<[2]xi8>
        dense<-0.0>:tensor<2xf32> dense<(0,0)>:tensor<complex<i8>> dense<[true,false]>:tensor<2xi1>
        sparse<[[0]],[1]>:tensor<1xi8> dense<"a">:tensor<2x!x.y>
        dense<true>:tensor<i1> dense<255>:tensor<1xui8> affine_map<(i,j)->(j,i)> affine_map<(i,j)->(j)>
        affine_map<(i)[s]->(i)> affine_map<()->()> affine_map<(i,j)->(0,j)> strided<[1]>
        affine_set<(i):(i>=0)> loc(unknown) loc("f":1:2) loc("n") loc(fused["a","b"])
        loc(callsite("a"at"b")) distinct[0]<unit>""".split() + ['loc("f":1:2 to 3:4)'],
}

_INTEGER = "cast<IntegerAttr>($_self)"
_FLOAT = "cast<FloatAttr>($_self)"
_SHAPE = "cast<RankedTensorType>($_self).getShape()"
_ARRAY = "cast<DenseI64ArrayAttr>($_self).asArrayRef()"
_F32 = "$_builder.getF32Type()"
# For a table that is not of a class to cast to: the kind of subject, and an object.
OWNERS = {
    "Type": [("type", "$_self")],
    "Attribute": [("attribute", "$_self")],
    "Operation": [("op", "(*$_self)")],
    "Value": [("op", "$_self->getOperand(0)"), ("op", "Value($_self->getResult(2))")],
    "OpResult": [("op", "$_self->getResult(1)")],
    "BlockArgument": [("op", "$_self->getRegion(0).getArgument(1)")],
    "use": [("op", "$_self->getOpOperand(2)")],
    "region": [("op", f"$_self->getRegion({index})") for index in (0, 1)],
    "block": [("op", "$_self->getRegion(0).front()")],
    "DenseArrayAttr": [("attribute", "cast<DenseI8ArrayAttr>($_self)")],
    "layout": [("type", "cast<MemRefType>($_self).getLayout()")],
    "shape_builder": [("type", "VectorType::Builder(cast<VectorType>($_self))")],
    "affine_map": [("attribute", "cast<AffineMapAttr>($_self).getValue()")],
    "string": [("attribute", "cast<StringAttr>($_self).getValue()")],
    "dialect": [("type", "$_self.getDialect()")],
    "apint": [("attribute", f"{_INTEGER}.getValue()")],
    "float": [("attribute", f"{_FLOAT}.getValue()")],
    "optional": [("none", "std::optional<int>(3)"), ("none", "std::optional<int>()")],
    "range": [("type", _SHAPE), ("attribute", _ARRAY)],
}
_NUMBERS = ["0", "-1", "300", "4294967297"]
ARGUMENTS = {
    **dict.fromkeys("int8_t int16_t int32_t uint32_t".split(), _NUMBERS),
    **dict.fromkeys(("int64_t", "uint64_t"), [*_NUMBERS, "4", "1.9"]),
    **dict.fromkeys(("float", "double"), ["0.1", "0.1f", "0", "-0.0", "16777217"]),
    "unsigned": ["1", "2", "8", "32"],
    "Index": ["0", "1", "2"],
    "Number": ["-3", "2"],
    "auto": ["2"],
    "bool": ["false", "2"],
    "StringRef": ['"a"', '"n"'],
    "Type": [_F32, "$_builder.getIntegerType(8, false)"],
    "TypeRange": [f"TypeRange({_F32})"],
    "Attribute": ["$_builder.getI64IntegerAttr(1)"],
    "APInt": [f"{_INTEGER}.getValue()"],
    "Region": ["&$_self->getRegion(0)", "$_self->getParentRegion()"],
    "ShapedType": [
        f"RankedTensorType::get({shape}, cast<DenseElementsAttr>($_self).getElementType())"
        for shape in ("{1, 2}", "{1}", "{3, 0}", "{3, 5}")
    ],
    "ArrayRef<AffineMap>": ["{$_builder.getDimIdentityMap()}"],
    "SignednessSemantics": ["IntegerType::Signed"],
    "Range": ["ArrayRef<int64_t>({2, 3})"],
    "Callable": ["[](int64_t x) { return x > 1; }"],
    "optional<ArrayRef<int64_t>>": ["{}", "ArrayRef<int64_t>({5, 6})"],
    "ArrayRef<StringRef>": ['{"a", "b"}'],
    "ArrayRef<Type>": [f"{{{_F32}}}"],
    "ArrayRef<Attribute>": ["{$_builder.getUnitAttr()}"],
    "ArrayRef<bool>": ["ArrayRef<bool>({true, false})"],
    "ArrayRef<float>": ["{0.1f, -2.f}"],
    "ArrayRef<double>": ["{0.1, 0.1f}"],
    **{
        f"ArrayRef<int{width}_t>": [f"ArrayRef<int{width}_t>({{2, 3}})"]
        for width in (8, 16, 32, 64)
    },
}
# How to look at what a member gives, where that is no value.
VIEWS = {
    "getDialect": "{0}.getNamespace()",
    "getTypeID": "{0} == $_builder.getIndexType().getTypeID()",
    "ArrayAttr.getValue": "llvm::to_vector({0})",
    "data": "StringRef({0})",
    **dict.fromkeys(
        ("setShape", "setDim", "dropDim", "setElementType"), "VectorType({0})"
    ),
}
TEMPLATES = {
    "getValues": ["int32_t", "APInt", "APFloat", "Attribute", "bool"],
    "getSplatValue": ["int32_t", "APInt", "float"],
    **dict.fromkeys(
        ("getAs", "getAsRange", "getAttrOfType", "hasAttrOfType"), ["IntegerAttr"]
    ),
    "getAsValueRange": ["IntegerAttr"],
    **dict.fromkeys(("getOps", "getParentOfType", "getDefiningOp"), ["ModuleOp"]),
}
# What MLIR 22 does not have in that form, or `BY_HAND` covers.
ABSENT = re.compile(
    r"""(.*\.)?(startswith|endswith|is(Null|One|AllOnes)Value|hasValue|getValueOr|vec)
    | (Type|Attribute|Value|Operation)\.(isa|cast|dyn_cast|hasPromise|hasTrait|getContext).*
    | Attribute\.getType | Type\.isFloat[468].* | (Value|Operation)\.(getTypeID|getDialect)
    | Operation\.getOperation | optional\.getValue | range\.(at|getTypes?)
    | string\.(length|equals|getStringRef) | StringAttr\.(length|equals|getStringRef|\w+_with|contains)
    | (TupleType|ArrayAttr)\.(front|back) | TupleType\.(empty|getNumTypes) | DenseArrayAttr\.getElementType
    | Builder\.get(Context|TypeAttr|SymbolRefAttr|AffineMapAttr|Float[468].*|DictionaryAttr|IntegerAttr)
    | DenseElementsAttr\.(begin|end) | (region|block)\.size | range\.asArrayRef
    | TokenType
    """,
    re.VERBOSE,
)
# Only a statement can call these: change_cases.py does. Lists are changed in
# function_cases.py, and an `OperationState` by the builders of test_native_members.py.
MUTATORS = re.compile(
    r"""Operation\.(set.*|removeAttr) | Value\.setType | use\.(set|assign) | block\.addArgument
    | region\.(emplaceBlock|push_back) | range\.(assign|erase|clear|append)""",
    re.VERBOSE,
)
BY_HAND = {
    "none": """0.1f; 16777217.f + 1; 1.f / 3; 1 / 3.0; -1.0 / 0.0; 0.1f * 3 == 0.3f; 1e-50f
        true ? 1 : 0.5f; (float)0.1; (int)-1.9; (bool)0.5; (uint8_t)-1; -7 / 2; -7 % 2
        -1 < 1u; 1u << 31 >> 31; 0x80000000 + 1; std::max<int8_t>(300, 50); std::min(1, -2)
        std::numeric_limits<int8_t>::min(); std::numeric_limits<uint64_t>::max(); std::abs(-3)
        std::numeric_limits<float>::infinity(); ShapedType::kDynamic; INT32_MIN; UINT64_MAX
        IndexType::kInternalStorageBitWidth; APInt(8, 200); SmallVector<int64_t>(2, 7)
        isPowerOf2_32(4294967298); isPowerOf2_64(0); llvm::has_single_bit(4u); std::move(3)
        failed(failure()); succeeded(success(false)); std::less<unsigned>()(-1, 1)
        std::greater<>()(-1, 1); std::equal_to<>()(1, 1); std::not_equal_to<>()(1, 1)
        std::less_equal<>()(1, 1); std::greater_equal<>()(0, 1); std::to_string(-3) + "a"
        $_builder.getIntegerAttr($_builder.getI1Type(), 2); $_builder.getDictionaryAttr({})
        IntegerAttr::get($_builder.getIntegerType(128), -1); $_builder.getI32TensorAttr({})
        IntegerAttr::get($_builder.getIntegerType(128, false), -1)
        MemRefType::get({2}, $_builder.getF32Type()); SymbolRefAttr::get($_ctxt, "a")
        DenseElementsAttr::get(VectorType::get({2}, $_builder.getI32Type()), 5)
        static_cast<int8_t>(200); std::make_pair(1, 2.5); std::numeric_limits<int>::lowest()
        SymbolTable::getSymbolAttrName(); SymbolTable::getVisibilityAttrName(); ArrayRef(3)
        AffineMap::getMultiDimIdentityMap(0, $_ctxt); AffineMap::getMultiDimIdentityMap(2, $_ctxt)
        getReassociationIndicesAttribute($_builder, {{0, 1}, {2}})
        $_builder.getNamedAttr("a", $_builder.getUnitAttr())""",
    "attribute": f"""isInt<8>({_INTEGER}.getValue().getSExtValue()); isIntN(1, {_INTEGER}.getInt())
        isUInt<8>({_INTEGER}.getInt()); isUIntN(64, {_INTEGER}.getInt()); {_FLOAT}.getValueAsDouble() < 0.1f
        (float){_INTEGER}.getInt(); (int8_t){_FLOAT}.getValueAsDouble(); {_INTEGER}.getValue() == 255
        {_FLOAT}.getValue().convertToFloat() * 3; isPermutationVector({_ARRAY}); llvm::is_sorted({_ARRAY})
        llvm::is_sorted({_ARRAY}, std::greater<>()); bool(dyn_cast<BoolAttr>($_self))
        getElementTypeOrSelf($_self); AffineMapAttr::get(cast<AffineMapAttr>($_self).getValue())""",
    "type": f"""getElementTypeOrSelf($_self); ShapedType::isDynamicShape({_SHAPE})
        ShapedType::isStaticShape({_SHAPE}); ShapedType::isDynamic({_SHAPE}[1]); ShapedType::isStatic({_SHAPE}[0])
        verifyCompatibleShape({_SHAPE}, ArrayRef<int64_t>({{2, 3}})); $_self.hasTrait<ValueSemantics>()
        verifyCompatibleShape($_self, VectorType::get({{2, 3}}, {_F32})); isa<IndexType, FloatType>($_self)
        cast_if_present<IntegerAttr>(cast<RankedTensorType>($_self).getEncoding())
        std::find({_SHAPE}.begin(), {_SHAPE}.end(), 3) != {_SHAPE}.end(); *{_SHAPE}.begin()
        llvm::find_if({_SHAPE}, [](int64_t x) {{ return x < 0;}}) == {_SHAPE}.end()
        llvm::adjacent_find({_SHAPE}) == {_SHAPE}.end(); ArrayRef<int64_t>({_SHAPE}.begin() + 1, {_SHAPE}.end())
        std::distance({_SHAPE}.begin(), {_SHAPE}.end()); cast<TensorType>($_self).getShape().size()
        *std::next({_SHAPE}.begin()); *std::next({_SHAPE}.begin(), 0)
        getFlattenedTypes(cast<TupleType>($_self)); isOpaqueTypeWithName($_self, "x", "y")
        llvm::count_if(cast<TupleType>($_self).getTypes(), llvm::IsaPred<IntegerType>)
        isa<MemRefElementTypeInterface>($_self); isa<VectorElementTypeInterface>($_self)""",
    "op": """$_self->getOperands().getTypes(); isa<ModuleOp>($_self); llvm::range_size($_self->getUsers())
        ValueRange(OperandRange{$_self->operand_begin() + 1, $_self->operand_end()})
        hasNItems($_self->getRegion(0), 2); hasNItemsOrMore($_self->getRegion(0), 2)
        hasNItemsOrLess($_self->getRegion(0), 1); isa_and_nonnull<IntegerAttr>($_self->getAttr("n"))
        isa_and_present<StringAttr>($_self->getAttr("n")); cast_or_null<IntegerAttr>($_self->getAttr("n"))
        dyn_cast_or_null<StringAttr>($_self->getAttr("n")); dyn_cast_if_present<StringAttr>($_self->getAttr("s"))
        getMixedValues({2, ShapedType::kDynamic}, $_self->getResults(), $_builder)
        isa<TypedValue<IntegerType>>($_self->getOperand(0)); bool(dyn_cast<TypedValue<FloatType>>($_self->getOperand(0)))
        cast<TypedValue<IntegerType>>($_self->getOperand(0)).getType().getWidth()
        $_self->getOperand(0) == $_self->getOperand(1); isa<OpResult>($_self->getOperand(0))""",
}
_NEEDS_CONTEXT = re.compile(
    r"B?Float\w+Type|(Index|None|Integer|Tuple|Function)Type|UnknownLoc"
    r"|(Unit|Bool|String|Array|FlatSymbolRef|Dense\w+Array)Attr"
)
_ONLY_IN_TRAITS = re.compile(
    r".*\.get(Input|Result|Operand|Region|Successor|Argument)|TupleType.getType|block.getOps"
)
_ALGORITHMS_BY_HAND = """begin end find find_if adjacent_find distance is_sorted is_splat empty
    hasNItems hasNItemsOrMore hasNItemsOrLess"""


def _calls(signature, *first):
    """The text of some calls, with and without the arguments that are optional."""
    names = [name.rstrip("?") for name in signature.parameters][len(first) :]
    required = sum(not name.endswith("?") for name in signature.parameters) - len(first)
    templates = TEMPLATES.get(
        signature.name, ["4" if signature.template == "N" else "int64_t"]
    )
    for template, count in itertools.product(
        [f"<{each}>" for each in templates] if signature.template else [""],
        range(required, len(names) + 1),
    ):
        for arguments in itertools.product(
            *(ARGUMENTS.get(n, ()) for n in names[:count])
        ):
            yield f"{template}({', '.join([*first, *arguments])})"


def _view(cls, name):
    if end := re.fullmatch(r"(\w+_)?(begin|end)", name):
        prefix = end[1] or ""
        if end[2] == "begin":
            return "*{0}" if prefix else "{0} == {1}.end()"
        return f"std::distance({{1}}.{prefix}begin(), {{0}})"
    return VIEWS.get(name) or VIEWS.get(f"{cls}.{name}", "{0}")


def _member_cases():
    for cls, table in members.TABLES.items():
        root = hierarchy.root_of(cls)
        for kind, owner in OWNERS.get(
            cls, [(root, f"cast<{cls}>($_self)")] * bool(root)
        ):
            for each in table:
                name = f"{cls}.{each.name}"
                if not (ABSENT.fullmatch(name) or MUTATORS.fullmatch(name)):
                    for call in _calls(each):
                        if call == "()" and _ONLY_IN_TRAITS.fullmatch(name):
                            continue
                        view = _view(cls, each.name)
                        yield kind, view.format(f"{owner}.{each.name}{call}", owner)


def _builder_cases():
    for each in builders.BUILDER_METHODS:
        if not ABSENT.fullmatch(f"Builder.{each.name}"):
            yield from (f"$_builder.{each.name}{call}" for call in _calls(each))
    for each in constructors.GET:
        if not ABSENT.fullmatch(each.name) and not re.fullmatch(
            r"Dense\w*ElementsAttr|(SymbolRef|Integer|Dictionary)Attr|MemRefType",
            each.name,
        ):
            context = "$_ctxt, " * bool(_NEEDS_CONTEXT.fullmatch(each.name))
            for call in _calls(each):
                if each.name != "FloatAttr" or _F32 in call:
                    yield f"{each.name}::get({context}{call[1:]}".replace(", )", ")")


def cases():
    """Each as the kind of its subject and an expression."""
    yield from _member_cases()
    yield from (("none", code) for code in _builder_cases())
    for each in functions.FUNCTIONS:
        if (
            each.parameters[:1] == ("Range",)
            and each.name not in _ALGORITHMS_BY_HAND.split()
        ):
            yield from (
                ("attribute", f"llvm::{each.name}{call}")
                for call in _calls(each, _ARRAY)
            )
    for cls in hierarchy.CLASSES:
        kind = hierarchy.root_of(cls)
        if kind in ("type", "attribute") and cls not in ("Location", "TokenType"):
            yield kind, f"isa<{cls}>($_self)"
    for matcher in (each for each in matchers.MATCHERS if each.startswith("m_")):
        yield "op", f"matchPattern($_self->getResult(0), {matcher})"
        yield "op", f"matchPattern($_self, {matcher})"
        if matcher != "m_Constant()":
            yield "attribute", f"matchPattern($_self, {matcher})"
    for kind, text in BY_HAND.items():
        yield from ((kind, code.strip()) for code in re.split(r"; |\n", text))
