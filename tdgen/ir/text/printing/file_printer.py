"""The printer of types and attributes, with the aliases and resources of a file.

An alias's name depends on all that the file holds. So that one pass is enough, a value
that involves one is written as a placeholder, which `finish` fills in.
"""

from __future__ import annotations

import math
import re
from collections.abc import Callable

from ...data import Attribute, Location, Type
from ...data.base import Interned
from ...data.forms import FULL, NESTED_LOCATION
from ...data.printer import AttributePrinter
from ...data.spelling import blob_text, keyword_or_string
from ...deferred import deferred_pattern
from .aliases import Aliases, Visit

# A lone surrogate that no decoded text holds; it brackets a placeholder's number.
_BRACKET = "\ud800"
_PLACEHOLDER = deferred_pattern(rf"{_BRACKET}(\d+){_BRACKET}")
# A form for block arguments' locations: never an alias itself, though its parts may be.
_UNALIASED_LOCATION = -1


class FilePrinter(AttributePrinter):
    """With `local_scope`, all is spelt out in place and no resources follow."""

    def __init__(self, *, local_scope: bool = False) -> None:
        super().__init__()
        self.local_scope = local_scope
        # Aliases are numbered in this order.
        self.visits: list[Visit] = []
        self.external_resources: dict[str, list[tuple[str, str]]] = {}
        # A resource whose text is longer than this is left out.
        self.large_resource_limit: int | None = None
        self._probe = _Probe()
        self._spellings: dict[tuple[Interned, int], str] = {}
        self._placeholders: list[tuple[Interned, int]] = []

    def mark(self) -> tuple[int, int]:
        return len(self.out), len(self.visits)

    def truncate(self, mark: tuple[int, int]) -> None:
        """Drops all that was printed since `mark`."""
        del self.out[mark[0] :]
        del self.visits[mark[1] :]

    def visit(self, value: Type | Attribute, deferred: bool = False) -> None:
        """Gives `value` its turn in the numbering of aliases, without printing it."""
        if not value._text:
            self.visits.append((value, deferred))

    def print_location(self, location: Location, allow_alias: bool = True) -> None:
        """Writes `loc(...)`. Only `visit` gives a location an alias."""
        form = NESTED_LOCATION if allow_alias else _UNALIASED_LOCATION
        self.write(f"loc({self._placeholder(location, form)})")

    def finish(self) -> str:
        """The whole text, with the definitions of aliases and resources around it."""
        body = "".join(self.out)
        if not (self._placeholders or self.visits or self.external_resources):
            return body
        aliases = Aliases(() if self.local_scope else self.visits)
        writer = _AliasWriter(aliases.names)
        writer.large_elements_limit = self.large_elements_limit
        writer.width = self.width
        # Distinct attributes and resources are numbered in the order of the text.
        header = [writer.definition(v) for v in aliases.names if v in aliases.leading]
        pieces = body.split(_BRACKET)
        for index in range(1, len(pieces), 2):
            pieces[index] = writer._spell(*self._placeholders[int(pieces[index])])
        pieces += [
            writer.definition(v) for v in aliases.names if v not in aliases.leading
        ]
        if not self.local_scope:
            pieces.append(self._metadata(writer))
        return "".join(header + pieces)

    def as_read(self, text: str) -> str:
        return _PLACEHOLDER.sub(self._as_read, text) if _BRACKET in text else text

    def _as_read(self, placeholder: re.Match[str]) -> str:
        value, form = self._placeholders[int(placeholder[1])]
        if value.alias() and not self.local_scope:
            return "!alias" if isinstance(value, Type) else "#alias"
        reader = AttributePrinter()
        reader.large_elements_limit = 0  # Only the first and last tokens matter.
        return reader._spell_out(value, max(form, FULL))

    def _spell(self, value: Interned, form: int) -> str:
        text = self._spellings.get((value, form))
        if text is None:
            text = self._probe._spell(value, form)
            if value in self._probe.contextual:
                text = self._placeholder(value, form)
            if form != FULL or not value._text:
                self._spellings[value, form] = text
        if text[:1] == _BRACKET:
            self.visits.append((value, False))
        return text

    def _placeholder(self, value: Interned, form: int) -> str:
        self._placeholders.append((value, form))
        return f"{_BRACKET}{len(self._placeholders) - 1}{_BRACKET}"

    def _metadata(self, writer: AttributePrinter) -> str:
        limit = (
            math.inf if self.large_resource_limit is None else self.large_resource_limit
        )
        blobs = [
            (name, blob_text(resource.alignment, resource.data))
            for resource, name in writer.resources.items()
            if resource.data is not None
            and len(blob_text(0, b"")) + 2 * len(resource.data) <= limit
        ]
        external = {
            name: [entry for entry in entries if len(entry[1]) <= limit]
            for name, entries in self.external_resources.items()
        }
        sections = []
        for section, groups in [
            ("dialect_resources", {"builtin": blobs}),
            ("external_resources", external),
        ]:
            texts = [
                _group(name, entries) for name, entries in groups.items() if entries
            ]
            if texts:
                sections.append(f"  {section}: {{\n" + ",\n".join(texts) + "\n  }")
        return "\n{-#\n" + ",\n".join(sections) + "\n#-}\n" if sections else ""


def _group(name: str, entries: list[tuple[str, str]]) -> str:
    lines = [f"      {keyword_or_string(key)}: {value}" for key, value in entries]
    return f"    {name}: {{\n" + ",\n".join(lines) + "\n    }"


class _Probe(AttributePrinter):
    """Prints a value to learn whether its text depends on the rest of the file."""

    def __init__(self) -> None:
        super().__init__()
        self.contextual: set[Interned] = set()

    def print_elements(self, count: int, pieces: Callable[[], list[str]]) -> None:
        super().print_elements(count, (lambda: ["?"]) if count else pieces)

    def _spell(self, value: Interned, form: int) -> str:
        uses = self._context_uses
        if value not in self.contextual and not value.alias():
            text = self._spell_out(value, form)
            if uses == self._context_uses:
                return text
        self._context_uses += 1
        self.contextual.add(value)
        return "?"


class _AliasWriter(AttributePrinter):
    def __init__(self, names: dict[Interned, str]) -> None:
        super().__init__()
        self._names = names
        self._spellings: dict[tuple[Interned, int], str] = {}

    def definition(self, value: Interned) -> str:
        return f"{self._names[value]} = {self._spell_out(value, FULL)}\n"

    def _spell(self, value: Interned, form: int) -> str:
        if form == _UNALIASED_LOCATION:
            return self._spell_out(value, NESTED_LOCATION)
        text = self._names.get(value) or self._spellings.get((value, form))
        if text is None:
            text = self._spellings[value, form] = super()._spell(value, form)
        else:
            self._context_uses += 1
        return text
