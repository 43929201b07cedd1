"""Converting IR until no illegal op is left."""

from __future__ import annotations

from collections.abc import Mapping

from ..errors import RewriteError
from ..graph import Operation, as_values, raw
from ..graph.block import as_op
from ..stack import bulk_work
from .casts import reconcile
from .conversion_rewriter import ConversionRewriter
from .folding import can_fold, fold
from .legality import KindTable, Legality, OpKind, OpKinds
from .patterns import Patterns, PatternSet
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
    conversion = _Conversion(as_op(op, "op"), PatternSet(patterns), types)
    conversion.verdicts.add(legal, _always)
    conversion.verdicts.add(illegal, _never)
    for kinds, test in (legal_if or {}).items():
        conversion.verdicts.add(kinds, test)
    conversion.retyped.add(retype, True)
    conversion.skipped.add(skip, True)
    conversion.run(full, max_rewrites)


def _always(op: Operation) -> bool:
    return True


def _never(op: Operation) -> bool:
    return False


class _Conversion(Session):
    rewriter: ConversionRewriter

    def __init__(
        self, root: Operation, patterns: PatternSet, types: TypeConverter
    ) -> None:
        super().__init__(ConversionRewriter(types))
        self.verdicts: KindTable[Legality] = KindTable()
        self.retyped: KindTable[bool] = KindTable()
        self.skipped: KindTable[bool] = KindTable()
        self._root = root
        self._patterns = patterns
        self._inserted: list[Operation] = []
        self._seen: set[Operation] = set()

    def run(self, full: bool, max_rewrites: int | None) -> None:
        ops = self._ops()
        progress = Progress(len(ops), max_rewrites)
        with bulk_work, self:
            try:
                root = self._root
                if self.retyped.lookup(root) and not root.results and not root.operands:
                    retype_op(root, self.rewriter)
                # A further round finds what patterns built outside the IR and then added.
                while fresh := [op for op in ops if op not in self._seen]:
                    self._convert(fresh, progress)
                    left = reconcile(list(self.rewriter.casts))
                    self.rewriter.casts = dict.fromkeys(left)
                    ops = self._ops()
            except BaseException:
                reconcile(list(self.rewriter.casts))
                raise
            for op in ops:
                self._require_legal(op, full)
            for cast in list(self.rewriter.casts):
                self._materialize(cast)

    def op_inserted(self, op: Operation) -> None:
        self.changes += 1
        self._inserted.append(op)

    def _ops(self) -> list[Operation]:
        """The ops that must be legal, in pre-order."""
        found, pending = [], raw.children(self._root)[::-1]
        while pending:
            op = pending.pop()
            if op not in self.rewriter.casts and not self.skipped.lookup(op):
                found.append(op)
                if op.regions:
                    pending += raw.children(op)[::-1]
        return found

    def _convert(self, ops: list[Operation], progress: Progress) -> None:
        seen, inserted, casts = self._seen, self._inserted, self.rewriter.casts
        seen.update(ops)
        pending = ops[::-1]
        while pending:
            op = pending.pop()
            if raw.is_erased(op) or op.parent_block is None:
                continue
            if not self._rewrite(op, progress):
                continue
            pending.append(op)  # It may still be there, and not yet legal.
            while inserted:
                new = inserted.pop()
                if (
                    new not in seen
                    and new not in casts
                    and not self.skipped.lookup(new)
                ):
                    seen.add(new)
                    pending.append(new)

    def _rewrite(self, op: Operation, progress: Progress) -> bool:
        verdict = self._verdict(op)
        if verdict:
            return False
        applied = self.first_to_apply(self._patterns.matching(type(op)), op)
        if applied is None:
            if self._needs_retyping(op):
                before = self.changes
                retype_op(op, self.rewriter)
                if self.changes == before:
                    return False
            elif verdict is None or not can_fold(type(op)) or not fold(op, self):
                return False
        progress.count(applied, op)
        return True

    def _needs_retyping(self, op: Operation) -> bool:
        return bool(self.retyped.lookup(op)) and not self.rewriter.types.is_legal(op)

    def _verdict(self, op: Operation) -> bool | None:
        """Whether the op is legal; None if nothing was said of it."""
        if self._needs_retyping(op):
            return False
        for test in self.verdicts.lookup(op):
            if (verdict := test(op)) is not None:
                return bool(verdict)
        return True if self.retyped.lookup(op) else None

    def _require_legal(self, op: Operation, full: bool) -> None:
        verdict = self._verdict(op)
        if verdict or (verdict is None and not full):
            return
        why = "" if verdict is None else " that was explicitly marked illegal"
        tried = ", ".join(each.name for each in self._patterns.matching(type(op)))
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
