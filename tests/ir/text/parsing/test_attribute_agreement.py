"""Random and damaged attributes, alone and against mlir-opt."""

import random
import re

import pytest

from tdgen.ir.errors import ParseError
from tdgen.ir.text.parsing.attribute_parser import AttributeParser
from tdgen.ir.text.printing.file_printer import FilePrinter
from tests.llvm import SPLIT, mlir_opt, needs_mlir_opt

FLOATS = {
    "f4E2M1FN": 4, "f6E2M3FN": 6, "f6E3M2FN": 6, "f8E3M4": 8, "f8E4M3": 8,
    "f8E4M3FN": 8, "f8E4M3FNUZ": 8, "f8E4M3B11FNUZ": 8, "f8E5M2": 8, "f8E5M2FNUZ": 8,
    "f8E8M0FNU": 8, "bf16": 16, "f16": 16, "tf32": 19, "f32": 32, "f64": 64, "f80": 80,
    "f128": 128,
}  # fmt: skip
INTEGERS = "i1 si1 ui1 i3 i8 si8 ui8 i16 i24 i32 i64 ui64 si64 i128 i200 index".split()
STRINGS = ['"a"', '""', r'"\n\t\"\\"', r'"\FF\00"', '"é"', '"a b"', '"a.b$"', '"1x"']


