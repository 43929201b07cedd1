"""How strings, names, integers and dialect symbols are spelt."""

from __future__ import annotations

DYNAMIC = -(2**63)

_ESCAPES = {
    byte: f"\\{byte:02X}" for byte in range(256) if not 32 <= byte < 127 or byte == 34
} | {92: "\\\\"}
# That of the backslash is first, since its second half could pass for the start of another.
_NAMED_ESCAPES = (
    (rb"\\", rb"\5C"),
    (rb"\"", rb"\22"),
    (rb"\n", rb"\0A"),
    (rb"\t", rb"\09"),
)
_SYMBOL_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"
# Below the lowest limit that `sys.set_int_max_str_digits` accepts.
_SAFE_DIGITS = 600


def to_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def from_bytes(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def quote(text: str) -> str:
    if not text.isascii():
        text = to_bytes(text).decode("latin-1")
    elif text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return f'"{text.translate(_ESCAPES)}"'


def unescape(body: str) -> str:
    """What stands between the quotes of a string, whose escapes are all valid."""
    data = to_bytes(body)
    for escape, digits in _NAMED_ESCAPES:
        data = data.replace(escape, digits)
    data = data.replace(b"\\", b"\\x")
    return from_bytes(data.decode("unicode_escape").encode("latin-1"))


def is_keyword(text: str) -> bool:
    if not text.isascii():
        return False
    return text.isidentifier() or (
        text[:1].isidentifier()
        and text.replace(".", "_").replace("$", "_").isidentifier()
    )


def keyword_or_string(text: str) -> str:
    return text if is_keyword(text) else quote(text)


def symbol_name(name: str) -> str:
    return "@" + keyword_or_string(name)


def size_text(size: int) -> str:
    return "?" if size == DYNAMIC else str(size)


def dialect_symbol(sigil: str, dialect: str, body: str) -> str:
    """`!dialect.body` if the body is a name with at most a `<...>`, else `!d<body>`."""
    rest = body.lstrip(_SYMBOL_CHARACTERS)
    starts_with_letter = body[:1].isalpha() and body[0].isascii()
    if starts_with_letter and (not rest or (rest[0] == "<" and rest[-1] == ">")):
        return f"{sigil}{dialect}.{body}"
    return f"{sigil}{dialect}<{body}>"


def decimal_text(value: int) -> str:
    """`str(value)`, without Python's limit on the number of digits."""
    digits = value.bit_length() * 3 // 10
    if digits < _SAFE_DIGITS:
        return str(value)
    if value < 0:
        return "-" + decimal_text(-value)
    high, low = divmod(value, 10 ** (digits // 2))
    return decimal_text(high) + decimal_text(low).zfill(digits // 2)


def decimal_value(digits: str) -> int:
    """`int(digits)`, without Python's limit on the number of digits."""
    if len(digits) < _SAFE_DIGITS:
        return int(digits)
    half = len(digits) // 2
    scale: int = 10**half
    return decimal_value(digits[:-half]) * scale + decimal_value(digits[-half:])


def blob_text(alignment: int, data: bytes) -> str:
    prefix = alignment.to_bytes(4, "little")
    return f'"0x{prefix.hex().upper()}{data.hex().upper()}"'
