"""arith, math, index, complex, ub, cf and scf, from MLIR's own files."""

import re
import sys
from pathlib import Path

import pytest

from tdgen import ir
from tests.library.programs import fault, printed_back, read
from tests.llvm import SPLIT, mlir_opt

CASES = Path(__file__).parent / "scalar"
DOC = Path(__file__).parents[2] / "docs" / "core-dialects.md"
INVALID = sorted(path.name for path in CASES.glob("invalid_*.mlir"))


@pytest.fixture
def body(core):
    """The entered body of a function of (index, i32, f32, i1, tensor<4xf32>)."""
    types = [ir.index, ir.i32, ir.f32, ir.i1, ir.RankedTensorType([4], ir.f32)]
    with ir.InsertionPoint(ir.ModuleOp().body):
        function = core.func.FuncOp("f", ir.FunctionType(types, []))
    with ir.InsertionPoint(block := function.add_entry_block()):
        yield block


def finished(core, body):
    """The text of the function, which we and MLIR must both print back."""
    core.func.return_(ip=ir.InsertionPoint(body.parent.blocks[-1]))
    return printed_back(body.parent_op.parent, core)


@pytest.mark.parametrize("name", INVALID)
def test_invalid_programs_get_the_message_of_mlir(core, name):
    text = (CASES / name).read_text()
    expected = re.findall(r"^// error: (.*)", text, re.M)
    theirs = mlir_opt(text, "--split-input-file").stderr
    assert re.findall(r":\d+: error: (.*)", theirs) == expected
    for program, message in zip(text.split(SPLIT), expected, strict=True):
        assert fault(program, core) == message, program


def test_a_multiple_of_vscale_is_named_after_it(core):
    text = """
    %0 = "vector.vscale"() : () -> index
    %1 = arith.constant 4 : index
    %2 = arith.muli %0, %1 : index
    """
    assert "%c4_vscale = arith.muli" in str(read(text, core))


def test_a_loop_that_its_syntax_cannot_express_prints_in_generic_form(core, body):
    n = body.arguments[0]
    loop = core.scf.ParallelOp([n], [n], [n])
    loop.lower_bound = [n, n]
    loop.verify()
    assert str(loop).startswith('"scf.parallel"(')


def test_constants(core, body):
    constant, pair = core.arith.constant, ir.VectorType([2], ir.i8)
    constant(ir.i32, -7)
    constant(ir.i1, True)
    constant(ir.f16, 2)
    constant(pair, [1, 2])
    constant(pair, 3)
    constant(ir.IntegerAttr(5, ir.index))
    constant(value=ir.FloatAttr(0.5))
    core.complex.constant(ir.ComplexType(ir.f32), 1 - 2j)
    core.complex.constant(ir.ComplexType(ir.i8), (1, 2))
    assert [line.strip() for line in finished(core, body).splitlines()[2:-3]] == [
        "%c-7_i32 = arith.constant -7 : i32",
        "%true = arith.constant true",
        "%cst = arith.constant 2.000000e+00 : f16",
        "%cst_0 = arith.constant dense<[1, 2]> : vector<2xi8>",
        "%cst_1 = arith.constant dense<3> : vector<2xi8>",
        "%c5 = arith.constant 5 : index",
        "%cst_2 = arith.constant 5.000000e-01 : f64",
        "%cst_3 = complex.constant [1.000000e+00 : f32, -2.000000e+00 : f32] "
        ": complex<f32>",
        "%cst_4 = complex.constant [1 : i8, 2 : i8] : complex<i8>",
    ]


@pytest.mark.parametrize(
    "arguments, error, message",
    [
        ((ir.i32, 1.5), TypeError, "'value' must be int, not float"),
        ((ir.i32,), TypeError, "'value' must be int, not NoneType"),
        ((7, ir.i32), TypeError, "give a 'result' type and a 'value', or an attr"),
        ((ir.i8, 300), ValueError, "300 is out of range for 'i8'"),
        ((ir.i32, ir.IntegerAttr(1)), ValueError, "has the type 'i64', not 'i32'"),
        ((ir.StringAttr("a"),), ValueError, "must be an integer, float, or elements"),
        ((ir.IntegerType(8, ir.Signedness.SIGNED), 1), ValueError, "must be signless"),
    ],
)
def test_a_constant_that_would_be_invalid_is_not_built(
    core, body, arguments, error, message
):
    with pytest.raises(error, match=message):
        core.arith.constant(*arguments)
    assert body.first_op is None


def test_result_types_of_comparisons_and_carries(core, body):
    _, a, _, _, tensor = body.arguments
    assert core.arith.cmpi("slt", a, a).type is ir.i1
    assert str(core.arith.cmpf("olt", tensor, tensor).type) == "tensor<4xi1>"
    assert str(core.math.isnan(tensor).type) == "tensor<4xi1>"
    core.arith.addui_extended(a, a)
    assert "%sum, %overflow = arith.addui_extended" in finished(core, body)