class Writer:
    """Writes random text, most of it valid."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def pick(self, *choices):
        choice = self.random.choice(choices)
        return choice() if callable(choice) else choice

    def some(self, item, most=3, least=0):
        return ", ".join(item() for _ in range(self.random.randint(least, most)))

    def scalar(self):
        return self.pick(*INTEGERS, *FLOATS, "i32", "f32", "f64", "i1")

    def number(self, type):
        rand = self.random
        if type.startswith("complex"):
            return f"({self.number(type[8:-1])}, {self.number(type[8:-1])})"
        if type.startswith("!"):
            return self.pick(*STRINGS)
        if type not in FLOATS:
            width = 64 if type == "index" else int(type.lstrip("sui"))
            value = rand.getrandbits(self.pick(1, width - 1, width - 1, width))
            return self.pick(str(value), str(value), hex(value), f"-{value or 1}")
        sign = "" if type == "f8E8M0FNU" else self.pick("", "-")
        bits = rand.getrandbits(FLOATS[type]) | (type == "f80") << 63
        return self.pick(
            hex(bits),
            f"{sign}{rand.randrange(10 ** rand.randint(0, 18))}.",
            f"{sign}{rand.randrange(640) / 32}",
            f"{sign}{rand.random():.{rand.randint(1, 18)}f}e{rand.randint(-9, 9)}",
            f"{sign}{rand.random():.4f}e{rand.randint(-330, 330)}",
        )

    def typed_number(self):
        type = self.scalar()
        return f"{self.number(type)} : {type}"

    def dense(self):
        element = self.pick(self.scalar, self.scalar, "complex<f32>", "complex<i8>")
        element = self.pick(element, element, element, "!x.string")
        shape = [self.pick(0, 1, 2, 2, 3) for _ in range(self.random.randint(0, 3))]
        if self.random.random() < 0.1:
            shape = [self.pick(100, 101, 104)]
        choices = [self.number(element) for _ in range(self.pick(1, 2, 3))]

        def nest(sizes):
            if not sizes:
                return self.pick(*choices)
            return f"[{', '.join(nest(sizes[1:]) for _ in range(sizes[0]))}]"

        data = self.random.randbytes(self.pick(1, 1, 2, 4, 8, 13)).hex()
        body = self.pick(nest(shape), nest(shape), nest([]), f'"0x{data}"')
        return f"dense<{body}> : tensor<{''.join(f'{n}x' for n in shape)}{element}>"

    def sparse(self):
        count = self.random.randint(0, 3)
        indices = [[self.pick(0, 1, 1, 2), self.pick(0, 1, 3)] for _ in range(count)]
        values = [self.pick(1, 2) for _ in range(count)]
        body = self.pick(f"{indices}, {values}", f"{indices}, 7", "1, 2", "")
        return f"sparse<{body}> : tensor<3x{self.pick(3, 4, 4)}xi32>"

    def array(self):
        type = self.scalar()
        return f"array<{type}: {self.some(lambda: self.number(type), 3, 1)}>"

    def expr(self, depth=3, names=("i", "j", "n", "m")):
        constant = self.pick("0", "1", "2", "2", "3", "4", "8", "-1", "-2", "-4")
        if not depth:
            return self.pick(constant, *names)
        lhs, rhs = self.expr(depth - 1, names), self.expr(depth - 1, names)
        symbolic = self.pick(constant, constant, self.expr(depth // 2, ("n", "m")))
        operator = self.pick("*", "*", "floordiv", "ceildiv", "mod")
        return self.pick(
            f"{lhs} + {rhs}",
            f"{lhs} - ({rhs})",
            f"({lhs}) {operator} ({symbolic})",
            f"{lhs} {operator} {constant}",
            f"({symbolic}) * ({rhs})",
            f"{lhs} - (({lhs}) floordiv ({symbolic})) * ({symbolic})",
            f"-({lhs})",
            lhs,
        )

    def affine_map(self):
        results = self.some(lambda: self.expr(self.random.randint(0, 3)), 2)
        return f"affine_map<(i, j)[n, m] -> ({results})>"

    def affine_set(self):
        rows = self.some(
            lambda: f"{self.expr(1)} {self.pick('>=', '<=', '==')} {self.expr(0)}"
        )
        return f"affine_set<(i, j)[n, m] : ({rows})>"

    def location(self):
        return self.pick(
            "unknown",
            *STRINGS[:3],
            '"f":1:2',
            lambda: self.pick(
                '"f":3', '"f":1:2 to :9', '"f":1:2 to 3:2', '"f":1:2 to 1:2'
            ),
            lambda: f'"n"({self.location()})',
            lambda: f"callsite({self.location()} at {self.location()})",
            lambda: f"fused{self.pick('', '', '<1>', self.metadata)}[{self.some(self.location)}]",
        )

    def metadata(self):
        return f"<{self.affine_map()}>"

    def type(self):
        size = self.pick("4x?x", "0x1x", "2x3x", "2x3x", "*x", "")
        layout = self.pick(
            "",
            "",
            ", strided<[?, 1], offset: 0>",
            ", strided<[-3, 0], offset: ?>",
            ", affine_map<(a, b) -> (a, b)>",
            ", affine_map<(a, b)[c] -> (a, b)>",
            lambda: ", " + self.affine_map(),
        )
        space = self.pick("", "", ", 0", ", 1", ", 2 : i32", ', "s"', ", {a}", ", #x.y")
        return self.pick(
            *[self.scalar] * 5,
            self.pick(
                "none", "!x.y", "!x<y z>", '!x<"q">', "!x<y<(a) -> b>>", "!x.y-z"
            ),
            lambda: f"complex<{self.scalar()}>",
            lambda: f"tuple<{self.some(self.type)}>",
            lambda: f"tuple<{self.some(self.scalar, 18, 16)}>",
            lambda: f"({self.some(self.type, 2)}) -> ({self.some(self.type, 2)})",
            lambda: f"tensor<{size}{self.type()}>",
            lambda: f"tensor<{size}f32, {self.attribute()}>",
            lambda: f"memref<{size}{self.pick('f32', self.type)}{layout}{space}>",
            lambda: f"vector<{self.pick('[4]x2x', '2x[1]x', size)}{self.scalar()}>",
        )

    def attribute(self):
        def entry(number):
            name = self.pick(f"k{9 - number}", f'"k {number}"', f'"é{number}"')
            return name + self.pick("", lambda: f" = {self.attribute()}")

        return self.pick(
            *[self.typed_number, self.dense, self.affine_map, self.type] * 2,
            self.sparse,
            self.array,
            self.affine_set,
            lambda: self.pick("unit", "true", "1", "2.5", "0x7FF8000000000001 : f64"),
            lambda: self.pick(*STRINGS) + self.pick("", " : i32", " : none"),
            lambda: self.pick("@a", "@a::@b", '@"a b"::@"c"', "@a.b$"),
            lambda: self.pick("#x.y", "#x<y z> : i32", "#x.y<[{}]>", "#x<>"),
            lambda: self.pick("distinct[7]<>", "distinct[2]<1>", "distinct[1]<[2]>"),
            lambda: f"dense_resource<{self.pick('r', *STRINGS[5:])}> : tensor<2xi8>",
            lambda: f"loc({self.location()})",
            lambda: f"[{self.some(self.attribute, 4)}]",
            lambda: "{" + ", ".join(map(entry, range(self.pick(0, 1, 3)))) + "}",
        )

    def damaged(self):
        tokens = re.findall(r"\w+|\s+|.", self.attribute())
        at = self.random.randrange(len(tokens))
        other = self.pick(*tokens, *'<>[](),:-"x?*#!@0{.\\%', "1.5", "f32")
        tokens[at] = self.pick("", other, f"{tokens[at]} {other}", other + tokens[at])
        return "".join(tokens)


def ours(text, local_scope):
    """What mlir-opt should print for an op that holds the attribute, or its error."""
    try:
        parser = AttributeParser(
            f"{{a = {text}}} : () -> ()\n", allow_unregistered=True
        )
        attributes = parser.parse_optional_attr_dict()
        parser.expect(":", "expected ':' followed by operation type")
    except ParseError as error:
        return "error: " + error.message
    printer = FilePrinter(local_scope=local_scope)
    printer.write('module {\n  "t.op"()')
    printer.print_attr_dict(attributes)
    printer.write(" : () -> ()\n}\n")
    return printer.finish().strip()


def theirs(texts, local_scope):
    parts = [f'"t.op"() {{a = {text}}} : () -> ()\n' for text in texts]
    flags = ["--split-input-file"] + ["--mlir-print-local-scope"] * local_scope
    result = mlir_opt(SPLIT.join(parts), *flags)
    if result.returncode < 0:
        # Some damaged input crashes mlir-opt, which then has no answer to compare.
        if len(texts) == 1:
            return [None]
        half = len(texts) // 2
        return theirs(texts[:half], local_scope) + theirs(texts[half:], local_scope)
    found = re.findall(r"^<stdin>:(\d+):\d+: (error: .*)", result.stderr, re.M)
    errors = {int(line) // 2: message for line, message in reversed(found)}
    outputs = result.stdout.split(SPLIT)
    return [errors.get(i, output.strip()) for i, output in enumerate(outputs)]


def disagreements(texts, local_scope):
    answers = zip(texts, theirs(texts, local_scope), strict=True)
    return [
        (text, expected, got)
        for text, expected in answers
        if expected is not None and (got := ours(text, local_scope)) != expected
    ]


@needs_mlir_opt
@pytest.mark.parametrize("local_scope", [False, True])
def test_random_attributes_print_or_fail_as_with_mlir_opt(local_scope):
    writer = Writer(local_scope)
    assert not disagreements([writer.attribute() for _ in range(400)], local_scope)


@needs_mlir_opt
def test_every_small_float_prints_as_with_mlir_opt():
    texts = [
        f"[{', '.join(f'{bits:#x} : {name}' for bits in range(2**width))}]"
        for name, width in FLOATS.items()
        if width <= 8
    ]
    assert not disagreements(texts, True)


@needs_mlir_opt
def test_damaged_attributes_fail_as_with_mlir_opt():
    writer = Writer(2)
    texts = [writer.damaged() for _ in range(400)]
    # Damage can spell a dialect that mlir-opt has, as in `!complex.f32`.
    found = disagreements([t for t in texts if not re.search("[!#][a-z]{2}", t)], True)
    # Text with two faults may be refused for the other one.
    assert len(found) <= 8
    for text, expected, got in found:
        assert expected.startswith("error: ") and got.startswith("error: "), text


def test_damaged_attributes_raise_only_located_parse_errors():
    writer, errors = Writer(3), 0
    for _ in range(1500):
        text = writer.damaged()
        try:
            str(AttributeParser(text, allow_unregistered=True).parse_attribute())
        except ParseError as error:
            errors += 1
            assert error.source_line == text
            assert 1 <= error.location.column <= len(text) + 1
    assert errors > 500
