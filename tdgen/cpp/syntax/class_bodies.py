"""Splits the C++ that ODS puts into a class, and reads the head of each member.

Types, defaults and bodies stay text, to be parsed only if someone needs them.
"""

from __future__ import annotations

import functools
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import field, replace

from tdgen.frozen import frozen

STRING = r'"(?:[^"\\\n]|\\.)*"'
CHARACTER = r"'(?:[^'\\\n]|\\.)'"
_COMMENT = r"//[^\n]*|/\*.*?\*/"
_NOISE = re.compile(rf"({STRING}|{CHARACTER})|{_COMMENT}", re.DOTALL)
_OPAQUE = re.compile(rf"{STRING}|{CHARACTER}|{_COMMENT}", re.DOTALL)
_MARKS = re.compile(r"[(){};]|^[ \t]*#(?:.*\\\n)*.*", re.MULTILINE)
_PREAMBLE = re.compile(r"(?:\s+|(?:public|private|protected)\s*:)*")
_DOC = re.compile(r"(?:^[ \t]*//(?!=).*\n)+[ \t]*\Z", re.MULTILINE)
_SPECIFIERS = re.compile(r"(?:(?:static|inline|constexpr|virtual|\[\[.*?\]\]) ?\b)*")
_NAMED = re.compile(r"(?P<type>.*[ *&>])(?P<scope>(?:\$?\w+::)*)(?P<name>[A-Za-z_]\w*)")
_TYPE_WORDS = "const unsigned signed int long short char".split()
_ALIAS = re.compile(r"using (\w+) ?= ?(.*)")
_NESTED = re.compile(r"(?:enum class|enum struct|enum|struct|class|union) (\w+)")
_ENUMERATORS = re.compile(r"enum ?\{((?> ?\w+ ?(?:= ?(?!0\d)\d{1,9}\b ?)?,?)+) ?\}")
_FUNCTION_HEAD = re.compile(r"\A[^=(]*\(|\b(?:operator|template)\b")
_MAX_HEAD = 2000


@frozen
class CppParameter:
    type: str
    name: str = ""
    default: str = ""


@frozen
class CppFunction:
    """A method, a builder, or a constant as a function without parameters."""

    name: str
    result: str = "void"
    parameters: tuple[CppParameter, ...] = ()
    body: str | None = None  # without its braces; None if it is only declared
    doc: str = ""
    is_static: bool = False
    is_const: bool = False
    is_generic: bool = False  # a template, or under an `#if`: only C++ can tell
    interface: str = ""  # the C++ name of the one that it is a method of
    is_virtual: bool = False  # what has the interface may define it anew

    def takes(self, count: int) -> bool:
        required = sum(not parameter.default for parameter in self.parameters)
        return required <= count <= len(self.parameters)


@frozen
class ClassBody:
    methods: tuple[CppFunction, ...] = ()
    constants: Mapping[str, CppFunction] = field(default_factory=dict)
    # What `using` names. A nested class or enum has the empty string.
    types: Mapping[str, str] = field(default_factory=dict)

    def overloads(self, name: str) -> list[CppFunction]:
        return [method for method in self.methods if method.name == name]


def without_comments(text: str) -> str:
    return _NOISE.sub(lambda match: match[1] or " ", text)


@functools.lru_cache(maxsize=4096)
def read_class_body(text: str, name: str = "") -> ClassBody:
    """The members of the class `name`: its declarations, and then its definitions."""
    methods: list[CppFunction] = []
    constants: dict[str, CppFunction] = {}
    types: dict[str, str] = {}
    for doc, head, body, is_conditional in _members(text):
        if alias := _ALIAS.fullmatch(head):
            types[alias[1]] = "" if is_conditional else alias[2]
        elif (listed := _ENUMERATORS.fullmatch(head)) and not is_conditional:
            constants |= _enumerators(listed[1])
        elif nested := _NESTED.match(head):
            types[nested[1]] = ""
        elif constant := _constant(head, doc):
            constants[constant.name] = replace(constant, is_generic=is_conditional)
        elif method := _method(head, body, doc, name):
            _add(
                methods, replace(method, is_generic=True) if is_conditional else method
            )
    return ClassBody(tuple(methods), constants, types)


def _masked(text: str) -> str:
    """The text at its length, with no comment or literal that could hold a bracket."""
    return _OPAQUE.sub(lambda m: (" " if m[0][0] == "/" else "_") * len(m[0]), text)


def _members(text: str) -> Iterator[tuple[str, str, str | None, bool]]:
    """Each one's comment, head and body, and whether it is under an `#if`."""
    code = _masked(text)
    depth = conditions = start = opening = 0
    for mark in _MARKS.finditer(code):
        symbol = mark[0].strip()
        if symbol in "({":
            opening = opening if depth else mark.start()
            depth += 1
        elif symbol in ")}":
            depth = max(depth - 1, 0)
        if depth or symbol == ")":
            continue
        if symbol[0] == "#":
            directive = symbol[1:].strip()
            conditions += directive.startswith("if") - directive.startswith("endif")
        elif symbol == "}" and not _FUNCTION_HEAD.search(code[start:opening]):
            continue  # A nested class or an initializer, which a `;` ends.
        if symbol[0] != "#":
            preamble = _PREAMBLE.match(code, start)
            first = preamble.end() if preamble else start
            end = opening if symbol == "}" else mark.start()
            body = text[opening + 1 : mark.start()] if symbol == "}" else None
            head = without_comments(text[first:end])
            head = re.sub(rf"({STRING})|\s+", lambda m: m[1] or " ", head).strip()
            if len(head) <= _MAX_HEAD:
                yield _doc(text[start:first]), head, body, conditions > 0
        start = mark.end()