def test_sequential_region_ops_come_with_their_blocks(core, body):
    scf, (n, a, f, c, _) = core.scf, body.arguments
    assert not scf.IfOp(c).else_region
    assert scf.IfOp(c, has_else=True).else_block.terminator.name == "scf.yield"
    assert scf.ForOp(a, a, a, unsigned_cmp=True).induction_variable.type is ir.i32
    loop, choice = scf.ForOp(n, n, n, [a]), scf.IfOp(c, [ir.i32])
    once, switch = scf.ExecuteRegionOp([ir.i32]), scf.IndexSwitchOp([ir.i32], n, [3, 5])
    repeat = scf.WhileOp([ir.f32], [a])
    scf.yield_(loop.inner_iter_args, ip=ir.InsertionPoint(loop.body))
    scf.condition(c, [f], ip=ir.InsertionPoint(repeat.before_block))
    blocks = [choice.then_block, choice.else_block, once.body, repeat.after_block]
    for block in *blocks, switch.default_block, *switch.case_blocks:
        scf.yield_([a], ip=ir.InsertionPoint(block))
    assert "%4 = scf.while (%arg5 = %arg1) : (i32) -> f32 {" in finished(core, body)


def test_parallel_loops_come_with_their_blocks(core, body):
    scf, (n, _, f, _, tensor) = core.scf, body.arguments
    assert len(scf.ParallelOp([n, n], [n, n], [n, n]).induction_variables) == 2
    with ir.InsertionPoint(scf.ParallelOp([n], [n], [n], [f]).body):
        combine = scf.ReduceOp([f]).reductions[0].entry
    with ir.InsertionPoint(combine):
        scf.reduce_return(core.arith.addf(*combine.arguments))
    forall = scf.ForallOp([0, 0], [n, 8], [1, 1], [tensor])
    with ir.InsertionPoint(forall.terminator.block):
        shared = forall.inner_iter_args[0]
        core.tensor.parallel_insert_slice(tensor, shared, [0], [4], [1])
    assert "in (%arg0, 8) shared_outs(%arg7 = %arg4)" in finished(core, body)
    for loop in scf.ParallelOp, scf.ForallOp:
        with pytest.raises(ValueError, match="as many lower bounds as upper bounds"):
            loop([n], [n, n], [n])


def test_a_new_terminator_does_not_erase_one_that_holds_ops(core, body):
    forall = core.scf.ForallOp([0], [4], [1])
    held = core.ub.PoisonOp(ir.i1, ip=ir.InsertionPoint(forall.terminator.block))
    core.scf.InParallelOp(ip=ir.InsertionPoint(forall.body))
    assert held in list(forall.walk())


def test_a_block_that_must_yield_values_is_left_open(core, body):
    scf, n = core.scf, core.arith.constant(ir.index, 1)
    flag = core.arith.constant(ir.i1, True)
    for op in (
        scf.ForOp(n, n, n, [n]),
        scf.IfOp(flag, [ir.index]),
        scf.IndexSwitchOp([ir.index], n, [0]),
        scf.ParallelOp([n], [n], [n], [n]),
    ):
        assert [list(region.entry) for region in op.regions] == [[]] * len(op.regions)
    assert scf.ForOp(n, n, n).body.terminator.name == "scf.yield"


def test_a_switch_takes_plain_integers(core, body):
    a, end = body.arguments[1], body.parent.add_block()
    with pytest.raises(ValueError, match="must match the 2 'case_destinations'"):
        core.cf.switch(a, [], [], end, [end, end], case_values=[1])
    core.cf.switch(a, [], [], end, [end, end], case_values=[1, 7])
    assert "7: ^bb1" in finished(core, body)


def test_a_negative_case_of_64_bits_prints_so_that_it_can_be_read(core):
    text = """func.func @f(%a: i64) {
      cf.switch %a : i64, [default: ^end, -1: ^end]
    ^end:
      return
    }"""
    printed = str(read(text, core))
    assert "-1: ^bb1" in printed and mlir_opt(printed).returncode == 0


def test_complex_numbers_have_a_class_once_their_file_is_read(project, mlir_include):
    root = mlir_include / "mlir/Dialect/Complex/IR/ComplexAttributes.td"
    package = project.package(root, include_dirs=[mlir_include])
    number = package.complex.NumberAttr(0.5, -2, ir.ComplexType(ir.f16))
    text = "#complex.number<:f16 5.000000e-01, -2.000000e+00> : complex<f16>"
    assert str(number) == text and not number.unchecked
    assert ir.parse_attribute(text, [package]) is number
    with pytest.raises(ir.ParseError, match="must be float like type"):
        ir.parse_attribute("#complex.number<:i32 1.0, 2.0>", [package])


def test_the_loop_nest_of_the_manual(core, monkeypatch, capsys):
    code, printed = re.search(
        r"```python\n(.*?)```.*?```mlir\n(.*?)```", DOC.read_text(), re.S
    ).groups()
    monkeypatch.setitem(sys.modules, "generated", core)
    exec(code, {})
    assert capsys.readouterr().out.strip() == printed.strip()
    assert mlir_opt(printed).stdout.strip() == printed.strip()
