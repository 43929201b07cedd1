"""Translates the functions of a module's classes, which may call each other."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from tdgen.cache import Cache
from tdgen.cpp import (
    getters,
    type_builders,
)
from tdgen.cpp.bodies import functions, signatures
from tdgen.cpp.bodies.delegation import delegated_call
from tdgen.cpp.bodies.functions import Untranslated
from tdgen.cpp.bodies.signatures import PythonFunction
from tdgen.cpp.classes import class_body
from tdgen.cpp.context import Context
from tdgen.cpp.lookup import Callee, kind_of_entry
from tdgen.cpp.syntax.class_bodies import CppFunction
from tdgen.cpp.terms import Gap, Term, Untranslatable
from tdgen.cpp.translator import Subject, Translator
from tdgen.ods.catalog import Catalog, Entry
from tdgen.ods.model import (
    Definition,
    Interface,
)


class MethodTranslator(Translator):
    """`method_name` is the name that a method has in its class if it can be translated."""

    def __init__(
        self,
        catalog: Catalog,
        namespace: str,
        reference: Callable[[Entry], str],
        has_function: Callable[[str], bool],
        has_member: Callable[[Entry, str], bool],
        method_name: Callable[[Entry, CppFunction], str],
        is_property: Callable[[Entry, str], bool] = lambda entry, name: False,
        cache: Cache | None = None,
    ) -> None:
        shared = catalog, namespace, reference, has_function, has_member, cache
        super().__init__(*shared, self.callee, is_property)
        self._method_name = method_name
        self._methods: dict[tuple[str, CppFunction], PythonFunction | Untranslated] = {}
        self._signatures: dict[tuple[str, CppFunction], PythonFunction] = {}

    def method(
        self, entry: Entry, method: CppFunction
    ) -> PythonFunction | Untranslated:
        """A method of `class_body(entry)`. It is `self` in one that is not static."""
        key = entry.item.cpp_name, method
        if key not in self._methods:
            # While it is being translated, a call of it finds this.
            self._methods[key] = Untranslated(
                (Gap(f"the recursion of {method.name}()"),)
            )
            like = self.promise(entry, method)
            self._methods[key] = self.function(entry, method, like)
        return self._methods[key]

    def promise(self, entry: Entry, method: CppFunction) -> PythonFunction | None:
        """The signature that the class of an interface fixes for a method, if any."""
        stated = self.overridden(entry, method)
        return stated and self.signature(*stated)

    def overridden(
        self, entry: Entry, method: CppFunction
    ) -> tuple[Entry, CppFunction] | None:
        """The class of the interface that has the method, and its declaration there."""
        catalog = self._names.catalog
        stated = self._names.inherited(entry, method.name)
        for other in (*stated, method):
            interface = other.interface and catalog.interface(other.interface)
            home = interface and catalog.class_of(interface)
            if (
                home
                and method.takes(len(other.parameters))
                and self._method_name(home, other)
            ):
                return home, other
        return None

    def signature(self, entry: Entry, function: CppFunction) -> PythonFunction:
        """What the declaration alone says. A type that Python lacks is `Any`."""
        key = entry.item.cpp_name, function
        if key not in self._signatures:
            context = self._inside(entry, function)
            self._signatures[key] = signatures.declare(function, context)
        return self._signatures[key]

    def function(
        self,
        entry: Entry,
        function: CppFunction,
        like: PythonFunction | None = None,
    ) -> PythonFunction | Untranslated:
        """Any function in the scope of a class, with the signature of `like` if given."""
        if function.body is None or function.is_generic:
            return Untranslated((Gap("a template or an #if" * function.is_generic),))
        return functions.translate(function, self._inside(entry, function), like)

    def _inside(self, entry: Entry, function: CppFunction) -> Context:
        context = self._context(Subject("none")).inside(entry, function)
        this = None if function.is_static else Term("self", kind_of_entry(entry))
        if function.name == "get" and isinstance(entry.item, Definition):
            variables = type_builders.placeholders(entry)
            context = context._replace(variables=variables, expanding=(function,))
        return context.as_this(this)._replace(in_body=True)

    def delegation(self, entry: Entry, method: CppFunction) -> str | Untranslated:
        """The call of the hook function that a `parse` or a `print` method consists of."""
        try:
            term = delegated_call(method, self._inside(entry, method))
        except Untranslatable as error:
            return Untranslated((error.gap,))
        return Untranslated(term.gaps) if term.gaps else term.code

    def implementation(self, entry: Entry, stated: CppFunction) -> CppFunction:
        """What serves as an interface's method, in a class that does not declare it."""
        if stated.is_virtual and getters.generates(entry, stated):
            listed = enumerate(stated.parameters)
            parameters = tuple(replace(p, name=p.name or f"p{n}") for n, p in listed)
            call = f"{stated.name}({', '.join(p.name for p in parameters)})"
            return replace(stated, parameters=parameters, body=f"return {call};")
        offered = self._names.inherited(entry, stated.name)
        alike = [m for m in offered if len(m.parameters) == len(stated.parameters)]
        return next((m for m in alike if m.body is not None), alike[0])

    def inherits(self, entry: Entry, method: CppFunction) -> bool:
        """Whether the class of the method's interface implements it for `entry`."""
        catalog = self._names.catalog
        interface = catalog.interface(method.interface) if method.interface else None
        home = interface and catalog.class_of(interface)
        if not home or not (name := self._method_name(home, method)):
            return False
        if method not in class_body(home).methods:  # The class declares its own.
            return False
        is_hooked = self._names.has_member(home, name)
        return is_hooked or isinstance(self.method(home, method), PythonFunction)

    def callee(self, entry: Entry, method: CppFunction) -> Callee | None:
        """None if translated code cannot call it by name."""
        name = self._method_name(entry, method)
        stated = self.overridden(entry, method) if name else None
        if not name or (stated and stated[1].is_static != method.is_static):
            return None
        # The class of an interface has each of its methods, if only to give up.
        is_sure = isinstance(entry.item, Interface) or self.inherits(entry, method)
        translated = (self.promise if is_sure else self.method)(entry, method)
        if (
            not isinstance(translated, PythonFunction)
            or translated.result.kind.name == "apint"
        ):
            return None
        return Callee(name, translated.slots, translated.result)
