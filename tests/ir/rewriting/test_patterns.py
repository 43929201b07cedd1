from __future__ import annotations

import pickle
import sys
import types

import pytest

from tdgen import ir
from tdgen.ir import fields, traits
from tests.ir.toy_dialect import (
    ANY,
    ANY_ATTR,
    PURE,
    AddOp,
    EndOp,
    JumpOp,
    LoopOp,
    MakeOp,
    ScopeOp,
    UseOp,
    constant,
    op_class,
    parse,
)

HERE = ir.FileLineColLoc("f", 1, 2)


@pytest.fixture
def module():
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        yield module


def names(holder):
    return [op.name.removeprefix("toy.") for op in holder.walk()]


def test_the_best_pattern_is_tried_first(module):
    tried = []

    def named(name, root, benefit):
        return ir.Pattern(lambda op, _: tried.append(name), root, benefit, name)

    MakeOp([])
    patterns = [named("any", ir.Operation, 1), named("a", MakeOp | UseOp, 1)]
    patterns += [named("b", MakeOp, 1), named("best", MakeOp, 2), named("no", UseOp, 9)]
    assert not ir.apply_patterns(module, [patterns])
    assert tried == ["best", "a", "b", "any"]


@pytest.mark.parametrize("top_down, order", [(True, [0, 1, 2]), (False, [2, 0, 1])])
def test_the_order_of_visits(module, top_down, order):
    seen, ops = [], [LoopOp()]
    ops += [UseOp([], ip=ir.InsertionPoint(ops[0].body)), UseOp([])]
    note = ir.Pattern(lambda op, _: seen.append(ops.index(op)), LoopOp | UseOp)
    ir.apply_patterns(module, note, top_down=top_down)
    assert seen == order


def test_an_edit_through_an_accessor_needs_no_report(module):
    @ir.pattern
    def zero_the_addend(op: UseOp, rewriter: OnlyForCheckers):  # noqa: F821
        if isinstance(add := op.inputs[0].defining_op, AddOp):
            with rewriter.before(add):
                add.rhs = constant(0)

    x = MakeOp([ir.i32]).result
    sink = UseOp(AddOp(x, x))
    assert ir.apply_patterns(module, zero_the_addend)
    assert sink.inputs == (x,) and names(module.body) == ["make", "use"]


def test_a_pattern_may_erase_first_and_build_anywhere_at_its_location(module):
    @ir.pattern
    def wrap(op: MakeOp, rewriter):
        rewriter.erase_op(op)
        with ir.InsertionPoint(LoopOp().body):
            UseOp([])

    MakeOp([], loc=HERE), UseOp([], loc=HERE)
    ir.apply_patterns(module, wrap)
    assert names(module.body) == ["loop", "use", "end", "use"]
    assert {op.location for op in module.body.walk()} == {HERE}
    assert UseOp([]).location != HERE


def test_constants_leave_a_region_unless_it_keeps_them(module):
    keeper = op_class(
        traits.NoTerminator, body=fields.Region("b"), KEEPS_CONSTANTS=True
    )
    for block in LoopOp().body.entry, keeper().body.add_block():
        with ir.InsertionPoint(block):
            UseOp(constant(1))
    ir.canonicalize(module)
    assert names(module.body) == "const loop use end new.op const use".split()


def test_the_work_is_linear_in_the_depth(module):
    depth, asked = 300, []

    def effects(self):
        asked.append(self)
        return []

    nest = op_class(
        traits.HasRecursiveMemoryEffects,
        body=fields.Region("b"),
        memory_effects=effects,
    )
    x, block = MakeOp([ir.i32]).result, module.body
    for _ in range(depth):
        with ir.InsertionPoint(block):
            x, block = AddOp(x, constant(0)), nest().body.add_block()
    UseOp(x, ip=ir.InsertionPoint(block))
    ir.canonicalize(module)
    assert "add" not in names(module) and len(asked) < 20 * depth


