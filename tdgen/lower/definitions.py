"""The class of a `TypeDef` or an `AttrDef`."""

from __future__ import annotations

import ast
import re
from dataclasses import replace

from tdgen.cpp import Subject
from tdgen.diagnostics import Note, error
from tdgen.frozen import frozen
from tdgen.lower.builders import definition_builders
from tdgen.lower.descriptions import (
    Constant,
    DefinitionClass,
    Function,
    FunctionParameter,
    Invariant,
    ParameterAccessor,
)
from tdgen.lower.interfaces import interface_bases
from tdgen.lower.methods import inline_methods
from tdgen.lower.scope import Scope
from tdgen.lower.syntax.definitions import compile_syntax, has_syntax_methods
from tdgen.lower.syntax.parameter_kinds import LoweredKind, kind_of
from tdgen.ods.model import (
    Definition,
    DefinitionParameter,
    InterfaceTrait,
    NativeTrait,
    Predicate,
    PredicateTrait,
)
from tdgen.pysource.literals import paragraphs, quote, tuple_of
from tdgen.pysource.statements import Return

# The traits that are classes in the runtime, by their C++ names.
_BASES = {
    "ShapedType": "ir.DeclaredShapedType",
    "FloatType": "ir.DeclaredFloatType",
    "ElementsAttr": "ir.DeclaredElementsAttribute",
    "TypedAttr": "ir.DeclaredTypedAttribute",
    "AttributeTrait::IsLocation": "ir.DeclaredLocation",
}
_NULL = re.compile(r"nullptr|\{\s*\}|(::)?(std::nullopt|llvm::None)")
_UNKNOWN = "ir.Parameter.UNKNOWN"


def definition_class(definition: Definition, scope: Scope) -> DefinitionClass:
    return _Lowering(definition, scope).described()


@frozen
class _Field:
    """A parameter with its kind, and its default in Python if it has one."""

    parameter: DefinitionParameter
    kind: LoweredKind
    default: str

    @property
    def name(self) -> str:
        return self.parameter.python_name


