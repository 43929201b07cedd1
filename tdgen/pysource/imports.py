"""The import statements of a generated module, in the order that ruff wants."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from dataclasses import replace

from tdgen.frozen import frozen


@frozen
class Import:
    """`from module import name as alias`, or `import module as alias`."""

    module: str
    name: str = ""
    alias: str = ""

    @property
    def binding(self) -> str:
        return self.alias or self.name or self.module.partition(".")[0]


RUNTIME = Import("tdgen", "ir")
ANNOTATIONS = Import("__future__", "annotations")
STOCK = (
    RUNTIME,
    Import("math"),
    *(
        Import("typing", name)
        for name in ("Any", "ClassVar", "Literal", "Self", "overload")
    ),
    *(
        Import("collections.abc", name)
        for name in ("Callable", "Iterable", "Mapping", "Sequence")
    ),
)


def sibling_alias(module: str) -> str:
    """No builder, parameter or local of a hook hides a name with an underscore."""
    return f"_{module}" if not module.startswith("_") else f"_dialect{module}"


def sibling_import(module: str, extern: str = "") -> Import:
    """The import of a dialect's module, from this package or from `extern`."""
    package, _, name = extern.rpartition(".") if extern else (".", "", module)
    if not package:
        return Import(name, alias=sibling_alias(module))
    return Import(package, name, sibling_alias(module))


def from_own_runtime(item: Import) -> Import:
    """The same import, from the copy of the runtime in a standalone package."""
    if (item.module, item.name) == ("tdgen", "ir"):
        return Import(".", "_ir", item.binding)
    if item.module == "tdgen.ir" and item.alias and not item.name:
        return Import(".", "_ir", item.alias)
    if f"{item.module}.".startswith("tdgen.ir.") and item.name:
        return replace(item, module="._ir" + item.module.removeprefix("tdgen.ir"))
    return item


def import_block(imports: Iterable[Import]) -> str:
    sections: dict[int, list[Import]] = {}
    for item in sorted(set(imports), key=_order):
        sections.setdefault(_section(item), []).append(item)
    return "\n".join(
        "".join(f"{line}\n" for line in _statements(section))
        for section in sections.values()
    )


def _statements(imports: list[Import]) -> list[str]:
    lines: list[str] = []
    shared_line: dict[str, int] = {}
    for item in imports:
        alias = f" as {item.alias}" if item.alias else ""
        if not item.name:
            lines.append(f"import {item.module}{alias}")
        elif not alias and item.module in shared_line:
            lines[shared_line[item.module]] += f", {item.name}"
        else:
            if not alias:
                shared_line[item.module] = len(lines)
            lines.append(f"from {item.module} import {item.name}{alias}")
    return lines


def _section(item: Import) -> int:
    top = item.module.partition(".")[0]
    if top == "__future__":
        return 0
    return 1 if top in sys.stdlib_module_names else 2 if top else 3


def _order(item: Import) -> tuple[object, ...]:
    constant = len(item.name) > 1 and item.name.isupper()
    case = 0 if constant else 1 if item.name[:1].isupper() else 2
    module, name = _natural(item.module), _natural(item.name)
    return _section(item), bool(item.name), module, case, name, item.name, item.alias


def _natural(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.lower())
