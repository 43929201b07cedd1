"""Random `assemblyFormat`s over the whole directive language, with values for them.

Few tokens are used, so that one part can often be taken for another.
"""

from tdgen import ir
from tdgen.diagnostics import InputError
from tdgen.ods.formats.definitions import checked_format
from tdgen.ods.formats.ops import read_op_format
from tdgen.ods.model import Op

SHARED = """
def Side : I32EnumAttr<"Side", "a side", [I32EnumAttrCase<"a", 0>,
    I32EnumAttrCase<"left", 1>, I32EnumAttrCase<"far", 2, "far off">]> {
  let cppNamespace = "::t";
}
def Bits : I32BitEnumAttr<"Bits", "bits", [I32BitEnumAttrCaseNone<"none">,
    I32BitEnumAttrCaseBit<"r", 0>, I32BitEnumAttrCaseBit<"b", 1>]> {
  let cppNamespace = "::t";
  let separator = ", ";
  let genSpecializedAttr = 0;
}
def BitsAttr : EnumAttr<T_Dialect, Bits, "bits">;
def Tag : AttrDef<T_Dialect, "Tag"> {
  let mnemonic = "tag";
  let parameters = (ins DefaultValuedParameter<"int", "0">:$n);
  let assemblyFormat = "(`<` $n^ `>`)?";
}
def Box : TypeDef<T_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins DefaultValuedParameter<"int", "0">:$n);
  let assemblyFormat = "(`<` $n^ `>`)?";
}
def EndOp : T_Op<"end", [Terminator]> { let assemblyFormat = "attr-dict"; }
def AOp : T_Op<"a"> { let assemblyFormat = "attr-dict"; }
"""
HOOKS = """
def parse_star(parser):
    return parser.parse_integer() if parser.accept("*") else None

def print_star(printer, value):
    printer.write("" if value is None else f"*{value}")

def parse_plus(parser):
    return parser.parse_operand() if parser.accept("+") else None

def print_plus(printer, op, value):
    printer.write("" if value is None else f"+{printer.operand_text(value)}")
"""
LITERALS = "`,` `,` `:` `a` `b` `t.a` `(` `[` `{` `<` `>` `->` `i1` `=`".split()
TYPES = ["i1", "!t.box", "!t.box<1>", "(i1) -> i1", "tensor<2xi1>", "tensor<?xi1>"]
_TAGS = ["#t.tag", "#t.tag<1>"]
_ANY = ["1 : i8", '"s"', "[]", "{k}", "@f", "unit", "i1", "array<i64: 1>", *_TAGS]
_ANY.append("affine_map<() -> ()>")
# Each with a default in C++, and with values of which the first is that default.
ATTRIBUTES = [
    ("I64Attr", "1", ["1", "-2"]),
    ("BoolAttr", "false", ["false", "true"]),
    ("StrAttr", '\\"s\\"', ['"s"', '""']),
    ("Side", "::t::Side::a", ["0 : i32", "1 : i32", "2 : i32"]),
    ("BitsAttr", "", ["#t<bits none>", "#t<bits r, b>"]),
    ("Tag", "", _TAGS),
    ("AnyAttr", "", _ANY),
    ("TypeAttr", "", TYPES),
    ("ArrayAttr", "", ["[]", "[1]"]),
    ("DictionaryAttr", "", ["{}", "{k}"]),
    ("FlatSymbolRefAttr", "", ["@f"]),
    ("DenseI64ArrayAttr", "", ["array<i64>", "array<i64: 1, 2>"]),
]
PROPERTIES = [
    ("I64Prop", "1", ["1", "0"]),
    ("BoolProp", "false", ["false", "true"]),
    ("StringProp", "", ['""', '"s"']),
    ("IntArrayProp<I64Prop>", "", ["array<i64>", "array<i64: 1>"]),
]


def _literals(chance, least=0):
    found = chance.choices(LITERALS, k=chance.choice([0, 1, 1, 1, 2]) or least)
    return found + ["``"] * (chance.random() < 0.05)


def _group(chance, variable, rest=()):
    """An optional group that `variable` anchors."""
    body = [*_literals(chance), f"{variable}^", *rest, *_literals(chance)]
    other = " ".join(_literals(chance, 1))
    if chance.random() < 0.7:
        return f"({' '.join(body)})?"
    branches = [" ".join(body), other]
    chance.shuffle(branches)
    return "({}) : ({})?".format(*branches)


def _sequence(chance, parts):
    return " ".join(word for part in parts for word in (*_literals(chance), part))


