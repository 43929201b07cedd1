"""Lets translated C++ use the classes that hooks declare with a `CPP_NAME`.

The translator turns `isa<ns::Foo>(x)`, `ns::Foo::get(...)` and `x.getBar()` into calls
of hook functions. For a declared class these follow from the class.
"""

from __future__ import annotations

import ast
from collections.abc import Mapping

from tdgen.ods.names import identifier, snake_case

_IMPORTS = (
    "from typing import Any\nfrom tdgen import ir\nfrom generated import {} as home\n"
)


def function_stem(cpp_name: str) -> str:
    """`gpu_async_token_type` for `mlir::gpu::AsyncTokenType`."""
    parts = filter(None, cpp_name.split("::")[-2:])
    return "_".join(identifier(snake_case(part)) for part in parts)


def may_concern(function: str, stem: str) -> bool:
    return function == f"isa_{stem}" or function.startswith(f"{stem}_")


def implied_function(
    function: str, stem: str, module: str, name: str, members: Mapping[str, ast.stmt]
) -> str | None:
    """The text of a hook file that defines `function` for the class `module.name`."""
    member = function.removeprefix(f"{stem}_")
    signature = "(*arguments: Any) -> Any"
    if function == f"isa_{stem}":
        signature, result = "(value: object) -> bool", f"isinstance(value, home.{name})"
    elif member in members and _is_static(members[member]):
        result = f"home.{name}.{member}(*arguments)"
    elif member == "get":
        result = f"ir.cpp.build(home.{name}, *arguments)"
    elif member in members or member.removeprefix("get_") in members:
        signature = "(value: object, *arguments: Any) -> Any"
        result = f'ir.cpp.call(ir.cpp.cast(value, home.{name}), "{member}", *arguments)'
    else:
        return None
    return f"{_IMPORTS.format(module)}def {function}{signature}:\n    return {result}\n"


def _is_static(member: ast.stmt) -> bool:
    decorators = map(ast.unparse, getattr(member, "decorator_list", ()))
    return not {"classmethod", "staticmethod"}.isdisjoint(decorators)
