"""The text and the verdicts of tosa, sparse_tensor, shape, ml_program and quant."""

import random
from pathlib import Path

import pytest

from tdgen import ir
from tests.library.programs import (
    assert_prints_as_mlir,
    assert_reads_back,
    fault,
    printed_back,
    read,
)
from tests.llvm import SPLIT, mlir_opt

CASES = Path(__file__).parent


def valid(name):
    return (CASES / f"valid_{name}.mlir").read_text()


@pytest.mark.parametrize("name", ["tosa", "sparse", "shape"])
def test_valid_programs_verify_in_full_and_print_as_with_mlir(package, name):
    read(valid(name), package)
    assert_prints_as_mlir(valid(name), package)


def test_edited_programs_get_the_message_of_mlir(package):
    _, *lines = (CASES / "edits.txt").read_text().splitlines()
    edits = [line.split(" | ") for line in lines[::2]]
    programs = [valid(name).replace(old, new) for name, old, new in edits]
    assert [f"  {fault(text, package)}" for text in programs] == lines[1::2]


def test_shape_and_quant_need_no_llvm(new_project):
    package = new_project().package(with_dialects=["func", "quant", "shape"])
    text = valid("shape").partition("module @program")[0]
    assert "%c3 = shape.const_size 3" in str(read(text, package))
    assert fault(text.replace("%n: index", "%n: i8"), package) == (
        "'shape.reduce' op argument 0 of ReduceOp body is expected to be of IndexType"
    )
    assert str(ir.parse_type("!quant.any<ui8>", [package])) == "!quant.any<u8>"
    with pytest.raises(ir.ParseError, match="illegal storage type prefix"):
        ir.parse_type("!quant.any<f8E5M2>", [package])


def test_random_encodings_get_the_verdict_of_mlir(package):
    rng = random.Random(5)
    formats = "dense batch compressed singleton singleton(soa) structured[1,2]".split()
    maps = ["i, j", "j, i", "i, j floordiv 2, j mod 2", "i, j mod 2, j floordiv 2"]
    texts, ours = [], []
    for number in range(150):
        levels = [f"{e} : {rng.choice(formats)}" for e in rng.choice(maps).split(", ")]
        encoding = f"#sparse_tensor.encoding<{{map = (i, j) -> ({', '.join(levels)})}}>"
        texts.append(f"func.func private @f{number}(tensor<4x4xf32, {encoding}>)\n")
        try:
            ours.append(str(read(texts[-1], package)).split())
        except ir.ParseError as error:
            ours.append(error.message)
    theirs = mlir_opt(SPLIT.join(texts), "--split-input-file")
    faults = [line.partition("error: ")[2] for line in theirs.stderr.splitlines()]
    assert [each for each in ours if isinstance(each, str)] == [*filter(None, faults)]
    printed = [word for each in ours if isinstance(each, list) for word in each]
    assert printed == theirs.stdout.replace("// -----", "").split() != []


def test_an_encoding_is_built_from_level_names_and_a_function(package):
    encoding = package.sparse_tensor.SparseTensorEncodingAttr
    blocks = encoding(["dense", "compressed", "dense"], lambda i, j: (i, j // 4, j % 4))
    assert blocks.get_lvl_shape([3, 8]) == [3, 2, 4]
    assert str(blocks.lvl_to_dim) == "(d0, d1, d2) -> (d0, d1 * 4 + d2)"
    assert blocks.explicit_val is None
    assert ir.parse_attribute(str(blocks), [package]) is blocks
    with pytest.raises(ValueError, match="unknown level format: packed"):
        encoding(["packed"])


def test_constructors_take_the_result_type_first(package):
    tosa, input = package.tosa, ir.RankedTensorType([2, 3], ir.f32)
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        values = tosa.const(ir.DenseElementsAttr(input, [1.0]))
        total = tosa.ReduceSumOp(input.clone([ir.DYNAMIC, 1]), values, 1)
    assert "(tensor<2x3xf32>) -> tensor<?x1xf32>" in printed_back(module, package)
    assert list(total.infer_result_types()) == [input.clone([2, 1])]


@pytest.mark.parametrize(
    "text",
    [
        '"tosa.variable"() <{sym_name = "v", var_shape = dense<2> : tensor<1xindex>,'
        " type = i8, initial_value = dense<1> : tensor<3xi8>}> : () -> ()",
        '%0 = shape.const_shape [] : !shape.shape\n"shape.reduce"(%0) ({'
        " ^bb0(%i: index, %n: !shape.size): shape.yield }) : (!shape.shape) -> ()",
    ],
)
def test_what_mlir_drops_or_garbles_in_print_reads_back(package, text):
    assert_reads_back(text, read(text, package))
