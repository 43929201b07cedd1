"""The walk that verifies an op and all inside it."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any

from ..declarations import DialectSet
from ..errors import VerifyError
from ..graph import raw
from ..graph.symbols import SymbolTables
from . import regions
from .dominance import FarUse, verify_dominance, verify_isolation
from .plan import Plan
from .report import Report, active
from .symbol_tables import verify_symbol_table, verify_symbol_uses
from .tokens import TOKEN, verify_token_argument

if TYPE_CHECKING:
    from ..graph.operation import Operation

# A piece of work that yields the pieces to be done before it can go on.
Task = Generator[Any, None, None]


def verify(root: Operation, allow_unchecked: bool = False, dialects: Any = ()) -> None:
    known = [DialectSet(dialects)]
    op: Operation | None = root
    while op is not None:
        if origin := raw.origin(op):
            known.append(origin.dialects)
        op = op.parent
    report = Report(root, known)
    token = active.set(report)
    try:
        _run(_Verifier(report).verify_scope(root))
    finally:
        active.reset(token)
    report.conclude(allow_unchecked)


def _run(first: Task) -> None:
    """Run tasks as if each called those that it yields, but with no stack."""
    tasks = [first]
    fault: VerifyError | None = None
    while tasks:
        try:
            tasks.append(next(tasks[-1]) if fault is None else tasks[-1].throw(fault))
            fault = None
        except StopIteration:
            tasks.pop()
            fault = None
        except VerifyError as error:
            tasks.pop()
            fault = error
    if fault is not None:
        raise fault


class _Verifier:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.symbols = SymbolTables()
        self.symbol_users: set[Operation] = set()

    def verify_scope(self, op: Operation) -> Task:
        """Verify the root or an isolated op, and then dominance inside it."""
        uses: list[FarUse] = []
        # The op's own operands are the business of the scope around it.
        owners: set[object] = {value.owner for value in op.operands}
        yield self.verify_ops([op], owners, uses, None)
        verify_dominance(op, uses, self.report)

    def verify_ops(
        self,
        ops: Sequence[Operation],
        defined: set[object],
        far_uses: list[FarUse],
        isolated: list[Operation] | None,
    ) -> Task:
        """Verify a run of ops, leaving the isolated ones in `isolated` for later.

        This is the hot loop. `defined` has the block and its ops so far; a use of
        anything else goes to `far_uses`.
        """
        report = self.report
        for op in ops:
            layout: Any = op.LAYOUT
            signature = raw.outline(op, defined, far_uses)
            attributes, has_regions = op.attributes, signature[1]
            if layout.is_isolated and isolated is not None and has_regions:
                isolated.append(op)
                defined.add(op)
                continue
            plan = layout.plan
            if plan is None:
                plan = layout.plan = Plan(layout)
            if plan.size_attributes:
                signature += tuple(map(attributes.get, plan.size_attributes))
            try:
                known = plan.signatures.get(signature)
                plain = (
                    known is not None
                    and (
                        plan.accepted.issuperset(attributes.items())
                        or plan.accepts_attributes(op)
                    )
                    and (not plan.required or attributes.keys() >= plan.required)
                )
            except (TypeError, AttributeError):
                known, plain = (
                    None,
                    False,
                )  # Something that is no attribute; `run_all` names it.
            if known is None or not plain:
                plan.run_all(op, signature, report)
            else:
                for reason in known[1]:
                    report.skip(op, reason)
                for check in known[0]:
                    try:
                        check(op)
                    except Exception as error:
                        report.absorb(op, error)
            location = raw.lazy_location(op)
            if not isinstance(location, tuple):
                for reason in location.unchecked:
                    report.skip(op, reason)
            if plan.uses_symbols:
                self.symbol_users.add(op)
            first_inner_use = len(far_uses)
            if has_regions:
                yield self.verify_nested(op, far_uses)
            for late in plan.region_checks:
                if isinstance(late, str):
                    self.verify_scope_trait(op, late, far_uses[first_inner_use:])
                    continue
                try:
                    late(op)
                except Exception as error:
                    report.absorb(op, error)
            defined.add(op)

    def verify_nested(self, op: Operation, far_uses: list[FarUse]) -> Task:
        report = self.report
        for region in op.regions:
            if len(region) > 1:
                report.attempt(op, regions.verify_graph_region, op, region)
            if region and region.entry.predecessors:
                raise op.plain_error("entry block of region may not have predecessors")
        isolated: list[Operation] = []
        for region in op.regions:
            for block in region:
                regions.verify_block_start(op, region, block)
                for argument in block.arguments:
                    if argument.type is TOKEN:
                        verify_token_argument(op, argument)
                    for reason in argument.type.unchecked:
                        report.skip(op, reason)
                yield self.verify_ops(raw.ops_of(block), {block}, far_uses, isolated)
                regions.verify_block_end(op, region, block)
        faults: list[VerifyError] = []
        for child in isolated:
            try:
                yield self.verify_scope(child)
            except VerifyError as fault:
                faults += [fault, *fault.others]
                fault.others = []
        if faults:
            faults[0].others = faults[1:]
            raise faults[0]

    def verify_scope_trait(self, op: Operation, name: str, uses: list[FarUse]) -> None:
        if name == "IsIsolatedFromAbove":
            verify_isolation(op, uses)
            return
        verify_symbol_table(op, self.symbols)
        if self.symbol_users:
            verify_symbol_uses(op, self.symbol_users, self.symbols, self.report)
