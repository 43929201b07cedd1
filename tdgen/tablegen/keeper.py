"""The classes and defs of one root file, and how a record is filled in and finished."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy

from tdgen.diagnostics import Note, did_you_mean
from tdgen.tablegen import bundled
from tdgen.tablegen.conversion import MISMATCH, as_int, cast, fit
from tdgen.tablegen.limits import (
    MAX_INSTANTIATION_DEPTH,
    MAX_RECORDS,
    MAX_SUPERCLASSES,
)
from tdgen.tablegen.sources import Fault, Positions
from tdgen.tablegen.steps import STEPS_PER_INSTANCE
from tdgen.tablegen.terms import make_bits
from tdgen.tablegen.types import STRING, Type, bits_type, record_type
from tdgen.tablegen.unresolved import check_resolved, unresolved
from tdgen.tablegen.values import (
    Bindings,
    Bits,
    Body,
    Check,
    Class,
    Def,
    Field,
    TemplateParameter,
    Term,
    Value,
    Variable,
    describe,
    resolve,
    show,
)

_MAX_FAILED_ASSERTIONS = 20


class _FieldScope(Bindings):
    """Binds the names of a record's own fields, for the last pass over it."""

    __slots__ = ("_own", "_visiting")

    def __init__(self, keeper: RecordKeeper, record: Def) -> None:
        super().__init__(keeper, record, {})
        self.final = True
        self._own = record.values
        self._visiting: set[str] = set()

    def binds(self, name: str) -> bool:
        return name in self._own

    def missing(self, variable: Variable) -> Value:
        name = variable.name
        value = self._own.get(name)
        if value is None or name in self._visiting:
            return variable
        if isinstance(value, Term):
            self._visiting.add(name)
            value = value.resolve(self)
            self._visiting.remove(name)
        self.values[name] = value
        return value


