"""The docs say what the code does."""

import re

import pytest

from tdgen import ir
from tdgen.ir.interfaces.catalog import BY_CPP_NAME
from tests.examples import BLOCK, ROOT, follow
from tests.llvm import mlir_opt, needs_mlir_opt


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/tutorial.md",
        "docs/runtime.md",
        "docs/graph.md",
        "docs/bytecode.md",
        "docs/debugging.md",
        "docs/python.md",
        "docs/methods.md",
        "docs/passes.md",
        "docs/folding.md",
        "docs/lowering.md",
        "docs/patterns.md",
    ],
)
def test_the_examples_do_what_the_page_says(page, tmp_path):
    follow(ROOT / page, tmp_path)


@needs_mlir_opt
def test_mlir_takes_the_lowered_program_on_to_llvm():
    page = (ROOT / "docs/lowering.md").read_text()
    lowered = re.search(r"--canonicalize\n(module \{.*?\n\})", page, re.DOTALL)[1]
    done = mlir_opt(lowered, "--convert-scf-to-cf", "--convert-to-llvm")
    assert done.returncode == 0 and "llvm.urem" in done.stdout, done.stderr


def test_the_example_of_a_hook_file_merges(project):
    hooks = BLOCK.search((ROOT / "docs/hooks.md").read_text())[3]
    project.define(
        """
        def T_ReshapeOp : T_Op<"reshape"> {
          let arguments = (ins AnyType:$input);
          let results = (outs AnyType:$result);
        }
        """,
        hooks.replace("toy", "t"),
    )
    t = project.package().t
    (value,) = ir.Block([ir.i32]).arguments
    with pytest.raises(ir.VerifyError, match="must change the type"):
        t.ReshapeOp(ir.i32, value).verify()


def test_every_interface_is_listed_with_the_methods_that_it_needs():
    rows = (ROOT / "docs/interfaces.md").read_text().splitlines()
    for name, interface in BY_CPP_NAME.items():
        row = next((row for row in rows if row.startswith(f"| `{name}`")), "")
        methods = (*interface.REQUIRES, *interface.OVERRIDABLE)
        assert row and [method for method in methods if method not in row] == [], name


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}


def test_links_lead_to_pages_and_their_headings():
    links = [
        (page.parent / name if name else page, anchor)
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
        for name, anchor in re.findall(
            r"\]\(([\w./-]+\.md)?(?:#([\w-]+))?\)", page.read_text()
        )
    ]
    assert links
    assert [(p, a) for p, a in links if a not in {"", *anchors(p)}] == []
