"""StableHLO and CHLO read, print and refuse programs as StableHLO's own tools do."""

from importlib.util import find_spec
from pathlib import Path

import pytest

from tdgen import ir
from tests.examples import ROOT, follow
from tests.library.programs import fault, read
from tests.library.stablehlo.cases import entries, program

VALID = Path(__file__).with_name("valid.mlir").read_text(encoding="utf-8").strip()
SUM = """
    func.func @sum(%x: tensor<2xf32>, %zero: tensor<f32>) {
      %0 = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
          : (tensor<2xf32>, tensor<f32>) -> tensor<f32> loc(#later)
      return
    }
    #later = loc("total")
    """


def test_valid_programs_print_back_and_survive_generic_form(hlo):
    module = read(VALID, hlo)
    assert str(module).strip() == VALID
    assert str(read(module.get_asm(generic=True), hlo)).strip() == VALID


@pytest.mark.parametrize(("case", "message"), entries("invalid.txt"))
def test_invalid_ops_get_their_message(hlo, case, message):
    assert fault(program(case), hlo) == message


def test_the_body_of_a_short_reduce_has_its_location(hlo):
    (reduce,) = (op for op in read(SUM, hlo).walk() if op.name == "stablehlo.reduce")
    holders = [*reduce.walk(), *reduce.body.entry.arguments]
    assert [str(each.location) for each in holders] == ['loc("total")'] * 5


def test_short_forms_give_way_where_they_would_lose_something(hlo):
    module = read(SUM, hlo)
    (add,) = (op for op in module.walk() if op.name == "stablehlo.add")
    add.attributes["jax.note"] = ir.UnitAttr()
    assert "{jax.note}" in str(read(str(module), hlo))

    loop = program(
        '"stablehlo.while"(%0) ({ ^bb0(%a: t<?xf32>): %p = stablehlo.constant '
        "dense<true> : t<i1> stablehlo.return %p : t<i1> }, { ^bb0(%a: t<?xf32>): "
        "stablehlo.return %a : t<?xf32> }) : (t<2xf32>) -> t<2xf32>"
    )
    assert "%iterArg: tensor<?xf32>" in str(read(str(read(loop, hlo)), hlo))


def test_layouts_that_are_no_permutation_keep_their_numbers(hlo):
    raw = ir.parse_attribute("#stablehlo.conv<raw input_batch_dimension = 7>", [hlo])
    assert ir.parse_attribute(str(raw), [hlo]).input_batch_dimension == 7


def test_a_constant_index_leaves_one_branch(hlo):
    module = read(
        """func.func @f(%x: tensor<f32>) -> tensor<f32> {
          %i = stablehlo.constant dense<1> : tensor<i32>
          %0 = "stablehlo.case"(%i) ({ stablehlo.return %x : tensor<f32> }, {
            %1 = stablehlo.negate %x : tensor<f32>
            stablehlo.return %1 : tensor<f32>
          }) : (tensor<i32>) -> tensor<f32>
          return %0 : tensor<f32>
        }""",
        hlo,
    )
    ir.canonicalize(module)
    names = [op.name for op in module.body.first_op.entry_block]
    assert names == ["stablehlo.negate", "func.return"]


@pytest.mark.skipif(find_spec("jax") is None, reason="needs JAX")
def test_the_page_on_jax_does_what_it_says(tmp_path):
    follow(ROOT / "docs/jax.md", tmp_path)
