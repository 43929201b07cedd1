"""Translates C++ and runs the result, for expressions that need no dialect."""

import math

import pytest

from tdgen import ir
from tdgen.cpp import Subject, Translator
from tdgen.ods.catalog import Catalog
from tdgen.ods.model import Leaf, Model


class Bench:
    def __init__(self):
        self.hooks = {}
        self.translator = Translator(
            Catalog(Model((), ())), "mlir::demo", repr, self.hooks.__contains__
        )

    def translate(self, predicate, kind="type"):
        predicate = Leaf(predicate) if isinstance(predicate, str) else predicate
        return self.translator.predicate(predicate, Subject(kind, kind[0]))

    def verdict(self, predicate, subject):
        """True, False or None for undecided. A subject is a value or its text."""
        if isinstance(subject, str):
            try:
                subject = ir.parse_type(subject, allow_unregistered=True)
            except ir.ParseError:
                subject = ir.parse_attribute(subject, allow_unregistered=True)
        kind = "type" if isinstance(subject, ir.Type) else "attribute"
        code = self.translate(predicate, kind).code
        try:
            return bool(self.run(f"lambda {kind[0]}: {code}")(subject))
        except ir.Undecided:
            return None

    def value(self, cpp, type=None):
        subject = Subject("type", "t") if type else Subject("none")
        code = self.translator.expression(cpp, subject).code
        return self.run(f"lambda t: {code}")(type and ir.parse_type(type))

    def run(self, code):
        return eval(code, {"ir": ir, "math": math, **self.hooks})


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture(scope="session")
def shared_bench():
    return Bench()
