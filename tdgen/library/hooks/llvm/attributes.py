"""Attributes for aliasing, ranges, targets and module flags."""

from __future__ import annotations

from typing import Self

from generated import llvm
from tdgen import ir
from tdgen.library.support.instances import require_instance
from tdgen.library.support.type_text import dialect_mnemonic


def isa_tbaa_node_attr(attribute: ir.Attribute) -> bool:
    return dialect_mnemonic(attribute, "llvm") in ("tbaa_root", "tbaa_type_desc")


class TBAATypeDescriptorAttr(llvm.TBAATypeDescriptorAttr):
    SHAPE = "id members"

    @classmethod
    def parse_members(cls, parser: ir.AttributeParser) -> list[llvm.TBAAMemberAttr]:
        parser.expect("{")
        members = parser.parse_list(
            lambda: parser.parse_stripped_attribute(llvm.TBAAMemberAttr)
        )
        parser.expect("}")
        return members

    def print_members(self, printer: ir.AttributePrinter) -> None:
        if not self.members:  # MLIR does not read `{}`.
            printer.avoid(lambda text, position: True)
        printer.write("{")
        printer.print_list(self.members, printer.print_stripped)
        printer.write("}")


class AliasScopeAttr(llvm.AliasScopeAttr):
    SHAPE = "id domain description"

    def verify(self) -> None:
        if not isinstance(self.id, ir.DistinctAttr):
            fault = "id of an alias scope must be a StringAttr or a DistrinctAttr"
            require_instance(self.id, ir.StringAttr, fault)


class ConstantRangeAttr(llvm.ConstantRangeAttr):
    SHAPE = "lower upper"

    width = ir.Parameter("width", ir.kinds.Unsigned(32), 64)

    def __new__(cls, lower: int, upper: int, width: int = 64) -> Self:
        """The bounds wrap to signed integers of `width` bits."""
        bounds = (ir.cpp.signed(n, width) if width else 0 for n in (lower, upper))
        return cls.from_parameters(*bounds, width)

    def verify(self) -> None:
        """Both bounds have the same width, as there is only one."""

    @classmethod
    def parse(cls, parser: ir.AttributeParser, type: ir.Type | None) -> Self:
        parser.expect("<")
        width = parser.parse_type_of(ir.IntegerType).width
        parser.expect(",")
        lower = parser.parse_integer()
        parser.expect(",")
        upper = parser.parse_integer()
        parser.expect(">")
        return cls(lower, upper, width)

    def print(self, printer: ir.AttributePrinter) -> None:
        printer.write(f"<i{self.width}, {self.lower}, {self.upper}>")


class TargetFeaturesAttr(llvm.TargetFeaturesAttr):
    SHAPE = "features"

    def verify(self) -> None:
        for feature in self.features:
            if not feature.value:
                raise ValueError("target features can not be null or empty")
            if feature.value[0] not in "+-":
                raise ValueError("target features must start with '+' or '-'")
            if "," in feature.value:
                raise ValueError("target features can not contain ','")


class ModuleFlagAttr(llvm.ModuleFlagAttr):
    SHAPE = "behavior key value"

    def verify(self) -> None:
        key, value = self.key.value, self.value
        if key == "CG Profile":
            if not isinstance(value, ir.ArrayAttr) or not all(
                isinstance(entry, llvm.ModuleFlagCGProfileEntryAttr) for entry in value
            ):
                raise ValueError(
                    "'CG Profile' key expects an array of '#llvm.cgprofile_entry'"
                )
        elif key == "ProfileSummary":
            if not isinstance(value, llvm.ModuleFlagProfileSummaryAttr):
                raise ValueError(
                    "'ProfileSummary' key expects a '#llvm.profile_summary' attribute"
                )
        elif not isinstance(value, ir.IntegerAttr | ir.StringAttr):
            raise ValueError(
                "only integer and string values are currently supported for unknown "
                f"key '{self.key}'"
            )
