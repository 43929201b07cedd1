import random

import pytest

from tdgen import ir
from tdgen.ir import fields, traits
from tests.ir.toy_dialect import (
    ANY,
    PURE,
    AddOp,
    ConstOp,
    LoopOp,
    MakeOp,
    ToyDialect,
    UseOp,
    constant,
    op_class,
)

BUFFER = ir.MemRefType([], ir.i32)


@pytest.fixture
def module():
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        yield module


def names(module):
    return [op.name for op in module.body.walk()]


@pytest.mark.parametrize("seed", range(10))
def test_folding_keeps_the_meaning(module, seed):
    rng, unknown = random.Random(seed), MakeOp([ir.i32]).result

    def evaluate():
        known = {unknown: 1000}
        for op in module.body:
            if isinstance(op, ConstOp):
                known[op.out] = op.value.value
            elif isinstance(op, AddOp):
                known[op.out] = known[op.lhs] + known[op.rhs]
        return [known[value] for value in sink.inputs]

    pool = [unknown, *(constant(rng.randrange(3)) for _ in range(5))]
    for _ in range(30):
        pool.append(AddOp(*rng.choices(pool, k=2)).out)
    sink = UseOp(rng.sample(pool, 5))
    expected = evaluate()
    assert ir.canonicalize(module) and not ir.canonicalize(module)
    module.verify()
    assert evaluate() == expected
    numbers = [op.value for op in module.body if isinstance(op, ConstOp)]
    assert len(numbers) == len(set(numbers))
    assert not any(
        op.lhs.owner.name == "toy.const" for op in module.body if isinstance(op, AddOp)
    )


def test_fold_without_a_constant_op_changes_nothing(module):
    UseOp(AddOp(constant(1, ir.i64), constant(2, ir.i64)))
    assert not ir.canonicalize(module)


def test_constant_buffers_are_neither_merged_nor_folded(module):
    seen = []
    reader = op_class(x=fields.Operand(), fold=lambda self, known: seen.extend(known))
    for _ in range(2):
        reader(ConstOp(ir.IntegerAttr(1), BUFFER))
    assert not ir.canonicalize(module)
    assert seen == [None, None]


@pytest.mark.parametrize(
    "op_traits, effects, dead",
    [
        ((), (), False),
        ((PURE,), (), True),
        ((traits.MemoryEffects(ir.Effect.READ),), (), True),
        ((traits.MemoryEffects(ir.Effect.WRITE),), (), False),
        ((traits.MemoryEffects(ir.Effect.ALLOCATE),), (), False),
        ((), (ir.Effect.ALLOCATE, ir.Effect.WRITE), True),
    ],
)
def test_unused_ops_go_by_their_effects(module, op_traits, effects, dead):
    with ir.InsertionPoint(LoopOp().body):
        op_class(*op_traits, out=fields.Result(ANY, effects=effects))(BUFFER)
    ir.canonicalize(module)
    assert names(module) == ([] if dead else ["toy.loop", "new.op", "toy.end"])


def test_folds_of_traits(module):
    source = MakeOp([ir.i32]).result
    parts = {"x": fields.Operand(), "out": fields.Result(ANY, lambda op: op.x.type)}
    negate = op_class(traits.IsInvolution, PURE, **parts)
    absolute = op_class(traits.IsIdempotent, PURE, **parts)
    once = absolute(source).out
    sink = UseOp([negate(negate(source)), absolute(once)])
    ir.canonicalize(module)
    assert sink.inputs == (source, once)


def test_only_what_is_inside_the_root_changes(module):
    one, loop = constant(1), LoopOp()
    AddOp(one, one, ip=ir.InsertionPoint(loop.body))
    ir.canonicalize(loop)
    assert names(module) == ["toy.const", "toy.loop", "toy.end"]


