"""TableGen's grammar, from preprocessed text to the tree that `syntax` describes."""

from __future__ import annotations

import re
from collections.abc import Sequence

import pyparsing as pp

from tdgen.tablegen import tokens
from tdgen.tablegen.elements import (
    SPACE,
    Chain,
    Choice,
    Nested,
    Rule,
    Separated,
    Token,
    While,
    constant,
    group,
    node,
    optional,
)
from tdgen.tablegen.syntax import Node, SyntaxFault
from tdgen.tablegen.tokens import NAME, STRING, WORD, keyword, name, name_node, symbol

_BRACKET = r"\[(?!\{)"
_BODY_START = r"[:;{]"
_NEXT_TOKEN = re.compile(rf"{STRING}|[$!]?\w+|\[\{{|\.\.\.|.", re.ASCII)

comma, colon, equals, semicolon = map(symbol, ",:=;")
less, greater, open_brace, close_brace = map(symbol, "<>{}")
open_bracket, open_paren = map(symbol, "[(")


def commas(item: Rule) -> Rule:
    return item + While(",", comma + item)


def braced(item: Rule) -> Rule:
    return group(open_brace, While(r"[^}]", item), close_brace)


# Types

type_ = Choice("a type")
type_argument = less + type_ + greater
type_.define(
    {
        r"(?:bit|int|string|code|dag)\b": Token(
            r"(\w+)", "a type", lambda found: (found[1], found.start())
        ),
        r"bits\b": node("bits", keyword("bits"), less, tokens.number, greater),
        r"list\b": Nested(node("list", keyword("list"), type_argument)),
        NAME: node("named", name("a type")),
    }
)

# Values

value = Choice("a value")
reference = name_node("a value")

# The lexer reads `1-3` as 1 and -3.
negated = Token(
    r"-(\d{1,18})", "a number", lambda found: ("integer", found.start(), int(found[1]))
)
range_end = Choice("a range").define(
    {r"-\d": negated, r"-|\.\.\.": Token(r"-|\.\.\.", "") + value, "": constant(None)}
)
range_ = group(value, range_end)
ranges = group(commas(range_))
bit_range = open_brace + ranges + symbol("}", "',' or '}'")
slice_end = Token(rf"(,)?{SPACE}\]", "',' or ']'", lambda found: bool(found[1]))
slice_ranges = group(range_, While(rf",(?!{SPACE}\])", comma + range_))
suffix = Choice("a suffix").define(
    {
        r"\.": node("field", symbol("."), name("a field name")),
        r"\{": node("bit_range", bit_range),
        r"\[": node("slice", open_bracket, slice_ranges, slice_end),
    }
)

label = Token(f'({NAME})|"(\\w+)"', "a name", lambda found: found[1] or found[2])
argument = Choice("an argument").define(
    {f'"?{WORD}"?{SPACE}=': node("named", label + equals, value), "": value}
)
arguments = less + Separated(argument, ">")
dag_label = optional(":", colon + tokens.dag_name)
unset_here = Token("", "", lambda found: ("unset", found.start()))
dag_argument = Choice("a dag argument").define(
    {r"\$": group(unset_here, tokens.dag_name), "": group(value, dag_label)}
)
dag_operator = Choice("a record as the dag's operator").define(
    {rf"{NAME}|\?|{_BRACKET}|!(?:cast|getdagop)\b": group(value, dag_label)}
)
called_class = Token(f"({NAME}){SPACE}<", "a class", lambda found: found[1])
optional_type = optional("<", type_argument)
bang = Token(r"!([A-Za-z]+)", "an operator", lambda found: found[1])
case = group(value, colon, value)

simple_value = Choice("a value").define(
    {
        f"{NAME}{SPACE}<": node("instance", called_class, Separated(argument, ">")),
        NAME: reference,
        '"': tokens.text,
        r"\[\{": tokens.block,
        r"\[": node(
            "list",
            open_bracket,
            Separated(value, "]", trailing_comma=True),
            optional_type,
        ),
        r"\(": node("dag", open_paren, dag_operator, Separated(dag_argument, ")")),
        r"!cond\b": node(
            "cond",
            symbol("!cond"),
            open_paren,
            Separated(case, ")", trailing_comma=True),
        ),
        "!": node("bang", bang, optional_type, open_paren, Separated(value, ")")),
        r"\?": tokens.unset,
        r"(?:true|false)\b": tokens.truth,
        rf"(?!{WORD})[-+]?\d": tokens.number,
        r"\{": node("bit_list", open_brace, Separated(value, "}")),
    }
)

# In a record's name and after a paste, `{` starts the record's body.
name_part = Chain("suffixed", simple_value, rf"\.(?!\.)|{_BRACKET}", suffix)
pasted = symbol("#") + optional(f"(?!{_BODY_START})", name_part)
object_name = optional(f"(?!{_BODY_START})", Chain("paste", name_part, "#", pasted))
suffixed = Chain("suffixed", simple_value, rf"\.(?!\.)|\{{|{_BRACKET}", suffix)

