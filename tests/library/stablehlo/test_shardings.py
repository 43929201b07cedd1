"""The `sdy` dialect, which ordinary JAX models hold."""

import pytest

from tdgen import ir

SHARDED = """module {
  sdy.mesh @grid = <["r"=2, "c"=8]>
  sdy.mesh @one = <[], device_ids=[3]>
  func.func @f(%arg0: tensor<4xf32> {sdy.sharding = #sdy.sharding<@grid, [{"r"}]>}) {
    %0 = sdy.sharding_constraint %arg0 <@grid, [{"c":(1)2, ?}p1], replicated={"r", "c":(4)2}> : tensor<4xf32>
    %1 = sdy.reshard %0 <mesh<["x"=2], device_ids=[1, 0]>, [{}]> : tensor<4xf32>
    sdy.sharding_group %0 group_id=1 : tensor<4xf32>
    %2 = sdy.manual_computation(%0) in_shardings=[<@grid, [{"r", "c"}]>] \
out_shardings=[<@grid, [{}]>] manual_axes={"r"} (%arg1: tensor<2xf32>) {
      %4 = stablehlo.negate %arg1 {sdy.sharding = #sdy.sharding_per_value<[<@grid, [{?}]>]>} : tensor<2xf32>
      sdy.return %4 : tensor<2xf32>
    } : (tensor<4xf32>) -> tensor<2xf32>
    %3 = stablehlo.custom_call @g(%1) {sdy.sharding_rule = #sdy.op_sharding_rule<([ij])->([i]) \
{i=2, j=2} reduction={j}, custom>} : (tensor<4xf32>) -> tensor<2xf32>
    stablehlo.custom_call @h() {sdy.sharding = #sdy.sharding_per_value<[<@one, []>]>} : () -> ()
    return
  }
}"""


def test_shardings_verify_and_come_back_from_every_form(hlo):
    module = ir.parse(SHARDED, hlo)
    module.verify()
    for form in str(module), module.get_asm(generic=True), module.to_bytecode():
        assert str(ir.parse(form, hlo)).strip() == SHARDED


def test_a_mesh_can_be_renamed(hlo):
    module = ir.parse(SHARDED, hlo)
    ir.rename_symbol(module.body.first_op, "all")
    assert str(module).strip() == SHARDED.replace("@grid", "@all")


def test_unreduced_axes_are_unchecked(hlo):
    text = SHARDED.replace("replicated=", "unreduced=max")
    module = ir.parse(text, hlo)
    assert str(module).strip() == text
    with pytest.raises(ir.UncheckedError, match="unreduced axes"):
        module.verify()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"c"=8', '"r"=8', 'duplicate axis name: "r"'),
        ("[1, 0]", "[1, 2]", "sorted device ids must be iota"),
        ('<@grid, [{"r"}]>', '<@gird, [{"r"}]>', "arg 0 - unknown mesh: @gird"),
        ('[{"r"}]', '[{"r"}, {}]', "sharding doesn't match tensor rank: 2 != 1"),
        ('[{"r"}]', '[{"z"}]', 'unknown axis name: "z"'),
        ('[{"r"}]', '[{"r", "r"}]', 'duplicate axis ref: "r"'),
        ('[{"r"}]', "[{}p0]", "dim 0 is empty and closed but has a priority"),
        ('[{"r"}]', '[{"c":(1)2, "c":(2)2}]', "two consecutive sub-axes can be merged"),
        ("(1)2", "(2)4", "overlapping sub-axes"),
        ("(1)2", "(1)3", "doesn't divide the size of the full axis 8"),
        ('"r", "c":(4)2', '"c":(4)2, "r"', "replicated axes are not ordered"),
        ("[{?}]", '[{"r"}]', 'axis "r" which is already bound by a parent'),
        ("<@one, []>", "<@one, [{}]>", "a maximal sharding can only have"),
        ('{"r", "c"}', '{"c", "r"}', "all manual axes come before free axes"),
        ('axes={"r"}', "axes={}", "Expected local shape 'tensor<4xf32>'"),
        ('axes={"r"}', 'axes={"r", "z"}', 'unknown manual axis: "z"'),
        ("([ij])", "([i, j])", "operand - mapping rank must match: 2 != 1"),
        ("([ij])", "([ab])", "expecting symbol from 'i' to 'z'"),
        ("j=2}", "j=2, k=2}", "has factor k=2 that isn't used"),
        ("reduction={j}", "reduction={i}", "reduction factor cannot be in result"),
    ],
)
def test_faults(hlo, old, new, message):
    with pytest.raises((ir.ParseError, ir.VerifyError)) as caught:
        ir.parse(SHARDED.replace(old, new), hlo).verify()
    assert message in str(caught.value)


def test_a_part_of_an_axis_takes_two_sizes(hlo):
    assert hlo.sdy.AxisRefAttr("a", [2, 4]).spelling() == '"a":(2)4'
    with pytest.raises(ValueError, match="the size before it and its own size"):
        hlo.sdy.AxisRefAttr("a", [2])
