"""Converting IR until no illegal op is left."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from ..errors import RewriteError
from ..graph import Operation, as_values, raw
from ..graph.block import as_op
from ..stack import bulk_work
from .casts import reconcile
from .conversion_rewriter import ConversionRewriter
from .folding import can_fold, fold
from .legality import KindTable, Legality, OpKind, OpKinds, check_names
from .patterns import Pattern, Patterns, PatternSet
from .progress import Progress
from .retyping import retype as retype_op
from .session import Session
from .type_converter import TypeConverter, TypeRule


def apply_conversion(
    op: Operation,
    patterns: Patterns,
    *,
    illegal: OpKinds = (),
    legal: OpKinds = (),
    legal_if: Mapping[OpKind, Legality] | None = None,
    types: TypeConverter | TypeRule | None = None,
    retype: OpKinds = (),
    skip: OpKinds = (),
    full: bool = False,
    max_rewrites: int | None = None,
) -> None:
    """Rewrite the ops inside `op` that are not legal, from the first to the last.

    The ops of `retype` are legal once their types are converted, and need no pattern.
    Those of `skip` are legal with all inside them. Raises `RewriteError` at an illegal
    op that is left, or with `full` at any that is not known to be legal.
    """
    if not isinstance(types, TypeConverter):
        types = TypeConverter() if types is None else TypeConverter(types)
    conversion = _Conversion(as_op(op, "op"), PatternSet(patterns), types, full)
    conversion.verdicts.add(legal, _always)
    conversion.verdicts.add(illegal, _never)
    for kinds, test in (legal_if or {}).items():
        if not callable(test):
            raise TypeError(f"'legal_if' takes functions of an op, not {test!r}")
        conversion.verdicts.add(kinds, test)
    conversion.retyped.add(retype, True)
    conversion.skipped.add(skip, True)
    tables = conversion.verdicts, conversion.retyped, conversion.skipped
    check_names([name for table in tables for name in table.names], op)
    conversion.run(max_rewrites)


def _always(op: Operation) -> bool:
    return True


def _never(op: Operation) -> bool:
    return False


class _Plan:
    """What was said about one kind of op."""

    __slots__ = ("is_skipped", "is_retyped", "tests", "patterns", "needs_visit")

    is_skipped: bool
    is_retyped: bool
    tests: list[Legality]
    patterns: list[Pattern]
    # Whether an op of the kind may be rewritten, or be an error.
    needs_visit: bool


class _Conversion(Session):
    rewriter: ConversionRewriter

    def __init__(
        self, root: Operation, patterns: PatternSet, types: TypeConverter, full: bool
    ) -> None:
        super().__init__(ConversionRewriter(types))
        self.verdicts: KindTable[Legality] = KindTable()
        self.retyped: KindTable[bool] = KindTable()
        self.skipped: KindTable[bool] = KindTable()
        self._root = root
        self._patterns = patterns
        self._full = full
        self._plans: dict[object, _Plan] = {}
        self._seen: set[Operation] = set()

    def run(self, max_rewrites: int | None) -> None:
        with bulk_work, self:
            ops, root = self._ops(), self._root
            progress = Progress(len(ops), max_rewrites)
            try:
                if self._plan(root).is_retyped and not (root.results or root.operands):
                    retype_op(root, self.rewriter)
                # A further round finds what patterns built outside the IR and then added.
                while fresh := [op for op in ops if op not in self._seen]:
                    self._convert(fresh, progress)
                    left = reconcile(list(self.rewriter.casts))
                    self.rewriter.casts = dict.fromkeys(left)
                    ops = self._ops()
            except Exception:
                self._settle()
                raise
            for op in ops:
                self._require_legal(op)
            for cast in list(self.rewriter.casts):
                self._materialize(cast)

    def _settle(self) -> None:
        """After a failure, have calls and returns agree with the new signatures again."""
        for op in self._ops() if self.changes else ():
            # The first error is the one to report.
            with suppress(Exception):
                if self._needs_retyping(op, self._plan(op)):
                    self.cursor.point_at(op)
                    retype_op(op, self.rewriter)
        reconcile(list(self.rewriter.casts))

    def _plan(self, op: Operation) -> _Plan:
        # Unregistered ops share a class, and go by their names.
        plan = self._plans.get(type(op)) or self._plans.get(op.name)
        if plan is None:
            plan = _Plan()
            plan.is_skipped = bool(self.skipped.lookup(op))
            plan.is_retyped = bool(self.retyped.lookup(op))
            tests = plan.tests = self.verdicts.lookup(op)
            patterns = plan.patterns = self._patterns.matching(type(op))
            is_open = tests[0] is not _always if tests else bool(patterns) or self._full
            plan.needs_visit = (plan.is_retyped or is_open) and not plan.is_skipped
            self._plans[type(op) if op.LAYOUT.registered else op.name] = plan
        return plan

    def _ops(self) -> list[Operation]:
        """The ops that may need work or be an error, in pre-order."""
        plans, casts = self._plans, self.rewriter.casts
        found, levels = [], [iter(raw.children(self._root))]
        while levels:
            for op in levels[-1]:
                plan = plans.get(type(op)) or self._plan(op)
                if plan.needs_visit and op not in casts:
                    found.append(op)
                if op.regions and not plan.is_skipped:
                    levels.append(iter(raw.children(op)))
                    break
            else:
                levels.pop()
        return found

    def _convert(self, ops: list[Operation], progress: Progress) -> None:
        seen, inserted, casts = self._seen, self.inserted, self.rewriter.casts
        seen.update(ops)
        plans, pending, is_erased = self._plans, ops[::-1], raw.is_erased
        while pending:
            op = pending.pop()
            if is_erased(op) or op.parent_block is None:
                continue
            if not self._rewrite(op, plans.get(type(op)) or self._plan(op), progress):
                continue
            if not is_erased(op):
                pending.append(op)  # It may not be legal yet.
            while inserted:
                new = inserted.popitem()[0]
                if (plans.get(type(new)) or self._plan(new)).needs_visit:
                    if new not in seen and new not in casts:
                        seen.add(new)
                        pending.append(new)

    def _rewrite(self, op: Operation, plan: _Plan, progress: Progress) -> bool:
        verdict = self._verdict(op, plan)
        if verdict:
            return False
        applied = self.first_to_apply(plan.patterns, op)
        if applied is None:
            if self._needs_retyping(op, plan):
                before = self.changes
                retype_op(op, self.rewriter)
                if self.changes == before:
                    return False
            elif verdict is None or not can_fold(type(op)) or not fold(op, self):
                return False
        progress.count(applied, op)
        return True

    def _needs_retyping(self, op: Operation, plan: _Plan) -> bool:
        return plan.is_retyped and not self.rewriter.types.is_legal(op)

    def _verdict(self, op: Operation, plan: _Plan) -> bool | None:
        """Whether the op is legal; None if nothing was said of it."""
        if plan.is_retyped and self._needs_retyping(op, plan):
            return False
        for test in plan.tests:
            if (verdict := test(op)) is not None:
                return bool(verdict)
        return True if plan.is_retyped else None

    def _require_legal(self, op: Operation) -> None:
        plan = self._plan(op)
        verdict = self._verdict(op, plan)
        if verdict or (verdict is None and not self._full):
            return
        why = "" if verdict is None else " that was explicitly marked illegal"
        tried = ", ".join(each.name for each in plan.patterns)
        note = f"none of these applied: {tried}" if tried else "no pattern is for it"
        message = f"failed to legalize operation '{op.name}'{why}"
        raise RewriteError(message, op.location, [(note, None)])

    def _materialize(self, cast: Operation) -> None:
        """Give a cast that is still needed to the type converter, to replace."""
        build = self.rewriter.types.materialize
        self.cursor.point_at(cast)
        made = build and build(cast.result_types, list(cast.operands))
        if made is not None:
            values = as_values(made, "the outcome of materialize")
            if tuple(value.type for value in values) != cast.result_types:
                message = "materialize gave values of other types than it was asked for"
                raise RewriteError(message, cast.location)
            cast.replace_all_uses_with(values)
            cast.erase()
        elif not cast.operands:
            user = cast.results[0].users[0]
            raise RewriteError(
                f"a value of type '{cast.results[0].type}' was erased, but is still used",
                cast.location,
                [(f"used here, by '{user.name}'", user.location)],
            )
