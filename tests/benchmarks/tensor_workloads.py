"""Models of about COUNT ops on tensors. Usage: tensor_workloads.py linalg|stablehlo COUNT

Each function is a stack of layers, as a frontend would export it. The widths and the
constants differ from layer to layer, so that new types and attributes keep coming.
"""

import random
import sys

OPS_PER_FUNCTION = 200
WIDTHS = range(8, 520, 8)


class Model:
    """A layer takes the last value, a matrix of `self.width` columns, to the next."""

    LAYERS = ()
    HEADER = ""

    def __init__(self, number):
        self.random = random.Random(number)
        self.rows = self.random.choice([1, 16, 32, 128])
        self.width = self.random.choice(WIDTHS)
        self.arguments, self.body, self.ops = [], [], 0
        value = self.argument(self.matrix)
        while self.ops < OPS_PER_FUNCTION:
            value = getattr(self, self.random.choice(self.LAYERS))(value)
        self.lines = [
            f"func.func @f{number}({', '.join(self.arguments)}) -> {self.matrix} {{",
            *self.body,
            f"  return {value} : {self.matrix}",
            "}",
        ]

    @property
    def matrix(self):
        return f"tensor<{self.rows}x{self.width}xf32>"

    @property
    def row(self):
        return f"tensor<{self.width}xf32>"

    @property
    def column(self):
        return f"tensor<{self.rows}xf32>"

    def argument(self, type):
        self.arguments.append(f"%arg{len(self.arguments)}: {type}")
        return f"%arg{len(self.arguments) - 1}"

    def op(self, text):
        self.ops += 1
        self.body.append(f"  %v{self.ops} = {text}")
        return f"%v{self.ops}"

    def weights(self):
        """Changes the width. Gives the weights, and the types of a product's operands."""
        before, depth = self.matrix, self.width
        self.width = self.random.choice(WIDTHS)
        type = f"tensor<{depth}x{self.width}xf32>"
        return self.argument(type), f"{before}, {type}"

    def number(self):
        return self.random.choice([0.0, 1.0, 0.5, self.random.randrange(4096) / 64])


class Linalg(Model):
    LAYERS = ("dense", "activation", "activation", "normalize")
    HEADER = (
        "#all = affine_map<(d0, d1) -> (d0, d1)>\n#rows = affine_map<(d0, d1) -> (d0)>"
    )

    def empty(self, type):
        return self.op(f"tensor.empty() : {type}")

    def zeros(self, type):
        zero, into = self.op("arith.constant 0.0 : f32"), self.empty(type)
        return self.op(f"linalg.fill ins({zero} : f32) outs({into} : {type}) -> {type}")

    def generic(self, maps, kind, inputs, into, type, *steps):
        values, types = map(", ".join, zip(*inputs, strict=True))
        result = self.op(
            f"linalg.generic {{indexing_maps = [{maps}], "
            f'iterator_types = ["parallel", "{kind}"]}} '
            f"ins({values} : {types}) outs({into} : {type}) {{"
        )
        names = ["%x", "%y"][: len(inputs)] + ["%out"]
        self.body.append(f"  ^bb0({', '.join(f'{name}: f32' for name in names)}):")
        last = "%x"
        for step in steps:
            last = self.op(f"{step.format(last)} : f32")
        self.ops += 1
        self.body += [f"  linalg.yield {last} : f32", f"  }} -> {type}"]
        return result

    def dense(self, value):
        weights, types = self.weights()
        type = self.matrix
        product = self.op(
            f"linalg.matmul ins({value}, {weights} : {types}) "
            f"outs({self.zeros(type)} : {type}) -> {type}"
        )
        into = self.empty(type)
        bias = self.op(
            f"linalg.broadcast ins({self.argument(self.row)} : {self.row}) "
            f"outs({into} : {type}) dimensions = [0]"
        )
        return self.op(
            f"linalg.add ins({product}, {bias} : {type}, {type}) "
            f"outs({into} : {type}) -> {type}"
        )

    def activation(self, value):
        number, type = self.op(f"arith.constant {self.number()} : f32"), self.matrix
        choices = [f"arith.{name} {{}}, {number}" for name in ("maximumf", "mulf")]
        choices += ["math.exp {}", "math.tanh {}", "arith.addf {}, %x"]
        steps = self.random.choices(choices, k=self.random.randrange(1, 4))
        into = self.empty(type)
        return self.generic(
            "#all, #all", "parallel", [(value, type)], into, type, *steps
        )

    def normalize(self, value):
        type, column = self.matrix, self.column
        inputs, add = [(value, type)], "arith.addf {}, %out"
        zeros = self.zeros(column)
        sums = self.generic("#all, #rows", "reduction", inputs, zeros, column, add)
        inputs.append((sums, column))
        maps, into = "#all, #rows, #all", self.empty(type)
        return self.generic(maps, "parallel", inputs, into, type, "arith.divf {}, %y")


class StableHLO(Model):
    LAYERS = ("dense", "activation", "mask", "normalize")

    def spread(self, value, type, axes):
        return self.op(
            f"stablehlo.broadcast_in_dim {value}, dims = [{axes}] "
            f": ({type}) -> {self.matrix}"
        )

    def scalar(self):
        return self.op(f"stablehlo.constant dense<{self.number()}> : tensor<f32>")

    def splat(self):
        return self.spread(self.scalar(), "tensor<f32>", "")

    def pointwise(self, name, *values):
        return self.op(f"stablehlo.{name} {', '.join(values)} : {self.matrix}")

    def dense(self, value):
        weights, types = self.weights()
        product = self.op(
            f"stablehlo.dot_general {value}, {weights}, contracting_dims = [1] x [0], "
            f"precision = [DEFAULT, DEFAULT] : ({types}) -> {self.matrix}"
        )
        bias = self.spread(self.argument(self.row), self.row, 1)
        return self.pointwise("add", product, bias)

    def activation(self, value):
        curve = self.random.choice(["tanh", "exponential", "negate", "rsqrt"])
        scaled = self.pointwise("multiply", value, self.splat())
        shifted = self.pointwise("add", self.pointwise(curve, scaled), self.splat())
        return self.pointwise("multiply", value, shifted)

    def mask(self, value):
        limit, type = self.splat(), self.matrix
        flags = type.replace("f32", "i1")
        test = self.op(
            f"stablehlo.compare GT, {value}, {limit}, FLOAT : ({type}, {type}) -> {flags}"
        )
        return self.op(f"stablehlo.select {test}, {value}, {limit} : {flags}, {type}")

    def normalize(self, value):
        combine = self.random.choice(["add", "maximum"])
        total = self.op(
            f"stablehlo.reduce({value} init: {self.scalar()}) applies "
            f"stablehlo.{combine} across dimensions = [1] "
            f": ({self.matrix}, tensor<f32>) -> {self.column}"
        )
        return self.pointwise("divide", value, self.spread(total, self.column, 0))


def module(kind, count):
    model = {"linalg": Linalg, "stablehlo": StableHLO}[kind]
    functions = map(model, range(count // OPS_PER_FUNCTION))
    return "\n".join([model.HEADER, *(line for f in functions for line in f.lines), ""])


if __name__ == "__main__":
    sys.stdout.write(module(sys.argv[1], int(sys.argv[2])))
