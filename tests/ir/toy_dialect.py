"""A hand-written dialect for the tests of the runtime."""

import pytest

from tdgen import ir
from tdgen.ir import fields, traits

TDGEN_FORMAT = ir.require_format(ir.FORMAT, __name__)


class ToyDialect(ir.Dialect):
    NAME = "toy"
    UNCHECKED_ATTRIBUTE_VERIFIERS = ("operation",)

    @classmethod
    def materialize_constant(cls, value, type, loc):
        return ConstOp(value, type, loc=loc) if type is not ir.i64 else None


DIALECT = ToyDialect

ANY = ir.TypeConstraint("any type")
I32 = ir.TypeConstraint("32-bit signless integer", lambda type: type is ir.i32)
ANY_ATTR = ir.AttrConstraint("any attribute")
I64_ATTR = ir.AttrConstraint(
    "64-bit signless integer attribute", lambda a: a.type is ir.i64, ir.codecs.Integer()
)
STRING = ir.AttrConstraint("string attribute", None, ir.codecs.String())
PURE = traits.MemoryEffects()


class ToyOp(ir.Operation):
    DIALECT = ToyDialect

    def __init__(self, *arguments, loc=None, ip=None, **values):
        names = ir.declarations.layout.layout_of(type(self)).fields
        self.initialize(loc, ip, **dict(zip(names, arguments, strict=False)), **values)


def op_class(*op_traits, bases=(), **members):
    """A new op class named `new.op`, of no dialect."""
    namespace = {"OPERATION_NAME": "new.op", "DIALECT": None, "TRAITS": op_traits}
    return type(ToyOp)("NewOp", (ToyOp, *bases), namespace | members)


class ConstOp(ToyOp):
    OPERATION_NAME = "toy.const"
    TRAITS = (traits.ConstantLike, PURE)
    value = fields.Attr("value", ANY_ATTR)
    out = fields.Result(ANY, lambda op: op.value.type)

    def fold(self, operands):
        return self.value


class AddOp(ToyOp):
    """Adds two integers."""

    OPERATION_NAME = "toy.add"
    TRAITS = (traits.IsCommutative, PURE, traits.InferredResultTypes)
    lhs = fields.Operand(ANY)
    rhs = fields.Operand(ANY)
    out = fields.Result(ANY, lambda op: op.lhs.type)

    def __init__(self, lhs, rhs, *, loc=None, ip=None):
        self.initialize(loc, ip, lhs=lhs, rhs=rhs)

    def fold(self, operands):
        left, right = operands
        if left is not None and right is not None:
            return ir.IntegerAttr(left.value + right.value, self.out.type)
        return self.lhs if right is not None and right.value == 0 else None


class UseOp(ToyOp):
    OPERATION_NAME = "toy.use"
    inputs = fields.VariadicOperand(ANY)


class MakeOp(ToyOp):
    OPERATION_NAME = "toy.make"
    outputs = fields.VariadicResult(ANY)


class EndOp(ToyOp):
    OPERATION_NAME = "toy.end"
    TRAITS = (traits.IsTerminator, PURE)
    inputs = fields.VariadicOperand(ANY)


class JumpOp(ToyOp):
    OPERATION_NAME = "toy.jump"
    TRAITS = (traits.IsTerminator,)
    targets = fields.VariadicSuccessor("targets")


class ScopeOp(ToyOp):
    OPERATION_NAME = "toy.scope"
    TRAITS = (traits.HasRecursiveMemoryEffects,)
    body = fields.Region("body")


class IsolatedOp(ToyOp):
    OPERATION_NAME = "toy.isolated"
    TRAITS = (traits.IsIsolatedFromAbove,)
    body = fields.Region("body")


class LoopOp(ToyOp):
    OPERATION_NAME = "toy.loop"
    TRAITS = (
        traits.SingleBlockImplicitTerminator(lambda: EndOp),
        traits.HasRecursiveMemoryEffects,
    )
    body = fields.Region("body")


class SegmentsOp(ToyOp):
    OPERATION_NAME = "toy.segments"
    TRAITS = (traits.AttrSizedOperandSegments,)
    many = fields.VariadicOperand(I32)
    maybe = fields.OptionalOperand(I32)
    one = fields.Operand(I32)
    count = fields.DefaultAttr("count", I64_ATTR, lambda: 3)
    label = fields.OptionalAttr("label", STRING)
    pinned = fields.FlagAttr("pinned", ANY_ATTR)


class SymbolOp(ToyOp, ir.SymbolOpInterface):
    OPERATION_NAME = "toy.symbol"
    TRAITS = (ir.SymbolOpInterface,)
    sym_name = fields.Attr("sym_name", STRING)

    def is_declaration(self):
        return "external" in self.attributes


class RefOp(ToyOp, ir.SymbolUserOpInterface):
    OPERATION_NAME = "toy.ref"
    TRAITS = (ir.SymbolUserOpInterface,)
    target = fields.Attr("target", ANY_ATTR)

    def verify_symbol_uses(self, symbols):
        if symbols.lookup(self, self.target) is None:
            raise self.op_error(f"refers to unknown {self.target}")


def values(*types):
    """Values that belong to no block of interest."""
    return ir.Block(types).arguments


def constant(number, type=ir.i32):
    return ConstOp(ir.IntegerAttr(number, type)).out


def parse(text):
    return ir.parse(text, [ToyDialect], allow_unregistered=True)


def fault(op):
    """The message of the error that verifying raises."""
    with pytest.raises(ir.VerifyError) as caught:
        op.verify()
    return caught.value.message


def skipped(op):
    """The checks that verifying leaves open."""
    op.verify(allow_unchecked=True)
    with pytest.raises(ir.UncheckedError) as caught:
        op.verify()
    return [check.what for check in caught.value.skipped]
