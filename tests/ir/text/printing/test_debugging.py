import random
import re

import pytest

from tdgen import ir
from tdgen.ir.text.printing.value_names import ValueNames
from tests.ir.toy_dialect import AddOp, UseOp, constant, op_class, parse

PROGRAM = """
%0 = "toy.const"() <{value = 1 : i32}> : () -> i32
"toy.scope"() ({
^bb0(%x: i32):
  %1 = "toy.add"(%0, %x) : (i32, i32) -> i32
  "toy.jump"()[^bb1] : () -> ()
^bb1:
  "toy.end"() {x.a = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9]> : tensor<9xi8>} : () -> ()
}) : () -> ()
"""
Named = op_class(result_names=lambda op: ["n"], out=ir.fields.Result())


def test_str_of_blocks_and_regions():
    region = parse(PROGRAM).body.last_op.regions[0]
    assert str(region.entry) == (
        "^bb0(%arg0: i32):\n"
        '  %1 = "toy.add"(%0, %arg0) : (i32, i32) -> i32\n'
        '  "toy.jump"()[^bb1] : () -> ()'
    )
    assert str(region) == "{\n" + "\n".join(map(str, region)) + "\n}"
    assert "^bb1:  // pred: ^bb0\n" in str(region)


def test_what_belongs_to_no_op_has_names_too():
    block = ir.Block([ir.i1])
    block.append(UseOp(block.arguments))
    assert str(block) == '^bb0(%arg0: i1):\n  "toy.use"(%arg0) : (i1) -> ()'
    assert repr(block.arguments[0]) == "<%arg0: i1, argument #0 of ^bb0>"
    assert repr(ir.Region([block])) == "<region, 1 block>"
    result = constant(1)
    assert result.get_name() == "%0"
    result.owner.erase()
    assert repr(result) == "<erased value: i32>"


def test_a_repr_is_one_short_line():
    scope = parse(PROGRAM).body.last_op
    assert repr(scope) == '<"toy.scope"() ({...}) : () -> ()>'
    end = scope.regions[0].blocks[1].last_op
    assert "dense_resource<__elided__> : tensor<9xi8>" in repr(end)
    end.attributes["x.b"] = ir.StringAttr("\n" * 1000)
    assert len(repr(end)) < 210 and "\n" not in repr(end)


def test_large_constants_are_cut_short_only_on_request():
    module = parse(
        PROGRAM.replace("9]> : tensor<9", "9" + ", 0" * 8 + "]> : tensor<17")
    )
    assert "dense<[1, 2" in str(module) == module.get_asm(large_elements_limit=17)
    assert "__elided__" in module._repr_mimebundle_()["text/plain"]
    assert "dense<[1, 2" in str(module)


def test_names_are_worked_out_once_until_something_changes(monkeypatch):
    module, calls = parse(PROGRAM), []
    name_region = ValueNames._name_region
    monkeypatch.setattr(
        ValueNames, "_name_region", lambda *a: calls.append(a) or name_region(*a)
    )
    for op in module.body.walk():
        str(op), repr(op), repr(op.results)
    assert len(calls) == 2
    (add,) = module.walk(AddOp)
    with ir.InsertionPoint.at_block_begin(module.body):
        constant(2)
    assert str(add).startswith('%2 = "toy.add"(%1, %arg0)')


@pytest.mark.parametrize("seed", range(5))
def test_names_asked_for_in_any_order_are_those_of_the_whole_text(seed):
    rng, module = random.Random(seed), ir.ModuleOp()
    blocks, results = [module.body], []
    for number in range(40):
        with ir.InsertionPoint(rng.choice(blocks)):
            op = Named(out=ir.IntegerType(number)) if rng.random() < 0.7 else None
            if op is None:
                blocks.append(
                    ir.UnregisteredOp("x.a", regions=1).regions[0].add_block()
                )
            else:
                results.append(op.result)
    rng.shuffle(results)
    names = {str(result.type): result.get_name() for result in results}
    lines = re.findall(r"(%\w+) = .* -> (i\d+)", ir.to_text(module, verified=True))
    assert names == {type: name for name, type in lines}


def test_a_drawing_has_data_flow_and_control_flow():
    scope = parse(PROGRAM).body.last_op

    def edges(**options):
        dot = scope.to_dot(**options)
        labels = dict(
            re.findall(r'  (n\d+) \[label = "(?:%\d = )?(?:\\")?([%^\w.]+)', dot)
        )
        return [(labels[a], labels[b]) for a, b in re.findall(r"(n\d+) -> (n\d+)", dot)]

    assert edges(control_flow=False) == [("%0", "toy.add"), ("^bb0", "toy.add")]
    assert edges(data_flow=False) == [
        ("toy.scope", "^bb0"),
        ("^bb0", "toy.add"),
        ("toy.jump", "^bb1"),
        ("toy.add", "toy.jump"),
        ("^bb1", "toy.end"),
    ]


def test_each_isolated_op_reports_a_fault_and_shows_its_op():
    bad = 'module {{ "toy.const"() : () -> i{0} "toy.const"() : () -> i1 }}'
    module = parse(f"{bad.format(8)} module {{ {bad.format(16)} {bad.format(32)} }}")
    with pytest.raises(ir.VerifyError) as caught:
        module.verify()
    errors = [caught.value, *caught.value.others]
    assert [error.op.result.type for error in errors] == [ir.i8, ir.i16, ir.i32]
    assert str(errors[0]).count('see current operation: %0 = "toy.const"()') == 3


def test_naming_that_was_interrupted_starts_anew():
    faults = [KeyboardInterrupt("stop")]

    def result_names(op):
        if op.prev_op is not None and faults:
            raise faults.pop()
        return ["n"]

    cls = op_class(result_names=result_names, out=ir.fields.Result())
    with ir.InsertionPoint((module := ir.ModuleOp()).body):
        results = [cls(out=ir.i32).result for _ in range(3)]
    with pytest.raises(KeyboardInterrupt, match="stop"):
        results[0].get_name()
    assert [each.get_name() for each in results] == ["%n", "%n_0", "%n_1"]
    assert "%n_1 = " in str(module)
