"""Ops in a shorthand: `t<2xf32>` is a tensor, and the signature declares the operands."""

import re
from pathlib import Path

SHORTHAND = {
    "ADD": "({ ^bb0(%a: t<f32>, %b: t<f32>): %c = stablehlo.add %a, %b : t<f32> "
    "stablehlo.return %c : t<f32> })",
    "LESS": "({ ^bb0(%a: t<f32>, %b: t<f32>): %c = stablehlo.compare LT, %a, %b : "
    "(t<f32>, t<f32>) -> t<i1> stablehlo.return %c : t<i1> })",
    "GROUPS": "feature_group_count = 1, batch_group_count = 1",
    "NWC": "dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f]",
    "TOKEN": "!stablehlo.token",
    "q<": "!quant.uniform<",
    "t<": "tensor<",
    "#<": "#stablehlo.bounds<",
}


def program(case):
    for short, long in SHORTHAND.items():
        case = re.sub(rf"(?<![A-Za-wyz_]){short}", long, case)
    types = re.findall(r" : (\(.*?\)) ->", case)[-1]
    count = len(set(re.findall(r"%\d", case)))
    names = ", ".join(f"%{number}" for number in range(count))
    return (f'{names} = "test.values"() : () -> {types}\n' if count else "") + case


def entries(name):
    """The paragraphs of a file, as lists of lines."""
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return [paragraph.splitlines() for paragraph in text.strip().split("\n\n")]
