"""The syntax and the rules of LLVM's types, in which nested ones drop `!llvm.`."""

from collections.abc import Iterable
from typing import Self

from generated import llvm
from tdgen import ir
from tdgen.library.support.type_text import dialect_mnemonic

from .exported_predicates import is_compatible_type


class LLVMVoidType(ir.DeclaredType):
    CPP_NAME = "mlir::LLVM::LLVMVoidType"
    DIALECT = llvm.LLVMDialect
    MNEMONIC = "void"


class LLVMTokenType(ir.DeclaredType):
    CPP_NAME = "mlir::LLVM::LLVMTokenType"
    DIALECT = llvm.LLVMDialect
    MNEMONIC = "token"


class LLVMLabelType(ir.DeclaredType):
    CPP_NAME = "mlir::LLVM::LLVMLabelType"
    DIALECT = llvm.LLVMDialect
    MNEMONIC = "label"


class LLVMMetadataType(ir.DeclaredType):
    CPP_NAME = "mlir::LLVM::LLVMMetadataType"
    DIALECT = llvm.LLVMDialect
    MNEMONIC = "metadata"


class LLVMDialect(llvm.LLVMDialect):
    @classmethod
    def parse_type(cls, parser: ir.AttributeParser) -> ir.Type | None:
        if _has_all_types() and parser.peek_keyword() not in cls.types:
            position = parser.position
            if parser.parse_optional_type() is not None:
                raise parser.error("unexpected type, expected keyword", position)
        elif parser.peek_keyword() not in cls.types:
            return None
        try:
            return parse_pretty_llvm_type(parser)
        except ir.Undecided:
            return None


def _has_all_types() -> bool:
    """Until pointers went into builtin vectors, some types existed only in C++."""
    pointer = llvm.LLVMDialect.types.get("ptr")
    return pointer is not None and pointer.has_trait("VectorElementTypeInterface")


def parse_pretty_llvm_type(parser: ir.AttributeParser) -> ir.Type:
    # The dialect's own keywords come first: `token` is also a builtin type.
    cls = llvm.LLVMDialect.types.get(parser.peek_keyword() or "")
    if cls is None and (type := parser.parse_optional_type()) is not None:
        return type
    position = parser.position
    mnemonic = parser.parse_keyword()
    if cls is None and (_has_all_types() or mnemonic not in ("ptr", "struct", "vec")):
        raise parser.error(f"unknown LLVM type: {mnemonic}", position)
    if cls is None or cls.OPAQUE:
        raise ir.Undecided(f"the syntax of '!llvm.{mnemonic}'")
    return parser.nested(lambda parser, _: cls.parse(parser), None)  # type: ignore[no-any-return]


def print_pretty_llvm_type(printer: ir.AttributePrinter, type: ir.Type) -> None:
    text = printer.type_text(type)
    if not isinstance(type, ir.FloatType) and is_compatible_type(type):
        text = text.removeprefix("!llvm.")
    printer.write(text)


def parse_function_types(parser: ir.AttributeParser) -> tuple[list[ir.Type], bool]:
    types: list[ir.Type] = []
    if parser.accept(")"):
        return types, False
    while not (is_variadic := parser.accept("...")):
        types.append(parse_pretty_llvm_type(parser))
        if not parser.accept(","):
            break
    parser.expect(")")
    return types, is_variadic


def print_function_types(
    printer: ir.AttributePrinter, types: tuple[ir.Type, ...], is_variadic: bool
) -> None:
    printer.print_list(types, lambda type: print_pretty_llvm_type(printer, type))
    if is_variadic:
        printer.write(", ..." if types else "...")
    printer.write(")")


def parse_ext_type_params(
    parser: ir.AttributeParser,
) -> tuple[list[ir.Type], list[int]]:
    types: list[ir.Type] = []
    numbers: list[int] = []

    def parse_parameter() -> None:
        position = parser.position
        if (number := parser.parse_optional_integer()) is not None:
            if not -(2**31) <= number < 2**32:
                raise parser.error("integer value too large", position)
            numbers.append(number % 2**32)
        elif numbers:
            message = "failed to parse parameter list for target extension type"
            raise parser.error(message)
        else:
            types.append(parse_pretty_llvm_type(parser))

    parser.parse_list(parse_parameter)
    return types, numbers


def print_ext_type_params(
    printer: ir.AttributePrinter, types: tuple[ir.Type, ...], numbers: tuple[int, ...]
) -> None:
    printer.write(", ".join([*map(printer.type_text, types), *map(str, numbers)]))


def refuse_llvm_types(types: Iterable[ir.Type], role: str, mnemonics: str) -> None:
    for type in types:
        if dialect_mnemonic(type, "llvm") in mnemonics.split():
            raise ValueError(f"invalid {role} type: '{type}'")


def refuse_unsized_types(types: Iterable[ir.Type], role: str) -> None:
    refuse_llvm_types(types, role, "void label metadata token func")


class LLVMArrayType(llvm.LLVMArrayType):
    SHAPE = "elementType numElements"

    def verify(self) -> None:
        refuse_unsized_types([self.element_type], "array element")


class LLVMFunctionType(llvm.LLVMFunctionType):
    SHAPE = "returnType params varArg"

    def __new__(
        cls,
        return_type: ir.Type | None,
        params: Iterable[ir.Type] = (),
        var_arg: bool = False,
    ) -> Self:
        """A `return_type` of None stands for `void`."""
        return cls.from_parameters(return_type or LLVMVoidType(), params, var_arg)

    @property
    def results(self) -> tuple[ir.Type, ...]:
        """The result types of a call: none for `void`."""
        return () if isinstance(self.return_type, LLVMVoidType) else (self.return_type,)

    def verify(self) -> None:
        refuse_llvm_types([self.return_type], "function result", "func label metadata")
        refuse_llvm_types(self.params, "function argument", "void func")
