"""The walk that verifies an op and all inside it."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any

from ..declarations import DialectSet
from ..errors import VerifyError
from ..graph import raw
from ..graph.symbols import SymbolTables
from ..stack import bulk_work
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
        with bulk_work:  # Hooks may recurse through nested regions.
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
            task = next(tasks[-1], None) if fault is None else tasks[-1].throw(fault)
            if task is None:
                tasks.pop()
            else:
                tasks.append(task)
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

        This is the hot loop. `defined` has the blocks and ops whose values are known
        to dominate the next op; a use of anything else goes to `far_uses`.
        """
        report, outline, lazy_location = self.report, raw.outline, raw.lazy_location
        attributes_of = raw.attributes
        for op in ops:
            layout: Any = op.LAYOUT
            signature = outline(op, defined, far_uses)
            attributes, has_regions = attributes_of(op), signature[1]
            if has_regions and layout.is_isolated and isolated is not None:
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
                plain = attributes is plan.plain_defaults or plan.accepts_attributes(op)
            except (TypeError, AttributeError):
                # Something is no attribute; `run_all` names it.
                known, plain = None, False
            if known is None or not plain:
                plan.run_all(op, signature, report, plain)
            else:
                for reason in known[1]:
                    report.skip(op, reason)
                for check in known[0]:
                    try:
                        check(op)
                    except Exception as error:
                        report.absorb(op, error)
            location: Any = lazy_location(op)
            if type(location) is not tuple:
                for reason in location.unchecked:
                    report.skip(op, reason)
            if plan.uses_symbols:
                self.symbol_users.add(op)
            if has_regions or plan.region_checks:
                first_inner_use = len(far_uses)
                if has_regions:
                    # Nothing from around a scope is taken to be visible in it.
                    visible = set() if isolated is None else defined
                    yield self.verify_nested(op, visible, far_uses)
                for late in plan.region_checks:
                    if isinstance(late, str):
                        self.verify_scope_trait(op, late, far_uses[first_inner_use:])
                        continue
                    try:
                        late(op)
                    except Exception as error:
                        report.absorb(op, error)
            defined.add(op)

    def verify_nested(
        self, op: Operation, defined: set[object], far_uses: list[FarUse]
    ) -> Task:
        report = self.report
        bodies = list(map(raw.blocks_of, op.regions))
        for blocks in bodies:
            if len(blocks) > 1:
                report.attempt(op, regions.verify_graph_region, op, blocks[0].parent)
            if blocks and raw.is_branched_to(blocks[0]) and blocks[0].predecessors:
                raise op.plain_error("entry block of region may not have predecessors")
        isolated: list[Operation] = []
        for blocks in bodies:
            for block in blocks:
                ops = raw.ops_of(block)
                regions.verify_block_start(op, block, ops)
                for argument in block.arguments:
                    if (type := argument.type) is TOKEN:
                        verify_token_argument(op, argument)
                    for reason in type.unchecked:
                        report.skip(op, reason)
                defined.add(block)
                if ops:
                    yield from self.verify_ops(ops, defined, far_uses, isolated)
                    regions.verify_block_end(op, block, ops[-1])
                # The entry block dominates the others.
                if block is not blocks[0]:
                    defined.difference_update(ops, (block,))
            if blocks:
                defined.difference_update(raw.ops_of(blocks[0]))
                defined.discard(blocks[0])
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
