"""Statements that change an op, each the body of one of its methods."""

from collections.abc import Sequence

from tdgen import ir
from tdgen.cpp import MethodTranslator, Untranslated, class_body
from tdgen.ods.catalog import Catalog
from tests.cpp.test_functions import source_of

PROGRAM = """
%a:4 = "x.make"() : () -> (i1, i2, i3, i4)
%r = "t.hold"(%a#0, %a#1, %a#2, %a#3) ({
^first(%b: i8):
  "x.end"() : () -> ()
}, {}) {n = 3} : (i1, i2, i3, i4) -> f32 loc("here")
"""
_OP = "(*this)"
_FIRST, _LAST = f"{_OP}->getOperand(0)", f"{_OP}->getOperand(3)"
_F16, _UNIT = "Float16Type::get(getContext())", "UnitAttr::get(getContext())"
_NOWHERE = "UnknownLoc::get(getContext())"
_VALUES = ["ValueRange()", _FIRST, f"{{{_LAST}, {_FIRST}}}", f"{_OP}->getResults()"]
CHANGES = [
    *(f'{_OP}->setAttr("{name}", {_UNIT})' for name in "anz"),
    *(f'{_OP}->removeAttr("{name}")' for name in "an"),
    *(f"{_OP}->setOperand({index}, {_FIRST})" for index in (0, 3)),
    *(f"{_OP}->setOperands({values})" for values in _VALUES),
    f"{_OP}->setLoc({_NOWHERE})",
    f"{_OP}->getResult(0).setType({_F16})",
    f"{_OP}->getRegion(0).getArgument(0).setType({_F16})",
    f"{_FIRST}.setType({_F16})",
    f"{_OP}->getOpOperand(1).set({_LAST})",
    f"{_OP}->getOpOperand(1).assign({_LAST})",
    f"getFirstMutable().set({_LAST})",
    f"getFirstMutable().assign({_LAST})",
    f"getItemsMutable()[1].set({_FIRST})",
    *(f"{_OP}->getRegion({index}).emplaceBlock()" for index in (0, 1)),
    f"{_OP}->getRegion(0).push_back(new Block())",
    f"{_OP}->getRegion(0).front().addArgument({_F16}, {_NOWHERE})",
    *(f"getItemsMutable().assign({values})" for values in _VALUES),
    *(f"getItemsMutable().append({values})" for values in _VALUES),
    *(
        f"getItemsMutable().erase({span})"
        for span in ("0", "2", "1, 0", "1, 2", "0, 3")
    ),
    "getItemsMutable().clear()",
]
METHODS = "".join(f"void change{n}() {{ {code}; }}\n" for n, code in enumerate(CHANGES))
_DEFINITION = f"""
def HoldOp : T_Op<"hold"> {{
  let arguments = (ins AnyType:$first, Variadic<AnyType>:$items);
  let results = (outs AnyType:$held);
  let regions = (region AnyRegion:$left, AnyRegion:$right);
  let extraClassDeclaration = [{{ {METHODS} }}];
}}"""


def changed_ops(project):
    """For each change, what `changed` of the driver lists. None if it is untranslated."""
    package = project.define(_DEFINITION).package()
    catalog = Catalog(project.model())
    entry = catalog.find("t::HoldOp")
    translator = MethodTranslator(
        catalog,
        "t",
        lambda entry: "HoldOp",
        lambda name: False,
        lambda entry, name: False,
        method_name=lambda entry, method: method.name,
    )
    for method in class_body(entry).methods:
        result = translator.method(entry, method)
        if isinstance(result, Untranslated):
            yield None
            continue
        scope = {"ir": ir, "Sequence": Sequence}
        exec(source_of(method, result), scope)
        module = ir.parse(PROGRAM, package, allow_unregistered=True)
        (op,) = (each for each in module.walk() if each.name == "t.hold")
        scope[method.name](op)
        blocks = [
            [[(a, a.location) for a in block.arguments] for block in region]
            for region in op.regions
        ]
        yield op.operands, op.results, sorted(
            op.attributes.items()
        ), op.location, blocks
