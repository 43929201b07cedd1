"""Checks the optional groups and oilists of an op's format, and its ambiguities."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tdgen.diagnostics import Note
from tdgen.ods.formats import syntax
from tdgen.ods.formats.binding import FormatBindings
from tdgen.ods.formats.slots import Slot, SlotKind, unqualified, value_type_builder
from tdgen.ods.formats.syntax import Element


def check_structure(bindings: FormatBindings, *, old_mlir: bool) -> None:
    """`old_mlir` lets through a region after `attr-dict`, as MLIR 14 does."""
    elements = bindings.source.elements
    for element in syntax.walk(elements):
        if isinstance(element, syntax.OptionalGroup):
            _check_group(bindings, element)
        elif isinstance(element, syntax.Clause):
            _check_clause(bindings, element)
    _check_clause_keywords(bindings)
    for element, followers in _neighbours(bindings, elements, lambda: iter(())):
        if _takes_a_type(bindings, element):
            _check_no_colon(bindings, element, followers())
        elif element == syntax.AttrDict() and not old_mlir:
            _check_no_region(bindings, followers())


def _check_group(bindings: FormatBindings, group: syntax.OptionalGroup) -> None:
    starts = (syntax.Literal, syntax.Variable, syntax.Custom)
    if not isinstance(unqualified(group.guard), starts):
        raise bindings.source.error(
            "first parsable element of an optional group must be a literal, variable, "
            "or custom directive",
            group.guard,
        )
    for element in group.children:
        # mlir-tblgen lets any variable anchor an else branch.
        lenient = group.inverted and _has_variables(bindings, element)
        _check_member(bindings, element, element is group.anchor and not lenient)


def _has_variables(bindings: FormatBindings, element: Element) -> bool:
    is_group = isinstance(element, syntax.OptionalGroup)
    return not is_group and bool(bindings.mentioned([element]))


def _check_member(bindings: FormatBindings, element: Element, is_anchor: bool) -> None:
    fault = ""
    match unqualified(element):
        case syntax.Variable() as variable:
            fault = _group_fault(bindings.slot(variable), is_anchor)
        case syntax.TypeOf() | syntax.FunctionalType() as directive:
            for argument in directive.children:
                _check_member(bindings, argument, False)
        case syntax.Custom(arguments=arguments):
            # Up to MLIR 16, one that is no anchor could bind anything.
            bound = [a for a in arguments if not isinstance(a, syntax.Ref)]
            for argument in bound if is_anchor else ():
                _check_member(bindings, argument, True)
            if is_anchor and not bound:
                fault = (
                    "`custom` directive with no bound parameters cannot be used as "
                    "optional group anchor"
                )
        case syntax.Literal() | syntax.Whitespace() | syntax.OptionalGroup():
            if is_anchor:
                fault = (
                    "only variables and types can be used to anchor an optional group"
                )
        case _:
            fault = _only_simple("an optional group")
    if fault:
        raise bindings.source.error(fault, element)


def _group_fault(slot: Slot, is_anchor: bool) -> str:
    if slot.kind is SlotKind.SUCCESSOR:
        return _only_simple("an optional group")
    if not slot.is_single:
        return ""
    if slot.is_value:
        return (
            f"only variable length {slot.kind.value}s can be used within an optional "
            "group"
        )
    if is_anchor and slot.kind is SlotKind.ATTRIBUTE:
        return (
            "only optional or default-valued attributes can be used to anchor an "
            "optional group"
        )
    if is_anchor and slot.kind is SlotKind.PROPERTY:
        return "only properties with default values can be used to anchor an optional group"
    return ""


def _only_simple(where: str) -> str:
    return f"only literals, types, and variables can be used within {where}"


def _check_clause(bindings: FormatBindings, clause: syntax.Clause) -> None:
    for variable in _own_variables(clause.elements):
        slot = bindings.slot(variable)
        if slot.kind is SlotKind.SUCCESSOR:
            fault = _only_simple("an oilist group")
        elif slot.kind is SlotKind.REGION or not slot.is_single:
            continue
        elif slot.is_value:
            fault = (
                f"only variable length {slot.kind.value}s can be used within an oilist "
                "parsing group"
            )
        else:
            kinds = "attributes" if slot.kind is SlotKind.ATTRIBUTE else "properties"
            fault = f"only optional {kinds} can be used in an oilist parsing group"
        raise bindings.source.error(fault, variable)


def _own_variables(elements: Sequence[Element]) -> Iterator[syntax.Variable]:
    for element in elements:
        if isinstance(element, syntax.Variable):
            yield element
        elif not isinstance(element, syntax.TypeOf | syntax.Ref):
            yield from _own_variables(element.children)


def _check_clause_keywords(bindings: FormatBindings) -> None:
    """No keyword of an oilist may also start what directly follows it."""
    keywords: list[syntax.Literal] = []
    for element in bindings.source.elements:
        if not isinstance(element, syntax.OIList):
            if isinstance(element, syntax.Literal) and element in keywords:
                raise bindings.source.error(
                    f"format ambiguity because {element.text} is used both in oilist "
                    "element and the adjacent literal.",
                    element,
                )
            keywords = []
            continue
        for clause in element.clauses:
            if clause.keyword in keywords:
                raise bindings.source.error(
                    f"format ambiguity because {clause.keyword.text} is used in two "
                    "adjacent oilist elements.",
                    clause,
                )
        keywords += (clause.keyword for clause in element.clauses)


_Followers = Callable[[], Iterator[Element]]


def _neighbours(
    bindings: FormatBindings, elements: Sequence[Element], outside: _Followers
) -> Iterator[tuple[Element, _Followers]]:
    """Each element, with the elements that can come right after it in a text."""
    for index, element in enumerate(elements):

        def followers(start: int = index + 1) -> Iterator[Element]:
            for follower in elements[start:]:
                yield from _starts(follower)
                if not _can_be_absent(bindings, follower):
                    return
            yield from outside()

        yield element, followers
        if isinstance(element, syntax.OptionalGroup):
            for branch in element.then, element.otherwise:
                yield from _neighbours(bindings, branch, followers)


def _starts(element: Element) -> Iterator[Element]:
    if not isinstance(element, syntax.OptionalGroup):
        yield element
        return
    for branch in element.then, element.otherwise:
        for first in branch[:1]:
            yield from _starts(first)


def _can_be_absent(bindings: FormatBindings, element: Element) -> bool:
    element = unqualified(element)
    if isinstance(element, syntax.Variable):
        return not bindings.slot(element).is_single
    return isinstance(
        element, syntax.Whitespace | syntax.AttrDict | syntax.OptionalGroup
    )


def _takes_a_type(bindings: FormatBindings, element: Element) -> bool:
    """Whether it is an attribute that would read a following `: type` as its own."""
    variable = unqualified(element)
    if not isinstance(variable, syntax.Variable):
        return False
    slot = bindings.slot(variable)
    if slot.kind is not SlotKind.ATTRIBUTE or value_type_builder(slot.attribute):
        return False
    any_attribute = slot.attribute.constraint.storage_type == "mlir::Attribute"
    return any_attribute or isinstance(element, syntax.Qualified)


def _check_no_colon(
    bindings: FormatBindings, attribute: Element, followers: Iterator[Element]
) -> None:
    for follower in followers:
        if follower == syntax.Literal(":"):
            name = bindings.mentioned([attribute])[0].name
            raise bindings.source.error(
                "format ambiguity caused by `:` literal found after attribute "
                f"`{name}` which does not have a buildable type",
                follower,
            )


def _check_no_region(bindings: FormatBindings, followers: Iterator[Element]) -> None:
    for follower in followers:
        if not isinstance(follower, syntax.Variable):
            continue
        if bindings.slot(follower).kind is SlotKind.REGION:
            raise bindings.source.error(
                "format ambiguity caused by `attr-dict` directive followed by region "
                f"`{follower.name}`",
                follower,
                Note("try using `attr-dict-with-keyword`"),
            )
