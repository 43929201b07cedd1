"""What all that lowers one module shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from tdgen.cache import Cache
from tdgen.cpp import CppFunction, MethodTranslator, Translation
from tdgen.hooks import ModuleHooks, generated_names
from tdgen.lower.descriptions import Gap
from tdgen.lower.method_names import MethodNames
from tdgen.lower.modules import Linkage
from tdgen.lower.signatures import hook_signature
from tdgen.ods.catalog import Catalog, Entry
from tdgen.ods.model import Definition, Dialect, Interface, Op
from tdgen.pysource.imports import sibling_alias

Subject = Op | Definition | Dialect | Interface


class Scope:
    def __init__(
        self,
        dialect: Dialect,
        linkage: Linkage,
        catalog: Catalog,
        hooks: ModuleHooks,
        cache: Cache | None = None,
    ) -> None:
        self.dialect = dialect
        self.linkage = linkage
        self.catalog = catalog
        self.hooks = hooks
        self.method_names = MethodNames(dialect, catalog)
        self.translator = MethodTranslator(
            catalog,
            dialect.cpp_namespace,
            self.reference,
            hooks.has_function,
            lambda entry, name: entry.dialect.name == dialect.name
            and name in hooks.members(entry.item.python_name),
            self.method_names.called,
            lambda entry, name: hooks.is_property(entry.item.python_name, name),
            cache and cache.own_part(dialect.python_module),
        )
        self.class_names = generated_names(dialect)
        self.mnemonics = {op.mnemonic for op in dialect.ops}
        self.gaps: list[Gap] = []
        self.inferring: set[str] = set()  # the ops whose inference was translated
        self.tally: Counter[tuple[str, bool]] = Counter()

    def entry_of(self, item: Op | Definition | Interface) -> Entry:
        if isinstance(item, Interface):
            entry = self.catalog.class_of(item)
        else:
            entry = self.find(f"::{item.cpp_name}")
        # Two ops can have one C++ name.
        return entry if entry and entry.item is item else Entry(self.dialect, item)

    def interface_classes(self, item: Op | Definition | Interface) -> list[Entry]:
        interfaces = self.catalog.interfaces_of(item)
        return list(filter(None, map(self.catalog.class_of, interfaces)))

    def count(
        self, kind: str, functions: Iterable[CppFunction], in_python: bool
    ) -> None:
        """Keep the score of the methods or builders whose bodies the `.td` has."""
        inline = sum(function.body is not None for function in functions)
        self.tally[kind, in_python] += inline

    def reference(self, entry: Entry) -> str:
        """The Python expression for a class of this module or of a sibling."""
        if entry.dialect.name == self.dialect.name:
            return entry.item.python_name
        return f"{sibling_alias(entry.dialect.python_module)}.{entry.item.python_name}"

    def find(self, cpp_name: str) -> Entry | None:
        return self.catalog.find(cpp_name, self.dialect.cpp_namespace)

    def note_gap(
        self, subject: Subject, what: str, hook: str, kind: str = "syntax"
    ) -> None:
        self.gaps.append(_gap(subject, what, hook, kind))

    def note_untranslated(self, subject: Subject, translation: Translation) -> None:
        for gap in translation.gaps:
            what = f"the predicate `{' '.join(gap.cpp.split())}`"
            self.gaps.append(_gap(subject, what, gap.hook, "predicate"))

    signature = staticmethod(hook_signature)


def _gap(subject: Subject, what: str, hook: str, kind: str) -> Gap:
    if isinstance(subject, Definition):
        sigil = "!" if subject.kind == "type" else "#"
        name = f"{sigil}{subject.dialect}.{subject.mnemonic or subject.python_name}"
    elif isinstance(subject, Interface):
        name = f"interface {subject.cpp_name}"
    else:
        name = subject.name
    return Gap(name, subject.python_name, subject.place, what, hook, kind)
