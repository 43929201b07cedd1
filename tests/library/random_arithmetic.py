"""Random functions of arith, index and math ops, to be folded."""

from tdgen import ir

INTEGERS = "i1 i2 i7 i8 i16 i32 i33 i64 i100 index".split()
COMMON_FLOATS = "f16 bf16 f32 f64".split()
FLOATS = (
    COMMON_FLOATS
    + "tf32 f80 f128 f8E5M2 f8E4M3 f8E3M4 f8E4M3FN f8E5M2FNUZ f8E4M3FNUZ".split()
)
# MLIR's results are undefined where these have no value to give.
FINITE_FLOATS = "f4E2M1FN f6E2M3FN f6E3M2FN".split()
RING = "addi subi muli andi ori xori".split()
INTEGER_OPS = (
    RING + """divsi divui ceildivsi ceildivui floordivsi remsi remui shli shrsi
shrui maxsi maxui minsi minui""".split()
)
FLOAT_OPS = "addf subf mulf divf remf maximumf minimumf maxnumf minnumf".split()
INDEX_OPS = (
    """add sub mul divs divu ceildivs ceildivu floordivs rems remu maxs maxu mins minu
shl shrs shru and or xor""".split()
)
MATH_OPS = (
    """absf acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp2 expm1
floor log log10 log1p log2 round roundeven rsqrt sin sinh sqrt tan tanh trunc""".split()
)
INTEGER_TESTS = "eq ne slt sle sgt sge ult ule ugt uge".split()
FLOAT_TESTS = (
    "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split()
)


def width(kind):
    return 64 if kind == "index" else ir.parse_type(kind).width


def literal(rng, kind):
    size = width(kind)
    if kind == "i1":
        return rng.choice(["true", "false"])
    if kind[0] == "i":
        top = 1 << size - 1
        numbers = [0, 1, -1, 2, 3, -9, size - 1, size, top, top - 1, 1 << 31, 1 << 32]
        number = rng.choice([*numbers, rng.getrandbits(size), rng.randrange(-40, 40)])
        return str((number + top) % (2 * top) - top)
    layout = ir.parse_type(kind).FORMAT
    numbers = [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, -1.5, 0.1, 128.0, -129.0, 2.0**31]
    numbers += [rng.uniform(-1, 1), rng.uniform(-99, 99)] * 2
    if layout.has_infinity:
        numbers += [float("inf"), -float("inf"), float("nan")]
    choices = [layout.from_float(number) for number in numbers]
    if kind != "f80":  # Most of its bit patterns are malformed.
        choices += [rng.getrandbits(size), 1, layout.infinity - 1, layout.infinity + 1]
    return hex(rng.choice(choices))


def _dense(rng, kind, type):
    items = [literal(rng, kind) for _ in range(3)]
    if type.startswith("tensor") and kind != "index" and rng.random() < 0.3:
        return f"sparse<[[0], [2]], [{items[0]}, {items[1]}]>"
    return (
        f"dense<{items[0]}>" if rng.random() < 0.4 else f"dense<[{', '.join(items)}]>"
    )


def _signature(rng):
    """An op's name, its operands' and results' elements, and the end of its text."""
    pick = rng.choice
    integer, fixed = pick(INTEGERS), pick(INTEGERS[:-1])
    real = pick(FLOATS + COMMON_FLOATS * 2)
    roomy = real.replace("f8E3M4", "f16")  # There MLIR overflows as it rounds.
    narrow, wide = sorted(rng.sample(INTEGERS[:-1], 2), key=width)
    small = pick([kind for kind in FLOATS + FINITE_FLOATS if kind != "f128"])
    large = pick([kind for kind in FLOATS if width(kind) > width(small)])
    flags = pick(["", "", " fastmath<nnan,nsz>", " fastmath<fast>"])
    same, cast = " : {0}", " : {0} to {1}"
    to_index = pick([(fixed, "index"), ("index", fixed)])
    bitcast = rng.sample(
        pick([["f16", "bf16", "i16"], ["f32", "i32"], ["i8", "f8E5M2"]]), 2
    )
    casts = [
        (pick(["extsi", "extui"]), narrow, wide),
        ("trunci", wide, narrow),
        ("extf", small, large),
        ("truncf", large, small) if small in FLOATS else ("extf", small, large),
        (pick(["sitofp", "uitofp"]), fixed, pick([real, small])),
        (pick(["fptosi", "fptoui"]), pick([real, small]), fixed),
        (pick(["index_cast", "index_castui"]), *to_index),
        ("bitcast", *bitcast),
    ]
    name, source, target = pick(casts)
    halves = pick(["mulsi_extended", "mului_extended"])
    kinds = [
        (8, f"arith.{pick(INTEGER_OPS)}", [integer] * 2, [integer], same),
        (5, f"arith.{pick(FLOAT_OPS)}", [real] * 2, [real], flags + same),
        (1, f"arith.{pick(FLOAT_OPS[:3])}", [pick(FINITE_FLOATS)] * 2, None, same),
        (1, "arith.negf", [real], [real], same),
        (5, f"arith.{name}", [source], [target], cast),
        (1, f"arith.{halves}", [fixed] * 2, [fixed] * 2, same),
        (1, "arith.addui_extended", [fixed] * 2, [fixed, "i1"], " : {0}, {1}"),
        (2, f"arith.cmpi {pick(INTEGER_TESTS)},", [integer] * 2, ["i1"], same),
        (2, f"arith.cmpf {pick(FLOAT_TESTS)},", [real] * 2, ["i1"], same),
        (1, "arith.select", ["i1", *[pick([integer, real])] * 2], None, " : {0}, {1}"),
        (5, f"index.{pick(INDEX_OPS)}", ["index"] * 2, ["index"], ""),
        (1, f"index.cast{pick('su')}", to_index[:1], to_index[1:], cast),
        (1, f"index.cmp {pick(INTEGER_TESTS)}(", ["index"] * 2, ["i1"], ")"),
        (5, f"math.{pick(MATH_OPS)}", [pick([roomy, "f32", "f64"])], None, same),
        (1, f"math.{pick(['atan2', 'powf', 'copysign'])}", [real] * 2, [real], same),
        (1, f"math.{pick(['absi', 'ctlz', 'cttz', 'ctpop'])}", [fixed], [fixed], same),
        (1, "math.ipowi", [fixed] * 2, [fixed], same),
        (1, f"math.is{pick(['nan', 'inf', 'finite', 'normal'])}", [real], ["i1"], same),
    ]
    _, name, operands, results, ending = rng.choices(kinds, [k[0] for k in kinds])[0]
    return name, operands, results or operands[-1:], ending


