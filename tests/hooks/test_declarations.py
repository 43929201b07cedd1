"""Types, attributes, ops and interfaces that only C++ declares."""

import pytest

from tdgen import ir

OPS = """
def Wide : Type<CPred<[{
  ::llvm::isa<::t::BitsType>($_self) && ::llvm::cast<::t::BitsType>($_self).getWidth() > 8
}]>, "wide">;
def Sized : Type<CPred<"::llvm::isa<::t::Sized>($_self)">, "sized">;
def Byte : Type<CPred<"true">, "a byte">, BuildableType<"::t::BitsType::get($_ctxt, 8)">;
def T_WideOp : T_Op<"wide"> { let results = (outs Wide:$x); }
def T_SizedOp : T_Op<"sized"> { let results = (outs Sized:$x); }
def T_ByteOp : T_Op<"byte"> { let results = (outs Byte:$x); }
""".replace("$_ctxt", "$_builder.getContext()")
HOOKS = """
from generated import t
from tdgen import ir

class Sized:
    CPP_NAME = "t::Sized"

class BitsType(Sized, ir.DeclaredType):
    CPP_NAME = "t::BitsType"
    DIALECT = t.TDialect
    MNEMONIC = "bits"
    width = ir.Parameter("width", ir.kinds.Integer(32))

    def __new__(cls, width):
        return cls.from_parameters(width)

    @classmethod
    def parse(cls, parser):
        parser.expect("<")
        width = parser.parse_integer()
        parser.expect(">")
        return cls(width)

    def print(self, printer):
        printer.write(f"<{self.width}>")

class MarkAttr(ir.DeclaredAttribute):
    CPP_NAME = "t::MarkAttr"
    DIALECT = t.TDialect
    MNEMONIC = "mark"

class WaitOp(ir.Operation):
    CPP_NAME = "t::WaitOp"
    OPERATION_NAME = "t.wait"
    DIALECT = t.TDialect
    tag = ir.fields.Operand(ir.TypeConstraint("any type"))

    def verify_op(self):
        if not isinstance(self.tag.type, t.BitsType):
            raise self.op_error("needs bits")
"""


@pytest.fixture(scope="module")
def t(new_project):
    return new_project().define(OPS, HOOKS).package().t


def test_they_are_read_and_printed(t):
    text = '%0 = "t.wide"() {m = #t.mark} : () -> !t.bits<9>\n"t.wait"(%0) : (!t.bits<9>) -> ()'
    wide, wait = ir.parse(text, [t]).body
    assert isinstance(wait, t.WaitOp) and wait.tag.type is t.BitsType(9)
    assert str(wide.attributes["m"]) == "#t.mark"
    wait.verify()


def test_translated_cpp_knows_them(t):
    types = t.BitsType(9), t.BitsType(8), ir.i32
    assert [*map(t.WideOp.x.constraint, types)] == [True, False, False]
    assert [*map(t.SizedOp.x.constraint, types)] == [True, True, False]
    assert t.ByteOp().x.type is t.BitsType(8)


def test_another_dialect_uses_the_same_class(project):
    project.define(OPS, HOOKS).write(
        "U.td",
        """
        include "T.td"
        def U_Dialect : Dialect { let name = "u"; }
        def U_AOp : Op<U_Dialect, "a"> { let results = (outs Wide:$x); }
        """,
    )
    package = project.package()
    package.u.AOp(package.t.BitsType(9)).verify()
    assert not hasattr(package.u, "BitsType")


def test_a_declaration_must_have_one_home(project):
    td = 'def U_Dialect : Dialect { let name = "u"; }'
    refusal = project.define(td, "class Lost:\n    CPP_NAME = 'Lost'\n").refusal()
    assert "T.py:1:1: error: 'Lost' needs a DIALECT of this run" in refusal
