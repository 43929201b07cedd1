"""The checks of one op class, in MLIR's order, and what is remembered of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from ..data import Attribute, DenseArrayAttr, FloatAttr, IntegerAttr, StringAttr
from ..errors import Undecided
from ..graph import raw
from . import counts, invariants
from .marks import is_self_contained
from .report import Report, active
from .tokens import verify_tokens

if TYPE_CHECKING:
    from ..declarations.layout import Layout
    from ..graph.operation import Operation

Check = Callable[["Operation"], object]

# What a check depends on. The verdicts of all but the last kind are remembered.
SIGNATURE, ATTRIBUTES, OUTLINE, ANYTHING = range(4)

# What is left to do for an op: the checks to run, and those that are undecided.
Remainder = tuple[tuple[Check, ...], tuple[Undecided, ...]]

_REMEMBERED = 2048
_SMALL = 64


class Plan:
    """An op's signature is its types, the numbers of its parts and its segment sizes.

    Its outline is all that a `self_contained` hook may look at.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.required = tuple(
            name
            for name, field in layout.attributes.items()
            if field.required and not field.native
        )
        inner_sizes = [field.sizes_attribute for field in layout.operands.fields]
        self.size_attributes = (*layout.segments, *filter(None, inner_sizes))
        # A subclass of an op may override any helper of a marked hook.
        self.trusts_marks = not any(
            getattr(base, "OPERATION_NAME", "") for base in layout.cls.__bases__
        )
        checks, late = list(self._checks()), list(self._region_checks())
        # Without regions nothing comes between the two, and more can be remembered.
        if layout.registered and not layout.regions.fields:
            checks += [(c, on) for c, on in late if not isinstance(c, str)]
            late = [(c, on) for c, on in late if isinstance(c, str)]
        self.checks = tuple(checks)
        # Those for an op about whose attributes there is nothing to say.
        self.plain_checks = tuple(pair for pair in checks if pair[1] != ATTRIBUTES)
        # The verifier itself runs the traits that are given by name.
        self.region_checks = tuple(check for check, _ in late)
        # Of either kind, those that even an op of a known outline needs.
        self.lasting = tuple(check for check, on in checks if on == ANYTHING)
        self.lasting_region_checks = tuple(c for c, on in late if on == ANYTHING)
        self.has_marks = any(on == OUTLINE for _, on in (*checks, *late))
        # The outlines that have passed, with the checks to run before the regions.
        self.outlines: dict[object, tuple[Check, ...]] = {}
        self.uses_symbols = layout.overrides("verify_symbol_uses")
        self.signatures: dict[tuple[object, ...], Remainder] = {}  # that have passed
        # The attributes, with their names, about which there is nothing to say.
        self.accepted: set[tuple[str, Attribute]] = set()

    def _checks(self) -> Iterator[tuple[Check, int]]:
        layout = self.layout
        if layout.registered:
            yield counts.verify_counts, SIGNATURE
        if layout.successors.fixed:
            yield counts.verify_successors_are_near, ANYTHING
        yield from self._trait_checks(lambda trait: trait.structural)
        fields = layout.attributes.values()
        for field in fields:
            if field.native:
                yield partial(invariants.verify_attribute, field), ATTRIBUTES
        yield partial(invariants.verify_presence, sorted(self.required)), ATTRIBUTES
        for field in fields:
            if not field.native:
                yield partial(invariants.verify_attribute, field), ATTRIBUTES
        for values in (layout.operands, layout.results):
            for member in values.fields:
                yield partial(invariants.verify_values, values, member), SIGNATURE
            if values.sizes_name and values.fixed:
                yield partial(invariants.verify_single_segments, values), SIGNATURE
        yield from self._trait_checks(lambda trait: trait.predicate_stage)
        for parts in (layout.regions, layout.successors):
            for part in parts.fields:
                if part.constraint is not None:
                    yield partial(invariants.verify_control, parts, part), ANYTHING
        yield from self._trait_checks(
            lambda trait: not trait.structural and not trait.predicate_stage, True
        )
        if layout.overrides("verify_op"):
            yield self._hook(layout.cls.verify_op)
        yield verify_tokens, SIGNATURE

    def _trait_checks(
        self, chosen: Callable[[Any], bool], with_interfaces: bool = False
    ) -> Iterator[tuple[Check, int]]:
        seen: set[Check] = set()
        for trait in self.layout.traits:
            if not isinstance(trait, type):
                check = trait.check_for("verify") if chosen(trait) else None
                if check is not None and check not in seen:
                    seen.add(check)
                    yield self._hook(check, trait.types_only)
            elif with_interfaces and _replaces(trait, "verify_interface"):
                if trait.verify_interface not in seen:
                    seen.add(trait.verify_interface)
                    yield self._hook(trait.verify_interface)

    def _region_checks(self) -> Iterator[tuple[Check | str, int]]:
        seen = set()
        for trait in sorted(self.layout.traits, key=_is_structural, reverse=True):
            if isinstance(trait, type):
                check = trait.verify_interface_regions
                if _replaces(trait, "verify_interface_regions") and check not in seen:
                    seen.add(check)
                    yield self._hook(check)
            elif trait.name in ("IsIsolatedFromAbove", "SymbolTable"):
                yield trait.name, ANYTHING
            elif own := trait.check_for("verify_regions"):
                yield self._hook(own, trait.types_only)
        if self.layout.overrides("verify_regions"):
            yield self._hook(self.layout.cls.verify_regions)

    def _hook(self, check: Check, types_only: bool = False) -> tuple[Check, int]:
        if types_only:
            return check, SIGNATURE
        is_marked = self.trusts_marks and is_self_contained(check, self.layout.cls)
        return check, OUTLINE if is_marked else ANYTHING

    def run(
        self, op: Operation, signature: tuple[object, ...], report: Report
    ) -> tuple[Check, ...] | None:
        """Check an op with a new outline, as far as its regions.

        Gives the checks for the next such op, if the outline is worth remembering.
        """
        attributes = raw.attributes(op)
        if self.size_attributes:
            signature += tuple(map(attributes.get, self.size_attributes))
        try:
            known, new = self.signatures.get(signature), self._accept(op, attributes)
        except (TypeError, AttributeError):
            # Something is no attribute; `_run_all` names it.
            known = new = None
        plain = new is not None
        if known is None:
            self._run_all(op, signature, report, plain)
        else:
            checks, undecided = known
            if not plain:
                _verify_attributes(op)
                every = self.checks
                checks = tuple(c for c, on in every if on != SIGNATURE or c in known[0])
            for reason in undecided:
                report.skip(op, reason)
            for check in checks:
                try:
                    check(op)
                except Exception as error:
                    report.absorb(op, error, _is_firm(check))
        # Many constants come only once, so without marks a new attribute must recur.
        if new == 0 or (self.has_marks and all(map(_is_small, attributes.values()))):
            if len(signature) <= _SMALL:
                return self.lasting if plain else (_verify_attributes, *self.lasting)
        return None

    def remember(self, outline: tuple[object, ...], checks: tuple[Check, ...]) -> None:
        if len(outline) <= _SMALL:
            if len(self.outlines) >= _REMEMBERED:
                self.outlines.clear()
            self.outlines[outline] = checks

    def _accept(self, op: Operation, attributes: Mapping[str, Attribute]) -> int | None:
        """How many of the op's attributes are new; None if they need a closer look."""
        accepted, new = self.accepted, 0
        for name in self.required:
            if name not in attributes:
                return None
        for pair in attributes.items():
            if pair in accepted:
                continue
            name, value = pair
            new += 1
            field = self.layout.attributes.get(name)
            if value.unchecked:
                return None
            if field is not None:
                try:
                    invariants.verify_attribute(field, op)
                except Exception:
                    return None  # It is raised again when its turn comes.
            elif "." in name or value.has_trait("SymbolUserAttrInterface"):
                return None
            if _is_small(value):
                if len(accepted) >= _REMEMBERED:
                    accepted.clear()
                accepted.add(pair)
        return new

    def _run_all(
        self,
        op: Operation,
        signature: tuple[object, ...],
        report: Report,
        plain: bool,
    ) -> None:
        """Run every check, and remember what holds for all ops of this signature."""
        if not plain:
            _verify_attributes(op)
        remaining: list[Check] = []
        undecided: list[Undecided] = []
        for value in (*op.operands, *op.results):
            undecided += value.type.unchecked
        for reason in undecided:
            report.skip(op, reason)
        for check, depends_on in self.plain_checks if plain else self.checks:
            again = depends_on >= OUTLINE
            try:
                check(op)
            except Exception as error:
                report.absorb(op, error, _is_firm(check))
                if depends_on == SIGNATURE and isinstance(error, Undecided):
                    undecided.append(Undecided(error.what, error.hook))
                elif depends_on == SIGNATURE:
                    again = True
            if again:
                remaining.append(check)
        if len(signature) <= _SMALL:
            if len(self.signatures) >= _REMEMBERED:
                self.signatures.clear()
            self.signatures[signature] = tuple(remaining), tuple(undecided)


