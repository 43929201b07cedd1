"""A bug in a hook is the user's to see, unless a skipped check accounts for it."""

import pytest

from tdgen import ir

OPS = """
def T_OpenOp : T_Op<"open"> { let results = (outs I32); let hasVerifier = 1; }
def T_BuggyOp : T_Op<"buggy"> { let arguments = (ins AnyType:$x); }
def T_GuardedOp : T_Op<"guarded"> {
  let arguments = (ins Type<CPred<"isShaped($_self)">>:$x, UnitAttr:$typo);
}
def T_WideOp : T_Op<"wide"> { let arguments = (ins Type<CPred<"isWide($_self)">>:$x); }
"""
HOOKS = """
class BuggyOp:
    def verify_op(self):
        self.x.type.shape

class GuardedOp:
    def verify_op(self):
        undefined if self.typo else self.x.type.shape

def is_wide(type):
    return type.widht > 8
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(OPS, HOOKS).package().t


def build(t, *builders):
    module = ir.ModuleOp()
    with ir.InsertionPoint(module.body):
        value = t.OpenOp().result
        for builder in builders:
            builder(value)
    return module


@pytest.mark.parametrize("allow_unchecked", [False, True])
def test_skipped_checks_of_other_ops_hide_no_crash(t, allow_unchecked):
    with pytest.raises(AttributeError, match="shape") as caught:
        build(t, t.GuardedOp, t.BuggyOp).verify(allow_unchecked)
    assert "while verifying 't.buggy'" in caught.value.__notes__[0]


def test_a_skipped_check_of_the_op_may_have_guarded_the_hook(t):
    with pytest.raises(ir.UncheckedError, match="failed with AttributeError"):
        build(t, t.GuardedOp).verify()


def test_no_ir_accounts_for_an_undefined_name(t):
    with pytest.raises(NameError, match="undefined"):
        build(t, lambda x: t.GuardedOp(x, typo=True)).verify(allow_unchecked=True)


def test_a_crash_in_the_function_of_a_predicate_is_shown(t):
    with pytest.raises(AttributeError, match="widht"):
        build(t, t.WideOp).verify(allow_unchecked=True)
