"""The grammar of the C++ that ODS holds."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pyparsing as pp

from tdgen.cpp.syntax import tree
from tdgen.cpp.syntax.class_bodies import CHARACTER, STRING, without_comments
from tdgen.cpp.syntax.combinators import (
    ByFirstToken,
    Remembered,
    between,
    listed,
    node,
    optional,
    skip,
)

MAX_NESTING = 40

# A prefix or a suffix, as what it makes of its operand.
Affix = Callable[[tree.Expression], tree.Expression]

_PRECEDENCE = {
    operator: level
    for level, operators in enumerate(
        ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
    )
    for operator in operators.split()
}
_ALTERNATIVE_SPELLINGS = {"and": "&&", "or": "||", "not": "!"}
_OPERATOR = r"\|\||&&|[=!<>]=|(?!\+\+|--)(?><<|>>|[-+*/%&|^<>])(?!=)|(?:and|or)\b"
_BRACKETS = re.compile(rf"{STRING}|{CHARACTER}|[][(){{}}]")
_PRIMITIVE = r"(?:(?:unsigned|signed|long|short|int|char)\b\s*)+"
_PATH = r"(?:::\s*)?[A-Za-z_]\w*(?:\s*::\s*(?:template\s+)?[A-Za-z_]\w*)*"
_QUALIFIERS = r"(?:(?:const|constexpr|static|typename|inline)\s+)*"
# `(a) - b` is a cast only if `a` is a type.
_CAST = r"\([\w\s:*&<>]+\)\s*(?!(?:and|or)\b)[\w$(]"
_CAST += rf"|\((?:{_PRIMITIVE}|u?int\d+_t|size_t|float|double)\)\s*[-~]"
_ONE = tree.Number("1")


def _name(path: str, template: tuple[tree.Name, ...] = (), tail: str = "") -> tree.Name:
    path = re.sub(r"\s*::\s*(?:template\s+)?", "::", " ".join((path + tail).split()))
    return tree.Name(path, template)


def _type(before: str, *parts: Any) -> tree.Name:
    name = _name(*parts[:-1])
    qualifiers = tuple(re.findall(r"\w+|[*&]", before + parts[-1]))
    return tree.Name(name.path, name.template, qualifiers) if qualifiers else name


def _operand(*parts: tree.Expression | Affix) -> tree.Expression:
    """Apply the suffixes, and then the prefixes, to the operand between them."""
    start, operand = next((i, p) for i, p in enumerate(parts) if not callable(p))
    for affix in (*parts[start + 1 :], *reversed(parts[:start])):
        operand = affix(operand) if callable(affix) else operand
    return operand


def _prefix(prefix: str | tree.Name) -> Affix:
    if isinstance(prefix, str):
        return partial(tree.Unary, _ALTERNATIVE_SPELLINGS.get(prefix, prefix))
    return lambda operand: tree.Construct(prefix, (operand,))


def _suffix(element: pp.ParserElement, build: Callable[..., Any]) -> pp.ParserElement:
    return node(element, lambda *parts: lambda operand: build(operand, *parts))


def _fold(parts: Sequence[Any]) -> tree.Expression:
    """Group operands and the binary operators between them by precedence."""
    if len(parts) == 1:
        only: tree.Expression = parts[0]
        return only
    operators = [_ALTERNATIVE_SPELLINGS.get(text, text) for text in parts[1::2]]
    lowest = min(_PRECEDENCE[operator] for operator in operators)
    cuts = [
        2 * i + 1 for i, each in enumerate(operators) if _PRECEDENCE[each] == lowest
    ]
    spans = zip([-1, *cuts], [*cuts, len(parts)], strict=True)
    operands = [_fold(parts[start + 1 : end]) for start, end in spans]
    if lowest <= _PRECEDENCE["&&"]:
        return tree.Logical(operators[cuts[0] // 2], tuple(operands))
    whole = operands[0]
    for cut, operand in zip(cuts, operands[1:], strict=True):
        whole = tree.Binary(parts[cut], whole, operand)
    return whole


def _expression(*parts: Any) -> Any:
    return parts[-1](_fold(parts[:-1])) if callable(parts[-1]) else _fold(parts)


def _variable(
    name: str, array: str | None, value: Any, type: tree.Name
) -> tree.Declare:
    if array:
        if value is None or re.search(r"\d", array):  # C++ would fill it up.
            raise pp.ParseException("an array of a fixed size")
        type = tree.Name("ArrayRef", (tree.Name(type.path, type.template),))
    return tree.Declare(type, name, value(type) if callable(value) else value)


def _declarations(type: tree.Name, *variables: tuple[Any, ...]) -> tree.Declarations:
    declared = (_variable(name, array, value, type) for name, array, value in variables)
    return tree.Declarations(tuple(declared))


def _action(target: tree.Expression, symbol: str = "", value: Any = _ONE) -> tree.Node:
    return tree.Assign(target, symbol[:-1], value) if symbol else tree.Evaluate(target)


class Grammar:
    def __init__(self) -> None:
        self._type = pp.Forward()
        self._value = pp.Forward()
        self._block = pp.Forward()
        self._identifier = pp.Regex(r"[A-Za-z_]\w*")
        self._arguments = listed("(", self._value, ")")
        self._items = listed("{", self._value, "}")
        self._braced = _suffix(self._items, partial(tree.Construct, braced=True))
        self._group = Remembered(between("(", self._value, ")"))
        literal = node(pp.Regex(r"-?\d+"), _name)
        self._template = listed("<", literal | self._type, ">")
        self._type <<= node(
            pp.Regex(_QUALIFIERS)
            + pp.Regex(f"{_PRIMITIVE}|{_PATH}")
            + pp.Opt(self._template + pp.Opt(pp.Regex(f"(?=::){_PATH}")))
            + pp.Regex(r"(?:const\b|[*&]|\s)*"),
            _type,
        )
        self._define_expressions()
        self._define_statements()
        self._starts = {
            "expression": self._value + skip(r"[;\s]*\Z"),
            "type": self._type + skip(r"\Z"),
            "block": self._block + skip(r"\Z"),
        }
        for start in self._starts.values():
            start.parse_with_tabs()

    def parse(self, text: str, start: str) -> tree.Node | None:
        """The tree of an `expression`, a `type` or a `block`, if the text is one."""
        text = without_comments(text)
        if not self._pair_brackets(text):
            return None
        try:
            root: tree.Node = self._starts[start].parse_string(text)[0]
        except (pp.ParseBaseException, RecursionError):
            return None
        return root

    def _pair_brackets(self, text: str) -> bool:
        opened: list[int] = []
        self._group.ends = {}
        for match in _BRACKETS.finditer(text):
            if match[0] in "([{":
                opened.append(match.start())
                if len(opened) > MAX_NESTING:
                    return False
            elif match[0] in ")]}":
                if not opened:
                    return False
                self._group.ends[opened.pop()] = match.end()
        return not opened

    def _define_expressions(self) -> None:
        # `a < b` is a comparison unless what follows can only end template arguments.
        template = self._template + skip(r"(?=[({),]|::)")
        tail = pp.Opt(pp.Regex(f"(?=::){_PATH}"))
        parameter = node(self._type + pp.Opt(self._identifier, ""), tree.Declare)
        function = node(
            pp.Regex(r"\[[\w\s&=,]*\]")
            + pp.Opt(listed("(", parameter, ")"), default=())
            + optional(skip("->") + self._type)
            + self._block,
            tree.Lambda,
        )
        number = node(pp.Regex(r"\.?\d(?:[eE][-+]\d|[\w.'])*"), tree.Number)
        primary = ByFirstToken(
            {
                **dict.fromkeys("0123456789.", number),
                '"': node(
                    pp.OneOrMore(pp.Regex(STRING)),
                    lambda *texts: tree.String("".join(text[1:-1] for text in texts)),
                ),
                "$": node(pp.Regex(r"\$\w+"), lambda text: tree.Placeholder(text[1:])),
                "new": node(
                    skip(r"new\s+(?:::)?(?:mlir::)?Block\b(?:\s*\(\s*\))?"),
                    lambda: tree.Name("new Block"),
                ),
                "(": self._group,
                "[": function,
                "{": node(self._items, tree.Braces),
            },
            node(pp.Regex(_PATH) + pp.Opt(template + tail), _name),
        )
        member = _suffix(
            pp.Regex(r"\.|->")
            + skip(r"(?:template\b)?")
            + self._identifier
            + pp.Opt(template, default=()),
            lambda owner, mark, *rest: tree.Member(
                owner, rest[0], rest[1], mark == "->"
            ),
        )
        suffix = ByFirstToken(
            {
                ".": member,
                "-": member,
                "(": _suffix(self._arguments, tree.Call),
                "[": _suffix(between("[", self._value, "]"), tree.Index),
                "{": self._braced,
            },
            pp.NoMatch(),
        )
        cast = skip(rf"(?={_CAST})\(") + self._type
        prefix = node(
            pp.Regex(r"[!~*&]|-(?!-)|\+\+?|not\b") | cast + pp.Suppress(")"), _prefix
        )
        has_prefix = skip(rf"(?=[-+!~*&]|not\b|{_CAST})")
        operand = node(
            pp.Opt(has_prefix + pp.ZeroOrMore(prefix))
            + primary
            + pp.ZeroOrMore(suffix),
            _operand,
        )
        branches = _suffix(
            pp.Suppress("?") - self._value + pp.Suppress(":") + self._value, tree.Choice
        )
        self._value <<= node(
            operand + pp.ZeroOrMore(pp.Regex(_OPERATOR) - operand) + pp.Opt(branches),
            _expression,
        )

    def _define_statements(self) -> None:
        statement, value, end = pp.Forward(), self._value, pp.Suppress(";")
        assigned = skip("=(?!=)") - value
        in_place = _suffix(self._arguments, tree.Construct) | self._braced
        variable = node(
            self._identifier
            + optional(pp.Regex(r"\[\s*\d*\s*\]"))
            + optional(assigned | in_place),
            lambda *parts: parts,
        )
        declarations = node(self._type + pp.DelimitedList(variable), _declarations)
        step = pp.Regex(r"\+\+|--")
        action = node(step + value, lambda s, target: _action(target, s)) | node(
            value + pp.Opt(step | pp.Regex(r"(?:<<|>>|[-+*/%&|^])?=") + value), _action
        )
        simple = declarations + end | action + end
        tested = node(self._type + self._identifier + assigned, tree.Declare)
        test = tested + optional(end + value) | optional(pp.NoMatch()) + value
        names = node(self._identifier, lambda name: (name,))
        names |= listed("[", self._identifier, "]")
        each = between("(", self._type + names + skip(":") + value, ")")
        counted = (simple | optional(pp.NoMatch()) + end) + value + end
        group = between("(", value, ")")
        jump = node(self._identifier + end, tree.Jump)
        table = {
            "return": node(skip("return") + optional(value) + end, tree.Return),
            "break": jump,
            "continue": jump,
            "if": node(
                skip("if")
                + between("(", test, ")")
                + statement
                + optional(skip(r"else\b") - statement),
                lambda v, test, *rest: tree.If(v, test or tree.Name(v.name), *rest),
            ),
            "for": node(skip("for") + each - statement, tree.RangeFor)
            | node(
                skip("for") + between("(", counted + optional(action), ")") + statement,
                tree.Loop,
            ),
            "while": node(
                skip("while") + group + statement,
                lambda test, body: tree.Loop(None, test, None, body),
            ),
            "switch": node(skip("switch") + group + self._block, tree.Switch),
            "case": node(skip("case") + value + skip(":"), tree.Label),
            "default": node(skip(r"default\s*:"), lambda: tree.Label(None)),
            "{": self._block,
            ";": node(end, lambda: tree.Block(())),
        }
        statement <<= ByFirstToken(table, simple)
        self._block <<= node(
            pp.Suppress("{") - pp.ZeroOrMore(statement) + pp.Suppress("}"),
            lambda *statements: tree.Block(statements),
        )
