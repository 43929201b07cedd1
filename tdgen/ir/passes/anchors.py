"""Which ops a pass can run on."""

from __future__ import annotations

from ..graph import Operation

Anchor = str | type[Operation] | None


def is_op_name(anchor: str) -> bool:
    return "." in anchor


def fits(anchor: Anchor, op: Operation) -> bool:
    """`anchor` is an op's name, a class, or the C++ name of an op or an interface."""
    if anchor is None or anchor == "any":
        return True
    if not isinstance(anchor, str):
        return isinstance(op, anchor)
    if is_op_name(anchor):
        return op.name == anchor
    *scopes, name = anchor.split("::")
    if type(op).__name__ != name or op.DIALECT is None:
        return op.has_trait(anchor)
    # Many dialects have a `FuncOp` or a `ModuleOp`; the namespace tells them apart.
    scope = scopes[-1] if scopes else ""
    if scope in ("", "mlir"):
        return name != "ModuleOp" or op.name == "builtin.module"
    dialect = f"{op.DIALECT.NAME} {op.DIALECT.__name__}".replace("_", "").lower()
    return scope.replace("_", "").lower() in dialect


def spell(anchor: Anchor) -> str:
    if anchor is None or isinstance(anchor, str):
        return anchor or "any"
    return anchor.OPERATION_NAME or anchor.__name__