def test_a_dead_cycle_of_a_graph_goes(module):
    add = AddOp(*MakeOp([ir.i32] * 2).results)
    add.lhs = AddOp(add, add)
    assert ir.canonicalize(module) and names(module.body) == ["make"]


def test_an_untranslated_rule_is_named_before_anything_changes(module):
    constant(1)
    rules = [ir.Pattern.untranslated(name, "calls f", "def f()") for name in "AB"]
    with pytest.raises(
        ir.RewriteError, match="(?s)'A' cannot.*calls f.*def f.*'B' cannot"
    ):
        ir.apply_patterns(module, rules)
    assert names(module.body) == ["const"]


def test_what_a_pattern_cannot_decide_is_an_error(module):
    @ir.pattern
    def unsure(op: MakeOp, rewriter):
        raise ir.Undecided("a width")

    MakeOp([], loc=HERE)
    with pytest.raises(
        ir.RewriteError, match="f:1:2.*'unsure' cannot be applied: a width"
    ):
        ir.apply_patterns(module, unsure)


def test_patterns_that_undo_each_other_are_named(module):
    there = ir.Pattern(lambda op, r: r.replace_op(op, UseOp([])), MakeOp, name="there")
    back = ir.Pattern(lambda op, r: r.replace_op(op, MakeOp([])), UseOp, name="back")
    MakeOp([])
    with pytest.raises(
        ir.RewriteError, match="in 99 rewrites.*(there.*back|back.*there)"
    ):
        ir.apply_patterns(module, [there, back], max_rewrites=99)


@pytest.mark.parametrize(
    "mistake, message",
    [
        (lambda: ir.pattern(lambda op, rewriter: True), "must annotate 'op'"),
        (lambda: ir.pattern(root=int)(names), "must be an op class or an interface"),
        (
            lambda: ir.apply_patterns(ir.ModuleOp(), [names]),
            "decorate it with @ir.pattern",
        ),
    ],
)
def test_mistakes_are_explained(mistake, message):
    with pytest.raises(TypeError, match=message):
        mistake()


@pytest.mark.parametrize("name", ["my_rules.Skip", "my_rules", "my_rules.Nope"])
def test_an_op_names_its_canonicalizers(module, monkeypatch, name):
    parts = {"x": fields.Operand(), "out": fields.Result(ANY, lambda op: op.x.type)}
    cls = op_class(PURE, CANONICALIZERS=(name,), __module__="my_ops", **parts)
    rules = types.ModuleType("my_rules")
    rules.Skip = ir.Pattern(lambda op, rewriter: rewriter.replace_op(op, op.x), cls)
    rules.PATTERNS = [rules.Skip]
    monkeypatch.setitem(sys.modules, "my_rules", rules)
    UseOp(cls(MakeOp([ir.i32])))
    if name.endswith("Nope"):
        with pytest.raises(ir.RewriteError, match="there is no 'Nope' in 'my_rules'"):
            ir.canonicalize(module)
    else:
        assert ir.canonicalize(module) and names(module.body) == ["make", "use"]


def test_blocks_are_inlined_merged_and_moved(module):
    rewriter, x = ir.Rewriter(), MakeOp([ir.i32]).result
    source, target = ScopeOp(), ScopeOp()
    first, second = (source.body.add_block([ir.i32]) for _ in range(2))
    uses = [
        UseOp(block.arguments, ip=ir.InsertionPoint(block)) for block in (first, second)
    ]
    last = target.body.add_block()
    rewriter.move_region(source.body, last)
    assert list(target.body) == [first, second, last] and not source.body.blocks
    rewriter.merge_blocks(second, first, first.arguments)
    rewriter.inline_block(first, source, [x])
    assert names(module.body) == ["make", "use", "use", "scope", "scope"]
    assert set(x.users) == set(uses)
    rewriter.replace_uses_if(x, constant(1), lambda use: use.owner is uses[0])
    assert x.users == [uses[1]]


