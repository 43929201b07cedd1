import random
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tdgen import ir
from tdgen.ir.bytecode.sink import Sink
from tdgen.ir.bytecode.source import ByteSource
from tests.ir.bytecode.samples import (
    FLOW,
    VALUES,
    in_full,
    parse,
    shuffle_uses,
    through_mlir,
    use_order,
)
from tests.ir.toy_dialect import AddOp, UseOp, constant, values


@settings(max_examples=60)
@given(st.integers(0, 2**64 - 1), st.integers(-(2**63), 2**63 - 1), st.integers(1, 200))
def test_numbers_come_back(number, signed, width):
    sink = Sink()
    sink.number(number)
    sink.signed(signed)
    sink.bits(-1, width)
    source = ByteSource(b"".join(sink.out))
    assert (source.number(), source.signed()) == (number, signed)
    assert source.bits(width) == 2**width - 1 and source.at_end


@pytest.mark.parametrize("text", [VALUES, FLOW], ids=["values", "flow"])
def test_all_comes_back_from_us_and_from_mlir(text):
    module = parse(text)
    assert in_full(parse(module.to_bytecode())) == in_full(module)
    theirs = parse(through_mlir(module.to_bytecode()))
    assert ir.first_difference(theirs, module, locations=True) is None
    assert in_full(theirs) == in_full(module)


@pytest.mark.parametrize("version", range(7))
def test_every_version(version):
    module = parse(FLOW + "module @named attributes {x.a} {}")
    ours = module.to_bytecode(version=version)
    assert ours[4] >> 1 == version and in_full(parse(ours)) == in_full(module)
    theirs = through_mlir(ours, f"--emit-bytecode-version={version}")
    assert in_full(parse(theirs)) == in_full(module)


def test_the_order_of_uses_is_kept():
    module = parse(FLOW)
    for seed in range(10):
        shuffle_uses(module, random.Random(seed))
        assert use_order(parse(module.to_bytecode())) == use_order(module)
    assert use_order(parse(through_mlir(module.to_bytecode()))) == use_order(module)


def test_mlirs_short_form_for_a_few_moved_uses():
    module = parse('%0 = "x.a"() : () -> i1' + ' "x.b"(%0) : (i1) -> ()' * 12)
    value = module.body.first_op.result
    first, second, third, *rest = value.uses
    value.reorder_uses([second, third, first, *rest])
    assert use_order(parse(through_mlir(module.to_bytecode()))) == use_order(module)


def test_blobs_are_aligned_in_the_file_and_can_be_left_out():
    module = parse(VALUES.replace("0x080000000102", "0x40000000ABCD"))
    assert module.to_bytecode().index(b"\xab\xcd") % 64 == 0
    elided = parse(module.to_bytecode(elide_resources=True))
    assert elided.body.last_op.attributes["m"].resource.data is None


def test_resources_of_one_name_stay_apart():
    module, type = ir.ModuleOp(), ir.RankedTensorType([1], ir.i8)
    for name, data in ("x.a", b"a"), ("x.b", b"b"):
        module.attributes[name] = ir.DenseResourceElementsAttr(
            type, ir.Resource("r", data)
        )
    copy = parse(str(parse(module.to_bytecode())))
    assert [a.resource.data for a in copy.attributes.values()] == [b"a", b"b"]


def test_a_large_constant_is_copied_once():
    data, module = random.Random(0).randbytes(2**22), ir.ModuleOp()
    type = ir.RankedTensorType([len(data)], ir.i8)
    module.attributes["x.a"] = ir.DenseElementsAttr.from_buffer(data, type)
    parse(ir.ModuleOp().to_bytecode())
    tracemalloc.start()
    try:
        file = module.to_bytecode()
        assert tracemalloc.get_traced_memory()[1] < 1.1 * len(data)
        copy = parse(file)
        assert tracemalloc.get_traced_memory()[1] < 2.1 * len(data)
    finally:
        tracemalloc.stop()
    assert copy.attributes["x.a"].data == data


def test_regions_nest_as_deep_as_in_text():
    module = parse('"x.a"() ({' * 1000 + "}) : () -> ()" * 1000)
    assert parse(module.to_bytecode()).is_structurally_equivalent(module)


def test_an_op_that_is_no_module():
    op = parse(FLOW).body.last_op
    assert parse(op.to_bytecode()).body.first_op.is_structurally_equivalent(op)
    alone = ir.parse_operation(op.to_bytecode(), allow_unregistered=True)
    assert alone.parent is None and alone.is_structurally_equivalent(op)
    with pytest.raises(ir.ParseError, match="a single top-level operation, found: 2"):
        ir.parse_operation("module {} module {}")


def test_bytes_may_also_be_text():
    assert ir.parse(bytearray(b"module @m {}")).sym_name == "m"


def test_what_cannot_be_written():
    with pytest.raises(
        ir.AccessError, match="'toy.add' op refers to a value that is outside"
    ):
        AddOp(*values(ir.i1, ir.i1)).to_bytecode()
    op = constant(1).owner
    del op.attributes["value"]
    with pytest.raises(ir.AccessError, match="requires attribute 'value'"):
        op.to_bytecode()
    with pytest.raises(
        ir.AccessError, match="properties, which bytecode version 4 lacks"
    ):
        parse(VALUES).to_bytecode(version=4)
    with pytest.raises(ValueError, match="versions run from 0 to 6, not to 7"):
        UseOp([]).to_bytecode(version=7)
