"""Dialects whose definitions lean on C++ that no input declares."""

import pytest

from tdgen import ir

TD = """
include "mlir/IR/RegionKindInterface.td"
class T_Type<string name, string keyword, string base = "::mlir::Type">
    : TypeDef<T_Dialect, name, [], base> { let mnemonic = keyword; }
def T_Box : T_Type<"Box", "box", "Container">;
def T_Bag : T_Type<"Bag", "bag", "::t::Container">;
def T_Coin : T_Type<"Coin", "coin">;
def T_List : T_Type<"List", "list"> {
  let parameters = (ins "::mlir::Type":$item);
  let assemblyFormat = "`<` custom<Item>($item) `>`";
}
def T_Tag : AttrDef<T_Dialect, "Tag"> { let mnemonic = "tag"; }
def T_MakeOp : T_Op<"make"> { let results = (outs AnyType:$made); }
def T_OpenOp : T_Op<"open"> {
  let arguments = (ins Type<CPred<"isa<t::Container>($_self)">, "a container">:$it);
}
def T_HeadOp : T_Op<"head", [TypesMatchWith<"it gives an item", "items", "item",
    "cast<ListType>($_self).getItem()">]> {
  let arguments = (ins T_List:$items);
  let results = (outs AnyType:$item);
}
def T_LoadOp : T_Op<"load", [TypesMatchWith<"it gives an element", "buffer", "value",
    "cast<MemRefType>($_self).getElementType()">]> {
  let arguments = (ins AnyMemRef:$buffer);
  let results = (outs AnyType:$value);
}
def T_DefaultsOp : T_Op<"defaults"> {
  let arguments = (ins DefaultValuedAttr<T_Tag, "{}">:$tag,
      DefaultValuedAttr<UI8Attr, "kWrapped">:$wrapped,
      DefaultValuedAttr<F64Attr, "-std::numeric_limits<double>::infinity()">:$floor);
}
def T_LocalOp : T_Op<"local", [HasParent<"::mlir::func::FuncOp">]>;
def T_ScopeOp : T_Op<"scope", [SingleBlockImplicitTerminator<"::far::EndOp">]> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
}
def T_EndOp : T_Op<"end", [Terminator]>;
def T_CopyOp : T_Op<"copy"> {
  let arguments = (ins AnyType:$a);
  let results = (outs AnyType:$b);
}
foreach kind = ["Graph", "SSACFG"] in
def T_#kind#Op : T_Op<!tolower(kind), [RegionKindInterface, NoTerminator]> {
  let regions = (region AnyRegion:$body);
  let extraClassDeclaration =
      "static RegionKind getRegionKind(unsigned) { return RegionKind::" # kind # "; }";
}
def Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"Off", 0, "off">]> {
  let cppNamespace = "::t";
}
def T_SetOp : T_Op<"set"> {
  let arguments = (ins
      ConfinedAttr<StrAttr, [AttrConstraint<CPred<
          "symbolizeMode(cast<StringAttr>($_self).getValue()).has_value()">>]>:$word,
      ConfinedAttr<I32Attr, [AttrConstraint<CPred<
          "::t::symbolizeMode(cast<IntegerAttr>($_self).getInt())">>]>:$number);
}
def T_SizesOp : T_Op<"sizes"> {
  let arguments = (ins ArrayProp<Property<"Size">>:$sizes);
}
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(TD).package().t


def verify_open(t, type):
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.regions[0].entry):
        t.open_(t.make(type))
    module.verify()


def test_a_base_class_admits_the_types_that_name_it(t):
    verify_open(t, t.BoxType())
    verify_open(t, t.BagType())
    for other in t.CoinType(), ir.i32:
        with pytest.raises(ir.VerifyError, match="must be a container"):
            verify_open(t, other)


def test_another_base_of_the_dialect_may_derive_from_it(project):
    t = project.define(TD + 'def T_Jar : T_Type<"Jar", "jar", "Glass">;').package().t
    verify_open(t, t.BoxType())
    with pytest.raises(ir.UncheckedError, match="isa_container"):
        verify_open(t, t.JarType())


def test_a_result_that_follows_from_a_type_kept_as_text_is_a_parameter(t):
    items = t.make(ir.parse_type("!t.list<i8>", dialects=[t]))
    assert t.head(ir.i8, items).type is ir.i8


def test_arguments_that_inference_cannot_use_are_of_the_wrong_kind(t):
    with pytest.raises(TypeError, match="'buffer' must be memref"):
        t.load(t.make(ir.i32))


def test_no_default_keeps_an_op_from_being_built(t):
    op = t.DefaultsOp()
    assert (op.tag, op.floor) == (None, float("-inf"))
    with pytest.raises(ir.Undecided, match="the default of 'wrapped'"):
        _ = op.wrapped
    assert t.DefaultsOp(wrapped=7).wrapped == 7


def test_a_stock_parent_is_known_without_its_file(t):
    with pytest.raises(ir.VerifyError, match="expects parent op 'func.func'"):
        t.LocalOp().verify()


def test_an_unknown_implicit_terminator_must_be_written(t):
    with pytest.raises(ir.ParseError, match="only C\\+\\+ knows the terminator"):
        ir.parse("t.scope {}", dialects=[t])
    module = ir.parse('t.scope { "t.end"() : () -> () }', dialects=[t])
    module.verify(allow_unchecked=True)
    assert '"t.end"' in str(module)


def test_the_kind_of_a_region_comes_from_inline_cpp(t):
    text = '"t.KIND"() ({ %0 = "t.copy"(%0) : (i1) -> i1 }) : () -> ()'
    ir.parse(text.replace("KIND", "graph"), dialects=[t]).verify()
    with pytest.raises(ir.VerifyError, match="does not dominate this use"):
        ir.parse(text.replace("KIND", "ssacfg"), dialects=[t]).verify()


def test_a_predicate_may_look_up_a_case_of_an_enum(t):
    t.SetOp("off", 0).verify()
    with pytest.raises(ir.VerifyError, match="attribute 'word' failed"):
        t.SetOp("on", 0).verify()
    with pytest.raises(ir.VerifyError, match="attribute 'number' failed"):
        t.SetOp("off", 1).verify()


def test_a_property_of_unknown_elements_is_unchecked(t):
    with pytest.raises(ir.UncheckedError, match="convertFromAttribute"):
        t.SizesOp(ir.StringAttr("anything")).verify()


def test_a_part_whose_type_only_cpp_builds_prints_in_generic_form(project):
    t = project.define("""
        def Gate : Type<CPred<"true">>, BuildableType<"makeGate($_builder)">;
        def Level : Attr<CPred<"true">> { let valueType = Gate; }
        def T_JoinOp : T_Op<"join"> {
          let arguments = (ins Variadic<Gate>:$gates);
          let assemblyFormat = "`[` $gates `]` attr-dict";
        }
        def T_WaitOp : T_Op<"wait"> {
          let arguments = (ins Optional<Gate>:$gate, OptionalAttr<Level>:$level);
          let assemblyFormat = "(`on` $gate^)? (`at` $level^)? attr-dict";
        }
        """).package().t
    text = """module {
  %0 = "x.gate"() : () -> i1
  "t.join"(%0) : (i1) -> ()
  t.join[]
  "t.wait"(%0) : (i1) -> ()
  "t.wait"() <{level = 1 : i8}> : () -> ()
  t.wait
}
"""
    assert str(ir.parse(text, [t], allow_unregistered=True)) == text


def test_cpp_may_attach_an_interface_to_a_dialect_that_also_lists_it(project):
    package = project.define("""
        def U_Dialect : Dialect { let name = "u"; let cppNamespace = "::u"; }
        def Sized : TypeInterface<"Sized"> { let cppNamespace = "::t"; }
        def U_Listed : TypeDef<U_Dialect, "Listed", [Sized]> { let mnemonic = "listed"; }
        def U_Other : TypeDef<U_Dialect, "Other"> { let mnemonic = "other"; }
        def T_SizeOp : T_Op<"size"> { let arguments = (ins Sized:$x); }
        """).package()
    listed, other = ir.Block([package.u.ListedType(), package.u.OtherType()]).arguments
    package.t.SizeOp(listed).verify()
    with pytest.raises(ir.UncheckedError, match="def isa_sized"):
        package.t.SizeOp(other).verify()


def test_own_effects_of_a_transform_op_hide_those_of_its_trait(project, mlir_include):
    project.write(
        "Peek.td",
        """
        include "mlir/Dialect/Transform/IR/TransformDialect.td"
        include "mlir/Dialect/Transform/IR/TransformOps.td"
        class Functional<string name, Trait effects> : Op<Transform_Dialect, name,
            [FunctionalStyleTransformOpTrait, effects, TransformOpInterface]> {
          let arguments = (ins TransformHandleTypeInterface:$target);
        }
        def PeekOp : Functional<"peek", DeclareOpInterfaceMethods<MemoryEffectsOpInterface>>;
        def EatOp : Functional<"eat", MemoryEffectsOpInterface>;
        """,
    )
    package = project.package(include_dirs=[mlir_include])
    script = """module attributes {transform.with_named_sequence} {
      transform.named_sequence @main(%a: !transform.any_op {transform.readonly}) {
        "transform.OP"(%a) : (!transform.any_op) -> ()
        transform.yield
      }
    }"""
    with pytest.raises(ir.UncheckedError, match="effects of 'transform.peek'"):
        ir.parse(script.replace("OP", "peek"), package).verify()
    with pytest.raises(ir.VerifyError, match="is consumed in the body"):
        ir.parse(script.replace("OP", "eat"), package).verify()
