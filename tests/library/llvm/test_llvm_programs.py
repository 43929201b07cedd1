"""The text and the verdicts of llvm, ptr, dlti and the dialects of GPU intrinsics."""

import random
import re
from pathlib import Path

import pytest

from tdgen import ir
from tests.benchmarks import debug_workload
from tests.library.programs import (
    assert_faults_as_mlir,
    assert_prints_as_mlir,
    assert_reads_back,
    fault,
    read,
)
from tests.llvm import SPLIT, mlir_opt

CASES = Path(__file__).parent
# Each op is tried in this function.
AROUND = """
llvm.mlir.global @global() : i8
llvm.func @one(i32) -> i32
llvm.func @many(i32, ...)
llvm.func @f(%c: i1, %i: i32, %f: f32, %m: vector<2xi1>, %p: !llvm.ptr,
    %s: !llvm.struct<(i32, f32)>, %q: !ptr.ptr<#llvm.address_space<1>>)
    attributes {personality = @one} {
  %g = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>
  OP
  llvm.return
}
"""


def program(op):
    is_whole = op.startswith(("module", "!", "#"))
    return op + "\n" if is_whole else AROUND.replace("OP", op)


def test_valid_programs_verify_in_full_and_print_as_with_mlir(package):
    text = (CASES / "valid.mlir").read_text()
    read(text, package)
    assert_prints_as_mlir(text, package)


def test_invalid_ops_get_the_message_of_mlir(package):
    assert_faults_as_mlir(CASES / "invalid.mlir", program, package)


@pytest.mark.parametrize(
    "op",
    [
        '"llvm.shufflevector"(%m, %m) <{mask = array<i32: 0>}>'
        " : (vector<2xi1>, vector<2xi1>) -> vector<2xi1>",
        '"llvm.landingpad"() <{cleanup}> {note} : () -> i8',
        '"llvm.getelementptr"(%p) <{elem_type = i8, rawConstantIndices = array<i32>}>'
        " : (!llvm.ptr) -> !llvm.ptr",
        'llvm.call_intrinsic "llvm.trap"() {callee = @one} : () -> ()',
    ],
)
def test_what_mlir_drops_or_garbles_in_print_reads_back(package, op):
    assert_reads_back(program(op), read(program(op), package))


def test_layout_strings_get_the_verdict_of_llvm(package):
    rng = random.Random(1)
    heads = "e E m n ni S F Fi P A G a a0 i i8 f32 v1 p p0 p1 pe pu2 px p1(a) p(G) s x"
    fields = ["", "e", "0", "8", "12", "32", "32", "64", "64", "128", "70000"]
    programs = []
    for _ in range(400):
        specs = [
            ":".join([head, *rng.choices(fields, k=rng.randrange(5))])
            for head in rng.choices(heads.split(), k=rng.randint(1, 2))
        ]
        layout = "-".join(specs)
        programs.append(f'module attributes {{llvm.data_layout = "{layout}"}} {{}}\n')
    stderr = mlir_opt(SPLIT.join(programs), "--split-input-file").stderr
    theirs = dict(re.findall(r"^.*:(\d+):1: error: (.*)", stderr, re.M))
    assert 0 < len(theirs) < len(programs)
    for index, text in enumerate(programs):
        if (message := theirs.get(str(2 * index + 1))) is None:
            read(text, package)
        else:
            assert fault(text, package) == message, text


def test_debug_information_may_be_too_large_to_spell_out(package):
    lines = ['#t0 = #llvm.di_basic_type<name = "int">']
    for n in range(40):
        lines.append(f"#t{n + 1} = #llvm.di_subroutine_type<types = #t{n}, #t{n}>")
    module = read("\n".join([*lines, '"my.op"() {type = #t40} : () -> ()']), package)
    assert str(module).strip() == mlir_opt(str(module)).stdout.strip()
    assert "<<di_subroutine_type: TOO LARGE" in str(module.body.first_op)


def test_only_plain_accesses_keep_to_their_pointer(package):
    ops = """
      %0 = llvm.load %p : !llvm.ptr -> i8
      llvm.store volatile %0, %p : i8, !llvm.ptr
      ptr.store %0, %q atomic unordered alignment = 1 : i8, !ptr.ptr<#llvm.address_space<1>>
      llvm.inline_asm "", "" : () -> ()
    """
    function = read(program(ops), package).body.last_op
    p, q = function.arguments[4], function.arguments[6]
    reads, writes = ir.Effect.READ, ir.Effect.WRITE
    assert [ir.effects_of(op) for op in list(function.entry_block)[1:-1]] == [
        [(reads, p)],
        [(writes, p), (writes, None), (reads, None)],
        [(writes, q)],
        [],
    ]


