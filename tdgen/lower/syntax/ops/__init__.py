"""Compiles an op's `assemblyFormat` into its `parse` and `print` methods."""

from __future__ import annotations

from dataclasses import replace

from tdgen import ir
from tdgen.lower.descriptions import Function
from tdgen.lower.scope import Scope
from tdgen.lower.signatures import override
from tdgen.lower.syntax.ops.context import FormatContext, undecided
from tdgen.lower.syntax.ops.parsing import parse_body
from tdgen.lower.syntax.ops.printing import print_body
from tdgen.ods.formats.ops import read_op_format
from tdgen.ods.model import Op
from tdgen.pysource.statements import Raise


def syntax_methods(op: Op, scope: Scope) -> tuple[Function, Function]:
    """`parse` and `print`.

    Raises `InputError` for a faulty format.
    """
    op_format = read_op_format(op, old_mlir=not scope.dialect.uses_properties)
    hooked = scope.hooks.members(op.python_name)
    parsing, printing = FormatContext(op_format, scope), FormatContext(op_format, scope)
    reads = parse_body(parsing)
    if "parse" not in hooked:
        printing.unreadable = parsing.unreadable
    writes = print_body(printing)
    unreadable = parsing.needs_cpp_inference or isinstance(reads[0], Raise)
    if unreadable and "parse" not in hooked:
        writes = undecided("a syntax that only C++ can read back")
    gaps: dict[str, str] = {}
    for method, context in ("print", printing), ("parse", parsing):
        if method not in hooked:
            context.note_hidden_gaps(method)
            gaps |= context.gaps
    for what, hook in gaps.items():
        scope.note_gap(op, what, hook)
    parse = override(ir.Operation, "parse", *reads)
    if parsing.is_repeatable and not unreadable:
        parse = replace(parse, decorators=(*parse.decorators, "ir.syntax.repeatable"))
    return parse, override(ir.Operation, "print", *writes)