class RecordKeeper:
    def __init__(self, positions: Positions) -> None:
        self.positions = positions
        self.classes: dict[str, Class] = {}
        self.defs: dict[str, Def] = {}
        self.instances: dict[tuple[object, ...], Def] = {}
        self.globals: dict[str, Value] = {}
        self.aliases: dict[str, Type] = {}
        self.failed_assertions: list[Fault] = []
        self.dumps: list[tuple[str, int]] = []
        self.shared_classes: set[Class] = set()  # with other keepers
        self.steps = 0
        self._anonymous_count = 0
        self._depth = 0

    def take_over(self, other: RecordKeeper) -> None:
        """Go on from where the other stands. Finished records never change."""
        for name, value in vars(other).items():
            if name != "positions":
                setattr(self, name, copy(value))
        self.shared_classes = set(self.classes.values())

    def gives_way(self, where: int) -> bool:
        return bundled.gives_way(self.positions.file(where))

    def anonymous_name(self) -> str:
        self._anonymous_count += 1
        return f"anonymous_{self._anonymous_count - 1}"

    def bind(
        self,
        parameters: Sequence[TemplateParameter],
        arguments: dict[str, Value],
        record: Body | None,
    ) -> Bindings:
        """A scope of the arguments, and of the defaults for those not given."""
        deferred: dict[str, Value] = {}
        if len(arguments) < len(parameters):
            for name, _, default, _ in parameters:
                if name not in arguments:
                    into = deferred if isinstance(default, Term) else arguments
                    into[name] = default
        return Bindings(self, record, arguments, deferred)

    def instantiate(self, cls: Class, arguments: dict[str, Value], where: int) -> Def:
        """Make the anonymous record for `cls<arguments>`."""
        record = Def(self.anonymous_name(), True, (where,))
        record.arguments = tuple(arguments.values())
        record.values, record.fields = cls.values.copy(), cls.fields
        record.checks, record.parents, record.type = cls.checks, [cls], cls.type
        self.steps += STEPS_PER_INSTANCE
        self._depth += 1
        try:
            if self._depth > MAX_INSTANTIATION_DEPTH:
                raise Fault(
                    f"instantiations nest more than {MAX_INSTANTIATION_DEPTH:,} deep;"
                    f" does the recursion of class '{cls.name}' end?"
                )
            if substitute(record, self.bind(cls.parameters, arguments, record)):
                substitute(record, _FieldScope(self, record))
            self._add(record)
        except Fault as fault:
            raise fault.noting(f"in '{cls.name}', instantiated here", where) from None
        finally:
            self._depth -= 1
        return record

    def inherit(
        self, record: Class | Def, cls: Class, arguments: dict[str, Value], where: int
    ) -> None:
        if any(cls in parent.ancestors for parent in record.parents):
            raise Fault(f"already a subclass of '{cls.name}'", where)
        if isinstance(record, Class) and record in cls.ancestors:
            raise Fault(f"class '{record.name}' would derive from itself", where)
        record.superclass_count += 1 + cls.superclass_count
        if record.superclass_count > MAX_SUPERCLASSES:
            message = f"more than {MAX_SUPERCLASSES:,} paths lead to superclasses"
            raise Fault(message, where)
        self.steps = 0
        if record.values:
            for name, value in cls.values.items():
                declare(record, name, cls.fields[name], value, where)
        else:
            record.values, record.fields = cls.values.copy(), cls.fields.copy()
        record.checks = record.checks + cls.checks
        scope = self.bind(cls.parameters, arguments, record)
        scope.values[f"{cls.name}:NAME"] = (
            Variable(f"{record.name}:NAME", STRING)
            if isinstance(record, Class)
            else _OWN_NAME if record.anonymous else record.name
        )
        try:
            substitute(record, scope)
        except Fault as fault:
            raise fault.noting(f"in '{cls.name}', instantiated here", where) from None
        record.parents = [*record.parents, cls]
        if isinstance(record, Class):
            record.ancestors |= cls.ancestors
        else:
            record.type = record_type(record.parents)

    def define(self, record: Def) -> bool:
        """Finish a def and add it. False if it turns out to be a harmless repeat."""
        scope, self.steps = _FieldScope(self, record), 0
        try:
            record.name = resolve(record.name, scope)
            if not isinstance(record.name, str):
                raise unresolved(f"the name '{show(record.name)}'", record.name)
            if record.name in self.defs:
                if record.anonymous:
                    record.name = self.anonymous_name()
                elif re.search(r"anonymous_\d", record.name) and len(record.wheres) > 1:
                    # A nameless defm has one name for all turns of a loop.
                    return False
                elif self.gives_way(record.wheres[0]):
                    return False
                elif self.gives_way(self.defs[record.name].wheres[0]):
                    del self.defs[record.name]
                else:
                    raise self._redefinition(record)
            scope.values[_OWN_NAME.name] = record.name
            substitute(record, scope)
            check_resolved(record)
            self._add(record)
        except Fault as fault:
            raise trace(fault, record) from None
        return True

    def _redefinition(self, record: Def) -> Fault:
        fault = Fault(f"def '{record.name}' is already defined", record.wheres[0])
        previous = self.defs[record.name].wheres[-1]
        fault.hints = (
            Note("the previous definition is here", self.positions.place(previous)),
        )
        return fault

    def _add(self, record: Def) -> None:
        if len(self.defs) >= MAX_RECORDS:
            raise Fault(f"there are more than {MAX_RECORDS:,} records")
        self.defs[record.name] = record
        for check in record.checks:
            self.run_check(check, record)

    def settle(self, value: Value) -> Value:
        """The value as it is now: what is like `!exists` waits for no more defs."""
        scope = Bindings(self, None, {})
        scope.final = True
        return resolve(value, scope)

    def run_check(self, check: Check, record: Def | None) -> None:
        if check.is_dump:
            shown = self.settle(check.message)
            if not isinstance(shown, str):
                raise Fault(f"dump needs a string, not {describe(shown)}", check.where)
            self.dumps.append((shown, check.where))
            return
        holds = as_int(check.condition)
        if holds is None:
            found = describe(check.condition)
            message = f"assert needs a known bit, bits or int, not {found}"
            raise Fault(message, check.where)
        if not holds and len(self.failed_assertions) < _MAX_FAILED_ASSERTIONS:
            text = (
                check.message if isinstance(check.message, str) else show(check.message)
            )
            fault = Fault(f"assertion failed: {text}", check.where)
            self.failed_assertions.append(trace(fault, record) if record else fault)


