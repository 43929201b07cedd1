"""Reads types and attributes that may be known only by their text."""

from __future__ import annotations

from tdgen import ir


def dialect_mnemonic(value: object, *dialects: str) -> str:
    """The word after the dialect's name, or "" for a value of another dialect."""
    if isinstance(value, (ir.OpaqueType, ir.OpaqueAttr)):
        if value.dialect in dialects:
            return value.text.partition("<")[0].strip()
    elif (
        isinstance(value, (ir.DialectType, ir.DialectAttribute))
        and value.DIALECT.NAME in dialects
    ):
        return value.MNEMONIC
    return ""


def text_argument(value: object, index: int) -> str:
    """One of the parts that commas separate between the value's angle brackets."""
    body = str(value).partition("<")[2].rpartition(">")[0].replace("->", "\0")
    parts, depth = [""], 0
    for character in body:
        depth += (character in "<([{") - (character in ">)]}")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    if index >= len(parts):
        raise ir.Undecided(f"the parameters of '{value}'")
    return parts[index].replace("\0", "->").strip()


def type_from_text(text: str, dialect: type[ir.Dialect]) -> ir.Type:
    """A type in the text of another. If it can't be read, neither is understood."""
    try:
        return ir.parse_type(text, [dialect])
    except ir.ParseError:
        raise ir.Undecided(f"the type '{text}' inside a {dialect.NAME} type") from None
