"""Compiles an op's format into the body of `print`.

Where the text would not read back as the same op, `print` gives way to generic form.
"""

from __future__ import annotations

from collections.abc import Sequence

from tdgen.ir.text import lookahead
from tdgen.lower.syntax.ops.checks import Checks, avoidance
from tdgen.lower.syntax.ops.context import (
    FormatContext,
    choice,
)
from tdgen.lower.syntax.ops.neighbours import UNKNOWN, Neighbours, Tokens
from tdgen.lower.syntax.ops.pieces import Pieces, Shown
from tdgen.lower.syntax.spacing import End, Spacing, is_set_off
from tdgen.ods.formats import syntax
from tdgen.ods.formats.slots import Slot, SlotKind
from tdgen.ods.formats.syntax import Element
from tdgen.pysource.literals import quote
from tdgen.pysource.statements import Assign, Body, Evaluate, For, If, Statement

# What a line has room for between `printer.write(` and `)`.
_ROOM = 65


def print_body(context: FormatContext) -> Body:
    return context.block(_PrintCompiler(context).compile)


class _PrintCompiler:
    """`after` is the set of tokens that can follow the element at hand."""

    def __init__(self, context: FormatContext) -> None:
        self.context = context
        self.bindings = context.bindings
        self.pieces = Pieces(context)
        self.neighbours = Neighbours(context)
        self.checks = Checks(self.pieces, self.neighbours)
        self.body: list[Statement] = []
        # What is not yet written, so that neighbours share one call.
        self.pending: list[str | Shown] = []
        self.depth = 0
        self.uses_names = False
        # As in MLIR, the spacing runs through the format without regard to branches.
        self.spacing = Spacing()

    def compile(self) -> Body:
        body = self.statements(self.context.elements, self.neighbours.after_op())
        body = self.checks.of_op() + body
        if self.pieces.uses_attrs:
            body = (Assign("attrs", "printer.shown_attributes(self)"), *body)
        return (Assign("names", "printer.names"), *body) if self.uses_names else body

    def statements(self, elements: Sequence[Element], after: Tokens) -> Body:
        outer, self.body = self.body, []
        try:
            following = self.neighbours.following(elements, after)[1:]
            for element, tokens in zip(elements, following, strict=True):
                self.element(element, tokens)
            self.flush()
            return tuple(self.body)
        finally:
            self.body, self.pending = outer, []

    def text(self, text: str) -> None:
        if self.pending and isinstance(last := self.pending[-1], str):
            self.pending[-1] = last + text
        elif text:
            self.pending.append(text)

    def flush(self) -> None:
        calls: list[list[str | Shown]] = []
        for item in self.pieces.joined(self.pending):
            if calls and len(_string([*calls[-1], item])) <= _ROOM - 4 * self.depth:
                calls[-1].append(item)
            else:
                calls.append([item])
        for items in calls:
            shown = [item for item in items if isinstance(item, Shown)]
            if len(items) == len(shown) == 1:
                self.body.append(Evaluate(shown[0].call))
            else:
                self.uses_names |= any(i.text.startswith("names[") for i in shown)
                self.body.append(Evaluate(f"printer.write({_string(items)})"))
        self.pending = []

    def emit(self, *steps: str | Statement) -> None:
        for step in steps:
            self.flush()
            self.body.append(Evaluate(step) if isinstance(step, str) else step)

    def spaced(self, text: str, may_join: bool) -> None:
        if may_join:
            self.emit("ir.syntax.keep_apart(printer)")
        self.text(text)

    def element(self, element: Element, after: Tokens) -> None:
        spacing = self.spacing
        match element:
            case syntax.Literal():
                self.spaced(*spacing.literal(element))
            case syntax.Whitespace("\n"):
                self.emit("printer.newline()")
                spacing.end = End.CLOSED
            case syntax.Whitespace(text):
                self.text(text)
                spacing.space_due, spacing.after_punctuation = False, not text
                spacing.end = End.CLOSED if text else spacing.end
            case syntax.OptionalGroup():
                self.group(element, after)
            case syntax.OIList():
                self.oilist(element, after)
            case syntax.AttrDict(with_keyword):
                self.emit(self.pieces.attr_dict(with_keyword))
                spacing.after_punctuation = False
            case syntax.PropDict():
                self.emit(self.prop_dict())
                spacing.after_punctuation = False
            case _:
                starts = self.neighbours.starts(element, frozenset())
                self.spaced(*spacing.value(_likeliest_to_join(starts)))
                self.piece(element)
        self.emit(*self.checks.after(element, after))

    def piece(self, element: Element) -> None:
        self.emit(*self.checks.before(element))
        piece = self.pieces.piece(element)
        if isinstance(piece, Shown):
            self.pending.append(piece)
        else:
            self.emit(piece)

    def prop_dict(self) -> str | Statement:
        names, keys = self.context.dictionary_arguments(), self.context.keys()
        if keys is None:
            return f"ir.syntax.print_prop_dict(printer, self, {names})"
        outer, values = self.spacing, []
        for slot in (slot for slot in keys if not slot.is_unit):
            self.spacing = Spacing(False, True, End.CLOSED)
            value = [syntax.Variable(slot.name)]
            values.append((slot.name, self.branch(value, [slot], frozenset(",>"))))
        self.spacing = outer
        code = f"ir.syntax.print_keys(printer, self, {names})"
        return For("key", code, choice("key", values))

    # Groups

    def group(self, group: syntax.OptionalGroup, after: Tokens) -> None:
        anchor = group.anchor
        if isinstance(anchor, syntax.FunctionalType):
            anchor = anchor.inputs
        anchors = self.bindings.mentioned([anchor])
        silent = self.context.silent_unit(group)
        branches, start, end = {}, self.spacing.end, End.CLOSED
        for elements, other, is_anchored in (
            (group.then, group.otherwise, not group.inverted),
            (group.otherwise, group.then, group.inverted),
        ):
            shown = [e for e in elements if not (silent and e is group.anchor)]
            known = anchors if is_anchored else []
            checks = self.checks.unplaced(other, anchors)
            if elements is group.then:
                checks += self.checks.guard(group.guard, known)
            else:
                tokens = self.neighbours.following(shown, after)[0]
                checks += self.checks.absent(group.guard, tokens)
            self.spacing.end = start
            branches[is_anchored] = checks + self.branch(shown, known, after)
            end |= self.spacing.end
        self.spacing.end = end
        self.emit(If(self.pieces.any_present(anchors), branches[True], branches[False]))

    def oilist(self, oilist: syntax.OIList, after: Tokens) -> None:
        between, separator = None, oilist.separator
        if separator:
            text = " " * is_set_off(separator.text, False) + separator.text
            self.emit(
                Assign("separator", f"ir.syntax.Separator(printer, {quote(text)})")
            )
            between = frozenset({separator.text})
        for index, clause in enumerate(oilist.clauses):
            slots = self.bindings.mentioned(clause.elements)
            optional = [
                s for s in slots if not s.is_single or s.kind is SlotKind.REGION
            ]
            shown = () if self.context.silent_unit(clause) else clause.elements
            later = {other.keyword.text for other in oilist.clauses[index + 1 :]}
            end = self.spacing.end
            if separator and index:
                self.spacing.space_due = True
            body = self.branch(
                [clause.keyword, *shown], optional, after | (between or later)
            )
            self.spacing.end |= end
            if optional:
                start = (Evaluate("separator.write()"),) if separator else ()
                self.emit(If(self.pieces.any_present(optional), start + body))
        if checks := avoidance(between or (), after):
            self.emit(If("separator.is_due", checks))

    def branch(
        self, elements: Sequence[Element], anchors: list[Slot], after: Tokens
    ) -> Body:
        self.flush()
        outer = self.pieces.present
        self.pieces.present = outer | set(anchors if len(anchors) == 1 else ())
        self.depth += 1
        body = self.context.block(lambda: self.statements(elements, after))
        self.depth -= 1
        self.pieces.present = outer
        return body


def _likeliest_to_join(starts: Tokens) -> str:
    """A first character that stands for the tokens in `Spacing`."""
    # A hook answers for its own start, and a short form sets a word off by itself.
    words = starts - {UNKNOWN, lookahead.ANY_VALUE}
    if any(char.isalpha() for token in words for char in token):
        return "a"
    return "<" if starts & {"<", "-", "->", lookahead.ANY_VALUE} else "%"


def _string(items: list[str | Shown]) -> str:
    """A literal, or an f-string, with the text of all the items."""
    if isinstance(items[0], str) and len(items) == 1:
        return quote(items[0])
    return "f" + quote(
        "".join(
            (
                item.replace("{", "{{").replace("}", "}}")
                if isinstance(item, str)
                else f"{{{item.text}}}"
            )
            for item in items
        )
    )
