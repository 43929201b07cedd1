"""Random functions with branches, loops and memory, for comparing with mlir-opt."""


def function(rng):
    """Blocks are often alike, unreachable or in cycles, and values often unused."""
    arities = [0] + [rng.randrange(3) for _ in range(rng.randrange(1, 6))]
    names = iter(range(10_000))

    def body(values, size, depth=0):
        lines = []
        for _ in range(size):
            a, b, new = rng.choice(values), rng.choice(values[-2:]), f"%v{next(names)}"
            kind = rng.randrange(9 if depth < 2 else 7)
            if kind == 0:
                lines.append(f"memref.store {a}, %m[] : memref<f32>")
                continue
            if kind == 1:
                lines.append(f'"user.sink"({a}) : (f32) -> ()')
                continue
            if kind < 4:
                text = f"arith.{rng.choice(['addf', 'remf'])} {a}, {b} : f32"
            elif kind < 6:
                text = "memref.load %m[] : memref<f32>"
            elif kind == 6:
                text = f"arith.constant {rng.randrange(2, 5)}.0 : f32"
            else:
                arms = []
                for _ in range(2):
                    inner = list(values[:2])
                    arm = body(inner, rng.randrange(2), depth + 1)
                    arms.append("\n".join([*arm, f"scf.yield {inner[-1]} : f32"]))
                text = f"scf.if %c -> f32 {{\n{arms[0]}\n}} else {{\n{arms[1]}\n}}"
            lines.append(f"{new} = {text}")
            values.append(new)
        return lines

    def edge(values):
        target = rng.randrange(1, len(arities))
        passed = [rng.choice(values) for _ in range(arities[target])]
        types = ", ".join(["f32"] * len(passed))
        return f"^b{target}" + (f"({', '.join(passed)} : {types})" if passed else "")

    lines, shared = [], ["%x", "%y"]
    for number, arity in enumerate(arities):
        arguments = [f"%v{next(names)}" for _ in range(arity)]
        if number:
            lines.append(f"^b{number}({', '.join(f'{a}: f32' for a in arguments)}):")
        values = shared + arguments if number else shared
        lines += body(values, rng.randrange(3 if number else 7))
        endings = [
            f"cf.br {edge(values)}",
            f"cf.cond_br %c, {edge(values)}, {edge(values)}",
            f"cf.switch %i : i32, [default: {edge(values)}, 1: {edge(values)}, "
            f"2: {edge(values)}]",
            f"return {rng.choice(values)} : f32",
        ]
        lines.append(rng.choices(endings, [1, 2, 1, 3 * bool(number)])[0])
    return _function_of(lines)


def parallel_paths(rng):
    """Rows of blocks that branch to the next row, and so become equal from the end."""
    rows, width = rng.randrange(2, 6), rng.randrange(2, 4)
    cases = ", ".join(f"{n}: ^b0_{n}" for n in range(1, width))
    lines = [f"cf.switch %i : i32, [default: ^b0_0, {cases}]"]
    for row in range(rows):
        for column in range(width):
            lines.append(f"^b{row}_{column}:")
            lines.append(
                f"memref.store {rng.choice(['%x', '%x', '%y'])}, %m[] : memref<f32>"
            )
            ends = [f"^b{row + 1}_{n}" for n in (column, rng.randrange(width))]
            if row == rows - 1:
                lines.append(f"return {rng.choice(['%x', '%y'])} : f32")
            elif rng.random() < 0.8:
                lines.append(f"cf.br {ends[0]}")
            else:
                lines.append(f"cf.cond_br %c, {', '.join(ends)}")
    return _function_of(lines)


def _function_of(lines):
    arguments = "%x: f32, %y: f32, %c: i1, %i: i32, %m: memref<f32>"
    return f"func.func @f({arguments}) -> f32 {{\n" + "\n".join(lines) + "\n}\n"