def test_patterns_build_before_their_op_and_at_its_location(module):
    def lower(self, rewriter):
        rewriter.replace_op(self, AddOp(constant(2), constant(3)))
        return True

    where = ir.FileLineColLoc("f", 1, 2)
    sink = UseOp(op_class(out=fields.Result(), canonicalize=lower)(ir.i32, loc=where))
    ir.canonicalize(module)
    assert names(module) == ["toy.const", "toy.use"]
    assert sink.inputs[0].owner.value.value == 5 and sink.inputs[0].location == where


def test_patterns_on_other_uses_are_retried_in_linear_time(module):
    """Each op can go only after the next one, and all share one more operand."""
    size, work = 400, []

    def is_link(use):
        work.append(use)
        return True

    def unlink(self, rewriter):
        work.append(self)
        if not rewriter.all_uses(self.shared, is_link) or self.own.use_count > 1:
            return False
        rewriter.erase_op(self)
        return True

    link = op_class(
        previous=fields.Operand(),
        own=fields.Operand(),
        shared=fields.Operand(),
        canonicalize=unlink,
    )
    shared, *chain = MakeOp([ir.i32] * (size + 2)).results
    for previous, own in zip(chain, chain[1:], strict=False):
        link(previous, own, shared)
    ir.canonicalize(module)
    assert names(module) == ["toy.make"] and len(work) < 30 * size


def test_all_uses_follows_changes(module):
    rng, rewriter = random.Random(0), ir.Rewriter()
    shared, other = MakeOp([ir.i32] * 2).results
    users = [UseOp([shared, other]) for _ in range(30)]

    def comes_first(use):
        return use.index == 0

    for _ in range(500):
        op = rng.choice(users)
        op.inputs = rng.choices([[shared], [other], [other, shared]], [20, 5, 1])[0]
        expected = all(map(comes_first, shared.uses))
        assert rewriter.all_uses(shared, comes_first) == expected


def test_no_fixed_point_names_the_pattern(module):
    op_class(canonicalize=lambda self, rewriter: True)()
    with pytest.raises(ir.RewriteError, match=r"NewOp.canonicalize \(on 'new.op'\)"):
        ir.canonicalize(module)


@pytest.mark.parametrize(
    "outcome, message",
    [
        (lambda op: 3, "must give attributes, values or None, not 3"),
        (lambda op: [op.x, op.x], "gave 2 values for 1 results"),
        (lambda op: op.x, "gave a 'i32' for a 'f32'"),
    ],
)
def test_a_faulty_fold_is_named(module, outcome, message):
    cls = op_class(
        x=fields.Operand(), out=fields.Result(), fold=lambda op, _: outcome(op)
    )
    cls(constant(1), ir.f32)
    with pytest.raises(ir.RewriteError, match=f"NewOp.fold {message}"):
        ir.canonicalize(module)


def test_a_materializer_that_gives_a_value_is_named(module, monkeypatch):
    monkeypatch.setattr(ToyDialect, "materialize_constant", lambda *_: constant(3))
    UseOp([AddOp(constant(1), constant(2))])
    message = "ToyDialect.materialize_constant must give an op or None, not "
    with pytest.raises(ir.RewriteError, match=message):
        ir.canonicalize(module)


@pytest.mark.parametrize("attribute, visits", [("1", 2), ("[@elsewhere]", 6)])
def test_a_settled_function_is_left_out_unless_it_names_a_symbol(
    module, attribute, visits
):
    seen, steps = [], iter([True, False] * 5)
    Quiet = op_class(canonicalize=lambda op, _: seen.append(op))
    # It comes back at once after each rewrite, and so has one for each of five sweeps.
    Busy = op_class(
        canonicalize=lambda op, rewriter: next(steps, False)
        and not rewriter.modified(op)
    )
    for cls in Quiet, Busy:
        with ir.InsertionPoint(ir.ModuleOp().body):
            cls().attributes["note"] = ir.parse_attribute(attribute)
    assert ir.canonicalize(module)
    assert len(seen) == visits and next(steps, None) is None
