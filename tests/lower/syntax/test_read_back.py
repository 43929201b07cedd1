"""Whatever can be built from a random format prints as text that gives it back."""

import random

import pytest

from tdgen import ir
from tests.lower.syntax.random_formats import (
    RandomDefinition,
    RandomOp,
    accepted,
    source,
)

SEEDS = [0]


def read(text, t):
    return ir.parse(text, [t], allow_unregistered=True)


def generic(module):
    return module.get_asm(generic=True)


@pytest.mark.parametrize("strict", ["?", "1"])
@pytest.mark.parametrize("seed", SEEDS)
def test_ops(project, seed, strict):
    chance = random.Random(f"{seed}{strict}")
    ops = [RandomOp(chance, f"op{n}", newest=strict == "1") for n in range(80)]
    ops = accepted(project, ops)
    project.define(source(ops))
    path = project.defs / "T.td"
    option = f"let useStrictPropertiesInAssemblyFormat = {strict};\n  let name ="
    path.write_text(path.read_text().replace("let name =", option, 1))
    t = project.package().t
    custom = 0
    for op in ops:
        for _ in range(8):
            module = read(op.program(), t)
            text = str(module)
            custom += f"t.{op.name}" in text and f'"t.{op.name}"' not in text
            try:
                again = generic(read(text, t))
            except ir.ParseError as error:
                again = str(error)
            assert again == generic(module), op.td() + text
    assert custom > 3 * len(ops) > 100


@pytest.mark.parametrize("seed", SEEDS)
def test_types_and_attributes(project, seed):
    chance = random.Random(seed)
    items = accepted(project, [RandomDefinition(chance, f"d{n}") for n in range(120)])
    t = project.define(source(items)).package().t
    custom = 0
    for item in items:
        parse = ir.parse_type if item.kind == "Type" else ir.parse_attribute
        for _ in range(10):
            value = item.value(t)
            custom += f'"{item.name}"' not in str(value)
            try:
                again = parse(str(value), [t])
            except ir.ParseError as error:
                again = error
            assert again is value, f"{item.td()}{value}"
    assert custom > 5 * len(items) > 300
