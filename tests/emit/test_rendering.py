from tdgen.emit.layout import lay_out
from tdgen.emit.rendering import Renderer
from tdgen.hooks import Fragment
from tdgen.lower.descriptions import Constant, Function, FunctionParameter, PythonClass
from tdgen.pysource.statements import Assign, Evaluate, For, If, Return, While

EXPECTED = '''\
@dataclass
class Lower(ir.Pass):
    """Lowers."""

    limit: int = 4

    def run(self, op: ir.Operation) -> bool:
        """Whether it is done."""
        for each in op.walk():
            if each.a:
                return False
            elif each.b:
                total += 1
            else:
                while each.c:
                    pass
        done(op)

    # From Passes.py
    x = 1

    y = 2

    # From More.py
    z = 3'''


def test_a_class_of_any_kind_is_printed_with_the_origin_of_its_hooks():
    rest = If("each.b", (Assign("total", "1", operator="+="),), (While("each.c", ()),))
    loop = For("each", "op.walk()", (If("each.a", (Return("False"),), (rest,)),))
    parameters = FunctionParameter("self"), FunctionParameter("op", "ir.Operation")
    body = loop, Evaluate("done(op)")
    described = PythonClass(
        "Lower",
        bases=("ir.Pass",),
        doc="Lowers.",
        decorators=("dataclass",),
        constants=(Constant("limit", "4", "int"),),
        methods=(Function("run", parameters, "bool", body, doc="Whether it is done."),),
        hooks=(
            Fragment(("x",), "    x = 1", "Passes.py"),
            Fragment(("y",), "    y=2", "Passes.py"),
            Fragment(("z",), "    z = 3", "More.py"),
        ),
    )
    assert lay_out(Renderer().code(described)) == EXPECTED
