"""Programs that use every part of the format, and helpers to compare them."""

import subprocess

from tdgen import ir
from tests.llvm import tool

VALUES = r"""
"x.types"() {types = [
  i0, i1, si8, ui77, index, none, bf16, f16, f32, f64, f80, f128, tf32, f8E5M2,
  complex<f32>, tuple<i1, tuple<>>, (i1, i8) -> (f32, f64), !x.t<"a">,
  tensor<?x3xf32>, tensor<2xi1, "e">, tensor<*xi8>, vector<f32>, vector<2x[4]xi8>,
  memref<?xf32>, memref<2x2xf32, strided<[?, 1], offset: 3>, 2>, memref<*xi8>,
  memref<*xi8, "s">, memref<2xi8, affine_map<(d0) -> (d0 * 2)>>]} : () -> ()
"x.numbers"() {ints = [true, -1 : i8, 255 : ui8, -5 : i9, -9223372036854775808, 0 : i0,
  18446744073709551615 : ui64, 7 : index, -2 : i65, 0 : i200, 36893488147419103232 : i200],
  floats = [-0.0 : f16, 0x7FC00001 : f32, -1.5, 2.0 : f80, 3.0 : f128, 1.0 : f8E5M2,
  -1.0 : tf32, 1.5 : f4E2M1FN]} : () -> ()
"x.others"() <{p = 1}> {"a b" = "\00\FF é", t = "s" : i8, u, s = @a::@b::@c, f = @a,
  d = {z = [], a = {}}, o = #x.a<1> : i8, set = affine_set<(d0) : (d0 >= 0)>,
  n = [distinct[0]<>, distinct[1]<1>, distinct[0]<>, distinct[2]<[distinct[0]<>]>]
} : () -> () loc(fused<"m">["a":1:2 to 3:4, "a":1:2 to :9, "n"("b":70000:3000000)])
"x.elements"() {a = array<i1: true, false>, b = array<f64>, c = array<i16: -1>,
  d = dense<true> : vector<9xi1>, e = dense<[true, false, true]> : tensor<3xi1>,
  f = dense<> : tensor<0xi1>, g = dense<[(1.0, 2.0), (0.0, 3.0)]> : tensor<2xcomplex<f32>>,
  h = dense<"s"> : tensor<4x!x.s>, i = dense<["", "b"]> : tensor<2x!x.s>,
  j = sparse<[[0, 1], [1, 1]], [1, 2]> : tensor<2x2xi24>, k = dense<[1, 2]> : tensor<2xi4>,
  l = dense_resource<one> : tensor<1xi8>, m = dense_resource<wide> : tensor<2xi8>,
  n = dense_resource<absent> : tensor<2xi8>, o = dense<false> : tensor<2xi1>
} : () -> () loc(callsite("a" at fused["b":1:1, "c":2:2]))
{-# dialect_resources: {builtin: {one: "0x0100000007", wide: "0x080000000102"}},
    external_resources: {tool: {flag: true, text: "a\22b", blob: "0x0800000001"}} #-}
"""

FLOW = """
%early = "x.make"(%late#1, %late#1) : (i8, i8) -> i1
"x.body"(%early) ({
^bb0(%a: i8 loc("a"), %b: i8 loc(unknown)):
  "x.jump"(%a, %late#0)[^bb2, ^bb3] : (i8, i8) -> ()
^bb1:
  "x.use"(%c, %a, %early) : (i1, i8, i1) -> ()
  module { %0 = "x.make"() : () -> i1  "x.use"(%0, %0) : (i1, i1) -> () }
  "x.end"(%a, %b) : (i8, i8) -> ()
^bb2:
  %c = "x.make"(%b) : (i8) -> i1
  "x.jump"()[^bb1] : () -> ()
^bb3:
  "x.halt"() : () -> ()
}, {}, {
  %d = "x.make"(%late#1) : (i8) -> i1
}) : (i1) -> ()
%late:2 = "x.make"() : () -> (i8, i8)
"""


def parse(text, dialects=()):
    return ir.parse(text, dialects, allow_unregistered=True)


def in_full(op):
    return op.get_asm(generic=True, debug_info=True)


def use_order(root):
    """For each value, its uses as (number of the op, operand index)."""
    numbers = {op: number for number, op in enumerate(root.walk())}
    blocks = [block for op in numbers for region in op.regions for block in region]
    values = [value for op in numbers for value in op.results]
    values += [value for block in blocks for value in block.arguments]
    return [[(numbers[use.owner], use.index) for use in v.uses] for v in values]


def shuffle_uses(root, random):
    for op in root.walk():
        for value in op.operands:
            value.reorder_uses(random.sample(value.uses, value.use_count))


def through_mlir(data, *flags):
    """What mlir-opt writes as bytecode, given text or bytecode."""
    done = subprocess.run(
        [tool("mlir-opt"), "--allow-unregistered-dialect", "--emit-bytecode", *flags],
        input=data if isinstance(data, bytes) else data.encode(),
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout
