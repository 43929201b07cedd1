"""Reads declarative rewrite rules, and refuses those that mlir-tblgen refuses."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from tdgen.diagnostics import Diagnostic, InputError
from tdgen.ods.constraints import ConstraintReader
from tdgen.ods.model import Op, Rule
from tdgen.ods.model.rules import Condition, count_ops
from tdgen.ods.rules.reading import RuleReading, own_name, spelled
from tdgen.ods.rules.results import ResultReader
from tdgen.ods.rules.sources import SourceReader
from tdgen.ods.traits import derived
from tdgen.tablegen import Dag, Record, Records

_MAX_ENTITIES = 4
_WIDTH = 78


def read_rules(
    records: Records, ops: Sequence[Op], constraints: ConstraintReader
) -> tuple[Rule, ...]:
    by_record = {op.record: op for op in ops}
    rules = []
    faults: list[Diagnostic] = []
    for record in derived(records, "Pattern"):
        try:
            rules.append(_read_rule(RuleReading(record, by_record, constraints)))
        except InputError as fault:
            faults += fault.diagnostics
    if faults:
        raise InputError(*faults)
    return tuple(rules)


def _read_rule(reading: RuleReading) -> Rule:
    record = reading.record
    tree = record.get("sourcePattern")
    if not isinstance(tree, Dag) or (root := reading.op_of(tree)) is None:
        raise reading.fault("the root of a source pattern must be an op")
    source = SourceReader(reading).op(tree, root)
    tests = reading.dags("constraints", "Pattern multi-entity constraints")
    conditions = tuple(_condition(test, reading) for test in tests)
    results = reading.dags("resultPatterns", "result patterns")
    further: tuple[Dag, ...] = ()
    if not isinstance(delta := record.get("supplementalPatterns"), Dag):
        # In files for MLIR 16 and before, that argument is the benefit.
        further = reading.dags("supplementalPatterns", "supplemental patterns")
        delta = record.get("benefitDelta")
    reader = ResultReader(reading)
    auxiliary, replacements = reader.results(results, len(root.results))
    return Rule(
        record.name,
        record.place,
        _text(tree, results, tests, further),
        count_ops(source) + _benefit_delta(delta, reading),
        source,
        conditions,
        auxiliary,
        replacements,
        tuple(map(reader.result, further)),
    )


def _text(source: Dag, *parts: Sequence[Dag]) -> str:
    results, tests, further = (", ".join(map(spelled, dags)) for dags in parts)
    lines = [spelled(source), f"-> {results or 'nothing'}"]
    if len(" ".join(lines)) <= _WIDTH:
        lines = [" ".join(lines)]
    lines += [f"if {tests}"] * bool(tests) + [f"then {further}"] * bool(further)
    wrapper = textwrap.TextWrapper(
        _WIDTH, subsequent_indent="   ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(map(wrapper.fill, lines))


def _condition(dag: Dag, reading: RuleReading) -> Condition:
    record = dag.operator
    if not isinstance(record, Record) or not record.is_a("Constraint"):
        raise reading.fault(f"'{spelled(record)}' is not a constraint")
    if not all(name for _, name in dag.args):
        problem = "operands to additional constraints can only be symbol references"
        raise reading.fault(problem)
    if record.is_a("AttrConstraint"):
        problem = "cannot use AttrConstraint in Pattern multi-entity constraints"
        raise reading.fault(problem)
    is_on_type = record.is_a("TypeConstraint")
    if is_on_type and len(dag.args) != 1:
        raise reading.fault("type constraint requires exactly one argument")
    if len(dag.args) > _MAX_ENTITIES:
        raise reading.fault("only support up to 4-entity constraints now")
    return Condition(
        reading.constraints.plain(record),
        own_name(record),
        tuple(reading.use(name) for _, name in dag.args),
        reading.use(dag.name) if dag.name else None,
        is_on_type,
    )


def _benefit_delta(dag: object, reading: RuleReading) -> int:
    match dag:
        case Dag(args=((int(delta), _),)):
            return delta
        case None:
            return 0
    raise reading.fault("The 'addBenefit' takes and only takes one integer value")