def one_op(rng):
    """An op on constants, poison and arguments."""
    name, operands, results, ending = _signature(rng)
    shapes = ["{}"] * 3 + ["vector<3x{}>", "tensor<3x{}>"] * (name[0] != "i")
    shape = rng.choice(shapes)
    inputs, outputs = (
        [shape.format(k) for k in kinds] for kinds in (operands, results)
    )
    lines, values = [], []
    for index, (kind, type) in enumerate(zip(operands, inputs, strict=True)):
        chance = rng.random()
        if chance < 0.04 and name != "arith.addui_extended":  # MLIR crashes there.
            lines.append(f"%c{index} = ub.poison : {type}")
        elif kind == "i1" and shape == "{}":
            lines.append(f"%c{index} = arith.constant {literal(rng, kind)}")
        else:
            value = literal(rng, kind) if shape == "{}" else _dense(rng, kind, type)
            lines.append(f"%c{index} = arith.constant {value} : {type}")
        first = f"%x{inputs.index(type)}"
        values.append(first if chance > 0.8 and len(inputs) > 1 else f"%c{index}")
    names = ", ".join(f"%r{index}" for index in range(len(outputs)))
    ending = ending.format(inputs[0], outputs[-1])
    lines.append(f"{names} = {name} {', '.join(values)}{ending}")
    return _function(inputs, lines, names, outputs)


def _function(inputs, lines, returned, outputs):
    arguments = ", ".join(f"%x{index}: {type}" for index, type in enumerate(inputs))
    body = "".join(f"  {line}\n" for line in lines)
    types = ", ".join(outputs)
    return f"func.func @f({arguments}) -> ({types}) {{\n{body}  return {returned} : {types}\n}}\n"


CHAIN_INPUTS = ["i1", "i8", "i8", "i32", "i32", "index"]


def chain(rng, size=8):
    """Integer ops that use each other, and are defined for all arguments."""
    pool = {kind: [] for kind in CHAIN_INPUTS}
    for index, kind in enumerate(CHAIN_INPUTS):
        pool[kind].append(f"%x{index}")
    lines, made = [], []

    def add(text, kind):
        lines.append(f"%v{len(lines)} = {text}")
        return f"%v{len(lines) - 1}", kind

    def value(kind, constant=0.35):
        if rng.random() > constant:
            return rng.choice(pool[kind][-3:])
        suffix = "" if kind == "i1" else f" : {kind}"
        return add(f"arith.constant {literal(rng, kind)}{suffix}", kind)[0]

    focus = rng.choice(CHAIN_INPUTS)
    for _ in range(size):
        kind = focus if rng.random() < 0.7 else rng.choice(CHAIN_INPUTS)
        chance = rng.random()
        if kind == "index":
            a, b = value(kind, 0.1), value(kind, 0.6)
            name = rng.choice("add sub mul and or xor maxs maxu mins minu".split())
            test = f"index.cmp {rng.choice(INTEGER_TESTS)}({a}, {b})", "i1"
            new = add(*(test if chance < 0.25 else (f"index.{name} {a}, {b}", kind)))
        elif chance < 0.6:
            name = rng.choice(RING * 2 + RING[:2] * 3 + INTEGER_OPS[-4:])
            new = add(f"arith.{name} {value(kind)}, {value(kind)} : {kind}", kind)
        elif chance < 0.7:
            test = rng.choice(INTEGER_TESTS + INTEGER_TESTS[:2] * 3)
            new = add(f"arith.cmpi {test}, {value(kind)}, {value(kind)} : {kind}", "i1")
        elif chance < 0.8:
            text = (
                f"arith.select {value('i1', 0)}, {value(kind)}, {value(kind)} : {kind}"
            )
            new = add(text, kind)
        else:
            source = rng.choice([k for k in ("i1", "i8", "i32") if k != kind])
            name = (
                "trunci" if width(source) > width(kind) else f"ext{rng.choice('su')}i"
            )
            new = add(f"arith.{name} {value(source, 0)} : {source} to {kind}", kind)
        pool[new[1]].append(new[0])
        made.append(new)
    names, kinds = zip(*made[-2:], rng.choice(made), strict=True)
    return _function(CHAIN_INPUTS, lines, ", ".join(names), kinds)