# Most values are one token, and can skip the general rule.
_END = rf"{SPACE}[,;:>)\]]"
value.define(
    {
        NAME + _END: reference,
        STRING + _END: tokens.text,
        r"\d++" + _END: tokens.number,
        "": Nested(Chain("paste", suffixed, "#", pasted)),
    }
)

# Records

initializer = optional("=", equals + value)
has_field_keyword = Token(r"(field\b)?", "", lambda found: bool(found[1]))
declaration = node(
    "declare", has_field_keyword, type_, name_node("a name to declare"), initializer
)
parameters = optional("<", group(less, commas(declaration), greater), ())
parent = node("instance", name("a class name"), optional("<", arguments, ()))
parents = optional(":", group(colon, commas(parent)), ())

defvar = node(
    "defvar", keyword("defvar"), name_node("a variable name"), equals, value, semicolon
)
assert_ = node("assert", keyword("assert"), value, comma, value, semicolon)
dump = node("dump", keyword("dump"), value, semicolon)
field_name = name_node("a field name")
override = node("let", field_name, optional(r"\{", bit_range), equals, value)
body_item = Choice("a field, 'let', 'defvar', 'assert' or '}'").define(
    {
        rf"let\b|{NAME}{SPACE}=": keyword("let") + override + semicolon,
        r"defvar\b": defvar,
        r"assert\b": assert_,
        r"dump\b": dump,
        rf"(?:field|bits?|int|string|code|dag|list)\b|{NAME}": declaration + semicolon,
    }
)
no_body = Token(";", "';'", lambda _: ())
body = Choice("'{' or ';'").define({r"\{": braced(body_item), ";": no_body})

# Statements

statement = Choice("a statement such as 'def', 'class' or 'let'")
# An include here stands for whole statements. The loader deals with any other.
include = node("include", keyword("include"), Token(STRING, "a file name"))
listed_statement = Choice("").define({r"include\b": include, "": statement})
block = Nested(braced(listed_statement))
block_or_statement = Choice("").define({r"\{": block, "": Nested(group(statement))})
has_brace = Token(r"(?=(\{)?)", "", lambda found: bool(found[1]))

outer_override = node(
    "let", field_name, optional("<", less + ranges + greater), equals, value
)
loop_values = Choice("").define({r"\{": bit_range, "": group(range_)})
multiclass_body = Choice("'{' or ';'").define(
    {r"\{": block, ";": semicolon + constant(None)}
)
class_name = name_node("a class name")


def statement_rule(word: str, *parts: Rule, kind: str = "") -> dict[str, Rule]:
    return {rf"{word}\b": node(kind or word, keyword(word), *parts)}


statement.define(
    statement_rule("def", object_name, parents, body)
    | statement_rule("class", class_name, parameters, parents, body)
    | statement_rule("defm", object_name, parents, semicolon)
    | statement_rule("multiclass", class_name, parameters, parents, multiclass_body)
    | statement_rule("defset", type_, name_node("a name for the set"), equals, block)
    | statement_rule("deftype", name_node("a type name"), equals, type_, semicolon)
    | statement_rule(
        "foreach",
        name_node("a variable name"),
        equals,
        has_brace,
        loop_values,
        keyword("in"),
        block_or_statement,
    )
    | statement_rule(
        "if",
        value,
        keyword("then"),
        block_or_statement,
        optional(r"else\b", keyword("else") + block_or_statement, ()),
    )
    | statement_rule(
        "let",
        group(commas(outer_override)),
        keyword("in"),
        has_brace,
        block_or_statement,
        kind="let_in",
    )
    | {r"defvar\b": defvar, r"assert\b": assert_, r"dump\b": dump}
)

file = (Token("", "") + While(r"(?s:.)", listed_statement)).parse_with_tabs()


def parse(text: str) -> Sequence[Node]:
    """The statements of a text. Raises `SyntaxFault`."""
    try:
        return list(file.parse_string(text))
    except pp.ParseException as failure:
        raise SyntaxFault(_explain(failure, text), failure.loc) from None


def _explain(failure: pp.ParseException, text: str) -> str:
    found = _NEXT_TOKEN.match(text, failure.loc)
    if found is None:
        return f"expected {failure.msg}, found the end of the file"
    if found[0] == '"':
        return "the string has no closing quote in its line"
    if found[0] == "[{" and not tokens.block.match(text, failure.loc):
        return "the code block has no closing '}]' (nor does '}}]' close one)"
    if not found[0][0].isprintable():
        return f"expected {failure.msg}, found the character U+{ord(found[0][0]):04X}"
    return f"expected {failure.msg}, found '{found[0][:40]}'"
