from generated import w
from tdgen import ir


class COp(w.COp):
    def fold(self, constants: object) -> ir.Attribute:
        return self.attributes["value"]


def swapped(a: ir.Value, b: ir.Value) -> tuple[ir.Value, ir.Value]:
    return b, a


def note(a: ir.Value, b: ir.Value) -> None:
    assert b.defining_op
    b.defining_op.attributes["was"] = ir.TypeAttr(a.type)


def split(op: ir.Operation) -> tuple[ir.Value, ir.Attribute] | None:
    return (op.x, op.attributes["why"]) if isinstance(op, w.ZOp) else None
