"""Which modules rules and passes get, and how those go with the other options."""

import random

import pytest

import tdgen
from tdgen import ir
from tests.rules.conftest import OPS, chain, names_in

TO_B = "def ToB : Pat<(AOp $x), (BOp $x)>;"
PASS = 'include "mlir/Pass/PassBase.td"\ndef {0} : Pass<"{0}">;\n'


def test_modules_are_named_after_their_files(project):
    project.define(OPS)
    for path in "PolyPatterns", "a/Rules", "b/Rules", "Patterns":
        project.write(f"{path}.td", f'include "T.td"\n{TO_B}')
    for index, path in enumerate(["Lower", "lower/Passes", "x/y/Opt", "z/y/Opt"]):
        project.write(f"{path}.td", PASS.format(f"p{index}"))
    assert sorted(project.files()) == [
        f"{name}.py"
        for name in """__init__ a_rules_patterns b_rules_patterns lower_passes passes
        patterns poly_patterns t x_y_opt_passes z_y_opt_passes""".split()
    ]


def test_a_file_has_the_rules_of_its_includes_and_lends_a_fragment_its_hooks(
    with_rules,
):
    project = with_rules(f'include "More.td"\n{TO_B}', "def same(x):\n    return x\n")
    project.write(
        "More.td", 'def NoB : Pat<(BOp $x), (NativeCodeCall<"same($0)"> $x)>;'
    )
    package = project.package()
    assert [p.name for p in package.rules_patterns.PATTERNS] == ["NoB", "ToB"]
    module = chain(package, "a")
    ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert names_in(module) == []


def test_rules_on_bundled_and_builtin_ops(project):
    project.write(
        "Rules.td",
        """
        include "mlir/Dialect/Arith/IR/ArithOps.td"
        include "mlir/IR/BuiltinOps.td"
        def Zero : NativeCodeCall<"$_builder.getZeroAttr($0.getType())">;
        def : Pat<(Arith_MaxSIOp $x, (UnrealizedConversionCastOp (variadic $y))),
                  (Arith_MinSIOp (UnrealizedConversionCastOp (variadic $y, $y), (returnType $x)),
                                 (Arith_ConstantOp (Zero $x)))>;
        """,
    )
    package = project.package(with_dialects=["func"])
    text = """func.func @f(%x: i8, %y: f32) -> i8 {
      %0 = builtin.unrealized_conversion_cast %y : f32 to i8
      %1 = arith.maxsi %x, %0 : i8
      return %1 : i8 }"""
    module = ir.parse(text, package)
    ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert "cast %arg1, %arg1 : f32, f32 to i8" in str(module)
    assert "arith.minsi %0, %c0_i8 : i8" in str(module)


def test_rules_alone_make_a_package_beside_an_extern_dialect(project, new_project):
    core = project.define(OPS + "def Own : Pat<(BOp $x), (AOp $x)>;").package()
    other = new_project()
    other.write("Rules.td", f'include "T.td"\n{TO_B}')
    options = {"include_dirs": [project.defs], "externs": {"t": f"{project.name}.t"}}
    assert sorted(other.files(**options)) == ["__init__.py", "rules_patterns.py"]
    module = chain(core, "a")
    ir.apply_patterns(module, other.package(**options).rules_patterns.PATTERNS)
    assert names_in(module) == ["t.b"]


def test_a_standalone_package_applies_its_rules(with_rules):
    package = with_rules(TO_B).package(standalone=True)
    text = '%0 = "u.make"() : () -> i1\n%1 = "t.a"(%0) : (i1) -> i1\n"u.keep"(%1) : (i1) -> ()'
    module = package._ir.parse(text, [package.t], allow_unregistered=True)
    package._ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert names_in(module) == ["t.b"]


def test_hooks_from_a_folder_reach_the_cache_the_depfile_and_the_docs(with_rules):
    project = with_rules('def Redo : Pat<(AOp $x), (NativeCodeCall<"redo($0)"> $x)>;')
    mine, output = project.folder / "mine", project.folder / "out"
    mine.mkdir()
    options = {"output": output, "hook_dirs": [mine], "docs": project.folder / "docs"}
    page = project.folder / "docs/rules_patterns.md"
    assert tdgen.generate(project.defs, **options).rules == {
        "rules_patterns.Redo": False
    }
    assert "Needs a hook: `def redo(value: ir.Value)`" in page.read_text()
    assert tdgen.load(project.defs, hook_dirs=[mine]).rules_patterns.Redo.missing

    (mine / "Rules.py").write_text("def redo(value):\n    return value\n")
    assert not tdgen.load(project.defs, hook_dirs=[mine]).rules_patterns.Redo.missing
    stale = tdgen.generate(project.defs, check=True, **options).changes
    assert str(output / "rules_patterns.py") in [change.path for change in stale]
    tdgen.generate(project.defs, depfile=project.folder / "deps", **options)
    assert "mine/Rules.py" in (project.folder / "deps").read_text()
    assert "Rewrites `t.a`, with benefit 1." in page.read_text()