def test_a_block_that_cannot_be_inlined_stays_whole(module):
    rewriter, scope = ir.Rewriter(), ScopeOp()
    first, second = scope.body.add_block([ir.i32]), scope.body.add_block()
    jump = JumpOp([second], ip=ir.InsertionPoint(first))
    EndOp([], ip=ir.InsertionPoint(second))
    with pytest.raises(ValueError, match="has 1 arguments, but 0 values"):
        rewriter.inline_block(first, scope)
    with pytest.raises(ir.AccessError, match="still branched to"):
        rewriter.merge_blocks(second, first)
    with pytest.raises(ir.AccessError, match="into itself"):
        rewriter.inline_block(first, jump, first.arguments)
    assert names(scope) == ["scope", "jump", "end"]


@pytest.mark.parametrize("error", [KeyError("bug"), ir.Undecided("some C++")])
def test_what_a_failing_pattern_built_is_taken_back(module, error):
    @ir.pattern
    def fail(op: MakeOp, rewriter):
        loop = LoopOp()
        with ir.InsertionPoint(loop.body):
            UseOp(AddOp(x, constant(1)))
            EndOp([x])  # It takes the place of the implicit one.
        ScopeOp().body.add_block().erase()
        UseOp([constant(3)], ip=ir.InsertionPoint(ir.Block()))
        raise error

    x = constant(2)
    UseOp([x, MakeOp([ir.i32])])
    with pytest.raises((KeyError, ir.RewriteError), match="bug|some C"):
        ir.apply_patterns(module, fail)
    assert names(module.body) == ["const", "make", "use"] and x.use_count == 1


def built_and_erased(op):
    with ir.InsertionPoint.after(op):
        UseOp([op]).erase()


@pytest.mark.parametrize(
    "aside",
    [
        lambda op: parse('module { "toy.use"() : () -> () }').body.first_op.erase(),
        lambda op: ir.ModuleOp().detach().body.add_argument(ir.i32),
        lambda op: pickle.loads(pickle.dumps(op.parent)),
        built_and_erased,
    ],
)
def test_a_pattern_that_leaves_the_program_as_it_was_has_not_applied(module, aside):
    @ir.pattern
    def look(op: MakeOp, rewriter):
        aside(op)

    @ir.pattern
    def replace(op: MakeOp, rewriter):
        rewriter.replace_op(op, constant(1))

    UseOp([MakeOp([ir.i32])])
    assert not ir.apply_patterns(module, look)
    assert ir.apply_patterns(module, [look, replace])
    assert names(module.body) == ["const", "use"]


def test_an_edit_outside_the_root_makes_a_pattern_apply(module):
    @ir.pattern
    def declare(op: MakeOp, rewriter):
        if module.body.last_op is scope:
            UseOp([], ip=ir.InsertionPoint(module.body))

    scope = ScopeOp()
    MakeOp([], ip=ir.InsertionPoint(scope.body.add_block()))
    assert ir.apply_patterns(scope, declare)


def test_a_refused_replacement_is_not_inserted(module):
    old = MakeOp([ir.i32])
    with pytest.raises(ValueError, match="has 1 results, but 2 values were given"):
        ir.Rewriter().replace_op(old, MakeOp.create([], [ir.i32, ir.i32]))
    assert list(module.body) == [old]


@pytest.mark.parametrize("edit", ["use", "move", "hold", "take"])
def test_a_failing_pattern_loses_nothing_that_the_program_needs(module, edit):
    @ir.pattern
    def fail(op: UseOp, rewriter):
        if edit == "use":
            op.inputs = [MakeOp([ir.i32])]
        elif edit == "move":
            op.move_before(LoopOp().body.entry.last_op)
        elif edit == "hold":
            UseOp.create([constant(1)])
        else:
            spare.move_before(op)
        raise KeyError("bug")

    spare = MakeOp([], ip=ir.InsertionPoint(ir.Block()))
    sink = UseOp([])
    with pytest.raises(KeyError, match="bug"):
        ir.apply_patterns(module, fail)
    module.verify()
    assert sink in module.walk() and len(sink.inputs) == (edit == "use")
    assert spare.parent_block is not None


