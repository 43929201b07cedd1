import threading

from tdgen import ir
from tests.ir.toy_dialect import AddOp, SegmentsOp, UseOp, values


class Log(ir.Listener):
    def __init__(self):
        self.events = []
        for event in vars(ir.Listener):
            if not event.startswith("_"):
                setattr(self, event, lambda it, e=event: self.events.append((e, it)))


def test_building_assigning_and_erasing_are_heard():
    block = ir.Block([ir.i32, ir.i32])
    a, b = block.arguments
    with Log() as log, ir.InsertionPoint(block):
        op = SegmentsOp(one=a)
        op.label = "x"
        op.label = "x"
        op.one = b
        op.erase()
    UseOp([a], ip=ir.InsertionPoint(block))
    assert log.events == [
        ("op_inserted", op),
        ("op_modified", op),
        ("use_removed", a),
        ("op_modified", op),
        ("op_erasing", op),
        ("op_removing", op),
        ("use_removed", b),
    ]


def test_a_new_type_modifies_the_owner_and_the_users():
    with ir.InsertionPoint(ir.Block()):
        add = AddOp(*values(ir.i32, ir.i32))
        user = UseOp([add])
    with Log() as log:
        add.out.type = ir.i8
    assert log.events == [("op_modified", add), ("op_modified", user)]


def test_other_threads_are_not_heard():
    with Log() as log:
        thread = threading.Thread(target=lambda: ir.Block().append(UseOp()))
        thread.start()
        thread.join()
    assert log.events == []
