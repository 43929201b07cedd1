"""Reads the result patterns of a rule."""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.ods.fields import child, required_text, text
from tdgen.ods.inference import deduces_types
from tdgen.ods.model import AttributeField, Op
from tdgen.ods.model.rules import (
    Fixed,
    LocationSpec,
    NativeCall,
    NewOp,
    Pack,
    Result,
    Use,
)
from tdgen.ods.rules.reading import (
    RuleReading,
    directive_of,
    is_a,
    native_of,
    spelled,
    split_symbol,
)
from tdgen.tablegen import Dag, Record

_Argument = tuple[object, str | None]
_TRAILING = ("location", "returnType")


class ResultReader:
    def __init__(self, reading: RuleReading) -> None:
        self._reading = reading
        self._fault = reading.fault

    def results(
        self, dags: Sequence[Dag], expected: int
    ) -> tuple[tuple[Result, ...], tuple[Result, ...]]:
        """The auxiliary patterns, and the last ones, which give `expected` values."""
        start, missing = len(dags), expected
        replaces: dict[int, int] = {}
        while missing > 0:
            if not start:
                problem = "not enough values generated to replace the matched op"
                raise self._fault(problem)
            start -= 1
            replaces[start] = missing = missing - self._count(dags[start])
        if missing:
            raise self._fault(
                f"cannot use the same multi-result op '{dags[start].name or ''}' to "
                "generate both auxiliary values and values to be used for replacing "
                "the matched op"
            )
        read = tuple(self.result(dag, replaces.get(i)) for i, dag in enumerate(dags))
        return read[:start], read[start:]

    def _count(self, dag: Dag) -> int:
        if op := self._reading.op_of(dag):
            return len(op.results) if split_symbol(dag.name or "").index is None else 1
        is_call = is_a(dag.operator, "NativeCodeCall")
        return native_of(dag.operator).returns if is_call else 1

    def result(self, dag: Dag, replaces: int | None = None) -> Result:
        if op := self._reading.op_of(dag):
            return self._op(dag, op, replaces)
        if is_a(dag.operator, "NativeCodeCall"):
            return self._call(dag)
        match directive := directive_of(dag):
            case "replaceWithValue" if len(dag.args) != 1:
                problem = "replaceWithValue directive must take exactly one argument"
            case "replaceWithValue" if dag.name:
                problem = (
                    f"binding symbol '{dag.name}' to non-operation/native code call "
                    "unsupported right now"
                )
            case "replaceWithValue":
                return self._reading.use(dag.args[0][1])
            case "variadic":
                return Pack(tuple(map(self._argument, dag.args)))
            case "location" | "returnType":
                problem = f"{directive} directive can only be used with op creation"
            case _:
                problem = f"'{spelled(dag.operator)}' is not an op or a NativeCodeCall"
        raise self._fault(problem)

    def _op(self, dag: Dag, op: Op, replaces: int | None) -> NewOp:
        given, trailing = self._split(dag)
        self._reading.check_count(op, len(given))
        location = self._location(trailing.get("location"))
        arguments = tuple(map(self._argument, given))
        for field, argument in zip(op.arguments, arguments, strict=True):
            if isinstance(field, AttributeField) and isinstance(argument, NewOp | Pack):
                what = "property" if field.constraint.native else "attribute"
                raise self._fault(
                    f"only NativeCodeCall allowed in nested dag node for creating {what}"
                )
        types = None
        if "returnType" in trailing:
            if replaces is not None:
                raise self._fault(
                    "Cannot specify explicit return types in an op whose "
                    "return values replace the source pattern's root op"
                )
            types = tuple(map(self._type, trailing["returnType"].args))
        binds = self._reading.bind(dag.name, len(op.results))
        if deduces_types(op) or binds.index is not None:
            replaces = None
        return NewOp(op.name, binds, arguments, types, location, replaces)

    def _call(self, dag: Dag) -> NativeCall:
        given, trailing = self._split(dag)
        if "returnType" in trailing:
            raise self._fault("`NativeCodeCall` cannot have return type specifier")
        native = native_of(dag.operator)
        location = self._location(trailing.get("location"))
        arguments = tuple(map(self._argument, given))
        binds = self._reading.bind(dag.name, native.returns)
        return NativeCall(native, binds, arguments, location)

    def _split(self, dag: Dag) -> tuple[list[_Argument], dict[str, Dag]]:
        """The arguments, and the directives after them."""
        given = list(dag.args)
        trailing: dict[str, Dag] = {}
        while given and (directive := directive_of(given[-1][0])) in _TRAILING:
            if directive in trailing:
                raise self._fault(f"`{directive}` directive can only be specified once")
            trailing[directive] = given.pop()[0]
        return list(given), trailing

    def _location(self, dag: Dag | None) -> LocationSpec | None:
        if dag is None:
            return None
        if not dag.args:
            raise self._fault("At least one argument to location directive required")
        if dag.name:
            raise self._fault("cannot bind symbol to location")
        names = [value for value, _ in dag.args if isinstance(value, str)]
        if len(names) > 1:
            raise self._fault("Only one string attribute may be specified")
        symbols = (name for value, name in dag.args if not isinstance(value, str))
        uses = tuple(map(self._reading.use, symbols))
        return LocationSpec(uses, next(iter(names), None))

    def _type(self, argument: _Argument) -> Use | Fixed | NativeCall:
        value, name = argument
        if isinstance(value, str):
            return Fixed(value)
        if not isinstance(value, Dag):
            return self._reading.use(name)
        if not is_a(value.operator, "NativeCodeCall"):
            raise self._fault("nested DAG in `returnType` must be a native code call")
        return self._call(value)

    def _argument(self, argument: _Argument) -> Result:
        value, name = argument
        if isinstance(value, Dag):
            return self.result(value)
        if isinstance(value, str):
            raise self._fault("raw string not supported as argument")
        if value is None or is_a(value, "TypeConstraint"):
            return self._reading.use(name)
        if isinstance(value, Record):
            if value.is_a("NativeCodeCall"):
                subject = self._reading.use(name) if name else None
                return NativeCall(native_of(value), Use(""), (), subject=subject)
            if value.is_a("ConstantProp"):
                return Fixed(required_text(value, "value"))
            if value.is_a("ConstantAttr") and (attribute := child(value, "attr")):
                return self._constant(attribute, required_text(value, "value"))
            if is_a(value, "EnumCase", "EnumAttrCaseInfo", "EnumAttrCase"):
                case = str(value.get("value", -1))
                if value.is_a("StrEnumAttrCase") or case == "-1":
                    has_quotes = '"$0"' in text(value, "constBuilderCall")
                    case = text(value, "symbol")
                    case = case if has_quotes else f'"{case}"'
                return self._constant(value, case)
        raise self._fault("unhandled case when rewriting op")

    def _constant(self, attribute: Record, value: str) -> Fixed:
        if not (builder := text(attribute, "constBuilderCall")):
            raise self._fault(
                f"Attribute {spelled(attribute)} does not have "
                "the 'constBuilderCall' field"
            )
        return Fixed(builder.replace("$0", value), value)
