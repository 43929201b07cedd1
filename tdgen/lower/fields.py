"""The accessors of an op, and the constructor that fills them."""

from __future__ import annotations

import re
from dataclasses import replace

from tdgen.cpp import Subject
from tdgen.frozen import frozen
from tdgen.lower.codecs import codec_of, type_class
from tdgen.lower.constraints import ConstraintPool, is_trivial
from tdgen.lower.defaults import attribute_default
from tdgen.lower.descriptions import Accessor, Constructor, FunctionParameter
from tdgen.lower.scope import Scope
from tdgen.lower.traits import effect_members
from tdgen.ods.inference import result_sources
from tdgen.ods.model import (
    Arity,
    AttributeField,
    BlockField,
    Op,
    TypeSource,
    ValueField,
)
from tdgen.ods.names import unique
from tdgen.pysource.literals import quote

_PREFIXES = {
    Arity.SINGLE: "",
    Arity.OPTIONAL: "Optional",
    Arity.VARIADIC: "Variadic",
    Arity.VARIADIC_OF_VARIADIC: "VariadicOfVariadic",
}
_OPERAND_TYPES = {
    Arity.SINGLE: "ir.ValueLike",
    Arity.OPTIONAL: "ir.ValueLike | None",
    Arity.VARIADIC: "ir.ValuesLike",
    Arity.VARIADIC_OF_VARIADIC: "Sequence[ir.ValuesLike]",
}
_RESULT_TYPES = {
    Arity.SINGLE: "ir.Type",
    Arity.OPTIONAL: "ir.Type | None",
    Arity.VARIADIC: "Sequence[ir.Type]",
}


@frozen
class _Argument:
    """What the constructor takes for an accessor."""

    accessor: str
    parameter: FunctionParameter
    may_be_empty: bool = False