class _Lowering:
    def __init__(self, definition: Definition, scope: Scope) -> None:
        self.definition = definition
        self.scope = scope
        self.name = definition.python_name
        self.hooks = scope.hooks.members(self.name)
        self.fields = [self.field(p) for p in definition.parameters]
        self.traits = [
            trait.cpp_name.removeprefix("mlir::")
            for trait in definition.traits
            if isinstance(trait, NativeTrait | InterfaceTrait)
        ]
        self.self_type = next(
            (f for f in self.fields if f.parameter.is_self_type), None
        )

    def described(self) -> DefinitionClass:
        definition, hooks = self.definition, self.scope.hooks
        self.refuse_collisions()
        mnemonic = definition.mnemonic and quote(definition.mnemonic)
        traits = tuple_of([quote(t) for t in self.traits]) if self.traits else ""
        self_type = quote(self.self_type.name) if self.self_type else ""
        syntax = self.constants(("SELF_TYPE", self_type), self.syntax())
        invariants, unchecked = self.invariants(), self.unchecked()
        return DefinitionClass(
            self.name,
            bases=tuple(
                dict.fromkeys(
                    [
                        *hooks.bases(self.name),
                        *interface_bases(definition, self.scope),
                        self.base(),
                    ]
                )
            ),
            doc=self.doc(),
            dialect="" if "DIALECT" in self.hooks else self.scope.dialect.python_name,
            constants=self.constants(
                ("MNEMONIC", mnemonic),
                ("TRAITS", traits),
                ("ALIAS", quote(definition.mnemonic) * definition.has_mnemonic_alias),
            ),
            accessors=tuple(map(self.accessor, self.fields)),
            syntax=syntax,
            invariants=() if "INVARIANTS" in self.hooks else invariants,
            unchecked=() if "UNCHECKED" in self.hooks else unchecked,
            methods=(
                *self.constructor(),
                *definition_builders(definition, self.scope),
                *inline_methods(definition, self.scope),
            ),
            hooks=tuple(hooks.fragments(self.name)),
            inherited=hooks.inherited(self.name),
        )

    def constants(self, *pairs: tuple[str, str]) -> tuple[Constant, ...]:
        """Those that have a value, and that no hook replaces."""
        return tuple(Constant(k, v) for k, v in pairs if v and k not in self.hooks)

    def refuse_collisions(self) -> None:
        members = self.scope.hooks.own_members(self.name)
        for name in (field.name for field in self.fields if field.name in members):
            raise error(
                f"hook '{name}' collides with a generated parameter of {self.name}",
                members[name][0].place,
                Note(f"{self.name} is declared here", self.definition.place),
            )

    def base(self) -> str:
        traits = [*self.traits, "TypedAttr"] if self.self_type else self.traits
        plain = f"ir.Declared{self.definition.kind.title()}"
        return next((base for name, base in _BASES.items() if name in traits), plain)

    def doc(self) -> str:
        definition = self.definition
        # An `EnumAttr` is given a list of the cases, which its enum shows already.
        is_case_list = definition.description.startswith("Enum cases:")
        description = "" if is_case_list else definition.description
        parts = definition.summary, description, self.scope.hooks.doc(self.name)
        if "".join(parts).strip():
            return paragraphs(*parts)
        if not definition.mnemonic:
            return paragraphs(definition.cpp_name)
        sigil = "!" if definition.kind == "type" else "#"
        return paragraphs(f"`{sigil}{definition.dialect}.{definition.mnemonic}`")

    def field(self, parameter: DefinitionParameter) -> _Field:
        kind = kind_of(parameter, self.scope)
        default = self.default(parameter, kind) if parameter.default else ""
        if parameter.is_self_type and not default and kind.accepts == "ir.Type":
            default = "ir.none"  # MLIR 14 leaves this unsaid
        if not default and kind.empty == "None" and self.is_left_null(parameter):
            default = "None"
        return _Field(parameter, kind, default)

    def is_left_null(self, parameter: DefinitionParameter) -> bool:
        """Whether a builder, which a hook's `__new__` stands for, lets it be null."""
        null = re.compile(rf"\b{parameter.name} = \{{\}}")
        return "__new__" in self.scope.hooks.members(self.name) and any(
            null.search(builder.parameters) for builder in self.definition.builders
        )

    def default(self, parameter: DefinitionParameter, kind: LoweredKind) -> str:
        code = parameter.default
        constructed = re.sub(r"(\(\s*\)|\{\s*\})$", "", code).strip().lstrip(":")
        own_types = parameter.cpp_type, parameter.storage_type
        if _NULL.fullmatch(code) or (constructed and constructed in own_types):
            return kind.empty
        translate = self.scope.translator.expression
        translation = translate(code, Subject("none"), parameter.cpp_type)
        if translation is not None:
            return kind.empty if translation.code == "None" else translation.code
        if "__new__" not in self.scope.hooks.members(self.definition.python_name):
            self.scope.note_gap(
                self.definition,
                f"the default of parameter '{parameter.name}', "
                f"`{' '.join(code.split())}`",
                "def __new__(cls, ...) -> Self",
            )
        return _UNKNOWN

    def accessor(self, field: _Field) -> ParameterAccessor:
        kind, default = field.kind, field.default
        is_nullable = default == "None" and not kind.is_optional
        if default and default != _UNKNOWN and not _is_literal(default):
            default = f"lambda: {default}"
        return ParameterAccessor(
            field.name,
            "ir.OptionalParameter" if is_nullable else "ir.Parameter",
            field.parameter.name,
            f"lambda: {kind.code}" if kind.is_lazy else kind.code,
            "" if is_nullable else default,
            has_syntax_methods(field.parameter, self.hooks),
        )

    def constructor(self) -> tuple[Function, ...]:
        if not self.fields or "__new__" in self.hooks:
            return ()
        required = [
            FunctionParameter(field.name, field.kind.accepts)
            for field in self.fields
            if not field.default
        ]
        # The others may be given by position only if that is their position in ODS.
        if any(field.default for field in self.fields[: len(required)]):
            required.append(FunctionParameter("*"))
        optional = (_optional_argument(field) for field in self.fields if field.default)
        parameters = (FunctionParameter("cls"), *required, *optional)
        call = f"cls.from_parameters({', '.join(field.name for field in self.fields)})"
        return (Function("__new__", parameters, "Self", (Return(call),)),)

    def syntax(self) -> tuple[str, str]:
        """The assignment that gives the class its syntax, or says that it has none."""
        definition = self.definition
        extra = ", type" if definition.kind == "attribute" else ""
        methods = (
            f"@classmethod def parse(cls, parser{extra}) and def print(self, printer)"
        )
        code = ""
        gaps: tuple[tuple[str, str], ...] = ()
        if definition.assembly_format is not None:
            kinds = {field.parameter.name: field.kind for field in self.fields}
            compiled = compile_syntax(definition, kinds, self.scope)
            code, gaps = compiled.code, compiled.gaps
        elif definition.has_cpp_syntax:
            gaps = (("its syntax", methods),)
        if not definition.mnemonic and definition.assembly_format is None:
            hook = (
                f"parse_{definition.kind} of the dialect and def print(self, printer)"
            )
            gaps = (("its syntax, as it has no mnemonic", hook),)
        elif "TypedAttr" in self.traits and not self.has_type():
            # The type follows the attribute's text, and nothing could print it again.
            gaps += (("its type", "@property def type(self) -> ir.Type"),)
        if not gaps:
            return "SYNTAX", code
        if {"parse", "print"} <= self.hooks:
            return "SYNTAX", ""
        for what, hook in gaps:
            self.scope.note_gap(definition, what, hook)
        return "OPAQUE", "True"

    def has_type(self) -> bool:
        names = self.hooks.union(field.name for field in self.fields)
        return self.self_type is not None or "type" in names

    def invariants(self) -> tuple[Invariant, ...]:
        checks = []
        for field in self.fields:
            if constraint := field.parameter.constraint:
                test = self.predicate(constraint.predicate, _subject(field))
                if field.default == "None":
                    test = f"self.{field.name} is None or ({test})"
                checks.append((f"'{field.parameter.name}': {constraint.summary}", test))
        for trait in self.definition.traits:
            if isinstance(trait, PredicateTrait):
                subject = Subject(self.definition.kind, "self")
                test = self.predicate(trait.predicate, subject)
                checks.append((f"that {trait.summary}", test))
        return tuple(Invariant(*check) for check in checks if check[1] != "True")

    def predicate(self, predicate: Predicate, subject: Subject) -> str:
        variables = {f"${f.parameter.name}": _subject(f) for f in self.fields}
        subject = replace(subject, definition=self.definition, variables=variables)
        translation = self.scope.translator.predicate(predicate, subject)
        self.scope.note_untranslated(self.definition, translation)
        return translation.code

    def unchecked(self) -> tuple[str, ...]:
        if "verify" in self.hooks:
            return ()
        checks = ["the C++ verifier"] * self.definition.has_verifier
        checks += (
            f"the verifier of {trait.cpp_name}"
            for trait in self.definition.traits
            if isinstance(trait, InterfaceTrait) and trait.verifies
        )
        for check in checks:
            hook = "def verify(self) -> None"
            self.scope.note_gap(self.definition, check, hook, "check")
        return tuple(checks)


def _subject(field: _Field) -> Subject:
    code = f"self.{field.name}"
    return Subject(field.kind.subject, code, cpp_type=field.parameter.cpp_type)


def _is_literal(code: str) -> bool:
    try:
        ast.literal_eval(code)
    except ValueError:
        return False
    return True


def _optional_argument(field: _Field) -> FunctionParameter:
    """Shows a default where it can; None stands for any other."""
    accepts, default = field.kind.accepts, field.default
    if _is_literal(default):
        value = ast.literal_eval(default)
        shown = "Sequence[" if isinstance(value, tuple) else type(value).__name__
        if accepts.startswith(shown):
            return FunctionParameter(field.name, accepts, default)
    if field.kind.is_optional and default != "None":
        # Here None is a value of its own, so it cannot stand for the default.
        return FunctionParameter(
            field.name, f"{accepts} | ir.Default", "ir.Default.STATED"
        )
    return FunctionParameter(
        field.name, f"{accepts.removesuffix(' | None')} | None", "None"
    )
