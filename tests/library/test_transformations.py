"""The driver and the built-in passes, on programs of the core dialects."""

import random

import pytest

from tdgen import ir
from tests.library.random_control_flow import function, parallel_paths
from tests.llvm import SPLIT, mlir_opt, needs_mlir_opt


def after(pipeline, text, core):
    module = ir.parse(text, core, allow_unregistered=True)
    ir.PassManager().add(pipeline).run(module)
    return str(module)


@needs_mlir_opt
@pytest.mark.parametrize("count", [30, pytest.param(600, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "name, options",
    [
        ("cse", ""),
        ("canonicalize", "top-down=false"),
        ("canonicalize", "region-simplify=disabled"),
        ("canonicalize", "region-simplify=aggressive"),
    ],
)
def test_random_control_flow_comes_out_as_from_mlir(core, name, options, count):
    rng = random.Random(options)
    texts = [function(rng) for _ in range(count)]
    flag = f"--{name}={options} enable-patterns=none" if options else f"--{name}"
    done = mlir_opt(SPLIT.join(texts), "--split-input-file", flag)
    for text, expected in zip(texts, done.stdout.split(SPLIT), strict=True):
        assert (
            after(f"{name}{{{options}}}", text, core).strip() == expected.strip()
        ), text


@needs_mlir_opt
def test_merged_blocks_let_those_before_them_merge_as_in_mlir(core):
    rng = random.Random(0)
    texts = [parallel_paths(rng) for _ in range(20)]
    flag = "--canonicalize=region-simplify=aggressive enable-patterns=none"
    expected = mlir_opt(SPLIT.join(texts), "--split-input-file", flag).stdout
    found = [after("canonicalize{region-simplify=aggressive}", t, core) for t in texts]
    assert [*map(str.strip, found)] == [*map(str.strip, expected.split(SPLIT))]


# In each, a step can go only after its neighbour, and there are more steps than sweeps.
EQUAL_PATHS = """
  ^l{0}: call @f(%c, %x) : (i1, i32) -> ()
    cf.br ^l{1}
  ^r{0}: call @f(%c, %x) : (i1, i32) -> ()
    cf.br ^r{1}"""
UNUSED_CHOICES = """
  ^b{0}(%a{0}: i32):
    %v{0} = scf.if %c -> i32 {{ scf.yield %a{0} : i32 }} else {{ scf.yield %x : i32 }}
    cf.br ^b{1}(%v{0} : i32)"""
EQUAL_SUMS = """
  ^b{0}(%a{0}: i32):
    %p{0} = arith.addi %a{0}, %k : i32
    %q{0} = arith.addi %a{0}, %k : i32
    cf.cond_br %c, ^b{1}(%p{0} : i32), ^b{1}(%q{0} : i32)"""


@pytest.mark.parametrize(
    "start, step, end, word, count",
    [
        ("cf.cond_br %c, ^l0, ^r0", EQUAL_PATHS, "^l70: return ^r70:", "call", 70),
        ("cf.br ^b0(%x : i32)", UNUSED_CHOICES, "^b70(%a: i32):", "scf.if", 0),
        (
            "%k = arith.constant 1 : i32 cf.br ^b0(%k : i32)",
            EQUAL_SUMS,
            "^b70(%a: i32): call @f(%c, %a) : (i1, i32) -> ()",
            "arith.constant 71",
            1,
        ),
    ],
    ids=["paths", "choices", "sums"],
)
def test_long_chains_of_blocks_reach_their_end(core, start, step, end, word, count):
    steps = "".join(step.format(n, n + 1) for n in range(70))
    text = f"func.func @f(%c: i1, %x: i32) {{ {start} {steps} {end} return }}"
    found = after("canonicalize{region-simplify=aggressive}", text, core)
    assert found.count(word) == count


def test_a_value_that_only_feeds_itself_goes(core):
    text = """func.func @f(%x: i32, %c: i1) {
      cf.br ^loop(%x, %x : i32, i32)
    ^loop(%idle: i32, %used: i32):
      %next = arith.muli %idle, %idle : i32
      "user.sink"(%used) : (i32) -> ()
      cf.cond_br %c, ^loop(%next, %used : i32, i32), ^end
    ^unreachable:
      %self = arith.addi %self, %self : i32
      cf.br ^unreachable
    ^end:
      return
    }"""
    result = after("canonicalize", text, core)
    assert "cf.cond_br %arg1, ^bb1(%0 : i32), ^bb2" in result and "arith" not in result


@pytest.mark.parametrize(
    "between, loads",
    [
        ("", 1),
        ("%other = memref.alloc() : memref<f32>", 1),
        ("memref.store %a, %m[] : memref<f32>", 2),
        ("scf.if %c { memref.store %a, %m[] : memref<f32> }", 2),
        ('"user.unknown"() : () -> ()', 2),
    ],
)
def test_cse_merges_reads_only_with_no_write_between(core, between, loads):
    text = f"""func.func @f(%m: memref<f32>, %c: i1) -> (f32, f32) {{
      %a = memref.load %m[] : memref<f32>
      {between}
      %b = memref.load %m[] : memref<f32>
      return %a, %b : f32, f32
    }}"""
    assert after("cse", text, core).count("memref.load") == loads


def test_cse_keeps_what_it_does_not_know(core):
    text = '%0 = "user.make"() : () -> i1\n%1 = "user.make"() : () -> i1'
    assert after("cse", text, core).count("user.make") == 2


def test_cse_compares_bodies_and_ignores_the_order_of_commutative_operands(core):
    def choice(name, op):
        return f"""%{name} = scf.if %c -> i8 {{
          %0 = arith.{op} : i8
          scf.yield %0 : i8
        }} else {{ scf.yield %x : i8 }}"""

    text = f"""func.func @f(%c: i1, %x: i8, %y: i8) -> (i8, i8, i8) {{
      {choice("a", "addi %x, %y")} {choice("b", "subi %x, %y")} {choice("d", "addi %y, %x")}
      return %a, %b, %d : i8, i8, i8
    }}"""
    assert "return %0, %1, %0 :" in after("cse", text, core)


SYMBOLS = """
func.func @public() { call @used() : () -> () return }
func.func private @used()
func.func private @ping() { call @pong() : () -> () return }
func.func private @pong() { call @ping() : () -> () return }
func.func private @in_text()
"user.op"() {a = [@inner::@reached], b = #user<"x", @in_text>} : () -> ()
module @inner attributes {sym_visibility = "private"} {
  func.func nested @reached()
  func.func nested @unreached()
}
"""


def test_symbol_dce_keeps_what_can_be_reached(core):
    module = ir.parse(after("symbol-dce", SYMBOLS, core), core, allow_unregistered=True)
    left = [op.sym_name for op in module.walk(core.func.FuncOp)]
    assert left == ["public", "used", "in_text", "reached"]


def test_symbol_dce_keeps_what_an_outer_table_may_use(core):
    result = after(
        "builtin.module(symbol-dce)", "module @m { func.func nested @f() }", core
    )
    assert "@f" in result


@pytest.mark.parametrize(
    "pipeline, text, message",
    [
        (
            "symbol-dce",
            '"user.op"() ({}) : () -> ()',
            "potentially unknown symbol table",
        ),
        (
            "func.func(symbol-dce)",
            "func.func private @f()",
            "not define a symbol table",
        ),
    ],
)
def test_symbol_dce_refuses_where_it_cannot_know(core, pipeline, text, message):
    with pytest.raises(ir.PassError, match=message):
        after(pipeline, text, core)


def test_the_equal_cases_of_a_switch_are_merged(core):
    def case(n):
        op = ("addi", "muli")[n % 2]
        body = f"%r{n} = arith.{op} %x, {'%y %z %w'.split()[n % 3]} : i32"
        return f"^b{n}:\n{body}\nreturn %r{n} : i32"

    targets = ", ".join(f"{n}: ^b{n}" for n in range(1, 6))
    text = f"""func.func @f(%x: i32, %y: i32, %z: i32, %w: i32) -> i32 {{
      cf.switch %x : i32, [default: ^b0, {targets}]
      {" ".join(map(case, range(6)))}
    }}"""
    found = after("canonicalize{region-simplify=aggressive}", text, core)
    assert found.count("return") == 2
    assert "3: ^bb2(%arg1 : i32)" in found and "4: ^bb1(%arg2 : i32)" in found


def test_a_chain_of_sums_is_joined_from_the_bottom_too(core):
    step = "%v{1} = arith.addi %v{0}, %one : i32\ncall @f(%v{1}) : (i32) -> ()\n"
    text = f"""func.func @f(%v0: i32) {{
      %one = arith.constant 1 : i32
      {"".join(step.format(n, n + 1) for n in range(300))}
      return
    }}"""
    module = ir.parse(text, core)
    ir.canonicalize(module, top_down=False, max_rewrites=25_000)
    sums = [call.operands[0].owner for call in module.walk(core.func.CallOp)]
    assert [ir.constant_value(op.rhs).value for op in sums] == list(range(1, 301))
