"""The bundled `.td` files: they stand alone, take old spellings, and agree with MLIR."""

import re
from collections import Counter

import pytest

from tdgen import ir
from tdgen.diagnostics import InputError
from tdgen.inputs import LIBRARY
from tdgen.tablegen import Dag, Record, read_records

PUBLIC = sorted(
    path.relative_to(LIBRARY).as_posix()
    for path in LIBRARY.rglob("*.td")
    if path.parent.name != "Parts" and path.is_relative_to(LIBRARY / "mlir")
)
# The ops of different dialects share names, and so do bytecode and constraints.
BASE = [name for name in PUBLIC if not re.search(r"Ops\.td|IR/\w*Bytecode", name)]

DIALECT = """
include "mlir/IR/OpBase.td"
def D : Dialect { let name = "d"; }
"""

# A value for each type of template parameter that constraint classes have.
SAMPLES = {
    "int": "32",
    "string": '"text"',
    "code": '"text"',
    "list<int>": "[8, 16]",
    "list<string>": '["a_b", "c"]',
    "Type": "F32",
    "list<Type>": "[I1, AnyFloat]",
    "list<list<Type>>": "[[I1, F32], [I8, F64]]",
    "Pred": "HasRankPred",
    "list<Pred>": "[HasRankPred]",
    "Attr": "I32Attr",
    "list<Attr>": "[I32Attr, StrAttr]",
    "list<AttrConstraint>": "[IntPositive, IntMaxValue<3>]",
    "DenseArrayAttrBase": "DenseI32ArrayAttr",
    "Region": "AnyRegion",
    "Property": "I32Prop",
}

# The fields of passes and rules.
FIELDS = """
    argument baseClass summary description constructor dependentDialects options statistics
    cppName type defaultValue additionalOptFlags name expression numReturns
    sourcePattern resultPatterns constraints supplementalPatterns benefitDelta
""".split()


def evaluate(tmp_path, text, base=LIBRARY):
    file = tmp_path / "input.td"
    file.write_text(text)
    return read_records(file, [base])


def includes(names):
    return "".join(f'include "{name}"\n' for name in names)


def an_instance_of_each_class():
    """Defs for the public classes whose required parameters all have a sample."""
    text = "".join(
        path.read_text()
        for path in sorted((LIBRARY / "mlir/IR").rglob("*.td"))
        if re.fullmatch(r"Common.*|.*(Types|Attrs|Limits|Predicates)|Prop.*", path.stem)
    )
    for name, header in re.findall(r"(?m)^class ([^_]\w*)<([^:{]*?)>\s*[:{]", text):
        required = re.findall(r"([\w<>]+) \w+(?:,|$)", header.split(" = ")[0] + " ")
        if " = " not in header:
            required.append(header.split()[-2])
        if all(kind in SAMPLES for kind in required):
            arguments = ", ".join(SAMPLES[kind] for kind in required)
            yield f"def Sample{name} : {name}<{arguments}>;\n"


@pytest.mark.parametrize(
    ("name", "class_name"),
    [
        ("mlir/IR/EnumAttr.td", "I32EnumAttr"),
        ("mlir/IR/AttrTypeBase.td", "TypeDef"),
        ("mlir/IR/Properties.td", "ArrayProp"),
        ("mlir/Pass/PassBase.td", "InterfacePass"),
        ("mlir/IR/BuiltinDialectBytecode.td", "DialectAttribute"),
        ("mlir/IR/BuiltinOps.td", "Builtin_Op"),
    ],
)
def test_a_file_includes_what_it_needs(tmp_path, name, class_name):
    assert evaluate(tmp_path, includes([name])).has_class(class_name)


def test_names_and_summaries_are_those_of_mlir(tmp_path, mlir_include):
    in_both = [name for name in BASE if (mlir_include / name).exists()]
    samples = list(an_instance_of_each_class())
    assert len(samples) > 150
    text = includes(["mlir/IR/OpBase.td", *in_both]) + "".join(samples)
    ours, theirs = evaluate(tmp_path, text), evaluate(tmp_path, text, mlir_include)

    def summaries(records):
        return {
            record.name: record.get("summary")
            for root in ("Constraint", "Trait", "Pred")
            for record in records.derived_from(root)
            if not record.anonymous
        }

    expected, got = summaries(theirs), summaries(ours)
    assert {name: got.get(name, "missing") for name in expected} == expected


def test_every_base_file_of_mlir_is_there(mlir_include):
    folders = "Bytecode", "IR", "Interfaces", "Pass", "Rewrite"
    theirs = {
        path.relative_to(mlir_include).as_posix()
        for folder in folders
        for path in (mlir_include / "mlir" / folder).glob("*.td")
    }
    assert len(theirs) > 50
    assert theirs - set(PUBLIC) == set()


def plain(cpp):
    return re.sub(r"\s|\b(llvm|mlir)::|(?<!\w)::", "", cpp)


def signature(method):
    return (
        plain(method["returnType"]),
        method["name"],
        [(plain(type), name) for type, name in method["arguments"].args],
        method.is_a("StaticInterfaceMethod"),
        bool(method["body"].strip()),
        bool(method["body"].strip() or method["defaultBody"].strip()),
    )


def test_interfaces_ask_and_check_what_those_of_mlir_do(tmp_path, mlir_include):
    def interfaces(base):
        text = includes(name for name in BASE if (mlir_include / name).exists())
        return {
            record.name: (
                plain(record["cppNamespace"] + "::" + record["cppInterfaceName"]),
                [other.name for other in record["baseInterfaces"]],
                [trait.name for trait in record.get("dependentTraits") or ()],
                bool(record.get("verify")),
                bool(record.get("verifyWithRegions")),
                bool(record["extraClassOf"]),
                list(map(signature, record["methods"])),
            )
            for record in evaluate(tmp_path, text, base).derived_from("Interface")
            if not record.anonymous
        }

    expected, got = interfaces(mlir_include), interfaces(LIBRARY)
    assert len(expected) > 90
    assert {name: got.get(name) for name in expected} == expected


