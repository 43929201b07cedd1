"""Reads the source pattern of a rule."""

from __future__ import annotations

from tdgen.ods.fields import child, text
from tdgen.ods.model import Arity, AttributeField, Op, ValueField
from tdgen.ods.model.rules import (
    Capture,
    Either,
    Match,
    NativeMatch,
    OpMatch,
    VariadicMatch,
)
from tdgen.ods.rules.reading import RuleReading, directive_of, is_a, native_of
from tdgen.tablegen import Dag, Record

_Argument = tuple[object, str | None]
_PROPERTY = ("PropConstraint", "Property")


class SourceReader:
    def __init__(self, reading: RuleReading) -> None:
        self._reading = reading
        self._fault = reading.fault

    def op(self, dag: Dag, op: Op) -> OpMatch:
        count = len(dag.args) + sum(directive_of(a) == "either" for a, _ in dag.args)
        self._reading.check_count(op, count)
        symbol = self._reading.bind(dag.name, len(op.results)).symbol
        positions = iter(range(count))
        arguments: list[Match | Either | VariadicMatch] = []
        for value, name in dag.args:
            position = next(positions)
            if isinstance(value, Dag) and directive_of(value) == "either":
                arguments.append(self._either(value, dag, op, position))
                next(positions)
            elif isinstance(value, Dag) and directive_of(value) == "variadic":
                arguments.append(self._variadic(value, dag, op, position))
            elif isinstance(field := op.arguments[position], AttributeField):
                arguments.append(self._attribute((value, name), field, op, position))
            else:
                arguments.append(self._operand((value, name), dag, op, position))
        return OpMatch(op.name, symbol, tuple(arguments))

    def _either(self, either: Dag, dag: Dag, op: Op, position: int) -> Either:
        if len(either.args) != 2:
            raise self._fault("`either` only supports grouping two operands")
        if any(directive_of(value) == "either" for value, _ in either.args):
            raise self._fault("either cannot be nested")
        if not all(isinstance(f, ValueField) for f in op.arguments[position:][:2]):
            raise self._fault("either can only be applied on operand")
        return Either(
            self._operand(either.args[0], dag, op, position),
            self._operand(either.args[1], dag, op, position + 1),
        )

    def _variadic(self, pack: Dag, dag: Dag, op: Op, position: int) -> VariadicMatch:
        field = op.arguments[position]
        if not isinstance(field, ValueField) or field.arity is not Arity.VARIADIC:
            raise self._fault(
                f"variadic DAG construct can't match op {op.name}'s "
                f"non-variadic operand #{position}"
            )
        symbol = self._reading.bind(pack.name, is_operand=True).symbol
        items: list[Match] = []
        for value, name in pack.args:
            if not isinstance(value, Dag):
                items.append(self._operand((value, name), dag, op, position))
            elif nested := self._reading.op_of(value):
                items.append(self.op(value, nested))
            else:
                raise self._fault("variadic only accepts operation sub-dags")
        return VariadicMatch(symbol, tuple(items))

    def _operand(self, argument: _Argument, dag: Dag, op: Op, position: int) -> Match:
        (value, name), field = argument, op.arguments[position]
        is_single = isinstance(field, ValueField) and field.arity is Arity.SINGLE
        if isinstance(value, Dag):
            if not is_single:
                raise self._fault(
                    f"use nested DAG construct to match op {op.name}'s "
                    f"variadic operand #{position} unsupported now"
                )
            return self._nested(value)
        if value is not None and not is_a(value, "TypeConstraint"):
            raise self._fault(_misfit(op, position, "an operand"))
        constraint = None
        if isinstance(value, Record) and value is not _declared(dag, position):
            if not is_single:
                raise self._fault(
                    f"further constrain op {op.name}'s "
                    f"variadic operand #{position} unsupported now"
                )
            constraint = self._reading.constraints.plain(value)
        return Capture(self._reading.bind(name, is_operand=True).symbol, constraint)

    def _attribute(
        self, argument: _Argument, field: AttributeField, op: Op, position: int
    ) -> Capture:
        value, name = argument
        if field.constraint.native:
            if value is not None and not is_a(value, *_PROPERTY):
                raise self._fault(_misfit(op, position, "a property"))
            return self._capture(value, name, "property")
        if value is not None and not is_a(value, "AttrConstraint"):
            raise self._fault(_misfit(op, position, "an attribute"))
        return self._capture(value, name, "attribute")

    def _capture(self, value: object, name: str | None, kind: str) -> Capture:
        symbol = self._reading.bind(name).symbol
        if not isinstance(value, Record):
            return Capture(symbol, None, kind)
        constraint = self._reading.constraints.plain(value)
        return Capture(symbol, constraint, kind, text(value, "interfaceType"))

    def _nested(self, dag: Dag) -> OpMatch | NativeMatch:
        if op := self._reading.op_of(dag):
            return self.op(dag, op)
        if not is_a(dag.operator, "NativeCodeCall"):
            raise self._fault("encountered non-op, non-NativeCodeCall match.")
        if dag.name:
            raise self._fault(
                f"binding symbol '{dag.name}' to NativecodeCall in MatchPattern "
                "is not supported"
            )
        native = native_of(dag.operator)
        if native.code.count("$_self") != 1:
            raise self._fault(
                "NativeCodeCall must have $_self as argument for passing "
                "the defining Operation"
            )
        return NativeMatch(native, tuple(map(self._output, dag.args)))

    def _output(self, argument: _Argument) -> Capture:
        value, name = argument
        if directive_of(value) == "either":
            raise self._fault("NativeCodeCall cannot have `either` operands")
        if value is not None and not is_a(value, "Constraint"):
            raise self._fault("Matching nested tree in NativeCodecall not support")
        if not is_a(value, *_PROPERTY):
            is_attribute = is_a(value, "AttrConstraint")
            return self._capture(value, name, "attribute" if is_attribute else "value")
        capture = self._capture(value, name, "property")
        if not capture.cpp_type:
            raise self._fault(
                f"binding symbol '{name}' in NativeCodeCall to a property constraint "
                "without specifying that constraint's type is unsupported"
            )
        return capture


def _declared(dag: Dag, position: int) -> object:
    """The constraint that the op's definition puts on this argument."""
    declared, _ = dag.operator["arguments"].args[position]
    return child(declared, "constraint") if is_a(declared, "OpVariable") else declared


def _misfit(op: Op, position: int, expected: str) -> str:
    return f"the {position + 1}-th argument of op '{op.name}' should be {expected}"
