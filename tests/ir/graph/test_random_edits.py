"""No sequence of public calls, refused or not, breaks the links of the graph."""

import copy
from collections import Counter
from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from tdgen import ir
from tdgen.ir.graph import raw

# A number stands for one of the things that there are, erased ones included.
PICK = st.integers(0, 63)
PICKS = st.lists(PICK, max_size=3)


def pick(things, number):
    return things[number % len(things)]


def refusable():
    return suppress(ir.AccessError, ValueError, IndexError)


class Recorder(ir.Listener):
    def __init__(self):
        self.ops, self.blocks, self.values = set(), set(), set()

    def op_modified(self, op):
        self.ops.add(op)

    op_inserted = op_removing = op_erasing = op_modified

    def block_modified(self, block):
        self.blocks.add(block)

    block_inserted = block_removing = block_modified

    def use_removed(self, value):
        self.values.add(value)


class Edits(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.ops, self.blocks, self.regions, self.values = [], [], [], []
        self.learn(ir.Region([ir.Block([ir.i1, ir.i8]), ir.Block()]))
        for number in range(4):
            self.build([number], [], number % 2, 0)
        self.before = {}
        self.heard = Recorder().__enter__()

    def teardown(self):
        self.heard.__exit__()

    def learn(self, thing):
        if isinstance(thing, ir.Operation):
            self.ops.append(thing)
            self.values += thing.results
        elif isinstance(thing, ir.Block):
            self.blocks.append(thing)
            self.values += thing.arguments
        else:
            self.regions.append(thing)
        for inner in getattr(thing, "regions", thing):
            self.learn(inner)

    @rule(operands=PICKS, successors=PICKS, regions=st.integers(0, 2), where=PICK)
    def build(self, operands, successors, regions, where):
        with refusable():
            op = ir.UnregisteredOp(
                "x.op",
                [pick(self.values, n) for n in operands],
                [ir.i1] * (2 - regions),
                successors=[pick(self.blocks, n) for n in successors[:1]],
                regions=regions,
                ip=ir.InsertionPoint(pick(self.blocks, where)),
            )
            for region in op.regions:
                region.add_block([ir.i8])
            self.learn(op)

    @rule(operands=PICKS, regions=PICKS)
    def create(self, operands, regions):
        with refusable():
            values = [pick(self.values, n) for n in operands]
            parts = [pick(self.regions, n) for n in regions]
            op = ir.UnregisteredOp.create_named("x.raw", values, regions=parts)
            self.ops.append(op)

    @rule(how=st.integers(0, 19), a=PICK, b=PICK, c=PICK)
    def edit_op(self, how, a, b, c):
        op, other = pick(self.ops, a), pick(self.ops, b)
        value, block = pick(self.values, c), pick(self.blocks, b)
        edits = [
            op.erase,
            op.detach,
            op.operands.pop,
            op.operands.reverse,
            op.successors.clear,
            lambda: op.move_before(other),
            lambda: op.move_after(other),
            lambda: block.append(op),
            lambda: op.operands.insert(b % 3, value),
            lambda: op.operands.extend(op.operands[:4]),
            lambda: op.operands.__setitem__(b % 3 - 1, value),
            lambda: op.operands.__delitem__(slice(None, None, 2)),
            lambda: op.successors.insert(0, block),
            lambda: op.attributes.update(a=ir.IntegerAttr(c, ir.i8)),
            lambda: op.attributes.pop("a", None),
            lambda: op.replace_all_uses_with(other),
            lambda: value.replace_all_uses_with(pick(self.values, a)),
            lambda: value.reorder_uses(value.uses[::-1]),
            lambda: setattr(op, "operands", other.operands),
            lambda: op.is_before_in_block(other),
        ]
        with refusable():
            edits[how]()

    @rule(how=st.integers(0, 7), a=PICK, b=PICK, c=PICK)
    def edit_block(self, how, a, b, c):
        block, region = pick(self.blocks, a), pick(self.regions, b)
        op = pick(self.ops, c)
        edits = [
            block.erase,
            block.detach,
            lambda: region.append(block),
            lambda: region.insert(c % 5 - 2, block),
            lambda: region.take_blocks(pick(self.regions, c)),
            lambda: block.erase_argument(c % 3 - 1),
            lambda: self.values.append(block.add_argument(ir.i1)),
            lambda: self.blocks.append((op.parent_block or block).split_before(op)),
        ]
        with refusable():
            edits[how]()

    @rule(numbers=PICKS)
    def deepcopy(self, numbers):
        things = [*self.ops, *self.blocks, *self.regions]
        chosen = [pick(things, 7 * n) for n in numbers]
        owners = [t.parent if isinstance(t, ir.Region) else t for t in chosen]
        if len(things) > 100 or any(t and raw.is_erased(t) for t in owners):
            return
        with suppress(ir.AccessError):
            for twin in set(copy.deepcopy(chosen)):
                inside = twin.parent_block if hasattr(twin, "results") else twin.parent
                if inside is None:
                    self.learn(twin)

    @invariant()
    def uses_match_operands(self):
        expected = Counter(
            (value, op, index)
            for op in self.ops
            for index, value in enumerate(op.operands)
        )
        found = Counter(
            (value, use.owner, use.index) for value in self.values for use in value.uses
        )
        assert found == expected
        for block in self.blocks:
            assert Counter(block.predecessors) == Counter(
                op.parent_block
                for op in self.ops
                for successor in op.successors
                if successor is block and op.parent_block
            )

    @invariant()
    def parents_match_children(self):
        for block in self.blocks:
            ops = list(block)
            assert set(ops) == {op for op in self.ops if op.parent_block is block}
            assert ops == list(reversed(block))[::-1] == block.operations[:]
            assert len(ops) == len(block.operations)
            if not raw.is_erased(block):
                assert all(map(ir.Operation.is_before_in_block, ops, ops[1:]))
            for index, argument in enumerate(block.arguments):
                assert (argument.owner, argument.index) == (block, index)
        for region in self.regions:
            blocks = [region.blocks[index] for index in range(len(region))]
            assert blocks == list(region)
            assert set(blocks) == {b for b in self.blocks if b.parent is region}
            assert region.parent is None or region in region.parent.regions
        for op in self.ops:
            assert all(region.parent is op for region in op.regions)
            ancestors = [op]
            while ancestors[-1].parent is not None:
                assert ancestors[-1].parent not in ancestors
                ancestors.append(ancestors[-1].parent)
            assert not op.parent_block or raw.is_erased(op) == raw.is_erased(
                op.parent_block
            )

    @invariant()
    def the_listener_heard_of_every_change(self):
        now = {
            op: (op.operands[:], op.successors[:], {**op.attributes})
            for op in self.ops
            if op.parent_block
        }
        now |= {block: block.arguments[:] for block in self.blocks if block.parent}
        for thing in now.keys() & self.before.keys():
            if now[thing] != self.before[thing]:
                assert thing in self.heard.ops | self.heard.blocks
        for op in now.keys() & self.before.keys() & set(self.ops):
            assert set(self.before[op][0]) - set(op.operands) <= self.heard.values
        self.before = now
        self.heard.__init__()


TestEdits = Edits.TestCase
TestEdits.settings = settings(
    max_examples=60, stateful_step_count=30, deadline=None, derandomize=True
)