def _doc(preamble: str) -> str:
    """The comment lines right above a member. The first line ends the one before."""
    found = _DOC.search(preamble[-_MAX_HEAD * 4 :], 1 if preamble[:1] == " " else 0)
    lines = re.sub(r"(?m)^[ \t]*//[/!]?", "", found[0]) if found else ""
    return textwrap.dedent(lines).strip()


def _split_specifiers(head: str) -> tuple[bool, str]:
    """Whether the member is static, and the rest of its head."""
    found = _SPECIFIERS.match(head)
    specifiers = found[0] if found else ""
    return "static" in specifiers.split(), head[len(specifiers) :].strip()


def _constant(head: str, doc: str) -> CppFunction | None:
    left, _, value = head.partition("=")
    is_static, left = _split_specifiers(left.strip().replace("[]", ""))
    named = _NAMED.fullmatch(left)
    if not (is_static and value and named and "const" in head) or "(" in left:
        return None
    type = named["type"].strip()
    if "[]" in head.partition("=")[0]:
        type = f"{type} *" if type.endswith("char") else f"ArrayRef<{type}>"
    return CppFunction(named["name"], type, (), f"return {value.strip()};", doc, True)


def _enumerators(text: str) -> dict[str, CppFunction]:
    """The constants of an `enum` without a name."""
    constants, number = {}, -1
    for name, given in re.findall(r"(\w+) ?(?:= ?(\d+))?", text):
        number = int(given) if given else number + 1
        constants[name] = CppFunction(name, "int", (), f"return {number};", "", True)
    return constants


def _top_level(text: str, wanted: str) -> Iterator[int]:
    """The places of a character that are outside all brackets."""
    depth = 0
    for mark in re.finditer(r"->|<<|[][(){}<>,=]", _masked(text)):
        depth -= mark[0] in ")]}>"
        if mark[0] == wanted and depth <= 0:
            yield mark.start()
        depth += mark[0] in "([{<"


def _method(head: str, body: str | None, doc: str, owner: str) -> CppFunction | None:
    is_template = head.startswith("template")
    if is_template:
        head = head[next(_top_level(head, ">"), 0) + 1 :].strip()
    opening = next(_top_level(head, "("), 0)
    closing = next(_top_level(head, ")"), 0)
    is_static, left = _split_specifiers(head[:opening].strip())
    named = _NAMED.fullmatch(left)
    if not named or re.search(r"\b(operator|friend|using|typedef|explicit)\b", left):
        return None
    if named["scope"] not in ("", "$cppClass::", f"{owner}::") or "=" in left:
        return None
    inside, tail = head[opening + 1 : closing].strip(), head[closing + 1 :]
    return CppFunction(
        named["name"],
        (tail.partition("->")[2] or named["type"]).strip(),
        read_parameters(inside),
        body,
        doc,
        is_static,
        tail.lstrip().startswith("const"),
        is_template,
    )


def read_parameters(text: str) -> tuple[CppParameter, ...]:
    text = (
        " ".join(without_comments(text).split())
        if "\n" in text or "/" in text
        else text
    )
    cuts = [-1, *_top_level(text, ","), len(text)]
    spans = zip(cuts, cuts[1:], strict=False) if text not in ("", "void") else ()
    found = [_parameter(text[start + 1 : end]) for start, end in spans]
    # No call can use a default that comes before a parameter without one.
    required = max((i for i, each in enumerate(found) if not each.default), default=0)
    found[:required] = (replace(each, default="") for each in found[:required])
    return tuple(found)


def _parameter(text: str) -> CppParameter:
    declaration, _, default = (part.strip() for part in text.partition("="))
    named = _NAMED.fullmatch(declaration)
    if not named or named["scope"] or named["name"] in _TYPE_WORDS:
        return CppParameter(declaration, "", default)
    if named["type"].strip() == "const":
        return CppParameter(declaration, "", default)
    return CppParameter(named["type"].strip(), named["name"], default)


def _add(methods: list[CppFunction], method: CppFunction) -> None:
    """A definition completes its declaration, which has the comment and defaults."""

    def types(function: CppFunction) -> list[str]:
        return [re.sub(r"(::)?\w+::|\s", "", p.type) for p in function.parameters]

    for index, earlier in enumerate(methods):
        if earlier.name != method.name or types(earlier) != types(method):
            continue
        if earlier.body is None and method.body is not None:
            pairs = zip(method.parameters, earlier.parameters, strict=True)
            methods[index] = replace(
                earlier,
                parameters=tuple(
                    replace(new, default=old.default) for new, old in pairs
                ),
                body=method.body,
                doc=earlier.doc or method.doc,
            )
        return  # Otherwise it is the `const` twin of one that means the same.
    methods.append(method)
