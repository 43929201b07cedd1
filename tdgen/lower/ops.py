"""The class of an op, and its builder function."""

from __future__ import annotations

import inspect
import re
import textwrap

from tdgen import ir
from tdgen.diagnostics import Note, error
from tdgen.emit.rendering import render
from tdgen.hooks import generated_twin
from tdgen.lower.constraints import ConstraintPool
from tdgen.lower.fields import OpFields
from tdgen.lower.interface_methods import overridden_methods
from tdgen.lower.scope import Scope
from tdgen.lower.syntax.ops import syntax_methods
from tdgen.lower.traits import OpTraits
from tdgen.ods.model import Arity, Op
from tdgen.pysource.literals import docstring, quote, tidy

_LINE_LENGTH = 88
_GENERATED_CONSTANTS = ("OPERATION_NAME", "DIALECT", "TRAITS")
_REPLACEABLE = ("__init__", "parse", "print", "result_names")
_HOOKLESS = ("__eq__", "__hash__")  # Ops are keys of the runtime's tables.
_DEFAULT_DIALECT = re.compile(r'getDefaultDialect\(\)\s*\{\s*return\s+"([\w.]*)"')


def op_class(op: Op, scope: Scope, pool: ConstraintPool) -> str:
    hooks, name = scope.hooks, op.python_name
    _refuse_collisions(op, scope)
    hooked = hooks.members(name)
    traits, fields = OpTraits(op, scope), OpFields(op, scope, pool)
    _note_cpp_methods(op, scope)
    methods = {"__init__": render("constructor.py.jinja", fields=fields)}
    if op.assembly_format is not None:
        parse, _, rest = syntax_methods(op, scope).partition("\ndef print(")
        methods |= {"parse": parse, "print": f"def print({rest}"}
    methods |= overridden_methods(op, scope) | _result_names(op)
    twins = [m for m in _REPLACEABLE if m in methods and hooks.extends(name, m)]
    for member in twins:
        twin = f"def {generated_twin(member)}("
        methods[member] = methods[member].replace(f"def {member}(", twin, 1)
    # MLIR asks for it only through the interface, whatever the class declares.
    asked = op.cpp_members if op.has_trait("OpAsmOpInterface") else ""
    default_dialect = _DEFAULT_DIALECT.search(asked)
    return render(
        "op.py.jinja",
        op=op,
        dialect=scope.dialect,
        bases=[b for b in hooks.bases(name) if b not in traits.bases] + traits.bases,
        doc=_doc(op, hooks.doc(name)),
        traits=_tuple_body(traits.entries),
        default_dialect=(
            default_dialect[1]
            if default_dialect and "DEFAULT_DIALECT" not in hooked
            else ""
        ),
        fields=_slots(op, scope) + fields.declarations,
        methods=[
            textwrap.indent(text.strip("\n"), "    ")
            for member, text in methods.items()
            if member not in hooked or member in twins
        ],
        hooks=hooks.body(name, twins),
        builder=_builder_kind(op),
    )


def _slots(op: Op, scope: Scope) -> list[str]:
    known = {*dir(ir.Operation), *(field.python_name for field in op.fields)}
    keeps_state = scope.hooks.keeps_state(op.python_name, known)
    return ['__slots__ = ("__dict__",)'] if keeps_state else []


def _tuple_body(entries: list[str]) -> str:
    """Laid out as black will have it, which lets each entry be formatted only once."""
    line = ", ".join(entries) + "," * (len(entries) == 1)
    if len(entries) < 2 or len(f"    TRAITS = ({line})") <= _LINE_LENGTH:
        return line
    return "".join(f"\n        {entry}," for entry in entries) + "\n    "


def _result_names(op: Op) -> dict[str, str]:
    """ODS names several results after their fields, unless C++ does the naming."""
    names = [result.name for result in op.results]
    if len(names) < 2 or not any(names) or op.has_trait("OpAsmOpInterface"):
        return {}
    header = "def result_names(self) -> Sequence[str | None]:"
    body = f"return ir.syntax.result_names(self, {', '.join(map(quote, names))})"
    return {"result_names": f"{header}\n    {body}"}


def _builder_kind(op: Op) -> str:
    if any(result.arity is not Arity.SINGLE for result in op.results):
        return "any_results"
    return {0: "no_result", 1: "one_result"}.get(len(op.results), "all_results")


def _doc(op: Op, of_hook: str) -> str:
    parts = [
        f"- `{field.python_name}`: {' '.join(tidy(field.summary).split())}"
        for field in (*op.arguments, *op.results)
        if field.summary
    ]
    summary = op.summary or f"The `{op.name}` op."
    return docstring(summary, op.description, "\n".join(parts), of_hook)


def _note_cpp_methods(op: Op, scope: Scope) -> None:
    hooked = scope.hooks.members(op.python_name)
    own_syntax = op.has_cpp_syntax and op.assembly_format is None
    for wanted, member, what, kind in [
        (own_syntax, "parse", "the parser of its syntax", "syntax"),
        (own_syntax, "print", "the printer of its syntax", "syntax"),
        (op.has_folder, "fold", "its folder", "rewrite"),
        (op.has_canonicalizer, "canonicalize", "its patterns", "rewrite"),
    ]:
        if wanted and member not in hooked:
            scope.note_gap(op, what, scope.signature(ir.Operation, member), kind)


def _refuse_collisions(op: Op, scope: Scope) -> None:
    members = scope.hooks.own_members(op.python_name)
    accessors = {field.python_name for field in op.fields}
    for name, (piece, *_) in members.items():
        if name in accessors or name in _GENERATED_CONSTANTS:
            kind = "accessor" if name in accessors else "constant"
            raise error(
                f"hook '{name}' collides with a generated {kind} of {op.python_name}",
                piece.place,
                Note(f"'{op.name}' is declared here", op.place),
            )
        is_data = inspect.isdatadescriptor(getattr(ir.Operation, name, None))
        if name in _HOOKLESS or (is_data and not name.startswith("__")):
            raise error(
                f"hook '{name}' collides with a member that every op has", piece.place
            )
        if name == "verify":
            raise error(
                "a hook cannot replace 'verify', which checks all nested ops",
                piece.place,
                Note("did you mean 'verify_op'?"),
            )
