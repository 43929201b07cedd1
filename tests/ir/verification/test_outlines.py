"""The verdicts of `self_contained` hooks are remembered by the op's outline."""

import functools
import gc
import random
import weakref

import pytest

from tdgen import ir
from tdgen.ir import fields, traits
from tests.ir.toy_dialect import ANY, fault, op_class, skipped, values


def recorder(mark=ir.self_contained):
    """A hook, and the list of the ops that it was called for."""
    calls = []
    return mark(lambda op: calls.append(op)), calls


def unmarked(hook):
    return hook


def verify_twice(cls, *parts):
    for _ in range(2):
        cls.create(*parts).verify()


@pytest.mark.parametrize(("mark", "count"), [(ir.self_contained, 1), (unmarked, 2)])
@pytest.mark.parametrize("kind", ["verify_op", "verify_regions", "trait"])
def test_only_a_marked_hook_is_skipped(kind, mark, count):
    hook, calls = recorder(mark)
    if kind == "trait":
        cls = op_class(traits.Hooked("Own", lambda: hook))
    else:
        cls = op_class(**{kind: hook})
    verify_twice(cls, (), (), {"n": ir.IntegerAttr(1)})
    assert len(calls) == count


def test_a_wrapper_does_not_inherit_the_mark():
    hook, calls = recorder()
    verify_twice(op_class(verify_op=functools.wraps(hook)(lambda op: hook(op))))
    assert len(calls) == 2


def test_an_override_of_a_method_that_the_hook_calls_runs_for_each_op():
    (marked, first), (plain, second) = recorder(), recorder(unmarked)
    hook = ir.self_contained_if("outer")(lambda op: op.outer)
    outer = ir.self_contained_if("inner", "outer")(lambda op: op.inner())
    for inner in marked, plain:
        verify_twice(op_class(verify_op=hook, outer=property(outer), inner=inner))
    assert (len(first), len(second)) == (1, 2)


def test_a_subclass_may_override_any_helper_of_a_marked_hook():
    helper, calls = recorder(unmarked)
    base = op_class(verify_op=ir.self_contained(lambda op: op.helper()))
    verify_twice(type(base)("Derived", (base,), {"helper": helper}))
    assert len(calls) == 2


def test_inference_is_remembered_unless_its_comparison_lacks_the_mark():
    calls = []

    @ir.self_contained
    def infer(op):
        calls.append(op)
        return [ir.i32]

    parts = {"out": fields.Result(ANY), "infer_result_types": infer}
    bases = (ir.InferTypeOpInterface,)
    cls = op_class(bases=bases, **parts)
    verify_twice(cls, (), [ir.i32])
    assert len(calls) == 1
    assert "inferred type(s) 'i32' are incompatible" in fault(cls.create((), [ir.f32]))

    answers = [False, True]
    parts |= {"out": fields.Result(ANY)}
    parts |= {"is_compatible_return_types": lambda *_: answers.pop()}
    op = op_class(bases=bases, **parts).create((), [ir.f32])
    op.verify()
    assert "inferred type(s) 'i32' are incompatible" in fault(op)


def test_what_is_undecided_is_reported_for_each_op():
    @ir.self_contained
    def hook(op):
        raise ir.Undecided("the weather")

    cls = op_class(verify_op=hook)
    assert skipped(cls.create()) == skipped(cls.create()) == ["the weather"]