class RandomOp:
    def __init__(self, chance, name, newest=False):
        """With `newest`, it also uses what came after MLIR 22."""
        self.chance, self.name, self.newest = chance, name, newest
        self.operands, self.results, self.regions, self.successors = [], [], [], []
        self.attributes = {}  # the values of each; None is its absence
        self.arguments, self.traits, self.parts, self.clauses = [], set(), [], []
        self.same_types = chance.random() < 0.1
        self.as_wholes = not self.same_types and chance.random() < 0.15
        kinds = [self.operand] * 3 + [self.attribute] * 4 + [self.property] * 2
        kinds += [self.flag, self.result, self.region, self.successor]
        if self.same_types:
            self.traits.add("SameOperandsAndResultType")
            self.operand("{}")
            self.result()
        for index in range(chance.randint(1, 4)):
            chance.choice(kinds)(name=f"v{index}")
        if self.as_wholes:
            types = ["functional-type(operands, results)"], [
                "type(operands)",
                "type(results)",
            ]
            self.parts += ["operands", *chance.choice(types)]
            self.parts += ["regions"] * len(self.regions)
            self.parts += ["successors"] * len(self.successors)
        self.parts.append(chance.choice(["attr-dict", "attr-dict-with-keyword"]))
        self.parts += ["prop-dict"] * (self.attributes != {} and chance.random() < 0.3)
        if self.clauses:
            separator = "<`,`>" * (newest and chance.random() < 0.5)
            self.parts.append(f"oilist{separator}({' | '.join(self.clauses)})")
        chance.shuffle(self.parts)
        self.format = _sequence(chance, self.parts)

    def place(self, variable, is_optional, *rest):
        where = self.chance.random() if is_optional else 0
        if where < 0.3:
            self.parts += [variable, *rest]
        elif where < 0.8:
            # Sometimes the group takes in another part, or opens with it.
            rest += tuple(self.parts.pop() for _ in self.parts[:1] if where < 0.4)
            self.parts.append(_group(self.chance, variable, rest))
        else:
            keyword = "abcde"[len(self.clauses)]
            self.clauses.append(" ".join([f"`{keyword}`", variable, *rest]))

    def arity(self):
        return self.chance.choice(["{}", "Optional<{}>", "Variadic<{}>"])

    def operand(self, arity="", name="first"):
        arity = arity or self.arity()
        type = self.chance.choice(["I1", "AnyType", "Box"])
        type = "AnyType" if self.same_types else type
        if "Variadic" in arity and self.chance.random() < 0.2:
            arity = f'VariadicOfVariadic<{{}}, "{name}_sizes">'
            self.arguments.append(f"DenseI32ArrayAttr:${name}_sizes")
        self.operands.append((name, arity, type))
        self.arguments.append(f"{arity.format(type)}:${name}")
        is_implied = type == "I1" or (self.same_types and name != "first")
        variable = f"${name}"
        if arity.startswith("Optional") and self.chance.random() < 0.2:
            variable = f"custom<Plus>({variable})"
        if not self.as_wholes:
            self.place(variable, arity != "{}", *[f"type(${name})"] * (not is_implied))

    def result(self, name="out"):
        arity = "{}" if name == "out" else self.arity()
        self.results.append((name, arity, "AnyType"))
        if name != "out" and not self.as_wholes:
            self.place(f"type(${name})", arity != "{}")

    def attribute(self, name, table=ATTRIBUTES):
        kind, default, values = self.chance.choice(table)
        is_native, roll = table is PROPERTIES, self.chance.random()
        spelling = self.chance.choice(
            ["${}"] * 6 + ["qualified(${})"] * (not is_native)
        )
        if self.newest and kind in ("Side", "BitsAttr") and self.chance.random() < 0.5:
            spelling = "enum(${})"
        if roll < 0.3 and default:
            kind = (
                f'DefaultValued{"Prop" if is_native else "Attr"}<{kind}, "{default}">'
            )
        elif roll < 0.7 and not is_native:
            kind, values = f"OptionalAttr<{kind}>", [*values, *[None] * len(values)]
        self.attributes[name] = values
        self.arguments.append(f"{kind}:${name}")
        if self.chance.random() < 0.8:
            self.place(spelling.format(name), kind.startswith(("Optional", "Default")))

    def property(self, name):
        self.attribute(name, PROPERTIES)

    def flag(self, name):
        self.attributes[name] = ["unit", None]
        self.arguments.append(f"{self.chance.choice(['UnitAttr', 'UnitProp'])}:${name}")
        self.place(f"${name}", True)

    def region(self, name):
        if not self.regions:
            traits = ["NoTerminator", 'SingleBlockImplicitTerminator<"EndOp">']
            traits += ["NoTerminator, SingleBlock", ""]
            self.traits.add(self.chance.choice(traits))
            self.regions.append((name, self.chance.random() < 0.3))
            if not self.as_wholes:
                self.place(f"${name}", True)

    def successor(self, name):
        if not self.successors:
            self.traits.add("Terminator")
            self.successors.append((name, self.chance.random() < 0.5))
            self.parts += [f"${name}"] * (not self.as_wholes)

    def td(self):
        traits = set(self.traits)
        for kind, fields in ("Operand", self.operands), ("Result", self.results):
            if _is_segmented(fields):
                traits.add(f"AttrSized{kind}Segments")
        results = [f"{arity.format(type)}:${n}" for n, arity, type in self.results]
        regions = [
            f"{'VariadicRegion<AnyRegion>' if many else 'AnyRegion'}:${name}"
            for name, many in self.regions
        ]
        successors = [
            f"{'VariadicSuccessor<AnySuccessor>' if many else 'AnySuccessor'}:${name}"
            for name, many in self.successors
        ]
        traits = ", ".join(sorted(filter(None, traits)))
        return f"""def {self.name.title()}Op : T_Op<"{self.name}", [{traits}]> {{
  let arguments = (ins {", ".join(self.arguments)});
  let results = (outs {", ".join(results)});
  let regions = (region {", ".join(regions)});
  let successors = (successor {", ".join(successors)});
  let assemblyFormat = [{{ {self.format} }}];
}}
"""

    def values(self, kind, fields, properties):
        """Random types for the operands or the results."""
        chance, types, sizes = self.chance, [], []
        for name, arity, type in fields:
            count = 1 if arity == "{}" else chance.randint(0, 1 + ("Variadic" in arity))
            if "OfVariadic" in arity:
                groups = [chance.randint(0, 2) for _ in range(count)]
                properties[f"{name}_sizes"], count = _sizes(groups), sum(groups)
            choices = {"I1": TYPES[:1], "Box": TYPES[1:3]}.get(type, TYPES)
            types += chance.choices(TYPES[4:] if self.same_types else choices, k=count)
            sizes.append(count)
        if _is_segmented(fields):
            properties[f"{kind}SegmentSizes"] = _sizes(sizes)
        return types

    def generic_text(self):
        chance = self.chance
        properties = {name: chance.choice(v) for name, v in self.attributes.items()}
        inputs = self.values("operand", self.operands, properties)
        outputs = self.values("result", self.results, properties)
        text = f'"t.{self.name}"({", ".join(f"%v{TYPES.index(t)}" for t in inputs)})'
        for _, many in self.successors:
            if count := chance.randint(0, 2) if many else 1:
                text += f"[{', '.join(['^next'] * count)}]"
        if given := [
            f"{name} = {value}" for name, value in properties.items() if value
        ]:
            text += f" <{{{', '.join(given)}}}>"
        bodies = ["{}", "{ ^bb0: }", "{ t.end }", "{ ^bb0(%a: i1): t.end {k} }"]
        for _, many in self.regions:
            if count := chance.randint(0, 2) if many else 1:
                text += f" ({', '.join(chance.choices(bodies, k=count))})"
        text += chance.choice(["", "", " {k}"])
        return f"{text} : ({', '.join(inputs)}) -> ({', '.join(outputs)})"

    def program(self):
        """A few of the op, and one of the things that can follow an op."""
        ops = [self.generic_text()]
        if not self.successors:
            ops += [self.generic_text() for _ in range(self.chance.randint(0, 1))]
            ops.append(self.chance.choice(["t.a", '"x.y"() : () -> i1', ""]))
            ops.append('"x.go"()[^next] : () -> ()')
        arguments = ", ".join(f"%v{n}: {type}" for n, type in enumerate(TYPES))
        body = "\n".join(ops)
        return f'"x.f"() ({{ ^bb0({arguments}):\n{body}\n^next: t.end }}) : () -> ()'


