"""The walk that verifies an op and all inside it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from ..declarations import DialectSet
from ..errors import VerifyError
from ..graph import raw
from ..graph.symbols import SymbolTables
from ..stack import bulk_work, extra_stack
from . import regions
from .dominance import FarUse, verify_dominance, verify_isolation
from .plan import Plan
from .report import Report, active
from .symbol_tables import verify_symbol_table, verify_symbol_uses
from .tokens import TOKEN, verify_token_argument

if TYPE_CHECKING:
    from ..graph.operation import Operation

# IR that is built can nest deeper than text may, so the stack grows by this many levels.
_LEVELS = 256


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
        with bulk_work, ExitStack() as stack_room:
            _Verifier(report, stack_room).verify_scope(root, 0)
    finally:
        active.reset(token)
    report.conclude(allow_unchecked)


class _Verifier:
    def __init__(self, report: Report, stack_room: ExitStack) -> None:
        self.report = report
        self.symbols = SymbolTables()
        self.symbol_users: set[Operation] = set()
        self.stack_room = stack_room
        self.deepest = _LEVELS

    def verify_scope(self, op: Operation, depth: int) -> None:
        """Verify the root or an isolated op, and then dominance inside it."""
        uses: list[FarUse] = []
        # The op's own operands are the business of the scope around it.
        owners: set[object] = {value.owner for value in op.operands}
        self.verify_ops([op], owners, uses, None, depth)
        verify_dominance(op, uses, self.report)

    def verify_ops(
        self,
        ops: Sequence[Operation],
        defined: set[object],
        far_uses: list[FarUse],
        isolated: list[Operation] | None,
        depth: int,
    ) -> None:
        """Verify a run of ops, leaving the isolated ones in `isolated` for later.

        This is the hot loop. `defined` has the blocks and ops whose values are known
        to dominate the next op; a use of anything else goes to `far_uses`.
        """
        report = self.report
        for op, signature, attributes, location in raw.outlines(ops, defined, far_uses):
            layout: Any = op.LAYOUT
            has_regions = signature[0]
            if has_regions and layout.is_isolated and isolated is not None:
                isolated.append(op)
                defined.add(op)
                continue
            plan = layout.plan
            if plan is None:
                plan = layout.plan = Plan(layout)
            outline = signature
            if attributes is not layout.defaults:
                outline = signature, *attributes.items()
            if has_regions:
                outline += regions.outline(op)
            try:
                checks = plan.outlines.get(outline)
            except TypeError:  # Something is no attribute, which `run` reports.
                checks = None
            if checks is None:
                lasting = plan.run(op, signature, report)
                late_checks = plan.region_checks
            else:
                lasting, late_checks = None, plan.lasting_region_checks
                for check in checks:
                    try:
                        check(op)
                    except Exception as error:
                        report.absorb(op, error)
            if type(location) is not tuple and location.unchecked:
                for reason in location.unchecked:
                    report.skip(op, reason)
            if plan.uses_symbols:
                self.symbol_users.add(op)
            if has_regions or late_checks:
                first_inner_use = len(far_uses)
                if has_regions:
                    # Nothing from around a scope is taken to be visible in it.
                    visible = set() if isolated is None else defined
                    self.verify_nested(op, visible, far_uses, depth + 1)
                for late in late_checks:
                    if isinstance(late, str):
                        self.verify_scope_trait(op, late, far_uses[first_inner_use:])
                        continue
                    try:
                        late(op)
                    except Exception as error:
                        report.absorb(op, error)
            if lasting is not None and report.outline_has_passed(op):
                plan.remember(outline, lasting)
            defined.add(op)

    def verify_nested(
        self, op: Operation, defined: set[object], far_uses: list[FarUse], depth: int
    ) -> None:
        if depth > self.deepest:
            self.deepest += _LEVELS
            self.stack_room.enter_context(extra_stack(4 * _LEVELS))
        report, bodies = self.report, []
        for region in op.regions:
            if blocks := raw.blocks_of(region):
                bodies.append(blocks)
                if len(blocks) > 1:
                    report.attempt(op, regions.verify_graph_region, op, region)
                if raw.is_branched_to(blocks[0]) and blocks[0].predecessors:
                    message = "entry block of region may not have predecessors"
                    raise op.plain_error(message)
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
                    self.verify_ops(ops, defined, far_uses, isolated, depth)
                    regions.verify_block_end(op, block, ops[-1])
                if block is not blocks[0]:  # The entry block dominates the others.
                    defined.difference_update(ops, (block,))
            defined.difference_update(raw.ops_of(blocks[0]))
            defined.discard(blocks[0])
        if isolated:
            self.verify_scopes(isolated, depth)

    def verify_scopes(self, ops: list[Operation], depth: int) -> None:
        """A fault in one does not hide those of the others."""
        faults: list[VerifyError] = []
        for op in ops:
            try:
                self.verify_scope(op, depth)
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
