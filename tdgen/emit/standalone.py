"""The copy of the runtime that a standalone package holds."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from pathlib import Path

from tdgen import ir
from tdgen.diagnostics import Note, error
from tdgen.hooks.source import Source
from tdgen.pysource.header import with_header

RUNTIME_FOLDER = "_ir"
# The project that holds the copy has its own rules, and cannot edit the copy to suit.
NO_LINT = "# ruff: noqa\n"


def runtime_files() -> dict[str, bytes]:
    """The runtime's modules, with headers, by their path in the package."""
    top = Path(ir.__file__).parent
    files = {}
    for file in sorted(top.rglob("[!.]*.py")):
        name = file.relative_to(top).as_posix()
        text = NO_LINT + file.read_text(encoding="utf-8")
        files[f"{RUNTIME_FOLDER}/{name}"] = with_header(
            name, text, [f"tdgen/ir/{name}"]
        )
    return files


def refuse_need_of_tdgen(module_text: str, sources: Iterable[str]) -> None:
    """An import in a hook that the merge could not redirect would fail for users."""
    if "import tdgen" not in module_text and "from tdgen" not in module_text:
        return
    left = set(map(_import_of_tdgen, ast.walk(ast.parse(module_text)))) - {""}
    for hooks in (Source(Path(file)) for file in sources if file.endswith(".py")):
        # The innermost first: the same import at the top of the file is redirected.
        for node in reversed(list(ast.walk(hooks.tree))):
            if isinstance(node, ast.stmt) and _import_of_tdgen(node) in left:
                raise error(
                    "with this import, a standalone package would need tdgen",
                    hooks.place(node),
                    Note("write `from tdgen import ir` at the top of the hook file"),
                )


def _import_of_tdgen(node: ast.AST) -> str:
    """The module of tdgen that a statement imports from, if any."""
    modules = []
    if isinstance(node, ast.Import):
        modules = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom) and not node.level:
        modules = [node.module or ""]
    return next((name for name in modules if name.partition(".")[0] == "tdgen"), "")