def test_folds_agree_with_mlir(package):
    text = """
      !pair = !llvm.struct<(i8, struct<(i32, i8)>)>
      llvm.func @use(...)
      llvm.func @f(%p: !llvm.ptr, %s: !pair, %b: i8, %v: vector<1xi32>) {
        %0 = llvm.mlir.constant(-2 : i8) : i8
        %1 = llvm.zext %0 : i8 to i32
        %2 = llvm.mlir.constant(3 : i32) : i32
        %3 = llvm.shl %1, %2 : i32
        %4 = llvm.or %3, %2 : i32
        %5 = llvm.getelementptr %p[%4] : (!llvm.ptr, i32) -> !llvm.ptr, i8
        %6 = llvm.getelementptr %5[0] : (!llvm.ptr) -> !llvm.ptr, f32
        %7 = llvm.insertvalue %b, %s[1, 1] : !pair
        %8 = llvm.extractvalue %7[1] : !pair
        %9 = llvm.extractvalue %8[1] : !llvm.struct<(i32, i8)>
        %10 = llvm.extractvalue %7[1, 0] : !pair
        %11 = llvm.shufflevector %v, %v [0] : vector<1xi32>
        %12 = llvm.bitcast %11 : vector<1xi32> to f32
        %13 = llvm.bitcast %12 : f32 to i32
        %14 = llvm.icmp "ne" %b, %b : i8
        llvm.call @use(%6, %9, %10, %13, %14) vararg(!llvm.func<void (...)>)
          : (!llvm.ptr, i8, i32, i32, i1) -> ()
        llvm.return
      }
    """
    module = read(text, package)
    ir.canonicalize(module)
    assert str(module).strip() == mlir_opt(text, "--canonicalize").stdout.strip()


@pytest.mark.slow
def test_dlti_has_its_attributes_without_their_definitions(new_project, mlir_include):
    project = new_project()
    base = mlir_include / "mlir/Dialect/DLTI/DLTIBase.td"
    package = project.package(base, include_dirs=[mlir_include])
    spec = '#dlti.dl_spec<index = 32, "a" = #dlti.map<i8 = 1>>'
    assert_prints_as_mlir(f"module attributes {{dlti.dl_spec = {spec}}} {{}}", package)
    assert fault('#a = #dlti.map<"" = 1>', package).startswith("empty string as DLTI")


@pytest.mark.slow
def test_the_dialects_of_gpu_intrinsics(new_project, mlir_include):
    names = ["llvm", "nvvm", "rocdl", "xevm"]
    package = new_project().package(with_dialects=names, include_dirs=[mlir_include])
    assert_prints_as_mlir((CASES / "targets.mlir").read_text(), package)
    for text in [
        "#a = #nvvm.target<O = 4>",
        "#a = #nvvm.target<link = [1]>",
        '#a = #nvvm.target<chip = "">',
        "module attributes {nvvm.kernel} {}",
        "module attributes {rocdl.kernel} {}",
        "module attributes {nvvm.maxntid = 1} {}",
        "module attributes {nvvm.maxnreg} {}",
        "module attributes {nvvm.blocksareclusters} {}",
        "llvm.func @f(i8 {nvvm.grid_constant})",
        "llvm.func @f(i8 {nvvm.grid_constant = 1}) attributes {nvvm.kernel}",
        "llvm.func @f(i8 {nvvm.grid_constant}) attributes {nvvm.kernel}",
    ]:
        assert f"error: {fault(text, package)}\n" in mlir_opt(text).stderr


def test_shared_debug_information_is_whole_in_bytecode_and_short_in_a_repr(package):
    module = read("\n".join(debug_workload.lines(12)), package)
    again = ir.parse(module.to_bytecode(), package)
    assert again.get_asm(debug_info=True) == module.get_asm(debug_info=True)
    op = module.body.last_op.regions[0].entry.first_op
    assert repr(op) == f"<{op.get_asm(local_scope=True)[:200]}...>"


def test_a_struct_that_is_spelt_out_again_is_the_same(package):
    inner = 'struct<"a", (i8)>'
    outer = f'struct<"b", ({inner}, {inner})>'
    text = f"!llvm.struct<({outer}, {outer}, {inner})>"
    assert str(ir.parse_type(text, package)) == text
    with pytest.raises(ir.ParseError, match="already used for an enclosing struct"):
        ir.parse_type(f'!llvm.struct<({outer}, struct<"a", ({outer})>)>', package)


def test_entries_of_bytecode_may_spell_out_the_same_attribute(package):
    text = """#root = #llvm.tbaa_root<id = "r">
    #int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
    #pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
    #box = #llvm.tbaa_type_desc<id = "box", members = {<#pair, 0>, <#int, 8>}>
    module attributes {x.a = #pair, x.b = #box} {}"""
    module = read(text, package)
    assert ir.parse(module.to_bytecode(), package).attributes == module.attributes
