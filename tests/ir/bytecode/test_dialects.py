"""Properties as ODS derives them, and encodings that hooks supply."""

import pytest

from tdgen import ir
from tests.ir.bytecode.samples import in_full, parse, through_mlir

DEFINITIONS = """
include "mlir/IR/AttrTypeBase.td"
def T_Mode : I32Enum<"Mode", "mode", [I32EnumCase<"a", 0>, I32EnumCase<"b", 300>]> {
  let cppNamespace = "::t";
}
def T_Size : TypeDef<T_Dialect, "Size"> {
  let mnemonic = "size";
  let parameters = (ins "int64_t":$count);
  let assemblyFormat = "`<` $count `>`";
}
def T_NativeOp : T_Op<"native", [AttrSizedOperandSegments]> {
  let arguments = (ins
    Variadic<I1>:$xs, Optional<I1>:$y, I32Prop:$i, StrAttr:$z, OptionalAttr<I8Attr>:$a,
    StringProp:$s, BoolProp:$b, UnitProp:$u, EnumProp<T_Mode>:$e,
    IntArrayProp<I64Prop>:$dense, ArrayProp<StringProp>:$list, OptionalProp<I64Prop>:$maybe);
}
def T_OwnOp : T_Op<"own"> {
  let arguments = (ins I64Attr:$n);
  let useCustomPropertiesEncoding = 1;
}
def T_HiddenOp : T_Op<"hidden"> {
  let arguments = (ins I64Attr:$to_bytecode, I64Attr:$read_properties, I64Attr:$to_dot);
}
def T_CppOp : T_Op<"cpp"> { let arguments = (ins Property<"Thing">:$thing); }
"""
HOOKS = """
from generated import t
from tdgen import ir


class TDialect(t.TDialect):
    @classmethod
    def read_type(cls, reader):
        return t.SizeType(reader.signed()) if reader.number() == 1 else None

    @classmethod
    def write_type(cls, type, writer):
        writer.number(1 if type.count else 2)
        writer.signed(type.count)
        return True


class OwnOp(t.OwnOp):
    @classmethod
    def read_properties(cls, reader):
        return {"n": ir.IntegerAttr(int(reader.string()))}

    def write_properties(self, writer):
        writer.string(str(self.n))
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(DEFINITIONS, HOOKS).package().t


def test_native_properties_are_written_as_ods_does(t):
    op = t.NativeOp(
        [], z="z", i=-1, s="s", b=True, u=True, e="b", dense=[1], list_=["s"], maybe=2
    )
    data = op.to_bytecode()
    expected = [
        "00" + "ff" * 8,  # `i`
        "03 01 01",  # `s`, `b` and `u`
        "b204",  # `e`
        "0303 0303 0105",  # `dense`, `list` and `maybe`
        "09 0101",  # two segments
    ]
    assert bytes.fromhex("".join(expected)) in data
    assert ir.first_difference(ir.parse_operation(data, [t]), op) is None
    with pytest.raises(ir.AccessError, match="which bytecode version 4 lacks"):
        op.to_bytecode(version=4)


@pytest.mark.parametrize("version", [4, 5, 6])
def test_defaults_and_segment_sizes(t, version):
    text = """%0 = "x.a"() : () -> i1
    "t.native"(%0, %0) <{z = "z", operandSegmentSizes = array<i32: 2, 0>}> {i = "plain"}
      : (i1, i1) -> ()"""
    module = parse(text, [t])
    assert in_full(parse(module.to_bytecode(version=version), [t])) == in_full(module)


def test_hooks_supply_encodings(t):
    module = parse('"t.own"() <{n = 12345}> {a = !t.size<-3>} : () -> ()', [t])
    data = module.to_bytecode()
    assert b"12345\0" in data and b"!t.size" not in data
    assert in_full(parse(data, [t])) == in_full(module)


def test_an_unknown_encoding_is_named(t):
    data = parse('"x.a"() : () -> !t.size<0>', [t]).to_bytecode()
    what = "the t dialect's own bytecode encoding of a type"
    with pytest.raises(ir.ParseError, match=f"{what}\n.*TDialect.read_type"):
        parse(data, [t])
    with pytest.raises(ir.ParseError, match=f"{what}, but that dialect is not loaded"):
        parse(data)
    with pytest.raises(ir.Undecided, match="encoding of the properties of 't.cpp'"):
        t.CppOp(ir.UnitAttr()).to_bytecode()


def test_an_accessor_may_hide_a_newer_method(t):
    op = t.HiddenOp(1, 2, 3)
    copy = ir.parse_operation(ir.Operation.to_bytecode(op), [t])
    assert (copy.to_bytecode, copy.read_properties, copy.to_dot) == (1, 2, 3)


UPSTREAM = """
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
  isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32>
#pointer = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #int,
  dwarfAddressSpace = 0>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = "f",
  subprogramFlags = Definition, type = <types = #int, #pointer>>
llvm.func @f(%a: i32, %p: !llvm.ptr) {
  %0 = llvm.add %a, %a overflow<nsw> : i32 loc(fused<#f>["a.c":1:1])
  %1 = llvm.getelementptr inbounds %p[%0] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  llvm.call @f(%0, %1) {x.unit = #unit} : (i32, !llvm.ptr) -> ()
  llvm.return {x.e = #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_fragment(0, 8)]>}
}
"x.a"() {types = [!quant.any<i8>, !quant.any<u8<1:7>:f32>,
  !quant.calibrated<f32<-5.000000e-01:1.000000e+00>>,
  !quant.uniform<i8:f32, 2.000000e+00:-3>,
  !quant.uniform<u4:f16:1, {2.000000e+00:1,5.000000e-01}>,
  !quant.uniform<i8:f32:{0:1, 1:2}, {{2.000000e+00:1, 1.000000e+00}, {5.000000e-01, 4.000000e+00}}>
]} : () -> ()
"""


@pytest.mark.slow
def test_the_encodings_of_upstream(new_project, mlir_include):
    package = new_project().package(
        with_dialects=["llvm", "quant"], include_dirs=[mlir_include]
    )
    module = parse(UPSTREAM, [package])
    for version in 5, 6:
        data = through_mlir(
            module.to_bytecode(version=version), f"--emit-bytecode-version={version}"
        )
        assert in_full(parse(data, [package])) == in_full(module)