def _verify_attributes(op: Operation) -> None:
    report = active.get()
    assert report is not None
    attributes = raw.attributes(op)
    for name in sorted(attributes):
        value = attributes[name]
        if not isinstance(value, Attribute):
            raise op.op_error(f"has {value!r} as '{name}', which is no attribute")
        for reason in value.unchecked:
            report.skip(op, reason)
        if name in op.LAYOUT.inherent_names:
            continue
        if check := getattr(value, "verify_symbol_uses", None):
            report.attempt(op, check, op)
        elif value.has_trait("SymbolUserAttrInterface"):
            report.skip(op, Undecided(f"the symbol uses of attribute '{name}'"))
        prefix, dot, _ = name.partition(".")
        dialect = report.dialect(prefix) if dot else None
        if dialect is not None:
            report.attempt(op, dialect.verify_operation_attribute, op, name, value)


def _is_firm(check: Check) -> bool:
    """The checks of counts and of single fields compare nothing."""
    return isinstance(check, partial) or check is counts.verify_counts


def _is_structural(trait: Any) -> bool:
    return not isinstance(trait, type) and trait.structural


def _replaces(cls: type, method: str) -> bool:
    return sum(method in vars(base) for base in cls.__mro__) > 1


def _is_small(value: Attribute) -> bool:
    """Whether keeping the attribute alive costs next to nothing."""
    if isinstance(value, (IntegerAttr, FloatAttr)):
        return True
    if isinstance(value, StringAttr):
        return len(value.value) <= _SMALL
    if isinstance(value, DenseArrayAttr):
        return len(value.values) <= _SMALL
    if value.HOLDS_ELEMENTS:
        data = getattr(value, "data", None)
        is_short = isinstance(data, bytes) and len(data) <= _SMALL
        return is_short and cast("Any", value).num_elements <= _SMALL
    if value._parts > _SMALL:
        return False
    return value._parts == 1 or all(
        _is_small(child) for child in value.children() if isinstance(child, Attribute)
    )
