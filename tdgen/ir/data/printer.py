"""The calls with which types and attributes print themselves."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, TypeVar

from ..deferred import DeferredSibling
from ..limits import MAX_UNALIASED_PARTS, TOO_LARGE
from ..stack import FRAMES_PER_LEVEL, SHALLOW, extra_stack
from .base import Attribute, Interned, Type
from .float_format import DOUBLE, FloatFormat
from .forms import DEFAULT_TYPE_ELIDED, FULL, STRIPPED, TYPE_ELIDED
from .spelling import keyword_or_string, quote, size_text, symbol_name

if TYPE_CHECKING:
    from . import kept_text
else:
    kept_text = DeferredSibling("kept_text", globals())

T = TypeVar("T")
# Whether a parser that stands at this position of a text would take what follows.
Lookahead = Callable[[str, int], object]
# How much text on each side of that position a lookahead is shown.
_SIGHT = 80


class _FloatType(Protocol):
    FORMAT: ClassVar[FloatFormat]


class AttributePrinter:
    """Collects the text of types and attributes, all spelt out, in the list `out`."""

    def __init__(self) -> None:
        self.out: list[str] = []
        self.write: Callable[[str], None] = self.out.append
        self._distinct_numbers: dict[Attribute, int] = {}
        self._taken_numbers: set[int] = set()
        self.resources: dict[Any, str] = {}
        self._last_suffixes: dict[str, int] = {}  # for each name that is taken
        # Only so many characters are of use; aliased values after them are left out.
        self.width: int | None = None
        # Grows with each piece whose text depends on what else is being printed.
        self._context_uses = 0
        # A constant with more elements than this is left out.
        self.large_elements_limit: int | None = None
        # What must not follow, each with its place in `out`.
        self.avoided: list[tuple[int, Lookahead]] = []

    def type_text(self, type: Type) -> str:
        return type._text or self._spell(type, FULL)

    def attribute_text(self, attribute: Attribute) -> str:
        return attribute._text or self._spell(attribute, FULL)

    def print_type(self, type: Type) -> None:
        self.write(type._text or self._spell(type, FULL))

    def print_types(self, types: Iterable[Type]) -> None:
        texts = []
        for type in types:  # Before Python 3.12, a comprehension costs a call.
            texts.append(type._text or self._spell(type, FULL))
        self.write(", ".join(texts))

    def print_arrow_types(self, types: Iterable[Type]) -> None:
        types = tuple(types)
        if len(types) == 1 and not types[0]._IS_FUNCTION:
            self.write(" -> " + self.type_text(types[0]))
        else:
            self.write(" -> (")
            self.print_types(types)
            self.write(")")

    def print_optional_arrow_types(self, types: Iterable[Type]) -> None:
        if types := tuple(types):
            self.print_arrow_types(types)

    def print_functional_type(
        self, inputs: Iterable[Type], results: Iterable[Type]
    ) -> None:
        self.write("(")
        self.print_types(inputs)
        self.write(")")
        self.print_arrow_types(results)

    def print_attribute(self, attribute: Attribute) -> None:
        self.write(attribute._text or self._spell(attribute, FULL))

    def print_attribute_without_type(self, attribute: Attribute) -> None:
        self.write(self._spell(attribute, TYPE_ELIDED))

    def print_attribute_without_default_type(self, attribute: Attribute) -> None:
        """Leaves out `: i64` and `: f64` after a number, as arrays do."""
        self.write(self._spell(attribute, DEFAULT_TYPE_ELIDED))

    def print_stripped(self, value: Type | Attribute) -> None:
        """Leaves out the dialect and the mnemonic, if anything follows them."""
        self.write(self._spell(value, STRIPPED))
        for lookahead in getattr(value, "_open_end", ()):
            self.avoid(lookahead)

    def kept_text(self, text: str) -> str:
        """Text that was never parsed, with the names that its resources have here."""
        if isinstance(text, kept_text.TextWithResources):
            return text.renamed(lambda r: keyword_or_string(self.resource_name(r)))
        return text

    def print_elements(self, count: int, pieces: Callable[[], list[str]]) -> None:
        """Writes the text of a constant that lists `count` elements, unless too many."""
        self._context_uses += count > 0
        limit = self.large_elements_limit
        is_large = limit is not None and count > limit
        self.out += ["dense_resource<__elided__>"] if is_large else pieces()

    def print_attr_dict(
        self, attributes: Mapping[str, Attribute], elide: Collection[str] = ()
    ) -> None:
        for name in attributes:
            if name not in elide:
                self.write(f" {{{self.entries_text(attributes, elide)}}}")
                return

    def print_attr_dict_with_keyword(
        self, attributes: Mapping[str, Attribute], elide: Collection[str] = ()
    ) -> None:
        if attributes and (entries := self.entries_text(attributes, elide)):
            self.write(f" attributes {{{entries}}}")

    def entries_text(
        self, attributes: Mapping[str, Attribute], elide: Collection[str] = ()
    ) -> str:
        """What stands between the braces of a dictionary."""
        entries = []
        for name in sorted(attributes):
            if name not in elide:
                value = attributes[name]
                try:
                    known = value._text
                except AttributeError:  # Invalid IR must print, too.
                    known = f"<<NOT AN ATTRIBUTE: {value!r}>>"
                text = known or self._spell(value, FULL)
                key = keyword_or_string(name)
                entries.append(key if text == "unit" else f"{key} = {text}")
        return ", ".join(entries)

    def print_symbol_name(self, name: str) -> None:
        self.write(symbol_name(name))

    def print_keyword_or_string(self, text: str) -> None:
        self.write(keyword_or_string(text))

    def print_string(self, text: str) -> None:
        self.write(quote(text))

    def print_float(self, value: float, type: _FloatType | None = None) -> None:
        """Prints `value` as a number of `type`, by default f64."""
        format = DOUBLE if type is None else type.FORMAT
        self.write(format.text(format.from_float(value)))

    def print_dimension_list(self, shape: Sequence[int]) -> None:
        self.write("x".join(map(size_text, shape)))

    def print_list(self, items: Iterable[T], print_item: Callable[[T], object]) -> None:
        for index, item in enumerate(items):
            if index:
                self.write(", ")
            print_item(item)

    def avoid(self, lookahead: Lookahead) -> None:
        """Says that the text reads back only if `lookahead` is false at this point."""
        self.avoided.append((len(self.out), lookahead))

    def settle(self, first: int) -> list[Lookahead] | None:
        """Checks and forgets `avoided[first:]`.

        Gives None if the text would be misread, or else the lookaheads that stand at its
        end, where only the caller knows what follows.
        """
        out, noted, pending = self.out, self.avoided[first:], []
        del self.avoided[first:]
        for index, lookahead in noted:
            after = "".join(out[index : index + _SIGHT])
            blanks = len(after) - len(after.lstrip())
            if blanks == len(after):
                pending.append(lookahead)
                continue
            before = ""
            if not blanks:  # Else no token can run on.
                before = self.as_read("".join(out[max(index - 3, 0) : index])[-_SIGHT:])
            after = self.as_read(after[: blanks + 2 * _SIGHT])
            if lookahead(before + after, len(before)):
                return None
        return pending

    def as_read(self, text: str) -> str:
        """Some of `out`, with the tokens that a parser will find there."""
        return text

    def _spell(self, value: Interned, form: int) -> str:
        """The text that stands for `value`; subclasses put an alias in its place."""
        if value.ALIAS and (value._parts > MAX_UNALIASED_PARTS or self._is_full()):
            self._context_uses += 1
            return f"<<{value.ALIAS}: {TOO_LARGE}>>"
        return self._spell_out(value, form)

    def _is_full(self) -> bool:
        return self.width is not None and sum(map(len, self.out)) > self.width

    def _spell_out(self, value: Interned, form: int) -> str:
        if form == FULL and value._text:
            return value._text
        start, uses, avoided = len(self.out), self._context_uses, len(self.avoided)
        if value.alias():
            self._context_uses += 1
        if value._depth <= SHALLOW:
            value._print_form(self, form)
        else:
            with extra_stack(FRAMES_PER_LEVEL):
                value._print_form(self, form)
        text = self._take(start)
        del self.avoided[avoided:]
        if form == FULL and uses == self._context_uses:
            object.__setattr__(value, "_text", text)
        return text

    def _take(self, start: int) -> str:
        """Removes and returns what was written since `out` had `start` items."""
        text = "".join(self.out[start:])
        del self.out[start:]
        return text

    def _distinct_number(self, attribute: Attribute, number: int | None) -> int:
        self._context_uses += 1
        if attribute not in self._distinct_numbers:
            if number is None:
                number = len(self._taken_numbers)
            while number in self._taken_numbers:
                number += 1
            self._taken_numbers.add(number)
            self._distinct_numbers[attribute] = number
        return self._distinct_numbers[attribute]

    def resource_name(self, resource: Any) -> str:
        """Resources of different files may share a name; each keeps its own data."""
        self._context_uses += 1
        if resource not in self.resources:
            name, suffix = resource.name, self._last_suffixes.get(resource.name, 0)
            while name in self._last_suffixes:
                suffix += 1
                name = f"{resource.name}_{suffix}"
            self._last_suffixes[name] = 0
            self._last_suffixes[resource.name] = suffix
            self.resources[resource] = name
        return self.resources[resource]


def spell(value: Interned) -> str:
    """`str(value)`."""
    return AttributePrinter()._spell_out(value, FULL)
