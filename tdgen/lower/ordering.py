"""Orders a module so that what its hooks evaluate at import is defined by then."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from tdgen.diagnostics import Place, error
from tdgen.hooks import Fragment
from tdgen.lower.descriptions import Section


def in_order_of_need(
    sections: Sequence[Section], places: Mapping[str, Place]
) -> list[Section]:
    """Move each section up to the first that needs it.

    `places` has the generated names that hooks use at import, and where they do.
    """
    definers: dict[str, int] = {}
    for index, section in enumerate(sections):
        for item in section:
            for name in item.names if isinstance(item, Fragment) else item.binds():
                definers.setdefault(name, index)
    ordered: dict[int, Section] = {}
    waiting: dict[int, str] = {}

    def place(index: int, wanted: str) -> None:
        waiting[index] = wanted
        for name in _needs(sections[index]):
            other = definers.get(name)
            if other is None or other in ordered:
                continue
            if other not in waiting:
                place(other, name)
            elif culprits := [n for n in (name, *waiting.values()) if n in places]:
                raise error(
                    f"'{culprits[0]}' does not exist yet when this is evaluated; "
                    "use it inside a method",
                    places[culprits[0]],
                )
        del waiting[index]
        ordered[index] = sections[index]

    for index in range(len(sections)):
        if index not in ordered:
            place(index, "")
    return list(ordered.values())


def _needs(section: Section) -> Iterator[str]:
    defined: set[str] = set()
    for item in section:
        needs = item.needs if isinstance(item, Fragment) else item.needs()
        yield from (name for name in needs if name not in defined)
        defined.update(item.names if isinstance(item, Fragment) else item.binds())
