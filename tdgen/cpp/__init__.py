"""Translates the C++ inside ODS to Python: predicates, expressions and functions."""

from tdgen.cpp.bodies.functions import Untranslated
from tdgen.cpp.bodies.signatures import PythonFunction, PythonParameter
from tdgen.cpp.classes import builders_of, class_body
from tdgen.cpp.methods import MethodTranslator
from tdgen.cpp.syntax.class_bodies import (
    ClassBody,
    CppFunction,
    CppParameter,
    read_class_body,
)
from tdgen.cpp.terms import Gap
from tdgen.cpp.translator import Subject, Translation, Translator

__all__ = [
    "ClassBody",
    "CppFunction",
    "CppParameter",
    "Gap",
    "MethodTranslator",
    "PythonFunction",
    "PythonParameter",
    "Subject",
    "Translation",
    "Translator",
    "Untranslated",
    "builders_of",
    "class_body",
    "read_class_body",
]
