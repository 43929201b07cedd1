"""The attributes of debug information: their families, and their DWARF constants."""

from collections.abc import Sequence

from generated import llvm
from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic

from .dwarf import _dwarf_names, _dwarf_numbers, _parse_dwarf, _print_dwarf

_LOCAL_SCOPES = "lexical_block lexical_block_file subprogram"
_SCOPES = f"""
    {_LOCAL_SCOPES} common_block compile_unit composite_type derived_type file module
    namespace
"""
_TYPES = "null_type basic_type composite_type derived_type string_type subroutine_type"
_VARIABLES = "local_variable global_variable"
_NODES = f"""
    {_SCOPES} {_TYPES} {_VARIABLES} annotation generic_subrange imported_entity label
    subrange
"""


def _is_among(attribute: ir.Attribute, family: str) -> bool:
    mnemonic = dialect_mnemonic(attribute, "llvm")
    return mnemonic.startswith("di_") and mnemonic[3:] in family.split()


def isa_di_node_attr(attribute: ir.Attribute) -> bool:
    return _is_among(attribute, _NODES)


def isa_di_scope_attr(attribute: ir.Attribute) -> bool:
    return _is_among(attribute, _SCOPES)


def isa_di_type_attr(attribute: ir.Attribute) -> bool:
    return _is_among(attribute, _TYPES)


def isa_di_variable_attr(attribute: ir.Attribute) -> bool:
    return _is_among(attribute, _VARIABLES)


class _Tagged:
    tag: ir.Parameter[int]

    @classmethod
    def parse_tag(cls, parser: ir.AttributeParser) -> int:
        return _parse_dwarf(parser, "DW_TAG_")

    def print_tag(self, printer: ir.AttributePrinter) -> None:
        _print_dwarf(printer, "DW_TAG_", self.tag)


class _Encoded:
    encoding: ir.Parameter[int]

    @classmethod
    def parse_encoding(cls, parser: ir.AttributeParser) -> int:
        return _parse_dwarf(parser, "DW_ATE_")

    def print_encoding(self, printer: ir.AttributePrinter) -> None:
        _print_dwarf(printer, "DW_ATE_", self.encoding)


class DIBasicTypeAttr(llvm.DIBasicTypeAttr, _Tagged, _Encoded):
    SHAPE = "tag name sizeInBits encoding"


class DIStringTypeAttr(llvm.DIStringTypeAttr, _Tagged, _Encoded):
    SHAPE = "tag name sizeInBits alignInBits stringLength stringLengthExp stringLocationExp encoding"


class DICompositeTypeAttr(llvm.DICompositeTypeAttr, _Tagged):
    SHAPE = "recId isRecSelf tag name file line scope baseType flags sizeInBits alignInBits dataLocation rank allocated associated elements"


class DIDerivedTypeAttr(llvm.DIDerivedTypeAttr, _Tagged):
    SHAPE = "tag name baseType sizeInBits alignInBits offsetInBits dwarfAddressSpace extraData"


class DIImportedEntityAttr(llvm.DIImportedEntityAttr, _Tagged):
    SHAPE = "tag scope entity file line name elements"


class DICompileUnitAttr(llvm.DICompileUnitAttr):
    SHAPE = "id sourceLanguage file producer isOptimized emissionKind nameTableKind splitDebugFilename"

    @classmethod
    def parse_source_language(cls, parser: ir.AttributeParser) -> int:
        return _parse_dwarf(parser, "DW_LANG_")

    def print_source_language(self, printer: ir.AttributePrinter) -> None:
        _print_dwarf(printer, "DW_LANG_", self.source_language)


class DISubroutineTypeAttr(llvm.DISubroutineTypeAttr):
    SHAPE = "callingConvention types"

    @classmethod
    def parse_calling_convention(cls, parser: ir.AttributeParser) -> int:
        return _parse_dwarf(parser, "DW_CC_")

    def print_calling_convention(self, printer: ir.AttributePrinter) -> None:
        _print_dwarf(printer, "DW_CC_", self.calling_convention)


class DIExpressionElemAttr(llvm.DIExpressionElemAttr):
    SHAPE = "opcode arguments"

    @classmethod
    def parse_opcode(cls, parser: ir.AttributeParser) -> int:
        return _parse_dwarf(parser, "DW_OP_")

    def print_opcode(self, printer: ir.AttributePrinter) -> None:
        _print_dwarf(printer, "DW_OP_", self.opcode)


def _takes_encodings(opcode: int) -> bool:
    return _dwarf_names("DW_OP_").get(opcode) == "DW_OP_LLVM_convert"


def parse_expression_arg(parser: ir.AttributeParser, opcode: int) -> list[int]:
    arguments: list[int] = []
    while not arguments or parser.accept(","):
        if arguments and _takes_encodings(opcode) and parser.peek_keyword():
            name = parser.parse_keyword()
            if name not in _dwarf_numbers("DW_ATE_"):
                raise parser.error(f'encountered unknown attribute encoding "{name}"')
            arguments.append(_dwarf_numbers("DW_ATE_")[name])
        else:
            arguments.append(ir.kinds.Unsigned(64).parse(parser))
    return arguments


def print_expression_arg(
    printer: ir.AttributePrinter, opcode: int, arguments: Sequence[int]
) -> None:
    names = _dwarf_names("DW_ATE_") if _takes_encodings(opcode) else {}
    rest = [names.get(number) or str(number) for number in arguments[1:]]
    printer.write(", ".join([*map(str, arguments[:1]), *rest]))