def test_a_crash_is_not_taken_for_a_pass():
    cls = op_class(verify_op=ir.self_contained(lambda op: 1 // 0))
    for _ in range(2):
        with pytest.raises(ZeroDivisionError, match="by zero"):
            cls.create().verify()


def test_a_dialect_checks_its_attribute_on_each_op():
    checked = []

    class Strict(ir.Dialect):
        NAME = "strict"

        @classmethod
        def verify_operation_attribute(cls, op, name, value):
            checked.append(op)

    hook, calls = recorder()
    cls = op_class(verify_op=hook, DIALECT=Strict)
    verify_twice(cls, (), (), {"strict.flag": ir.UnitAttr()})
    assert (len(calls), len(checked)) == (1, 2)


@pytest.mark.parametrize("numbers", [range(1000), [7] * 1000])
def test_no_large_attribute_is_kept(numbers):
    cls = op_class(verify_op=ir.self_contained(lambda op: None))
    large = ir.DenseElementsAttr(ir.RankedTensorType([1000], ir.i16), list(numbers))
    cls.create((), (), {"inside": ir.ArrayAttr([large])}).verify()
    kept = weakref.ref(large)
    del large
    gc.collect()
    assert kept() is None


def test_old_outlines_are_forgotten():
    hook, calls = recorder()
    cls = op_class(verify_op=hook)
    for number in (*range(2100), 0):
        cls.create((), (), {"n": ir.IntegerAttr(number)}).verify()
    assert len(calls) == 2101


def test_the_hook_runs_once_for_each_outline():
    hook, calls = recorder()
    cls = op_class(
        traits.NoTerminator,
        ins=fields.VariadicOperand(ANY),
        outs=fields.VariadicResult(ANY),
        body=fields.Region("body"),
        verify_regions=hook,
    )
    ends = [op_class(ins=fields.VariadicOperand(ANY)) for _ in range(2)]
    lists, rng, seen = [(), (ir.i32,), (ir.f32,)], random.Random(3), set()
    for _ in range(1500):
        operands, results, arguments = (rng.choice(lists) for _ in range(3))
        name, number = rng.choice("ab"), rng.randrange(2)
        end, count = rng.choice([None, *ends]), rng.randrange(len(arguments) + 1)
        region = ir.Region()
        block = region.add_block(arguments)
        if end:
            block.append(end.create(block.arguments[:count]))
        attributes = {name: ir.IntegerAttr(number)}
        cls.create(values(*operands), results, attributes, regions=[region]).verify()
        seen.add((operands, results, arguments, name, number, end, end and count))
        assert len(calls) == len(seen)


@ir.self_contained
def run_once(op, point):
    region = op.regions[0] if point is None else None
    return [ir.RegionSuccessor(region, () if point is None else op.results)]


def branching():
    """Makes ops that give an `i32`, with a block for each terminator's maker."""
    cls = op_class(
        bases=(ir.RegionBranchOpInterface,),
        out=fields.Result(ANY),
        body=fields.Region("body"),
        get_successor_regions=run_once,
    )

    def make(*ends):
        region = ir.Region()
        for end in ends:
            block = region.add_block()
            block.append(source := SOURCE.create((), [ir.i32, ir.f32]))
            block.append(end(*source.results))
        return cls.create((), [ir.i32], regions=[region])

    return make


SOURCE = op_class(outs=fields.VariadicResult(ANY))
MISFIT = "successor operand type #0 'f32' should match successor input type #0 'i32'"


def test_control_flow_is_checked_in_each_block_after_the_first():
    end = op_class(
        traits.IsTerminator, traits.ReturnLike, ins=fields.VariadicOperand(ANY)
    )
    good, bad = (lambda i, f: end.create([i])), (lambda i, f: end.create([f]))
    make = branching()
    make(good, good).verify()
    assert MISFIT in fault(make(good, bad))


def test_a_terminator_that_chooses_its_operands_is_asked_each_time():
    end = op_class(
        traits.IsTerminator,
        bases=(ir.RegionBranchTerminatorOpInterface,),
        ins=fields.VariadicOperand(ANY),
        get_forwarded_operands=lambda op, _: [op.operands[op.attributes["n"].value]],
    )
    make = branching()
    make(lambda *both: end.create(both, (), {"n": ir.IntegerAttr(0)})).verify()
    op = make(lambda *both: end.create(both, (), {"n": ir.IntegerAttr(1)}))
    assert MISFIT in fault(op)
