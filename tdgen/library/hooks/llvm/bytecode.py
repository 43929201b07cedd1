"""The dialect's own bytecode encoding of debug information and loop annotations.

As text, a distinct attribute that two of them share would become two in MLIR.
"""

from typing import Any

from generated import llvm
from tdgen import ir
from tdgen.library.support.bytecode import read_encoded

_ENCODINGS = (
    "di_basic_type nsnn",
    "di_compile_unit anaobnn",
    "di_composite_type obnoonoonnnooool",
    "di_derived_type noonnnNo",
    "di_expression_elem nL",
    "di_expression l",
    "di_file ss",
    "di_global_variable oooanabbn",
    "di_global_variable_expression ao",
    "di_imported_entity naaonol",
    "di_label aoon",
    "di_lexical_block aonn",
    "di_lexical_block_file aon",
    "di_local_variable aoonnnon",
    "di_namespace oob",
    "di_subprogram oboooooonnnoll",
    "di_subrange oooo",
    "di_subroutine_type nl",
    "loop_annotation ooooooooooooool",
)
_CODES = {each.split()[0]: code for code, each in enumerate(_ENCODINGS)}


class LLVMDialect(llvm.LLVMDialect):
    @classmethod
    def read_attribute(cls, reader: ir.BytecodeReader) -> Any:
        return read_encoded(reader, _ENCODINGS, cls.attributes)

    @classmethod
    def write_attribute(
        cls, attribute: ir.Attribute, writer: ir.BytecodeWriter
    ) -> bool:
        if (
            not isinstance(attribute, ir.DeclaredAttribute)
            or attribute.MNEMONIC not in _CODES
        ):
            return False
        code, parameters = _CODES[attribute.MNEMONIC], attribute.PARAMETERS
        letters = _ENCODINGS[code].split()[1]
        values = [getattr(attribute, each.python_name) for each in parameters]
        fields = list(zip(letters, values, strict=False))
        has_more = any(
            each.is_present(attribute) for each in parameters[len(letters) :]
        )
        if has_more or not all(_fits_field(*field) for field in fields):
            return False
        writer.number(code)
        for letter, value in fields:
            _write_field(writer, letter, value)
        return True


def _fits_field(letter: str, value: Any) -> bool:
    if letter == "s":
        return value is not None and value.type is ir.none
    return value is not None or letter in "oN"


def _write_field(writer: ir.BytecodeWriter, letter: str, value: Any) -> None:
    match letter:
        case "n":
            writer.number(int(value))
        case "N":
            writer.flagged(value or 0, value is not None)
        case "s":
            writer.string(value.value)
        case "a":
            writer.attribute(value)
        case "o":
            writer.optional_attribute(value)
        case _:
            writer.boolean(value)
    if letter == "l" and value:
        writer.items(value, writer.optional_attribute)
    elif letter == "L" and value:
        writer.items(value, writer.number)