# An anonymous def in a loop or multiclass gets its name only when it is finished.
_OWN_NAME = Variable(":NAME", STRING)


def trace(fault: Fault, record: Def) -> Fault:
    """Note the def, and each defm that it came through."""
    named = isinstance(record.name, str) and not record.anonymous
    fault.noting(f"in def '{record}'" if named else "in this record", record.wheres[0])
    for where in record.wheres[1:]:
        fault.noting("instantiated from this defm", where)
    return fault


def substitute(record: Body, scope: Bindings) -> bool:
    """Resolve all that is open in the record. True if some of it may still be."""
    values, still_open = record.values, False
    for name, value in values.items():
        if isinstance(value, Term):
            value, field = value.resolve(scope), record.fields[name]
            if value.__class__ is not field.type.native:
                value = _fitted(name, field.type, value, field.where)
                still_open = still_open or isinstance(value, Term)
            values[name] = value
    if record.checks:
        record.checks = [resolve_check(check, scope) for check in record.checks]
        return True
    return still_open


def resolve_check(check: Check, scope: Bindings) -> Check:
    condition, message = resolve(check.condition, scope), resolve(check.message, scope)
    return Check(check.is_dump, condition, message, check.where)


def declare(record: Body, name: str, field: Field, value: Value, where: int) -> None:
    """Add a field. One that is there already keeps its type, and takes the value."""
    known = record.fields.get(name)
    if known is not None and known is not field:
        fitted = fit(value, known.type, where)
        if fitted is MISMATCH:
            raise Fault(
                f"field '{name}' of type '{field.type}' is incompatible with its"
                f" earlier declaration of type '{known.type}'",
                where,
            )
        value, field = fitted, Field(known.type, field.where, known.lenient)
    record.values[name], record.fields[name] = value, field


def find_field(record: Body, name: str, where: int) -> Field:
    if name not in record.fields:
        raise Fault(f"unknown field '{name}'", where, did_you_mean(name, record.fields))
    return record.fields[name]


def assign(
    record: Body, name: str, bits: Sequence[int] | None, value: Value, where: int
) -> None:
    """Set a field, or with `bits` some of its bits, from the least significant on."""
    field = find_field(record, name, where)
    if bits is not None:
        value = _with_bits(name, record.values[name], bits, value, where)
    elif isinstance(value, Variable) and value.name == name:
        raise Fault(f"field '{name}' is assigned to itself", where)
    record.values[name] = _fitted(name, field.type, value, where)
    record.fields[name] = Field(field.type, where, field.lenient)


def _with_bits(
    name: str, old: Value, bits: Sequence[int], value: Value, where: int
) -> Bits:
    if not isinstance(old, Bits):
        raise Fault(f"field '{name}' is not of a bits type", where)
    if max(bits) >= len(old.items):
        raise Fault(
            f"field '{name}' of type '{old.type}' has no bit {max(bits)}", where
        )
    if len(set(bits)) < len(bits):
        raise Fault(f"a bit of field '{name}' is set more than once", where)
    if cast(value, bits_type(len(bits)), where) is MISMATCH:
        raise Fault(
            f"{describe(value)} does not fit a range of {len(bits)} bits", where
        )
    items = list(old.items)
    new = fit(value, bits_type(len(bits)), where)
    for index, bit in zip(bits, new.items, strict=True):
        items[index] = bit
    return make_bits(items)


def _fitted(name: str, type: Type, value: Value, where: int) -> Value:
    fitted = fit(value, type, where)
    if fitted is MISMATCH:
        message = f"field '{name}' of type '{type}' can't hold {describe(value)}"
        raise Fault(message, where)
    return fitted
