"""The text and the verdicts of transform, pdl, pdl_interp, emitc, irdl, smt, wasmssa."""

import random
from pathlib import Path

import pytest

from tdgen import ir
from tests.library.programs import (
    assert_faults_as_mlir,
    assert_prints_as_mlir,
    assert_reads_back,
    fault,
    read,
)

CASES = Path(__file__).parent
AROUND = {
    "E: ": """!p = !emitc.ptr<i32>
      emitc.func @f(%i: i32, %f: f32, %p: !p, %a: !emitc.array<2xi32>) {
        OP
        return
      }""",
    "T: ": """!op = !transform.any_op
      module attributes {transform.with_named_sequence} {
        transform.named_sequence @s(%r: !op {transform.readonly}, %c: !op) {
          OP
          transform.yield
        }
      }""",
}


def program(line):
    """A line that starts with a key of `AROUND` is put into that text."""
    around = AROUND.get(line[:3])
    return (around.replace("OP", line[3:]) if around else line) + "\n"


@pytest.mark.parametrize("path", sorted(CASES.glob("valid_*")), ids=lambda p: p.stem)
def test_valid_programs_verify_in_full_and_print_as_with_mlir(package, path):
    for text in path.read_text().split("// -----"):
        read(text, package)
        assert_prints_as_mlir(text, package)


def test_invalid_ops_get_the_message_of_mlir(package):
    assert_faults_as_mlir(CASES / "invalid.txt", program, package)


@pytest.mark.parametrize(
    "line",
    [
        "E: expression %i noinline : (i32) -> i32 {"
        " %0 = unary_minus %i : (i32) -> i32 yield %0 : i32 }",
        'emitc.include "a\\"b.h"',
        '%0 = "pdl.operation"() <{attributeValueNames = [],'
        " operandSegmentSizes = array<i32: 0, 0, 0>}> {note} : () -> !pdl.operation",
        "wasmssa.func @f(!wasmssa<local ref to i32>)",
        "wasmssa.func @f() { %0 = wasmssa.const 1 : i32 wasmssa.if %0 : {"
        " wasmssa.block_return } else { wasmssa.block_return } > ^b ^b: wasmssa.return }",
    ],
)
def test_what_mlir_drops_or_garbles_in_print_reads_back(package, line):
    assert_reads_back(program(line), read(program(line), package))


def test_a_pattern_knows_only_the_dialects_that_its_program_loads(package):
    create = '%0 = pdl_interp.create_operation "smt.not" -> <inferred>\n'
    assert "or is not registered" in fault(create, package)
    read(create + "%1 = smt.constant true", package)
    read(create + "%1 = pdl.type : !smt.bool", package)
    module = ir.parse(create + 'emitc.include "a.h"', [package])
    with pytest.raises(ir.UncheckedError, match="dialects load 'smt'"):
        module.verify(dialects=[package])


def test_an_op_of_an_extension_that_is_not_loaded_may_have_any_interface(package):
    line = 'T: transform.apply_patterns to %r { "transform.mine"() : () -> () } : !op'
    module = ir.parse(program(line), [package], allow_unregistered=True)
    with pytest.raises(ir.UncheckedError, match="whether 'transform.mine' has"):
        module.verify(dialects=[package])


def test_constants_of_smt_have_the_widths_that_mlir_gives_them(package):
    rng, lines = random.Random(1), []
    for _ in range(100):
        width = rng.randint(1, 80)
        number = rng.randrange(-(2 ** (width - 1)), 2**width)
        lines.append(f"smt.bv.constant #smt.bv<{number}> : !smt.bv<{width}>")
        lines.append(f"smt.int.constant {number}")
    assert_prints_as_mlir("\n".join(lines), package)
    assert package.smt.BitVectorAttr(-2, 8).get_value_as_string() == "#xfe"


def test_constructors_take_a_result_type_or_infer_it(package):
    smt = package.smt
    bits = smt.bv_constant(smt.BitVectorAttr(5, 4))
    wide = smt.BitVectorType(8)
    assert smt.bv_concat(wide, bits, bits).type is wide
    assert smt.bv_concat(None, bits, bits).type is wide
