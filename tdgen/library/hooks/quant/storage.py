"""The storage of a quantized type: `i8`, `u4` or `i8<-127:127>`."""

from __future__ import annotations

from typing import Any

from tdgen import ir

_Storage = tuple[bool, ir.Type, int, int]  # Whether it is signed, its type, its limits.

_FLOAT_LIMITS = {"f8E5M2": 57344, "f8E4M3FN": 448, "f4E2M1FN": 6}
_WIDEST = 32


def _full_range(type: ir.Type, signed: bool) -> tuple[int, int]:
    if not isinstance(type, ir.IntegerType):
        if str(type) not in _FLOAT_LIMITS:
            raise ValueError("illegal storage type prefix")
        return -_FLOAT_LIMITS[str(type)], _FLOAT_LIMITS[str(type)]
    if not 0 < type.width <= _WIDEST:
        raise ValueError(f"illegal storage type size: {type.width}")
    half = 1 << type.width - 1
    return (-half, half - 1) if signed else (0, 2 * half - 1)


def _storage(type: ir.Type, signed: bool, limits: tuple[int, int] | None) -> _Storage:
    """`signed` says how to read a signless integer; other types know."""
    if not isinstance(type, ir.IntegerType):
        signed = True
    elif not type.is_signless:
        signed = type.is_signed
    low, high = limits or _full_range(type, signed)
    return signed, type, low, high


def _verify_storage(type: Any) -> None:
    least, most = _full_range(type.storage_type, type.is_signed)
    low, high = type.storage_type_min, type.storage_type_max
    if not least <= low < high <= most:
        raise ValueError(f"illegal storage min and storage max: ({low}:{high})")


def _parse_storage(parser: ir.Parser) -> _Storage:
    position, signed = parser.position, True
    type = parser.parse_optional_type()
    if type is None:
        word = parser.parse_keyword()
        if word[0] != "u":
            raise parser.error("illegal storage type prefix", position)
        if not word[1:].isdigit() or len(word) > 7:
            raise parser.error("expected storage type width", position)
        type, signed = ir.IntegerType(int(word[1:])), False
    signed, type, least, most = _storage(type, signed, None)
    if str(type)[0] != "i" and parser.find_dialect("stablehlo") is None:
        # MLIR 22 spells only `i8` and `u8`. StableHLO is built on a later one.
        if not isinstance(type, ir.IntegerType):
            raise parser.error("illegal storage type prefix", position)
        type = ir.IntegerType(type.width)
    if not parser.accept("<"):
        return signed, type, least, most
    low = parser.parse_integer()
    parser.expect(":")
    high = parser.parse_integer()
    parser.expect(">")
    if low < least:
        raise parser.error(f"illegal storage type minimum: {low}", position)
    if high > most:
        raise parser.error(f"illegal storage type maximum: {high}", position)
    return signed, type, low, high


def _print_storage(printer: ir.Printer, type: Any, expressed: ir.Type | None) -> None:
    """From the opening bracket to the expressed type."""
    text = str(type.storage_type)
    if not type.is_signed and text[0] == "i":
        text = f"u{text[1:]}"
    limits = type.storage_type_min, type.storage_type_max
    if limits != _full_range(type.storage_type, type.is_signed):
        text += "<{}:{}>".format(*limits)
    printer.write(f"<{text}:{expressed}" if expressed else f"<{text}")