def _tree(rng, depth, leaves):
    if not depth or rng.random() < 0.3:
        return rng.choice(leaves)
    name = rng.choice("ABP")
    return name, *(_tree(rng, depth - 1, leaves) for _ in range(1 + (name == "P")))


def _spelled(tree):
    if isinstance(tree, str):
        return f"${tree}"
    return f"({tree[0]}Op {', '.join(map(_spelled, tree[1:]))})"


def _matches(pattern, tree, bound):
    if isinstance(pattern, str):
        return bound.setdefault(pattern, tree) == tree
    pairs = zip(pattern[1:], tree[1:], strict=False)
    return pattern[0] == tree[0] and all(_matches(*pair, bound) for pair in pairs)


@pytest.mark.parametrize("seed", range(2))
def test_random_rules_match_just_the_trees_that_they_describe(with_rules, seed):
    rng = random.Random(seed)
    sources = [("P", _tree(rng, 2, "xyz"), _tree(rng, 2, "xy")) for _ in range(20)]
    last = [_spelled(source).rpartition("$")[2][0] for source in sources]
    package = with_rules(
        "\n".join(
            f"def R{index} : Pat<{_spelled(source)}, (XOp ${last[index]})>;"
            for index, source in enumerate(sources)
        )
    ).package()
    applied = 0
    for _ in range(300):
        index, tree = rng.randrange(20), ("P", _tree(rng, 3, "uv"), _tree(rng, 3, "uv"))
        module = chain(package)
        make, keep = module.body.operations
        values = {"u": make.result}

        def build(part, values=values):
            if part not in values:
                values[part] = getattr(package.t, part[0].lower())(
                    *map(build, part[1:])
                )
            return values[part]

        with ir.InsertionPoint(keep):
            values["v"] = package.t.k(make, 1)
            keep.operands[0] = build(tree)
        rule, bound = getattr(package.rules_patterns, f"R{index}"), {}
        root = keep.operands[0].defining_op
        with ir.InsertionPoint(root):
            assert rule(root, ir.Rewriter()) == _matches(sources[index], tree, bound)
        if isinstance(result := keep.operands[0].defining_op, package.t.XOp):
            assert result.x is values[bound[last[index]]]
            applied += 1
    assert applied > 5


def test_names_that_python_or_the_module_has_are_avoided(with_rules):
    package = with_rules("""
        def _t : Pat<(POp:$op $ir, (AOp:$rewriter $loc)), (POp:$class $loc, $ir)>;
        def PATTERNS : Pat<(BOp $None), (AOp $None)>;
        def ir : Pat<(XOp $x), (AOp (TwoOp $x, (returnType $x, $x)))>;
        """).package()
    rules = package.rules_patterns
    assert [pattern.name for pattern in rules.PATTERNS] == ["PATTERNS_", "t", "ir_"]
    assert "a value that fits 'x' of 't.a'" in rules.ir_.missing.what
    module = chain(package, "b")
    ir.apply_patterns(module, rules.PATTERNS[:2])
    assert names_in(module) == ["t.a"]


def test_older_spellings(with_rules):
    package = with_rules("""
        def Up : StrEnumAttrCase<"up">;
        def Down : StrEnumAttrCase<"down">;
        def WayOp : Same<"way", (ins AnyType:$x, StrEnumAttr<"Way", "", [Up, Down]>:$way)>;
        class Eager<dag from, dag to, dag more = (addBenefit 3)> : Pat<from, to, [], more>;
        def Start : Pat<(AOp $x), (WayOp $x, Up), [], (addBenefit 1)>;
        def Turn : Eager<(WayOp $x, Up), (WayOp $x, Down)>;
        """).package()
    assert [pattern.benefit for pattern in package.rules_patterns.PATTERNS] == [2, 4]
    module = chain(package, "a")
    ir.apply_patterns(module, package.rules_patterns.PATTERNS)
    assert 'way = "down"' in str(module)
