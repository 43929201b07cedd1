"""Encodings in bytecode that are a code, and then the parameters in order.

An encoding is the mnemonic and a word with a letter for each parameter, as in `_READERS`.
Later parameters have no place in it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tdgen import ir

_READERS: dict[str, Callable[[ir.BytecodeReader], object]] = {
    "n": lambda r: r.number(),
    "N": lambda r: n >> 1 if (n := r.number()) & 1 else None,
    "i": lambda r: r.signed(),
    "I": lambda r: r.items(r.signed),
    "f": lambda r: ir.FloatAttr.from_bits(r.bits(64)).value,
    "b": lambda r: r.boolean(),
    "s": lambda r: r.string(),
    "t": lambda r: r.type(),
    "T": lambda r: r.items(r.type),
    "a": lambda r: r.attribute(),
    "A": lambda r: ir.ArrayAttr(r.items(r.attribute)),
    "o": lambda r: r.optional_attribute(),
    # These follow a bool that says whether they are there.
    "p": lambda r: r.attribute() if r.boolean() else None,
    "l": lambda r: r.items(r.optional_attribute) if r.boolean() else (),
    "L": lambda r: r.items(r.number) if r.boolean() else (),
}


def read_encoded(
    reader: ir.BytecodeReader, encodings: Sequence[str], classes: Mapping[str, Any]
) -> Any:
    """The next value, by the encoding whose index is its code; None if there is none."""
    code = reader.number()
    mnemonic, _, letters = "".join(encodings[code : code + 1]).partition(" ")
    cls = classes.get(mnemonic) if mnemonic else None
    if cls is None:
        return None
    values = [_READERS[letter](reader) for letter in letters]
    values += [ir.Default.STATED] * (len(cls.PARAMETERS) - len(values))
    return cls.from_parameters(*values)