def test_constants_without_a_fold_are_merged_only_if_all_else_is_equal(module):
    def kind(name):
        parts = {part: fields.OptionalAttr(part, ANY_ATTR) for part in ("value", "log")}
        out = fields.Result(ANY)
        return op_class(
            traits.ConstantLike, PURE, OPERATION_NAME=name, out=out, **parts
        )

    plain, other = kind("new.plain"), kind("new.other")
    seven = {"value": ir.IntegerAttr(7, ir.i32)}
    made = [(plain, seven), (other, seven), (plain, seven | {"log": ir.UnitAttr()})]
    ops = [module.body.append(c.create((), [ir.i32], a)) for c, a in [*made, made[0]]]
    sink = UseOp(ops)
    ir.apply_patterns(module, [])
    assert [value.owner for value in sink.inputs] == [*ops[:3], ops[0]]


class Edits(ir.Listener):
    count = 0

    def op_modified(self, op):
        self.count += 1


def test_a_chain_of_identities_is_linear_from_the_bottom_too(module):
    first = value = MakeOp([ir.i32]).result
    zero, sinks = constant(0), []
    for _ in range(1000):
        sinks.append(UseOp(value := AddOp(value, zero)))
    with Edits() as edits:
        ir.apply_patterns(module, [], top_down=False)
    assert {sink.inputs for sink in sinks} == {(first,)}
    assert edits.count < 30 * 1000


def test_merging_a_chain_of_blocks_is_linear_from_the_bottom_too(module):
    region = ScopeOp().regions[0]
    blocks = [region.add_block() for _ in range(501)]
    for block, following in zip(blocks, blocks[1:], strict=False):
        UseOp(ip=ir.InsertionPoint(block))
        JumpOp([following], ip=ir.InsertionPoint(block))
    EndOp(ip=ir.InsertionPoint(blocks[-1]))
    inserted = []

    class Moves(ir.Listener):
        op_inserted = inserted.append

    @ir.pattern
    def merge(op: JumpOp, rewriter):
        block, (following,) = op.parent_block, op.successors
        rewriter.erase_op(op)
        rewriter.merge_blocks(following, block)

    with Moves():
        ir.apply_patterns(module, [merge], top_down=False)
    assert len(region) == 1 and len(region.entry.operations) == 501
    assert len(inserted) < 40 * 500


def test_a_wide_op_is_not_visited_for_each_of_its_operands(module):
    x, zero, visits = MakeOp([ir.i32]).result, constant(0), []
    sink = UseOp([AddOp(x, zero) for _ in range(200)])
    note = ir.Pattern(lambda op, _: visits.append(set(op.inputs)), UseOp)
    ir.apply_patterns(module, note, top_down=False)
    assert set(sink.inputs) == {x} and visits == [{x}, {x}]


def test_an_op_with_many_results_and_a_body_is_visited_from_the_bottom(module):
    parts = {"outs": fields.VariadicResult(ANY), "body": fields.Region("body")}
    wide, seen = op_class(**parts), []
    op = module.body.append(wide.create((), [ir.i32] * 100))
    UseOp([], ip=ir.InsertionPoint(op.body.add_block()))
    note = ir.Pattern(lambda op, _: seen.append(op), wide)
    ir.apply_patterns(module, note, top_down=False)
    assert seen == [op]


def test_merged_ops_take_their_place_at_an_implicit_terminator(module):
    loop, open_block, ended = LoopOp(), ir.Block(), ir.Block()
    made = MakeOp([ir.i32], ip=ir.InsertionPoint(open_block))
    end = EndOp(made, ip=ir.InsertionPoint(ended))
    ir.Rewriter().merge_blocks(open_block, loop.body.entry)
    assert names(loop.body) == ["make", "end"]
    ir.Rewriter().merge_blocks(ended, loop.body.entry)
    assert list(loop.body.entry) == [made, end]


@ir.pattern
def leave_alone(op: MakeOp, rewriter):
    return False


def test_a_decorated_pattern_pickles_by_its_name():
    assert pickle.loads(pickle.dumps(leave_alone)) is leave_alone
