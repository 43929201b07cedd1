"""The class of an op, and its builder function."""

from __future__ import annotations

import inspect
import re
from dataclasses import replace

from tdgen import ir
from tdgen.diagnostics import Note, error
from tdgen.hooks import generated_twin
from tdgen.lower.builders import op_builders
from tdgen.lower.constraints import ConstraintPool
from tdgen.lower.descriptions import Constant, Function, NamedDescription, OpClass
from tdgen.lower.fields import OpFields
from tdgen.lower.interfaces import interface_bases, runtime_bases
from tdgen.lower.methods import inline_methods
from tdgen.lower.overrides import Overrides
from tdgen.lower.scope import Scope
from tdgen.lower.signatures import override
from tdgen.lower.syntax.ops import syntax_methods
from tdgen.lower.traits import OpTraits
from tdgen.ods.model import Arity, Op
from tdgen.pysource.literals import paragraphs, quote, tidy
from tdgen.pysource.statements import Return

_GENERATED_CONSTANTS = ("OPERATION_NAME", "DIALECT", "TRAITS")
_REPLACEABLE = ("__init__", "parse", "print", "result_names", "build")
_OPERATION_MEMBERS = frozenset(dir(ir.Operation))
_HOOKLESS = ("__eq__", "__hash__")  # Ops are keys of the runtime's tables.
_DEFAULT_DIALECT = re.compile(r'getDefaultDialect\(\)\s*\{\s*return\s+"([\w.]*)"')


def op_class(op: Op, scope: Scope, pool: ConstraintPool) -> OpClass:
    hooks, name = scope.hooks, op.python_name
    _refuse_collisions(op, scope)
    hooked = hooks.members(name)
    overrides = Overrides(op, scope)
    traits, fields = OpTraits(op, scope, overrides), OpFields(op, scope, pool)
    _note_cpp_methods(op, scope, overrides)
    constructor = fields.constructor()
    methods: list[NamedDescription] = [constructor]
    if op.assembly_format is not None:
        methods += syntax_methods(op, scope)
    methods += (*overrides.methods.values(), *_result_names(op))
    methods += op_builders(op, constructor, scope)
    methods += inline_methods(op, scope, overrides.methods)
    bases = interface_bases(op, scope)
    # Listed again, what an interface derives from could stand in another order.
    above = {
        base
        for home in scope.interface_classes(op)
        for base in runtime_bases(home.item, scope)
    }
    bases += (b for b in traits.bases if not bases or b not in (*above, "ir.Operation"))
    twins = [
        method.name
        for method in methods
        if method.name in _REPLACEABLE and hooks.extends(name, method.name)
    ]
    known = {*_OPERATION_MEMBERS, *(field.python_name for field in op.fields)}
    return OpClass(
        name,
        bases=(
            *(b for b in hooks.bases(name) if b not in (*bases, *traits.bases)),
            *bases,
        ),
        doc=_doc(op, hooks.doc(name)),
        operation_name=op.name,
        dialect=scope.dialect.python_name,
        constants=tuple(c for c in _constants(op) if c.name not in hooked),
        traits=tuple(traits.entries),
        keeps_state=hooks.keeps_state(name, known),
        accessors=tuple(fields.accessors),
        methods=tuple(
            replace(m, name=generated_twin(m.name)) if m.name in twins else m
            for m in methods
            if m.name not in hooked or m.name in twins
        ),
        hooks=tuple(hooks.fragments(name, twins)),
        inherited=hooks.inherited(name),
        builder=op.python_function,
        builder_kind=_builder_kind(op),
        builder_doc=paragraphs(op.summary or f"Build a `{op.name}`."),
    )


def _constants(op: Op) -> list[Constant]:
    # MLIR asks for it only through the interface, whatever the class declares.
    asked = op.cpp_members if op.has_trait("OpAsmOpInterface") else ""
    found = _DEFAULT_DIALECT.search(asked)
    constants = (
        [Constant("DEFAULT_DIALECT", quote(found[1]))] if found and found[1] else []
    )
    natives = [field.constraint.native for field in op.attributes]
    if op.has_own_bytecode or any(each and each.has_own_bytecode for each in natives):
        constants.append(Constant("OWN_PROPERTY_ENCODING", "True"))
    return constants


def _result_names(op: Op) -> list[Function]:
    """ODS names several results after their fields, unless C++ does the naming."""
    names = [result.name for result in op.results]
    if len(names) < 2 or not any(names) or op.has_trait("OpAsmOpInterface"):
        return []
    call = f"ir.syntax.result_names(self, {', '.join(map(quote, names))})"
    return [override(ir.Operation, "result_names", Return(call))]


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
    return paragraphs(summary, op.description, "\n".join(parts), of_hook)


def _note_cpp_methods(op: Op, scope: Scope, overrides: Overrides) -> None:
    own_syntax = op.has_cpp_syntax and op.assembly_format is None
    for wanted, member, what, kind in [
        (own_syntax, "parse", "the parser of its syntax", "syntax"),
        (own_syntax, "print", "the printer of its syntax", "syntax"),
        (op.has_folder, "fold", "its folder", "rewrite"),
        (
            op.has_canonicalizer and "CANONICALIZERS" not in overrides,
            "canonicalize",
            "its patterns",
            "rewrite",
        ),
    ]:
        if wanted and member not in overrides:
            scope.note_gap(op, what, overrides.hook(ir.Operation, member), kind)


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