def _is_segmented(fields):
    arities = [arity for _, arity, _ in fields if arity != "{}"]
    return len(arities) > 1 or any("OfVariadic" in arity for arity in arities)


def _sizes(counts):
    return str(ir.DenseI32ArrayAttr(counts))


def _parsed(parse, texts):
    return lambda t: [parse(text, [t]) for text in texts]


_SOME_TYPES = _parsed(ir.parse_type, TYPES)
# Each with its values, given the dialect. One that is optional is also left out.
PARAMETERS = [
    ('"int64_t"', lambda t: [0, -3]),
    ('"bool"', lambda t: [False, True]),
    ('"::mlir::Type"', _SOME_TYPES),
    ('"::mlir::Attribute"', _parsed(ir.parse_attribute, _ANY)),
    ('"::t::TagAttr"', _parsed(ir.parse_attribute, _TAGS)),
    ('"::t::Side"', lambda t: list(t.Side)),
    ("EnumParameter<Bits>", lambda t: ["none", "r, b"]),
    ("StringRefParameter<>", lambda t: ["", "s"]),
    ('ArrayRefParameter<"int64_t">', lambda t: [[], [1], [1, 2]]),
    ('ArrayRefParameter<"::t::Side">', lambda t: [[], ["a", "left"]]),
    ('ArrayRefParameter<"::mlir::Type">', lambda t: [[], _SOME_TYPES(t)]),
]
_HOOKED = ('OptionalParameter<"std::optional<int>">', lambda t: [None, 1])
OPTIONAL_PARAMETERS = [
    ('OptionalParameter<"std::optional<bool>">', lambda t: [None, False]),
    ('DefaultValuedParameter<"int", "3">', lambda t: [3, 4]),
    ('DefaultValuedParameter<"::t::Side", "::t::Side::a">', lambda t: list(t.Side)),
    ('DefaultValuedParameter<"std::optional<int>", "3">', lambda t: [None, 3, 4]),
    _HOOKED,
    ('OptionalParameter<"::mlir::Type">', lambda t: [None, *_SOME_TYPES(t)[1:4]]),
    ('OptionalParameter<"::mlir::StringAttr">', lambda t: [None, "s"]),
    ('OptionalParameter<"::t::TagAttr">', lambda t: [None, t.TagAttr(), t.TagAttr(1)]),
    ('OptionalArrayRefParameter<"int64_t">', lambda t: [[], [1, 2]]),
]


