"""A small dialect for rules, and a way to apply them to text."""

import pytest

from tdgen import ir

OPS = """
class Free<string name, dag given, dag made = (outs AnyType:$r), list<Trait> more = []>
    : T_Op<name, !listconcat(more, [Pure])> {
  let arguments = given;
  let results = made;
}
class Same<string name, dag given>
    : Free<name, given, (outs AnyType:$r), [SameOperandsAndResultType]>;
def AOp : Same<"a", (ins AnyType:$x)>;
def BOp : Same<"b", (ins AnyType:$x)>;
def POp : Same<"p", (ins AnyType:$x, AnyType:$y)>;
def KOp : Same<"k", (ins AnyType:$x, I64Attr:$k)>;
def XOp : Free<"x", (ins AnyType:$x)>;
def VOp : Free<"v", (ins Variadic<AnyType>:$v)>;
def TwoOp : Free<"two", (ins AnyType:$x), (outs AnyType:$lo, AnyType:$hi)>;
"""


@pytest.fixture
def with_rules(project):
    """Writes the dialect, `Rules.td` and `Rules.py`."""

    def write(rules, hooks=None):
        project.define(OPS)
        project.write("Rules.td", f'include "T.td"\n{rules}\n')
        if hooks is not None:
            project.write("Rules.py", hooks)
        return project

    return write


def chain(package, *names):
    """A module in which each op takes the result of the one before."""
    module = ir.parse(
        '%0 = "u.make"() : () -> i32\n"u.keep"(%0) : (i32) -> ()',
        allow_unregistered=True,
    )
    make, keep = module.body.operations
    with ir.InsertionPoint(keep):
        for name in names:
            keep.operands[0] = getattr(package.t, name)(keep.operands[0])
    return module


def names_in(module):
    return [op.name for op in module.body.operations][1:-1]
