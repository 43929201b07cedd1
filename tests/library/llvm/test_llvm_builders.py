"""Building functions, calls, addresses and structs."""

import pytest

from tdgen import ir
from tests.examples import ROOT, check_runs
from tests.library.programs import printed_back


@pytest.fixture
def llvm(package):
    return package.llvm


@pytest.fixture
def body(llvm):
    """The entered body of a function of (ptr, i32, vector<2xi64>) beside @callee."""
    types = [llvm.LLVMPointerType(), ir.i32, ir.VectorType([2], ir.i64)]
    with ir.InsertionPoint(ir.ModuleOp().body):
        fast = llvm.CConvAttr("fastcc")
        llvm.func("callee", ir.FunctionType([ir.i32], [ir.f32]), c_conv=fast)
        function = llvm.func("f", (types, []))
    with ir.InsertionPoint(block := function.add_entry_block()):
        yield block


def test_built_ops_have_their_types(package, llvm, body):
    p, i, lanes = body.arguments
    pair = llvm.LLVMStructType([ir.i8, llvm.LLVMArrayType(ir.f32, 2)], packed=True)
    llvm.call(body.parent_op.prev_op, [i])
    address = llvm.getelementptr(p, pair, [i, llvm.mlir_constant(ir.i32, 1), 0])
    llvm.getelementptr(p, elem_type=ir.i8, indices=[lanes])
    llvm.extractvalue(llvm.mlir_undef(pair), [1, 0])
    llvm.mlir_constant(lanes.type, [1, 2])
    llvm.call([p, i])
    llvm.return_()
    printed_back(body.parent_op.parent, package)
    assert address.defining_op.indices == [i, 1, 0]
    assert "llvm.call fastcc @callee(%arg1) : (i32) -> f32" in str(body.first_op)
    assert [str(op.result.type) for op in list(body)[2:-2]] == [
        *("!llvm.ptr", "vector<2x!llvm.ptr>", str(pair), "f32", "vector<2xi64>")
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("func('g', ([ir.index], []))", "LLVM type for function arguments"),
        ("func('g', ([], [ir.i8, ir.i8]))", "zero or one function result"),
        ("call(callee, [])", r"cannot call @callee: incorrect number of operands \(0"),
        ("call(callee, [p])", "operand type mismatch for operand 0"),
        ("getelementptr(i, ir.i8, [0])", "'base' must be a pointer, not 'i32'"),
        ("getelementptr(p, ir.i8, [])", "must not be empty"),
        ("getelementptr(p, ir.i8, [p])", "must be a signless integer"),
        ("getelementptr(p, ir.i8, [2**31])", "more than 32 bits"),
        ("getelementptr(p, ir.i8, [0, 0])", "'i8' cannot be indexed"),
        ("getelementptr(p, LLVMStructType([ir.i8]), [0, i])", "to be constant"),
        ("getelementptr(p, LLVMStructType([ir.i8]), [0, 1])", "out of bounds"),
        (
            "mlir_constant(p.type, 0)",
            "no constant of type '!llvm.ptr': expected integer",
        ),
        ("extractvalue(i, [0])", "expected LLVM IR structure/array type"),
    ],
)
def test_what_does_not_fit_is_refused_and_builds_nothing(llvm, body, call, message):
    p, i, _ = body.arguments
    names = {"p": p, "i": i, "callee": body.parent_op.prev_op}
    with pytest.raises((TypeError, ValueError), match=message):
        eval(call, dict(vars(llvm)), names)
    assert body.first_op is None


def test_the_members_of_a_recursive_struct_stand_alone(llvm):
    outer = '!llvm.struct<"a", (struct<"b", (array<1 x struct<"a">>)>)>'
    inner = '!llvm.struct<"b", (array<1 x struct<"a", (struct<"b">)>>)>'
    a = ir.parse_type(outer, [llvm])
    (b,) = a.members
    assert b is ir.parse_type(inner, [llvm]) and b.members[0].element_type is a


def test_a_name_may_have_another_body_in_another_file(llvm):
    for member in ir.i8, ir.f32:
        parsed = ir.parse_type(f'!llvm.struct<"a", ({member})>', [llvm])
        assert parsed is llvm.LLVMStructType([member], name="a")


def test_a_number_that_dwarf_has_no_name_for_reads_back(llvm):
    odd = llvm.DIBasicTypeAttr("int", tag=0x7777)
    assert ir.parse_attribute(str(odd), [llvm]) is odd


def test_the_examples_do_what_the_page_says(package, tmp_path):
    check_runs(ROOT / "docs/llvm-dialect.md", package, tmp_path)


def test_indices_may_be_an_array(llvm, body):
    indices = pytest.importorskip("numpy").array([0, 2])
    address = llvm.GEPOp(body.arguments[0], llvm.LLVMArrayType(ir.f32, 4), indices)
    assert list(address.indices) == [0, 2]
