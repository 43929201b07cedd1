"""Who may import whom. Imports inside functions and under TYPE_CHECKING count."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# Lowest first. The parts on one line may import each other, though not in a cycle.
RUNTIME_LAYERS = [
    "errors limits stack format deferred generics services",
    "data",
    "graph",
    "declarations",
    "verification",
    "text",
    "typedefs codecs traits interfaces syntax cpp builtin builders overloads",
    "rewriting",
    "passes rules",
    "bytecode",
    "reading",
]
PHASES = [
    "ir frozen posix_classes diagnostics cache pysource",
    "tablegen loaded",
    "ods inputs",
    "cpp hooks",
    "lower",
    "emit",
    "pipeline",
    "commands",
    "__main__",
]
GRAPH_CLASSES = {
    f"tdgen.ir.graph.{name}" for name in "value operation block region assembly".split()
}


@cache
def modules():
    """The tree of each module, and the package that its imports are relative to."""
    found = {}
    for file in sorted((ROOT / "tdgen").rglob("*.py")):
        parts = file.relative_to(ROOT).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        found[name] = ast.parse(file.read_bytes()), ".".join(parts[:-1])
    return found


@cache
def imports():
    found = {}
    for name, (tree, package) in modules().items():
        targets = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                targets.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                home = resolve_name("." * node.level + (node.module or ""), package)
                members = (f"{home}.{alias.name}" for alias in node.names)
                targets.update(m if m in modules() else home for m in members)
        found[name] = targets - {name}
    return found


def cycle_in(edges):
    try:
        TopologicalSorter(edges).prepare()
    except CycleError as error:
        return " -> ".join(reversed(error.args[1]))
    return None


def part_of(module, package):
    """The child of `package` that holds the module, if there is one."""
    inside = module.startswith(package + ".")
    return module[len(package) + 1 :].partition(".")[0] if inside else None


def test_only_the_graphs_own_classes_import_each_other():
    def node(module):
        return "the graph's classes" if module in GRAPH_CLASSES else module

    edges = {}
    for module, targets in imports().items():
        edges.setdefault(node(module), set()).update(
            {node(target) for target in targets} - {node(module)}
        )
    assert cycle_in(edges) is None


def test_the_parts_of_no_package_import_each_other():
    cycles = {}
    for package in {package for _, package in modules().values()} - {"tdgen.ir.graph"}:
        edges = {}
        for module, targets in imports().items():
            if part := part_of(module, package):
                parts = {part_of(target, package) for target in targets}
                edges.setdefault(part, set()).update(parts - {part, None})
        if cycle := cycle_in(edges):
            cycles[package] = cycle
    assert cycles == {}


@pytest.mark.parametrize(
    "package, layers", [("tdgen.ir", RUNTIME_LAYERS), ("tdgen", PHASES)]
)
def test_imports_point_downward(package, layers):
    level = {part: n for n, layer in enumerate(layers) for part in layer.split()}
    parts = {part_of(module, package) for module in modules()} - {None, "library"}
    assert parts == set(level), "each part needs a layer"
    upward = [
        f"{module} -> {target}"
        for module, targets in imports().items()
        for target in targets
        if (own := part_of(module, package)) in level
        and level.get(part_of(target, package), 0) > level[own]
    ]
    assert upward == []


def test_tablegen_knows_nothing_of_mlir():
    for module, targets in imports().items():
        if part_of(module, "tdgen") == "tablegen":
            assert "ir" not in {part_of(t, "tdgen") for t in targets}


def test_the_runtime_imports_only_itself_and_the_standard_library():
    for module, (tree, _) in modules().items():
        if part_of(module, "tdgen") != "ir":
            continue
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names = [node.module]
            else:
                continue
            assert {
                n.partition(".")[0] for n in names
            } <= sys.stdlib_module_names, module


def test_only_the_graph_touches_its_private_members():
    private = {
        name
        for module in (*GRAPH_CLASSES, "tdgen.ir.graph.chain")
        for node in ast.walk(modules()[module][0])
        if isinstance(node, ast.ClassDef) and "List" not in ast.unparse(node.bases)
        for member in node.body
        for name in re.findall(r"(?:^def |^|')(_[a-z]\w*)", ast.unparse(member))
    }
    assert {"_operands", "_next", "_require_alive"} <= private
    reaches = [
        f"{module}:{node.lineno}: {ast.unparse(node)}"
        for module, (tree, _) in modules().items()
        if part_of(module, "tdgen") in ("ir", "library")
        and part_of(module, "tdgen.ir") not in ("graph", "data")
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in private
        and ast.unparse(node.value) not in ("self", "cls", "super()")
    ]
    assert reaches == []


def test_each_upper_layer_loads_when_it_is_first_used():
    code = """
import sys
from tdgen import ir

def report():
    heavy = ["pyparsing", "jinja2", "black", "tdgen.tablegen"]
    upper = ["text.printing", "text.parsing", "rewriting", "cpp", "syntax", "bytecode"]
    print([name for name in heavy + upper if {name, f"tdgen.ir.{name}"} & {*sys.modules}])

module = ir.ModuleOp()
module.verify()
str(ir.TupleType([ir.i1]))
report()
str(module)
report()
ir.canonicalize(ir.parse(""))
report()
"""
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert output.splitlines() == [
        "[]",
        "['text.printing']",
        "['text.printing', 'text.parsing', 'rewriting']",
    ]


def test_support_code_evaluates_no_annotations():
    """`parser: ir.Parser` would load the parser into programs that only build IR."""
    for file in (ROOT / "tdgen/library/support").glob("[!_]*.py"):
        assert "from __future__ import annotations" in file.read_text(), file.name
