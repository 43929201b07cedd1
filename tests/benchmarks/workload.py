"""Print a module of about COUNT arith, memref and scf ops. Usage: workload.py COUNT

The functions differ in their types, constants and data flow, so that the lines repeat
one another about as often as those of real programs do.
"""

import random
import sys

OPS_PER_FUNCTION = 100
ARITHMETIC = {
    "i": ("addi", "subi", "muli", "andi", "xori", "maxsi"),
    "f": ("addf", "subf", "mulf", "divf", "maximumf"),
}
COMPARISONS = {"i": ("cmpi slt", "cmpi eq"), "f": ("cmpf olt", "cmpf uge")}


class Function:
    """Each step takes the values in scope, and gives the name of one more."""

    def __init__(self, number):
        self.random = random.Random(number)
        self.type = self.random.choice(["i32", "i64", "f32", "f64"])
        self.buffer = f"memref<{self.random.randrange(1, 512)}x{self.type}>"
        self.lines = []
        self.depth = 1
        self.ops = 0
        arguments = f"%buffer: {self.buffer}, %x: {self.type}, %i: index, %n: index"
        self.lines.append(f"func.func @f{number}({arguments}) -> {self.type} {{")
        values = ["%x"]
        while self.ops < OPS_PER_FUNCTION - 2:
            has_room = self.ops < OPS_PER_FUNCTION - 20
            nests = has_room and self.random.random() < 0.1
            step = self.random.choice([self.loop, self.branch]) if nests else self.plain
            values.append(step(values))
        self.line(f"return {values[-1]} : {self.type}")
        self.lines.append("}")

    def line(self, text):
        self.lines.append("  " * self.depth + text)

    def op(self, text):
        self.ops += 1
        self.line(f"%v{self.ops} = {text}")
        return f"%v{self.ops}"

    def pair(self, values):
        return f"{values[-1]}, {self.random.choice(values)}"

    def plain(self, values):
        kind = self.random.choices(["constant", "load", "store", "math"], [2, 1, 1, 6])[
            0
        ]
        if kind == "constant":
            number = self.random.randrange(1000) * (0.25 if "f" in self.type else 1)
            return self.op(f"arith.constant {number} : {self.type}")
        if kind == "load":
            return self.op(f"memref.load %buffer[%i] : {self.buffer}")
        if kind == "store":
            self.ops += 1
            self.line(f"memref.store {values[-1]}, %buffer[%i] : {self.buffer}")
            return values[-1]
        name = self.random.choice(ARITHMETIC[self.type[0]])
        return self.op(f"arith.{name} {self.pair(values)} : {self.type}")

    def loop(self, values):
        carried = f"%sum{self.ops}"
        result = self.op(
            f"scf.for %j = %i to %n step %n iter_args({carried} = {values[-1]}) "
            f"-> ({self.type}) {{"
        )
        self.body([*values, carried], "}")
        return result

    def branch(self, values):
        comparison = self.random.choice(COMPARISONS[self.type[0]])
        test = self.op(f"arith.{comparison}, {self.pair(values)} : {self.type}")
        result = self.op(f"scf.if {test} -> ({self.type}) {{")
        self.body([*values], "} else {")
        self.body([*values], "}")
        return result

    def body(self, values, ending):
        self.depth += 1
        for _ in range(self.random.randrange(2, 7)):
            values.append(self.plain(values))
        self.ops += 1
        self.line(f"scf.yield {values[-1]} : {self.type}")
        self.depth -= 1
        self.line(ending)


if __name__ == "__main__":
    for number in range(int(sys.argv[1]) // OPS_PER_FUNCTION):
        print(*Function(number).lines, sep="\n")
