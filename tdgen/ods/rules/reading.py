"""What the readers of one rule share: its symbols, and the words for its parts."""

from __future__ import annotations

import re
from collections.abc import Mapping

from tdgen.diagnostics import InputError, did_you_mean, error
from tdgen.ods.constraints import ConstraintReader
from tdgen.ods.fields import required_text
from tdgen.ods.model import Op
from tdgen.ods.model.rules import Native, Use
from tdgen.tablegen import Dag, Record

_INDEXED = re.compile(r"(.*)__(\d+)")
_LONGEST_ARGUMENTS = 60


class RuleReading:
    def __init__(
        self, record: Record, ops: Mapping[str, Op], constraints: ConstraintReader
    ) -> None:
        self.record = record
        self.constraints = constraints
        self._ops = ops
        self._counts: dict[str, int] = {}  # how many results each symbol has
        self._operands: set[str] = set()  # Only these may be bound again.

    def fault(self, message: str) -> InputError:
        return error(message, self.record.place)

    def dags(self, field: str, what: str) -> tuple[Dag, ...]:
        dags: tuple[Dag, ...] = self.record.get(field, ())
        if not all(isinstance(dag, Dag) for dag in dags):
            raise self.fault(f"all elements in {what} should be DAG nodes")
        return dags

    def op_of(self, dag: Dag) -> Op | None:
        is_record = isinstance(dag.operator, Record)
        return self._ops.get(dag.operator.name) if is_record else None

    def check_count(self, op: Op, count: int) -> None:
        if count != len(op.arguments):
            raise self.fault(
                f"op '{op.name}' argument number mismatch: "
                f"{count} in pattern vs. {len(op.arguments)} in definition"
            )

    def bind(self, name: str | None, count: int = 1, is_operand: bool = False) -> Use:
        """Note a new symbol, which stands for `count` results."""
        if not name or name == "_":
            return Use("")
        use = split_symbol(name)
        if use.symbol in self._counts and not (
            is_operand and use.symbol in self._operands
        ):
            raise self.fault(f"symbol '{name}' bound more than once")
        self._counts[use.symbol] = count
        if is_operand:
            self._operands.add(use.symbol)
        return self.use(name)

    def use(self, name: str | None) -> Use:
        use = split_symbol(name or "")
        if use.symbol not in self._counts:
            raise error(
                f"referencing unbound symbol '{name or ''}'",
                self.record.place,
                *did_you_mean(use.symbol, self._counts),
            )
        if use.index is not None and use.index >= self._counts[use.symbol]:
            raise self.fault(f"symbol '{use.symbol}' has no result #{use.index}")
        return use


def split_symbol(name: str) -> Use:
    found = _INDEXED.fullmatch(name)
    return Use(found[1], int(found[2])) if found else Use(name)


def directive_of(value: object) -> str:
    """The name of a dag's operator, by which `either` and its like are known."""
    operator = value.operator if isinstance(value, Dag) else None
    return operator.name if isinstance(operator, Record) else ""


def is_a(value: object, *classes: str) -> bool:
    return isinstance(value, Record) and any(map(value.is_a, classes))


def own_name(record: Record) -> str:
    return "" if record.anonymous else record.name


def native_of(record: Record) -> Native:
    code = required_text(record, "expression").strip()
    return Native(own_name(record), code, record.get("numReturns", 1))


def spelled(value: object, name: str | None = None) -> str:
    """A part of a rule, about as it was written."""
    if isinstance(value, Dag):
        arguments = ", ".join(spelled(*argument) for argument in value.args)
        text = f"({spelled(value.operator, value.name)} {arguments}".rstrip() + ")"
    elif isinstance(value, Record) and value.anonymous:
        arguments = ", ".join(map(spelled, value.arguments))
        shown = arguments if len(arguments) <= _LONGEST_ARGUMENTS else "..."
        text = f"{''.join(value.superclasses[-1:])}<{shown}>"
    elif isinstance(value, tuple):
        text = f"[{', '.join(map(spelled, value))}]"
    elif isinstance(value, str):
        text = f'"{" ".join(value.split())}"'
    elif value is None:
        return f"${name}" if name else "?"
    else:
        text = value.name if isinstance(value, Record) else str(value)
    return f"{text}:${name}" if name else text
