"""The dialect's own bytecode encoding of debug information and loop annotations.

As text, a distinct attribute that two of them share would become two in MLIR.
"""

from functools import partial
from typing import Any

from generated import llvm
from tdgen import ir

# In the order of their codes, with a letter for each parameter: a [n]umber, [N] an
# optional one, a [b]ool, a [s]tring, an [a]ttribute, an [o]ptional one, a [l]ist of
# those, and [L] a list of numbers. Later parameters have no place in the encoding.
_ENCODINGS = {
    "di_basic_type": "nsnn",
    "di_compile_unit": "anaobnn",
    "di_composite_type": "obnoonoonnnooool",
    "di_derived_type": "noonnnNo",
    "di_expression_elem": "nL",
    "di_expression": "l",
    "di_file": "ss",
    "di_global_variable": "oooanabbn",
    "di_global_variable_expression": "ao",
    "di_imported_entity": "naaonol",
    "di_label": "aoon",
    "di_lexical_block": "aonn",
    "di_lexical_block_file": "aon",
    "di_local_variable": "aoonnnon",
    "di_namespace": "oob",
    "di_subprogram": "oboooooonnnoll",
    "di_subrange": "oooo",
    "di_subroutine_type": "nl",
    "loop_annotation": "ooooooooooooool",
}
_ENCODED = list(_ENCODINGS)


class LLVMDialect(llvm.LLVMDialect):
    @classmethod
    def read_attribute(cls, reader: ir.BytecodeReader) -> ir.Attribute | None:
        code = reader.number()
        kind = cls.attributes.get(_ENCODED[code]) if code < len(_ENCODED) else None
        if kind is None:
            return None
        values = [_read_field(reader, letter) for letter in _ENCODINGS[kind.MNEMONIC]]
        values += [ir.Default.STATED] * (len(kind.PARAMETERS) - len(values))
        attribute: ir.Attribute = kind.from_parameters(*values)
        return attribute

    @classmethod
    def write_attribute(
        cls, attribute: ir.Attribute, writer: ir.BytecodeWriter
    ) -> bool:
        if not isinstance(attribute, ir.DeclaredAttribute):
            return False
        letters, parameters = _ENCODINGS.get(attribute.MNEMONIC), attribute.PARAMETERS
        if not letters or any(
            p.is_present(attribute) for p in parameters[len(letters) :]
        ):
            return False
        values = [getattr(attribute, p.python_name) for p in parameters[: len(letters)]]
        fields = list(zip(letters, values, strict=True))
        if not all(_fits_field(*field) for field in fields):
            return False
        writer.number(_ENCODED.index(attribute.MNEMONIC))
        for letter, value in fields:
            _write_field(writer, letter, value)
        return True


def _fits_field(letter: str, value: Any) -> bool:
    if letter == "s":
        return value is not None and value.type is ir.none
    return value is not None or letter in "oN"


def _read_field(reader: ir.BytecodeReader, letter: str) -> object:
    if letter in "lL":
        read = partial(_read_field, reader, "o" if letter == "l" else "n")
        return reader.items(read) if reader.boolean() else ()
    if letter == "N":
        number, is_present = reader.flagged()
        return number if is_present else None
    return getattr(reader, _field_method(letter))()


def _write_field(writer: ir.BytecodeWriter, letter: str, value: Any) -> None:
    if letter in "lL":
        writer.boolean(value)
        if value:
            writer.items(
                value, partial(_write_field, writer, "o" if letter == "l" else "n")
            )
    elif letter == "N":
        writer.flagged(value or 0, value is not None)
    else:
        plain = value.value if letter == "s" else int(value) if letter == "n" else value
        getattr(writer, _field_method(letter))(plain)


def _field_method(letter: str) -> str:
    names = ("number", "boolean", "string", "attribute", "optional_attribute")
    return next(name for name in names if name[0] == letter)