def test_passes_and_rules_have_the_fields_of_mlir(tmp_path, mlir_include):
    text = includes(["mlir/Rewrite/PassUtil.td", "mlir/IR/PatternBase.td"]) + """
        def P : Pass<"p", "::mlir::ModuleOp"> {
          let options = [Option<"size", "tile-size", "int", "4", "The size.", "flag">,
                         ListOption<"names", "names", "std::string", "Some names.">];
          let statistics = [Statistic<"count", "num-ops", "How many.">];
        }
        def Q : InterfacePass<"q", "::mlir::FunctionOpInterface">;
        def Call : NativeCodeCallVoid<"f($0)">;
        def Rule : Pat<(either $a, (variadic $b)), (replaceWithValue $a), [(HasNoUseOf:$a)],
                       [(Call $a)], (addBenefit 2)>;
        """

    def fields(base):
        defs = evaluate(tmp_path, text, base).defs

        def spell(value):
            if isinstance(value, Record):
                return {key: spell(value[key]) for key in FIELDS if key in value}
            if isinstance(value, Dag):
                return value.operator.name, [name for _, name in value.args]
            return list(map(spell, value)) if isinstance(value, list | tuple) else value

        return [
            spell(defs[name]) for name in "P Q Call Rule ConstantLikeMatcher".split()
        ]

    assert fields(LIBRARY) == fields(mlir_include)


def test_names_from_after_mlir_22(project):
    package = project.define("""
        def T_ScopeOp : T_Op<"scope", [NoTerminator, Symbol, SymbolName, SymbolVisibility]> {
          let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility);
          let regions = (region SizedRegion<1>:$body);
        }
        def T_StartOp : T_Op<"start", [HasAncestor<"ScopeOp">, TokenProducerTrait]> {
          let results = (outs Token:$token);
          let assemblyFormat = "attr-dict";
        }
        """).package()
    inside = '"t.scope"() <{sym_name = "s"}> ({ %0 = t.start }) : () -> ()'
    module = ir.parse(inside, [package.t])
    module.verify()
    assert '"t.start"() : () -> token' in module.get_asm(generic=True)
    with pytest.raises(ir.VerifyError, match="expects ancestor op 't.scope'"):
        ir.parse("%0 = t.start", [package.t]).verify()


def test_a_dialect_may_define_a_name_that_mlir_added(tmp_path):
    text = DIALECT + 'def Token : TypeAlias<I32, "my token">;'
    assert evaluate(tmp_path, text).defs["Token"]["summary"] == "my token"


def test_the_spellings_of_2019(tmp_path):
    records = evaluate(
        tmp_path,
        DIALECT + """
        class D_Op<string name, list<OpTrait> traits>
            : Op<D, name, !listconcat(traits, [NoSideEffect])>;
        def Mode : StrEnumAttr<"Mode", "", [StrEnumAttrCase<"a">, StrEnumAttrCase<"b">]>;
        def Pair : StructAttr<"Pair", D, [StructFieldAttr<"x", I32Attr>]>;
        def Small : Confined<I32Attr, [IntMaxValue<3>]>;
        def Many : Type<AnyVector.predicate, !strconcat("many ", F32.description)>;
        def OldOp : D_Op<"old", [SameOperandsAndResultType, NativeOpTrait<"X">]> {
          let builders = [OpBuilder<"Builder *b">, OpBuilder<(ins "int":$n)>];
          let verifier = [{ return check(*this); }];
          let hasConstantFolder = 1;
        }
        """,
    )
    old, new = records.defs["OldOp"]["builders"]
    assert old["dagParams"] == "Builder *b"
    assert list(new["dagParams"].args) == [("int", "n")]
    assert [
        records.defs[name]["summary"] for name in ("Mode", "Pair", "Small", "Many")
    ] == [
        "allowed string cases: 'a', 'b'",
        "DictionaryAttr with field(s): 'x' (each field having its own constraints)",
        "32-bit signless integer attribute whose maximum value is 3",
        "many 32-bit float",
    ]


def test_a_dialect_may_define_a_name_that_mlir_dropped(tmp_path):
    records = evaluate(
        tmp_path,
        DIALECT + """
        class VectorOf<string words> : TypeAlias<AnyVectorOfAnyRank, words>;
        def AnyVector : VectorOf<"my vector">;
        """,
    )
    assert records.defs["AnyVector"]["summary"] == "my vector"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('def B : I8BitEnumCaseBit<"b", 8>;', "bit position larger than"),
        (
            'def E : I32EnumAttr<"E", "", [I32EnumAttrCase<"a", 0>]>;'
            'def C : ConstantEnumCase<E, "z">;',
            "failed to find enum-case 'z'",
        ),
        ('def T : InputMatchesTypes<["a", "b"], [I1, I8, I16]>;', "one type for each"),
    ],
)
def test_misuse_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        evaluate(tmp_path, DIALECT + text)


def test_private_names_differ_so_that_any_two_files_can_be_included():
    names = Counter(
        name
        for path in (LIBRARY / "mlir").rglob("*.td")
        for name in re.findall(r"(?m)^(?: *class|defvar) (_\w+)", path.read_text())
    )
    assert len(names) > 200
    assert [name for name, count in names.items() if count > 1] == []
