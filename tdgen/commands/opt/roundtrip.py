"""`--verify-roundtrip`: the IR must come back from its text and from its bytecode."""

from __future__ import annotations

from tdgen import ir


def verify_roundtrip(op: ir.Operation, dialects: ir.DialectSet) -> None:
    forms: dict[str, str | bytes] = {
        "textual": ir.to_text(op, generic=True, debug_info=True),
        "bytecode": ir.Operation.to_bytecode(op),
    }
    for name, form in forms.items():
        try:
            copy = ir.parse_operation(form, dialects, allow_unregistered=True)
        except ir.ParseError as error:
            message = f"failed to parse {name} content back: {error.message}"
            raise ir.IRError(message, op.location) from None
        if difference := ir.first_difference(op, copy, locations=True):
            message = f"{name} roundTrip testing roundtripped module differs from "
            message += f"reference: {difference.what}"
            raise ir.IRError(message, difference.left.location)