class RandomDefinition:
    """A type or an attribute."""

    def __init__(self, chance, name):
        self.chance, self.name = chance, name
        self.kind = chance.choice(["Type", "Attr"])
        table = PARAMETERS + OPTIONAL_PARAMETERS * 2
        self.parameters = chance.choices(table, k=chance.randint(1, 4))
        parts, members = [], []
        for index, parameter in enumerate(self.parameters):
            variable = chance.choice([f"$v{index}"] * 5 + [f"qualified($v{index})"])
            if parameter is _HOOKED:
                variable = f"custom<Star>($v{index})"
            where = chance.random()
            if where < 0.3:
                members.append(variable)
            elif where < 0.8 and parameter in OPTIONAL_PARAMETERS:
                rest = [parts.pop() for _ in parts[:1] if where < 0.4]
                parts.append(_group(chance, variable, rest))
            else:
                parts.append(variable)
        if members:
            struct = f"struct({', '.join(members)})"
            parts.append(chance.choice([struct, struct, _group(chance, struct)]))
        chance.shuffle(parts)
        parts = chance.choice([parts] * 6 + [["params"], ["struct(params)"]])
        self.format = _sequence(chance, parts)
        for opening, closing in "()", "[]", "{}", "<>":
            # Mostly balanced, as one that is not can only be printed in generic form.
            self.format = self.format.replace(
                f"`{opening}`", f"`{opening}` `{closing}`"
            )
        self.format = chance.choice(["`<` {} `>`"] * 3 + ["{}"]).format(self.format)

    def td(self):
        parameters = (f"{kind}:$v{n}" for n, (kind, _) in enumerate(self.parameters))
        return f"""def {self.name.title()} : {self.kind}Def<T_Dialect, "{self.name.title()}"> {{
  let mnemonic = "{self.name}";
  let parameters = (ins {", ".join(parameters)});
  let assemblyFormat = [{{ {self.format} }}];
}}
"""

    def value(self, t):
        cls = getattr(t, self.name.title() + self.kind)
        values = (self.chance.choice(values(t)) for _, values in self.parameters)
        return cls.from_parameters(*values)


def accepted(project, items):
    """Those of the random ops and definitions whose format is not refused."""
    (dialect,) = project.define(source(items), HOOKS).model().dialects
    faulty = set()
    for item in (*dialect.ops, *dialect.definitions):
        try:
            read_op_format(item) if isinstance(item, Op) else checked_format(item)
        except InputError:
            faulty.add(item.mnemonic)
    return [item for item in items if item.name not in faulty]


def source(items):
    return SHARED + "".join(item.td() for item in items)
