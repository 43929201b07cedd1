"""What the ops of pdl and pdl_interp that create things check alike."""

from __future__ import annotations

from tdgen import ir

from .nesting import outermost

# These bring no other dialect with them, save that func brings cf.
_SELF_CONTAINED = frozenset(("builtin", "pdl", "pdl_interp", "func", "cf"))


def registered_class(user: ir.Operation, name: str) -> type[ir.Operation] | None:
    """The class of that name, if MLIR would have it while it verifies `user`.

    MLIR knows the ops of a dialect only once the program has made it load.
    """
    prefix = name.partition(".")[0]
    used = ir.surveyed(_used_dialects, outermost(user))
    dialect = used.get(prefix) or ir.known_dialect(prefix)
    cls = None if dialect is None else dialect.operations.get(name)
    if cls is None or prefix in used or (prefix == "cf" and "func" in used):
        return cls
    if used.keys() <= _SELF_CONTAINED:
        return None
    raise ir.Undecided(f"whether the program's dialects load '{prefix}'")


def _used_dialects(root: ir.Operation) -> dict[str, type[ir.Dialect]]:
    dialects: list[type[ir.Dialect] | None] = [ir.ModuleOp.DIALECT]
    pending: list[ir.Type | ir.Attribute] = []
    for op in root.walk():
        prefixes = (name.partition(".")[0] for name in op.attributes if "." in name)
        dialects += (op.DIALECT, *map(ir.known_dialect, prefixes))
        pending += (*op.result_types, *op.attributes.values())
        pending += (t for r in op.regions for block in r for t in block.argument_types)
    seen = set()
    while pending:
        if (value := pending.pop()) not in seen:
            seen.add(value)
            pending += value.children()
            dialects.append(getattr(value, "DIALECT", None))
    return {dialect.NAME: dialect for dialect in dialects if dialect is not None}


class RangeMaker(ir.Operation):
    """An op that joins handles, and ranges of them, into one range."""

    def verify_op(self) -> None:
        expected = _handle_type(self.results[0].type)
        for type in map(_handle_type, self.operand_types):
            if type is not expected:
                raise self.op_error(
                    f"expected operand to have element type '{expected}', "
                    f"but got '{type}'"
                )


def _handle_type(type: ir.Type) -> ir.Type:
    return getattr(type, "element_type", type)