class OpFields:
    def __init__(self, op: Op, scope: Scope, pool: ConstraintPool) -> None:
        self._op = op
        self._scope = scope
        self._pool = pool
        # Inference that needs the parameters of a type which is kept as text.
        self._unreliable: list[str] = []
        self._infers_results = False
        self.accessors: list[Accessor] = []
        self._positional: list[_Argument] = []
        self._keywords: list[_Argument] = []
        for argument in op.arguments:
            if isinstance(argument, ValueField):
                self._operand(argument)
            else:
                self._attribute(argument)
        arguments, self._positional = self._positional, []
        self._results()
        self._positional += arguments
        for region in op.regions:
            self._region(region)
        for successor in op.successors:
            self._successor(successor)
        if self._infers_results:
            # No accessor has this name, since every op has a member `results`.
            self._take("results", "Sequence[ir.Type] | None", "None")

    def constructor(self) -> Constructor:
        positional = [argument.parameter for argument in self._positional]
        for index in reversed(range(len(positional))):
            if not self._positional[index].may_be_empty:
                break
            positional[index] = replace(positional[index], default="()")
        arguments = (*self._positional, *self._keywords)
        return Constructor(
            "__init__",
            tuple(positional),
            tuple(argument.parameter for argument in self._keywords),
            tuple((each.accessor, each.parameter.name) for each in arguments),
        )

    def _take(
        self, name: str, annotation: str, default: str = "", may_be_empty: bool = False
    ) -> None:
        parameter = FunctionParameter(name, annotation, default)
        taken = self._keywords if default else self._positional
        taken.append(_Argument(name, parameter, may_be_empty))

    def _operand(self, field: ValueField) -> None:
        self.accessors.append(
            Accessor(
                field.python_name,
                f"{_PREFIXES[field.arity]}Operand",
                self._pool.name("type", field.constraint, self._op),
                sizes_attribute=field.sizes_attribute,
                ods_name=field.name,
                effects=effect_members(field.effects),
                type_class=type_class(field.constraint, self._scope),
            )
        )
        default = "None" if field.arity is Arity.OPTIONAL else ""
        is_group = field.arity is not Arity.SINGLE
        self._take(field.python_name, _OPERAND_TYPES[field.arity], default, is_group)

    def _attribute(self, field: AttributeField) -> None:
        accepts = codec_of(field.constraint, self._scope).accepts
        annotation, absent, default = f"{accepts} | None", "None", ""
        if field.is_flag:
            descriptor, annotation, absent = "FlagAttr", "bool", "False"
        elif default := attribute_default(field, self._op, self._scope):
            descriptor = "DefaultAttr"
            if not field.default:
                annotation, absent = accepts, ""
        elif field.optional or field.default:
            descriptor = "OptionalAttr"
        else:
            descriptor, annotation, absent = "Attr", accepts, ""
        self.accessors.append(
            Accessor(
                field.python_name,
                descriptor,
                self._pool.name("attribute", field.constraint, self._op),
                key=field.name,
                default=default,
                stores_default=not (default and field.optional),
                is_property=field.constraint.native is not None,
            )
        )
        if all(operand.sizes_attribute != field.name for operand in self._op.operands):
            self._take(field.python_name, annotation, absent)

    def _results(self) -> None:
        op = self._op
        hooks = self._scope.hooks.members(op.python_name)
        by_hook = "infer_result_types" in hooks
        inferred = {} if by_hook else self._inferred_types()
        for index, field in enumerate(op.results):
            code = inferred.get(index, "")
            self.accessors.append(
                Accessor(
                    field.python_name,
                    f"{_PREFIXES[field.arity]}Result",
                    self._pool.name("type", field.constraint, op),
                    inferred_type=code,
                    effects=effect_members(field.effects),
                    type_class=type_class(field.constraint, self._scope),
                )
            )
            follows = code and not any(part in code for part in self._unreliable)
            if (follows or by_hook) and "TAKES_RESULT_TYPES" not in hooks:
                self._infers_results = True
            else:
                default = "None" if field.arity is Arity.OPTIONAL else ""
                self._take(field.python_name, _RESULT_TYPES[field.arity], default)

    def _inferred_types(self) -> dict[int, str]:
        op = self._op
        inferred: dict[int, str] = {}
        for index, source in result_sources(op).items():
            if code := self._type_from(source, inferred):
                inferred[index] = code
        if op.has_trait("FirstAttrDerivedResultType") and op.attributes:
            first = op.attributes[0]
            holds_type = first.constraint.storage_type.endswith("TypeAttr")
            code = f"{_raw(first)}.{'value' if holds_type else 'type'}"
            for index, result in enumerate(op.results):
                if result.arity is Arity.SINGLE:
                    inferred.setdefault(index, code)
        return inferred

    def _type_from(self, source: TypeSource, inferred: dict[int, str]) -> str:
        field = source.field
        if field is None:
            subject = Subject("none", "")
        elif isinstance(field, AttributeField):
            subject = Subject("type", f"{_raw(field)}.type")
        else:
            by_name = {self._op.results[i].name: code for i, code in inferred.items()}
            own = by_name.get(field.name) if field in self._op.results else None
            subject = Subject(
                "type", f"({own})" if own else f"op.{field.python_name}.type"
            )
        if source.transformer == "$_self":
            return re.sub(r"^\((.*)\)$", r"\1", subject.code)
        translation = self._scope.translator.expression(source.transformer, subject)
        if translation and translation.gives_up:
            self._unreliable.append(translation.code)
        return translation.code if translation else ""

    def _region(self, field: BlockField) -> None:
        self._block_field(field, "Region")
        if field.variadic:
            taken = {other.python_name for other in self._op.fields}
            name = unique(f"num_{field.python_name.strip('_')}", taken)
            count = FunctionParameter(name, "int", "0")
            self._keywords.append(_Argument(field.python_name, count))

    def _successor(self, field: BlockField) -> None:
        self._block_field(field, "Successor")
        annotation = "Sequence[ir.Block]" if field.variadic else "ir.Block"
        self._take(field.python_name, annotation, may_be_empty=field.variadic)

    def _block_field(self, field: BlockField, kind: str) -> None:
        constraint = ""
        if not is_trivial(field.constraint.predicate):
            constraint = self._pool.name(kind.lower(), field.constraint, self._op)
        descriptor = f"Variadic{kind}" if field.variadic else kind
        self.accessors.append(
            Accessor(field.python_name, descriptor, constraint, key=field.name)
        )


def _raw(field: AttributeField) -> str:
    return f"op.attributes[{quote(field.name)}]"
